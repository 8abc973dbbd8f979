#pragma once

// The parts that the three-cushion formats share. Readers throw std::invalid_argument.

#include "physics/stroke.hpp"
#include "records/json.hpp"
#include "rules/cushion/standing.hpp"

namespace parlour::cushion {

/// To nine decimals, far below anything that could be measured on a table.
double rounded(double value);

records::Json toJson(physics::Vec2 vector);
records::Json toJson(const physics::Layout& layout);
records::Json toJson(const physics::Stroke& stroke);
records::Json toJson(const PerPlayer<Statistics>& totals);

physics::Vec2 vectorIn(const records::Field& field);
physics::Ball ballIn(const records::Field& field);
physics::Ball cueBallIn(const records::Field& field);
physics::Layout layoutIn(const records::Field& field);
physics::Stroke strokeIn(const records::Field& field);

/// Throws the fault, if there is one.
void refuse(const std::optional<std::string>& fault);

}  // namespace parlour::cushion
