// The score sheet on screen.

#pragma once

#include "rules/cushion/sheet.hpp"
#include "scenes/cushion/panels.hpp"

namespace parlour::cushion {

/// The runs and totals, scrolled to inning `current`, with the statistics below. `pick` may be empty.
void drawSheet(ui::Frame& frame, ui::Rect room, const Sheet& sheet, int current, const PickEpisode& pick);

/// Each player's points, inning by inning.
void drawMatchChart(ui::Frame& frame, ui::Rect room, const Sheet& sheet, int current,
                    const PickEpisode& pick);

}  // namespace parlour::cushion
