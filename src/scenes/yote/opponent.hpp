#pragma once

#include "players/thought.hpp"
#include "rules/yote/game.hpp"
#include "scenes/session.hpp"

namespace parlour::yote {

/// A computer at work on one move, in the background.
class Opponent {
public:
  Opponent(Session& session, const Game& game);

  /// Takes up the move once it is found, and tells the player of any damaged table.
  void update();
  void finishThinking() const { thought_.result(); }
  const std::optional<Move>& move() const { return move_; }

private:
  struct Reply {
    Move move;
    std::string damage;
  };

  Session* session_;
  Thought<Reply> thought_;
  std::optional<Move> move_;
};

}  // namespace parlour::yote
