#include "scenes/yote/banner.hpp"

#include "rules/yote/explain.hpp"
#include "ui/easing.hpp"

namespace parlour::yote {

void drawBanner(ui::Canvas& canvas, const ui::Rect& over, const Game& game, double time) {
  const double arrival = canvas.reducesMotion() ? 1 : ui::easeOut(ui::progress(time, 0.45, 0.8));
  const auto fading = canvas.faded(arrival - ui::progress(time, bannerTime - 0.5, bannerTime));
  const ui::Point centre = over.centre() + ui::Point{0, 16 * (1 - arrival)};
  const auto banner = ui::Rect::around(centre, std::max(canvas.widthOf(reasonOf(game), {}) + 64, 320.0), 116);
  canvas.box(banner, 16, {theme::background.faded(0.95)});
  canvas.text(verdictOf(*game.result()), centre - ui::Point{0, 16},
              {34, theme::accent, ui::Weight::Bold, ui::Align::Centre});
  canvas.text(reasonOf(game), centre + ui::Point{0, 26}, {.align = ui::Align::Centre});
}

}  // namespace parlour::yote
