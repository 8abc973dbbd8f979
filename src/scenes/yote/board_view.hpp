#pragma once

#include <functional>

#include "rules/yote/value.hpp"
#include "scenes/yote/board.hpp"
#include "scenes/yote/move_entry.hpp"
#include "ui/scene.hpp"

namespace parlour::yote {

/// Seconds.
inline constexpr double moveTime = 0.5;

/// The board in the window: it animates, previews an entry, and turns clicks and drags into entries.
class BoardView {
public:
  using Enter = std::function<void(const std::string&)>;

  /// The game and the entry must outlive the view. With no `enter` it is only looked at.
  BoardView(const Game& game, const MoveEntry& entry, Enter enter);

  /// Moves the pieces from where they are seen to where the game now has them.
  void refresh();
  void update(ui::Noises& noises);
  bool isMoving() const;

  /// `typed` is previewed; with nothing typed, the square under the pointer is.
  void draw(ui::Frame& frame, const ui::Rect& room, const std::string& typed,
            std::span<const Appraisal> marks = {});

private:
  struct Grip {
    Stone stone;
    ui::Point start;
    ui::Point at;
    bool carried = false;
  };

  Board shown(double blend) const;
  void planNoises(const Position& next);
  Reading preview(const std::string& typed) const;
  void follow(ui::Pointer::Action action, ui::Point at);
  void press(ui::Point at);
  void release(ui::Point at);
  void drawMarks(ui::Canvas& canvas, std::span<const Appraisal> marks) const;
  void drawHints(ui::Canvas& canvas, const Reading& reading) const;

  const Game* game_;
  const MoveEntry* entry_;
  Enter enter_;
  Board before_;
  Board after_;
  double time_;
  /// Where the stones stood at the last refresh, and the sounds of getting there, each with the seconds until
  /// it.
  Position position_;
  std::vector<std::pair<double, ui::Noise>> noises_;
  std::optional<Square> hovered_;
  std::optional<Square> pressed_;
  std::optional<Grip> grip_;
};

}  // namespace parlour::yote
