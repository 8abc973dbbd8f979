#include "players/rps/rivals.hpp"

#include <algorithm>
#include <span>

namespace parlour::rps {

Rivals::Rivals(const Match& match) {
  constexpr int mostRelearnt = 20'000;
  for (const Seat seat : bothSeats) {
    const Strategy strategy = match.players[seat];
    if (strategy == Strategy::Human) continue;
    minds_[seat] = mindOf(strategy, Random(match.seed).branch(static_cast<std::size_t>(seat)));
    for (const Game game :
         std::span(match.games)
             .last(isSlow(strategy) ? std::min(match.played(), mostRelearnt) : match.played())) {
      minds_[seat]->choose();
      minds_[seat]->learn(game[seat], game[opponentOf(seat)]);
    }
    made_[seat] = minds_[seat]->choose();
  }
}

Game Rivals::playGame(Game ofPeople) {
  Game game;
  for (const Seat seat : bothSeats) game[seat] = minds_[seat] ? made_[seat] : ofPeople[seat];
  for (const Seat seat : bothSeats) {
    if (!minds_[seat]) continue;
    minds_[seat]->learn(game[seat], game[opponentOf(seat)]);
    made_[seat] = minds_[seat]->choose();
  }
  return game;
}

std::optional<Thinking> Rivals::thinkingOf(Seat seat) const {
  return minds_[seat] ? std::optional(minds_[seat]->thinking(!minds_[opponentOf(seat)])) : std::nullopt;
}

}  // namespace parlour::rps
