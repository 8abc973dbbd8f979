#pragma once

// What follows a match along: the score, the log, the lead and the throws.

#include <vector>

#include "players/rps/mind.hpp"
#include "rules/rps/match.hpp"
#include "ui/canvas.hpp"

namespace parlour::rps {

/// The lead over a match of any length, in a few hundred points.
class LeadChart {
public:
  /// The lead after one more game.
  void add(int lead);
  void draw(ui::Canvas& canvas, ui::Rect room, const Match& match) const;

private:
  /// The lead after every `stride_`th game, from none.
  std::vector<int> samples_{0};
  int stride_ = 1;
  int games_ = 0;
  int latest_ = 0;
  int widest_ = 2;
};

void drawNames(ui::Canvas& canvas, const ui::Rect& stage, const Match& match);
void drawScore(ui::Canvas& canvas, const ui::Rect& stage, const Tally& tally);
/// A streak, or a change of lead, beside the score. It is `age` seconds since the last game.
void drawMomentum(ui::Canvas& canvas, const ui::Rect& stage, const Momentum& momentum, double age);

/// A throw that has been made but not shown, as it is dealt from 0 to 1.
void drawFaceDown(ui::Canvas& canvas, const ui::Rect& stage, Seat seat, double dealt);

/// In a panel of its own. `outcome` is what the opponent then threw.
void drawThinking(ui::Canvas& canvas, const ui::Rect& rect, const Match& match, Seat seat,
                  const std::optional<Thinking>& thinking, std::optional<Throw> outcome);

void drawThrowButton(ui::Canvas& canvas, const ui::Rect& rect, Throw shown, char key, ui::Colour colour,
                     bool lit);

/// The latest games, the newest first.
void drawLog(ui::Canvas& canvas, ui::Rect room, const Match& match);
void drawThrows(ui::Canvas& canvas, ui::Rect room, const Tally& tally);

}  // namespace parlour::rps
