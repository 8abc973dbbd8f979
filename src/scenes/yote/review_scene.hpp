#pragma once

#include "players/thought.hpp"
#include "players/yote/review.hpp"
#include "scenes/session.hpp"
#include "scenes/yote/board_view.hpp"

namespace parlour::yote {

/// A finished game's value move by move, the move that decided it, and a way to try again from there.
class ReviewScene final : public ui::Scene {
public:
  ReviewScene(Session& session, Game game);

  ui::Heading heading() const override { return {"Yoté", "Review"}; }
  std::vector<ui::HelpTopic> help() const override;
  std::vector<ui::Shortcut> shortcuts() override;
  void draw(ui::Frame& frame, ui::Rect area) override;
  void update(ui::Noises& noises) override;
  bool isBusy() const override { return thought_ || board_.isMoving(); }
  void finishThinking() override;

private:
  void assessNext();
  void goTo(int ply);
  void retry();
  std::string verdict() const;
  /// If the move that was played from the position on the board was a mistake.
  std::optional<Move> betterMove() const;
  std::string noteOnMove() const;
  void drawChart(ui::Frame& frame, ui::Rect room);

  Session* session_;
  Game game_;
  int plies_;
  MoveEntry noEntry_;
  BoardView board_;
  std::vector<Assessment> assessments_;
  std::optional<int> turningPoint_;
  Tables tables_;
  std::optional<Thought<Assessment>> thought_;
};

}  // namespace parlour::yote
