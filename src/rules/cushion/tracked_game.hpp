#pragma once

#include <span>

#include "rules/cushion/game.hpp"
#include "rules/cushion/track.hpp"

namespace parlour::cushion {

/// The balls' motion as the camera saw it, with the contacts that it shows. Time 0 is the first frame.
physics::Timeline timelineOf(const Track& track);

/// An episode for each track, called by the referee. White is player A. A new inning begins after a miss, and
/// wherever the other ball is played.
Game gameOf(std::span<const Track> tracks);

}  // namespace parlour::cushion
