#include "rules/cushion/frozen.hpp"

#include "rules/cushion/opening.hpp"

namespace parlour::cushion {

bool isFrozen(const physics::Layout& layout, BallType cue) {
  const auto [one, other] = physics::othersThan(cue);
  return areFrozen(layout[cue], layout[one]) || areFrozen(layout[cue], layout[other]);
}

std::optional<BallType> pushedBy(const physics::Stroke& stroke, const physics::Layout& layout, BallType cue) {
  for (const BallType ball : physics::othersThan(cue)) {
    if (!areFrozen(layout[cue], layout[ball])) continue;
    if (dot(physics::launch({}, stroke).velocity, layout[ball] - layout[cue]) > 0) return ball;
  }
  return std::nullopt;
}

physics::Layout spotted(const physics::Layout& layout, BallType cue) {
  physics::Layout spots;
  spots[BallType::Red] = topSpot;
  spots[cue] = bottomSpot;
  spots[otherCueBall(cue)] = centreSpot;

  physics::Layout result = spots;
  for (const BallType stays : physics::othersThan(cue)) {
    if (areFrozen(layout[cue], layout[stays])) continue;
    result[stays] = layout[stays];
    for (const BallType ball : physics::othersThan(stays)) {
      if (areFrozen(spots[ball], layout[stays])) result[ball] = spots[stays];
    }
  }
  return result;
}

}  // namespace parlour::cushion
