// How a value is shown: by a letter as well as a colour, and hollow where it is only a guess.

#pragma once

#include "rules/yote/value.hpp"
#include "ui/canvas.hpp"

namespace parlour::yote {

inline ui::Colour colourOf(Value value) {
  return std::array{theme::loss, theme::quiet, theme::win}[static_cast<int>(value) + 1];
}

inline void drawValueMark(ui::Canvas& canvas, ui::Point centre, double radius, const Appraisal& appraisal) {
  const ui::Colour colour = colourOf(appraisal.guess());
  canvas.disc(centre, radius, {appraisal.value ? colour : theme::panel});
  if (!appraisal.value) canvas.disc(centre, radius * 0.92, {.colour = colour, .outline = radius * 0.16});
  canvas.text(
      {"LDW"[static_cast<int>(appraisal.guess()) + 1]}, centre,
      {radius * 1.15, appraisal.value ? theme::background : colour, ui::Weight::Bold, ui::Align::Centre});
}

}  // namespace parlour::yote
