// The words under the hands.

#pragma once

#include "rules/rps/match.hpp"
#include "ui/canvas.hpp"

namespace parlour::rps {

/// The chant, and then the verdict on the match's last game, `time` seconds into a bout.
void drawCaption(ui::Canvas& canvas, const ui::Rect& stage, const Match& match, double time);

/// Between bouts: whose throw is awaited. `hidden` has those that are made.
void drawPrompt(ui::Canvas& canvas, const ui::Rect& stage, const Match& match,
                const Both<Seat, std::optional<Throw>>& hidden);

}  // namespace parlour::rps
