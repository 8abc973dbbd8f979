#pragma once

#include <functional>

#include "players/yote/analysis.hpp"

namespace parlour::yote {

/// The move of the computer whose turn it is. The game's seed and its moves so far fix it.
Move chooseMove(const Game& game, Tables& tables, const std::stop_token& stop = {});

/// Without the rule on repetition two computers could go on for ever, so a game of theirs stops here, as a
/// draw.
inline constexpr int longestComputerGame = 2000;

/// Plays a game between two computers to its end. `afterMove` is told how long each move took, in seconds.
void playOut(
    Game& game, Tables& tables, const std::function<void(double)>& afterMove = [](double) {});

}  // namespace parlour::yote
