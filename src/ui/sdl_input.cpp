#include "ui/sdl_input.hpp"

#include <utility>

#include "ui/sdl.hpp"

namespace parlour::ui {
namespace {

Key namedKey(SDL_Keycode code) {
  switch (code) {
    case SDLK_RETURN:
    case SDLK_KP_ENTER: return Key::Enter;
    case SDLK_ESCAPE: return Key::Escape;
    case SDLK_SPACE: return Key::Space;
    case SDLK_TAB: return Key::Tab;
    case SDLK_BACKSPACE: return Key::Backspace;
    case SDLK_LEFT: return Key::Left;
    case SDLK_RIGHT: return Key::Right;
    case SDLK_UP: return Key::Up;
    case SDLK_DOWN: return Key::Down;
    case SDLK_HOME: return Key::Home;
    case SDLK_END: return Key::End;
    case SDLK_PAGEUP: return Key::PageUp;
    case SDLK_PAGEDOWN: return Key::PageDown;
    case SDLK_PLUS:
    case SDLK_EQUALS:
    case SDLK_KP_PLUS: return Key::Plus;
    case SDLK_MINUS:
    case SDLK_KP_MINUS: return Key::Minus;
    case SDLK_F1: return Key::F1;
    case SDLK_F2: return Key::F2;
    case SDLK_F11: return Key::F11;
    default: return Key::None;
  }
}

Key offsetKey(char first, int offset) {
  return keyOf(static_cast<char>(first + offset));
}

Key keyOf(const SDL_Keysym& key) {
  if (const Key named = namedKey(key.sym); named != Key::None) return named;
  if (key.sym >= SDLK_a && key.sym <= SDLK_z) return offsetKey('A', key.sym - SDLK_a);
  if (key.sym >= SDLK_0 && key.sym <= SDLK_9) return offsetKey('0', key.sym - SDLK_0);
  if (key.sym >= SDLK_KP_1 && key.sym <= SDLK_KP_9) return offsetKey('1', key.sym - SDLK_KP_1);
  // A layout with no Latin letters, or with shifted digits, falls back on where the key is.
  const int place = key.scancode;
  if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z && key.sym > 127) {
    return offsetKey('A', place - SDL_SCANCODE_A);
  }
  if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_9) return offsetKey('1', place - SDL_SCANCODE_1);
  return Key::None;
}

std::optional<Input> chordOf(const SDL_KeyboardEvent& event) {
  const Key key = keyOf(event.keysym);
  const bool actsOnce = key == Key::Enter || key == Key::Escape || key == Key::Space || key == Key::F1 ||
                        key == Key::F2 || key == Key::F11;
  if (key == Key::None || (event.repeat != 0 && actsOnce) || (event.keysym.mod & KMOD_LALT) != 0) {
    return std::nullopt;
  }
  // Some layouts need Shift to reach these at all.
  const bool ignoresShift =
      key == Key::Plus || key == Key::Minus || (key >= ui::keyOf('0') && key <= ui::keyOf('9'));
  return Chord{key, (event.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0,
               (event.keysym.mod & KMOD_SHIFT) != 0 && !ignoresShift};
}

}  // namespace

std::optional<Input> InputTranslator::translate(const SDL_Event& event, double unitsPerPoint) {
  const auto pointer = [&](Pointer::Action action, double x, double y) {
    pointer_ = Point{x, y} * unitsPerPoint;
    return Pointer{action, pointer_};
  };
  switch (event.type) {
    case SDL_KEYDOWN: dropText_ = false; return chordOf(event.key);
    case SDL_KEYUP: dropText_ = false; return std::nullopt;
    case SDL_TEXTINPUT:
      if (std::exchange(dropText_, false)) return std::nullopt;
      return Typed{event.text.text};
    case SDL_DROPFILE: return Dropped{Handle<char, SDL_free>(event.drop.file).get()};
    case SDL_MOUSEMOTION: return pointer(Pointer::Action::Move, event.motion.x, event.motion.y);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      if (event.button.button != SDL_BUTTON_LEFT) return std::nullopt;
      return pointer(event.type == SDL_MOUSEBUTTONDOWN ? Pointer::Action::Press : Pointer::Action::Release,
                     event.button.x, event.button.y);
    case SDL_MOUSEWHEEL: return Pointer{Pointer::Action::Wheel, pointer_, event.wheel.y};
    default: return std::nullopt;
  }
}

}  // namespace parlour::ui
