#include "support/catch.hpp"
#include "support/screens.hpp"

namespace parlour::test {
namespace {

/// Where its capitals are.
ui::PixelRect inkOf(const ui::Mark& mark) {
  const auto& text = std::get<ui::Text>(mark.shape);
  return mark.bounds & ui::PixelRect{mark.bounds.left + 1, text.baseline - text.font.size * 2 / 3,
                                     mark.bounds.right - 2, text.baseline};
}

bool hides(const ui::Mark& mark, ui::PixelRect ink) {
  return std::holds_alternative<ui::Blob>(mark.shape) && mark.colour.opacity > 0.8 &&
         !(mark.bounds & ink).empty();
}

void checkLayout(const ui::Canvas& canvas) {
  const ui::PixelSize size = canvas.size();
  std::vector<const ui::Mark*> earlier;
  for (const ui::Mark& mark : canvas.marks()) {
    std::erase_if(earlier, [&](const ui::Mark* other) { return hides(mark, inkOf(*other)); });
    const auto* text = std::get_if<ui::Text>(&mark.shape);
    if (text == nullptr) continue;
    const auto fault = [&](const std::string& what) {
      FAIL_CHECK(size.width << " wide: '" << text->text << "' " << what);
    };
    if (text->text.ends_with("…") && text->text.size() > 11) fault("is cut short");
    if (mark.bounds.left <= 0 || mark.bounds.right >= size.width || mark.bounds.bottom >= size.height) {
      fault("is off screen");
    }
    for (const ui::Mark* other : earlier) {
      if (!(inkOf(*other) & inkOf(mark)).empty()) {
        fault("is over '" + std::get<ui::Text>(other->shape).text + "'");
      }
    }
    earlier.push_back(&mark);
  }
}

}  // namespace

TEST_CASE("no text is cut short or off screen or over another at any size of window or text", "[plain]") {
  for (const auto [route, sign] : everyScreen) {
    INFO(route);
    Stage stage;
    stage.play(std::string(route) + "; wait 0.6");
    CHECK_THAT(stage.texts(), mentions(sign));
    for (const ui::TextSize textSize : {ui::TextSize::Normal, ui::TextSize::Large, ui::TextSize::Largest}) {
      INFO("text size " << static_cast<int>(textSize));
      stage.shell.preferences().textSize = textSize;
      for (const std::string size : {"800 500", "1280 720", "900 1000", "1920 1080", "3840 2160"}) {
        stage.play("resize " + size);
        checkLayout(stage.app.canvas());
        stage.play("key F1");
        checkLayout(stage.app.canvas());
        stage.play("key F1");
      }
    }
  }
}

TEST_CASE("a key that is only in the help can be clicked there") {
  Stage stage;
  stage.play("key P; wait 0.3; key F1");
  stage.click("other cue ball");
  stage.play("key Return; wait 0.3");
  CHECK_THAT(stage.texts(), mentions("yellow"));
}

}  // namespace parlour::test
