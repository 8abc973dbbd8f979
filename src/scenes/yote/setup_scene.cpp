#include "scenes/yote/setup_scene.hpp"

#include "scenes/yote/help.hpp"
#include "ui/widgets.hpp"

namespace parlour::yote {

using ui::Rect;

SetupScene::SetupScene(Session& session, const Game& like, std::function<void(Game)> start)
    : session_(&session),
      position_(like.start()),
      rules_(like.rules()),
      seating_(like.seating),
      start_(std::move(start)) {}

std::vector<ui::HelpTopic> SetupScene::help() const {
  return ruleTopics(position_.house);
}

std::vector<ui::Shortcut> SetupScene::shortcuts() {
  return {{.label = "move", .caption = "← ↑ ↓ →"}, {.label = "choose", .caption = "Enter"}};
}

void SetupScene::draw(ui::Frame& frame, Rect area) {
  Rect form = ui::panel(frame.canvas, Rect::around(area.centre(), 860, 450)).inset(10, 10);
  Rect buttons = form.cutBottom(44);
  const auto row = [&](const std::string& label) { return ui::formRow(frame.canvas, form, label, 290); };
  for (const Side side : bothSides) {
    ui::choice(frame, row(side == Side::Black ? "Black, who moves first" : "White"),
               std::string(nameOf(side)), {"Human", "Beginner", "Club", "Expert", "Master"},
               static_cast<int>(seating_.levels[side]),
               [this, side](int index) { seating_.levels[side] = allLevels[index]; });
  }
  ui::choice(frame, row("Board"), "board", {titleOf(classic), titleOf(traditional)},
             position_.grid == &classic ? 0 : 1,
             [this](int index) { position_ = Position::start(*allGrids[index], position_.house); });
  ui::choice(frame, row("The same position a third time"), "repetition", {"is a draw", "plays on"},
             rules_.repetitionDraws ? 0 : 1, [this](int index) { rules_.repetitionDraws = index == 0; });
  form.cutTop(10);
  for (const HouseRule& rule : allHouseRules) {
    ui::choice(frame, row(rule.description), rule.name, {"No", "Yes"}, position_.house.*rule.isOn ? 1 : 0,
               [this, &rule](int index) { position_.house.*rule.isOn = index == 1; });
  }
  const auto start = [this] {
    Game game(position_, rules_);
    game.seating = seating_;
    start_(std::move(game));
  };
  buttons.cutLeft(290);
  ui::buttonRow(frame, buttons,
                {{"Start the game", start, true, ui::Focus::Preferred},
                 {"Back", [this] { session_->host().leave(); }}});
}

}  // namespace parlour::yote
