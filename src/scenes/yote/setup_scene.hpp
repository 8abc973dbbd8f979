#pragma once

#include "rules/yote/game.hpp"
#include "scenes/session.hpp"

namespace parlour::yote {

/// Who plays, on which board, and by which rules.
class SetupScene final : public ui::Scene {
public:
  /// It starts from the terms of `like`.
  SetupScene(Session& session, const Game& like, std::function<void(Game)> start);

  ui::Heading heading() const override { return {"Yoté", "A new game"}; }
  std::vector<ui::HelpTopic> help() const override;
  std::vector<ui::Shortcut> shortcuts() override;
  void draw(ui::Frame& frame, ui::Rect area) override;

private:
  Session* session_;
  Position position_;
  Rules rules_;
  Seating seating_;
  std::function<void(Game)> start_;
};

}  // namespace parlour::yote
