#include "scenes/cushion/setup_scene.hpp"

#include <fmt/core.h>

#include "scenes/cushion/match_scene.hpp"
#include "scenes/names_scene.hpp"
#include "ui/widgets.hpp"

namespace parlour::cushion {

using ui::Rect;

Terms exhibitionOf(Terms terms) {
  terms.levels = {{Level::Master, Level::Expert}};
  return terms;
}

ui::Heading SetupScene::heading() const {
  return {title, "A new match"};
}

std::vector<ui::HelpTopic> SetupScene::help() const {
  return helpTopics(terms_.rules);
}

void SetupScene::watch() {
  session_->host().open(newMatch(*session_, exhibitionOf(terms_)));
}

std::vector<ui::Shortcut> SetupScene::shortcuts() {
  return {{.label = "move", .caption = "← ↑ ↓ →"},
          {.label = "choose", .caption = "Enter"},
          {"watch", {{{ui::keyOf('W')}, [this] { watch(); }}}},
          namesTool(session_->host(), terms_.names.values)};
}

void SetupScene::draw(ui::Frame& frame, Rect area) {
  ui::Canvas& canvas = frame.canvas;
  Rect form = ui::panel(canvas, area.cutBottom(272, theme::gap)).inset(4, 6);
  const TableView table = TableView::within(area);
  table.drawTable(canvas);
  table.drawBalls(canvas, breakLayout(BallType::White));

  const Rect buttons = form.cutBottom(42);
  const auto row = [&](const std::string& label) { return ui::formRow(canvas, form, label, 150); };
  for (const PlayerPosition player : bothPlayers) {
    ui::choice(frame, row(terms_.names[player]), std::string(nameOf(player)),
               {"Human", "Beginner", "Club", "Expert", "Master"}, static_cast<int>(terms_.levels[player]),
               [this, player](int index) { terms_.levels[player] = allLevels[index]; });
  }
  ui::numberChoice(frame, row("Points to win"), "points", {1, 3, 5, 10, 15, 25, 40}, terms_.points,
                   [](int points) { return std::to_string(points); });
  Rect rules = row("Rules");
  ui::choice(frame, rules.cutLeft(rules.width * 0.4 - 3, 24), "rules", {"Basic", "UMB-style"},
             static_cast<int>(terms_.rules), [this](int index) { terms_.rules = static_cast<Rules>(index); });
  if (terms_.rules == Rules::Umb) {
    ui::numberChoice(frame, rules, "clock", {0, 30, 40, 60}, terms_.clockSeconds, [](int seconds) {
      return seconds == 0 ? "No clock" : fmt::format("{} s a shot", seconds);
    });
  } else {
    canvas.text("UMB-style adds an equalising inning, a shoot-out and a clock.", rules.midLeft(),
                {14, theme::quiet});
  }

  ui::buttonRow(frame, {buttons.x + 150, buttons.y, buttons.width - 150, buttons.height},
                {{"Start the match", [this] { session_->host().open(newMatch(*session_, terms_)); }, true,
                  ui::Focus::Preferred},
                 {.label = "Watch two computers", .action = [this] { watch(); }, .key = "W"}});
}

}  // namespace parlour::cushion
