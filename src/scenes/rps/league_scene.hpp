#pragma once

#include "players/rps/league.hpp"
#include "scenes/session.hpp"

namespace parlour::rps {

/// Every strategy against every other, in a cross table that fills as it runs. A cell plays its match.
class LeagueScene final : public ui::Scene {
public:
  explicit LeagueScene(Session& session);

  ui::Heading heading() const override;
  std::vector<ui::HelpTopic> help() const override;
  std::vector<ui::Shortcut> shortcuts() override;
  void draw(ui::Frame& frame, ui::Rect area) override;
  void update(ui::Noises& noises) override;
  bool isBusy() const override { return !league_.isOver(); }

private:
  /// True if it is pointed at.
  bool drawCell(ui::Frame& frame, const ui::Rect& cell, Strategy player, Strategy opponent);
  void drawRanking(ui::Canvas& canvas, ui::Rect room) const;

  Session* session_;
  League league_;
};

}  // namespace parlour::rps
