#pragma once

#include "rules/rps/match.hpp"
#include "ui/canvas.hpp"

namespace parlour::rps {

/// What is said at the end of a match, besides the specification's three sentences.
class Summary {
public:
  explicit Summary(const Match& match);

  /// In a card.
  void draw(ui::Canvas& canvas, ui::Rect room) const;
  /// How wide a card it needs.
  double width() const { return tells_.empty() ? 400 : 760; }

private:
  struct Tells {
    std::string heading;
    std::vector<std::string> lines;
  };

  std::array<std::string, 3> sentences_;
  bool hasLeader_ = false;
  std::string luck_;
  std::vector<Tells> tells_;
};

}  // namespace parlour::rps
