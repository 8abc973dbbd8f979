#pragma once

#include "rules/rps/match.hpp"
#include "ui/canvas.hpp"

namespace parlour::rps {

/// For speeds at which hands would be a blur: the latest games as two rows of signs that glide to the left.
/// `arrival` is how far the newest has come in, from 0 to 1.
void drawStream(ui::Canvas& canvas, const ui::Rect& rect, const Match& match, double arrival);

}  // namespace parlour::rps
