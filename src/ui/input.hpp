#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "ui/geometry.hpp"

namespace parlour::ui {

/// Letters and digits are their ASCII codes; see keyOf().
enum class Key : std::uint8_t {
  None,
  Enter,
  Escape,
  Space,
  Tab,
  Backspace,
  Left,
  Right,
  Up,
  Down,
  Home,
  End,
  PageUp,
  PageDown,
  Plus,
  Minus,
  F1,
  F2,
  F11,
};

/// The key of a capital letter or a digit.
constexpr Key keyOf(char character) {
  return static_cast<Key>(character);
}

/// A key, with the modifiers held.
struct Chord {
  Key key = Key::None;
  bool ctrl = false;
  bool shift = false;

  friend constexpr bool operator==(Chord, Chord) = default;
};

constexpr Chord withCtrl(Key key) {
  return {.key = key, .ctrl = true};
}
constexpr Chord withShift(Key key) {
  return {.key = key, .shift = true};
}

/// As on a key cap: "Enter", "←", "Ctrl+Z".
std::string labelOf(Chord chord);

/// Characters from the keyboard, in UTF-8.
struct Typed {
  std::string text;
};

/// A line from the terminal that started the window.
struct TerminalLine {
  std::string text;
};

/// A file that is dropped on the window.
struct Dropped {
  std::string path;
};

struct Pointer {
  enum class Action : std::uint8_t { Move, Press, Drag, Release, Wheel };

  Action action{};
  Point at;
  /// Notches of the wheel; away from the user is positive.
  int wheel = 0;

  bool isHeld() const { return action == Action::Press || action == Action::Drag; }
};

using Input = std::variant<Chord, Typed, TerminalLine, Dropped, Pointer>;

}  // namespace parlour::ui
