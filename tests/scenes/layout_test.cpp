#include "support/catch.hpp"
#include "support/screens.hpp"

namespace parlour::test {
namespace {

void checkLayout(const Stage& stage) {
  const ui::PixelSize size = stage.app.canvas().size();
  for (const ui::Mark& mark : stage.app.canvas().marks()) {
    const auto* text = std::get_if<ui::Text>(&mark.shape);
    if (text == nullptr) continue;
    INFO(size.width << " wide: " << text->text);
    CHECK_FALSE(text->text.ends_with("…"));
    CHECK((mark.bounds.left > 0 && mark.bounds.right < size.width && mark.bounds.bottom < size.height));
  }
}

}  // namespace

TEST_CASE("no text is cut short or off screen at any size") {
  for (const auto [route, sign] : everyScreen) {
    INFO(route);
    Stage stage;
    stage.play(std::string(route) + "; wait 0.4");
    CHECK_THAT(stage.texts(), mentions(sign));
    for (const std::string size : {"800 500", "1280 720", "900 1000", "3840 2160"}) {
      for (const char* help : {"", "; key F1"}) {
        stage.play("resize " + size + help);
        checkLayout(stage);
      }
      stage.play("key F1");
    }
  }
}

}  // namespace parlour::test
