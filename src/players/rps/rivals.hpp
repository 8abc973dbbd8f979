#pragma once

#include "players/rps/mind.hpp"
#include "rules/rps/match.hpp"

namespace parlour::rps {

/// The two players of a match. A computer's throw is made as soon as the last game is over, before anyone
/// else's can be known.
class Rivals {
public:
  /// Takes up a match where it stands, so that a break in play changes none of the throws to come. A slow
  /// strategy is reminded of only the last games of a very long match.
  explicit Rivals(const Match& match);

  /// `ofPeople` counts only for the seats that people fill.
  Game playGame(Game ofPeople = {});

  /// About the coming game. Nothing for a person.
  std::optional<Thinking> thinkingOf(Seat seat) const;

private:
  Both<Seat, std::unique_ptr<Mind>> minds_;
  Game made_;
};

}  // namespace parlour::rps
