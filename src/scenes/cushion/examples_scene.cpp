#include "scenes/cushion/examples_scene.hpp"

#include "records/cushion/event_log.hpp"
#include "scenes/cushion/viewer_scene.hpp"
#include "ui/assets.hpp"

namespace parlour::cushion {

using ui::Rect;

ExamplesScene::ExamplesScene(Session& session) : session_(&session) {
  const auto add = [&](const std::string& file, const char* name, const char* blurb) {
    try {
      const auto log = records::TextFile::read(ui::assetPath("examples/" + file).string());
      examples_.push_back({name, blurb, gameOf(readEventLog(log).front())});
    } catch (const records::BadInput& fault) {
      session.host().warn(fault.what());
    }
  };
  add("long-run.log", "A long run", "Player B comes from behind with twelve points in one inning.");
  add("bank-shot.log", "A bank shot",
      "A few that are not, and then one that is: three cushions before either ball.");
  add("fouls.log", "A log full of fouls",
      "A bad break, a wrong ball, a second stroke, and calls that the referee ignores.");
}

ui::Heading ExamplesScene::heading() const {
  return {title, "Example logs"};
}

std::vector<ui::HelpTopic> ExamplesScene::help() const {
  return viewerHelpTopics();
}

ui::Action ExamplesScene::opening(const Example& example) {
  return [this, &example] {
    session_->host().visit(std::make_unique<ViewerScene>(*session_, Logbook{{example.game}}));
  };
}

std::vector<ui::Shortcut> ExamplesScene::shortcuts() {
  ui::Shortcut numbers{"watch"};
  for (char key = '1'; const Example& example : examples_) {
    numbers.bindings.push_back({{ui::keyOf(key++)}, opening(example)});
  }
  return {numbers, {.label = "choose", .caption = "← → Enter"}};
}

void ExamplesScene::draw(ui::Frame& frame, Rect area) {
  ui::Canvas& canvas = frame.canvas;
  canvas.text(
      "A log holds only the referee's calls; Parlour finds strokes that fit them. Open your own with: "
      "parlour open FILE",
      area.cutBottom(24, 10).centre(), {14, theme::quiet, ui::Weight::Regular, ui::Align::Centre});
  const auto count = static_cast<int>(examples_.size());
  for (int i = 0; i < count; ++i) {
    const Example& example = examples_[i];
    Rect room = ui::panel(canvas, area.column(i, count, theme::gap)).inset(0, 6);
    canvas.text(example.title, room.cutTop(34, 4).midLeft(), {.size = 23, .weight = ui::Weight::Bold});
    canvas.paragraph(example.blurb, room.cutTop(64), {14, theme::quiet});
    ui::button(frame, room.cutBottom(42, 14),
               {"Watch", opening(example), true, i == 0 ? ui::Focus::Preferred : ui::Focus::Allowed,
                std::to_string(i + 1), example.title});
    canvas.box(room, 8, {theme::background});
    room = room.inset(14, 10);
    const Log log = logOf(example.game);
    for (auto call = log.calls.begin(); call != log.calls.end() && room.height >= 20; ++call) {
      canvas.text(
          toText(*call), room.cutTop(20).midLeft(),
          {14, (call->kind == Call::Kind::Stick ? theme::text : theme::quiet).faded(room.height / 60)});
    }
  }
}

}  // namespace parlour::cushion
