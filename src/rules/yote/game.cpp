#include "rules/yote/game.hpp"

#include <algorithm>

#include "rules/yote/explain.hpp"

namespace parlour::yote {

Game::Game(const Position& start, Rules rules)
    : rules_(rules), states_{{start, Stones(start), start.result()}} {}

std::optional<std::string> Game::play(const Move& move) {
  if (auto refusal = refusalOf(*this, move)) return refusal;
  if (canRedo() && line_[ply_] == move) {
    redo();
    return std::nullopt;
  }
  states_.erase(states_.begin() + ply_ + 1, states_.end());
  line_.resize(ply_);

  State next{position().after(move), stones()};
  next.stones.play(position().toMove, move);
  next.result = next.position.result();
  if (!next.result && wouldRepeat(move)) {
    next.result = Result{std::nullopt, Ending::Repetition};
  }
  states_.push_back(std::move(next));
  line_.push_back(move);
  ++ply_;
  return std::nullopt;
}

Game Game::rematch() const {
  Game fresh(Position::start(grid(), start().house), rules_);
  fresh.seating = seating;
  return fresh;
}

bool Game::undo() {
  if (!canUndo()) return false;
  --ply_;
  return true;
}

bool Game::redo() {
  if (!canRedo()) return false;
  ++ply_;
  return true;
}

void Game::goTo(int ply) {
  ply_ = std::clamp(ply, 0, static_cast<int>(line_.size()));
}

int Game::lastIrreversiblePly() const {
  int ply = ply_;
  while (ply > 0 && line_[ply - 1].kind == Move::Kind::Slide) --ply;
  return ply;
}

int Game::timesSeen(const Move& move) const {
  const Position next = position().after(move);
  return static_cast<int>(std::count_if(states_.begin() + lastIrreversiblePly(), states_.begin() + ply_ + 1,
                                        [&](const State& state) { return state.position == next; }));
}

}  // namespace parlour::yote
