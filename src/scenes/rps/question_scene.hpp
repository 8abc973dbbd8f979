#pragma once

#include "rules/rps/match.hpp"
#include "scenes/session.hpp"
#include "ui/text_box.hpp"

namespace parlour::rps {

/// Asks who plays, and how many games.
class QuestionScene final : public ui::Scene {
public:
  QuestionScene(Session& session, Match terms) : session_(&session), terms_(std::move(terms)) {}

  ui::Heading heading() const override;
  std::vector<ui::HelpTopic> help() const override;
  std::vector<ui::Shortcut> shortcuts() override;
  void draw(ui::Frame& frame, ui::Rect area) override;
  void handle(const ui::Input& input) override;

private:
  void answer(const std::string& text);
  void drawCast(ui::Frame& frame, ui::Rect room, Seat seat);

  Session* session_;
  Match terms_;
  ui::TextBox box_;
  std::string refusal_;
};

}  // namespace parlour::rps
