#pragma once

#include "players/rps/rivals.hpp"
#include "scenes/rps/help.hpp"
#include "scenes/rps/panels.hpp"
#include "scenes/rps/summary.hpp"
#include "scenes/session.hpp"
#include "ui/transport.hpp"

namespace parlour::rps {

/// A match, game by game. Computers play on a clock; where a person plays, each game waits for them.
class MatchScene final : public ui::Scene {
public:
  /// With no file it is not saved, as for a league's match.
  MatchScene(Session& session, Match match, std::optional<records::SaveFile> file);
  /// Replays the games that a match has had.
  MatchScene(Session& session, Match played);
  ~MatchScene() override { save(); }

  ui::Heading heading() const override;
  std::vector<ui::HelpTopic> help() const override { return helpTopics(); }
  std::vector<ui::Shortcut> shortcuts() override;
  ui::Shortcut escape() override;
  void draw(ui::Frame& frame, ui::Rect area) override;
  void update(ui::Noises& noises) override;
  bool isBusy() const override;

private:
  /// Plays this many games, as far as the match goes.
  void play(int games, Game ofPeople = {});
  void count(Game game);
  void save();
  void step();
  void skip();
  void throwFor(Seat seat, Throw shown);
  void endNow();
  void askAgain();
  /// Adds what is heard from then until now.
  void hear(double before, ui::Noises& noises) const;
  std::vector<ui::Shortcut> throwingShortcuts();

  /// How many play now. In a replay nobody does.
  int people() const { return replayed_ ? 0 : match_.people(); }
  double rate() const;
  bool streams() const;
  bool showsSummary() const;

  void drawStage(ui::Frame& frame, const ui::Rect& stage, double time);
  void drawHiddenThrows(ui::Canvas& canvas, const ui::Rect& stage, double time) const;
  void drawTurn(ui::Frame& frame, const ui::Rect& rect, Seat seat);
  void drawSummary(ui::Frame& frame, const ui::Rect& stage, double time);

  Session* session_;
  std::optional<std::vector<Game>> replayed_;
  Match match_;
  std::optional<records::SaveFile> file_;
  Rivals rivals_;
  Tally tally_;
  Momentum momentum_;
  LeadChart chart_;
  ui::Transport transport_{64};
  std::optional<Summary> summary_;
  /// What each computer had in mind before the last game.
  Both<Seat, std::optional<Thinking>> thought_;
  /// A person's throw that waits, hidden, for the other's.
  Both<Seat, std::optional<Throw>> hidden_;
  /// Seconds into the game on show. The throws are shown from `revealTime`.
  double time_ = 0;
  /// A single step runs to its result even while paused.
  bool stepping_ = false;
  bool skipping_ = false;
  /// Seconds since a game was played that has not been saved.
  std::optional<double> unsavedFor_;
};

/// A scene for a match that has no file yet. It takes its seed from the session.
std::unique_ptr<ui::Scene> newMatch(Session& session, Match terms);

}  // namespace parlour::rps
