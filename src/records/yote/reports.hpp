// The lines of JSON that the Yote commands print.

#pragma once

#include "rules/yote/game.hpp"
#include "rules/yote/value.hpp"

namespace parlour::yote {

/// {"moves", "position", "result", "reason"}
std::string reportJson(const Game& game);

/// {"position", "best", "value", "moves"}
std::string analysisJson(const Position& position, const Analysis& analysis);

}  // namespace parlour::yote
