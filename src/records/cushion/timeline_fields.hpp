// The balls' motion in a saved game.

#pragma once

#include "physics/timeline.hpp"
#include "records/json.hpp"

namespace parlour::cushion {

/// Its "contacts" and "motions".
records::Json toJson(const physics::Timeline& timeline);

/// Throws std::invalid_argument.
physics::Timeline timelineIn(const records::Field& field);

}  // namespace parlour::cushion
