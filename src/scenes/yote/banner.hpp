#pragma once

#include "rules/yote/game.hpp"
#include "ui/canvas.hpp"

namespace parlour::yote {

/// Seconds.
inline constexpr double bannerTime = 3.5;

/// The result of a game that ended `time` seconds ago. It fades again, to leave the last position in view.
void drawBanner(ui::Canvas& canvas, const ui::Rect& over, const Game& game, double time);

}  // namespace parlour::yote
