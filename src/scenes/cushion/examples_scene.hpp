#pragma once

#include "rules/cushion/game.hpp"
#include "scenes/session.hpp"

namespace parlour::cushion {

/// The event logs that come with the game.
class ExamplesScene final : public ui::Scene {
public:
  explicit ExamplesScene(Session& session);

  ui::Heading heading() const override;
  std::vector<ui::HelpTopic> help() const override;
  std::vector<ui::Shortcut> shortcuts() override;
  void draw(ui::Frame& frame, ui::Rect area) override;

private:
  struct Example {
    std::string title;
    std::string blurb;
    Game game;
  };

  ui::Action opening(const Example& example);

  Session* session_;
  std::vector<Example> examples_;
};

}  // namespace parlour::cushion
