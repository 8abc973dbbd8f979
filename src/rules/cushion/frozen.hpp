// A cue ball that rests against another ball.

#pragma once

#include "physics/stroke.hpp"
#include "rules/cushion/carom.hpp"

namespace parlour::cushion {

/// Whether two balls rest so close that a referee sees no light between them.
constexpr bool areFrozen(physics::Vec2 a, physics::Vec2 b) {
  // Metres between their centres.
  constexpr double reach = physics::ballDiameter + 0.0002;
  return dot(a - b, a - b) <= reach * reach;
}

bool isFrozen(const physics::Layout& layout, BallType cue);

/// The ball, frozen to the cue ball, that a stroke would push into.
std::optional<BallType> pushedBy(const physics::Stroke& stroke, const physics::Layout& layout, BallType cue);

/// The cue ball and those that it touches, each on its spot: red on the top one, the player's own on the
/// bottom one, the opponent's in the centre. Where the third ball covers a spot, its own spot is used.
physics::Layout spotted(const physics::Layout& layout, BallType cue);

}  // namespace parlour::cushion
