#pragma once

// What every screen with a table has in common.

#include "rules/cushion/match.hpp"
#include "scenes/cushion/table_view.hpp"
#include "ui/scene.hpp"

namespace parlour::cushion {

inline constexpr const char* title = "Three-cushion";
std::vector<ui::HelpTopic> helpTopics(Rules rules = Rules::Basic);
std::vector<ui::HelpTopic> viewerHelpTopics();

/// The table as large as it can be, with a panel above it, a line below and a column beside.
struct Screen {
  explicit Screen(ui::Rect area);

  /// On the line below the table.
  void drawAdvice(ui::Canvas& canvas, const std::string& text) const;

  ui::Rect side;
  ui::Rect top;
  ui::Rect bottom;
  TableView table;
};

/// Cuts the stroke's panel off the top of the column, and returns the room inside it.
ui::Rect strokePanel(ui::Canvas& canvas, ui::Rect& side, const std::string& heading = "STROKE");

}  // namespace parlour::cushion
