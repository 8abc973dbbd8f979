// The small pictures: a badge for each strategy, and a sign for each throw.

#pragma once

#include "rules/rps/strategy.hpp"
#include "rules/rps/throw.hpp"
#include "ui/canvas.hpp"

namespace parlour::rps {

void drawBadge(ui::Canvas& canvas, ui::Point centre, double radius, Strategy strategy);

void drawSign(ui::Canvas& canvas, ui::Point centre, double radius, Throw shown, ui::Colour colour);

}  // namespace parlour::rps
