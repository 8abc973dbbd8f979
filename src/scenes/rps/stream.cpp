#include "scenes/rps/stream.hpp"

#include "scenes/rps/hand.hpp"
#include "scenes/rps/looks.hpp"

namespace parlour::rps {

using ui::Point;

void drawStream(ui::Canvas& canvas, const ui::Rect& rect, const Match& match, double arrival) {
  constexpr double step = 52;
  if (canvas.reducesMotion()) arrival = 1;
  const auto within = canvas.clipped(rect);
  const auto shown = std::min(static_cast<int>(rect.width / step) + 1, match.played());
  for (int age = 0; age < shown; ++age) {
    const int number = match.played() - age;
    const Game game = match.games[number - 1];
    const Point middle{rect.right() - step * (age + arrival - 0.5), rect.centre().y};
    const auto fading = canvas.faded(std::min(middle.x - rect.x, rect.right() - middle.x) / step);
    for (const Seat seat : bothSeats) {
      const Point at = middle + Point{0, seat == Seat::Left ? -36.0 : 36.0};
      const bool wins = winnerOf(game) == seat;
      if (wins) canvas.box(ui::Rect::around(at, step - 6, step - 6), 10, {colourOf(seat)});
      drawSign(canvas, at, 18, game[seat], wins ? theme::background : theme::quiet);
    }
    if (number % 10 == 0) {
      canvas.text(std::to_string(number), middle, {12, theme::quiet, ui::Weight::Regular, ui::Align::Centre});
    }
  }
}

}  // namespace parlour::rps
