#include "ui/text_box.hpp"

#include <utility>

namespace parlour::ui {

bool TextBox::handle(const Input& input) {
  // Bytes: forty letters in any script.
  constexpr std::size_t longest = 120;
  if (const auto* typed = std::get_if<Typed>(&input)) {
    if (text_.size() < longest && !(text_.empty() && typed->text == " ")) text_ += typed->text;
    return true;
  }
  const auto* chord = std::get_if<Chord>(&input);
  if (chord == nullptr || chord->key != Key::Backspace) return false;
  if (chord->ctrl) text_.clear();
  popCharacter(text_);
  return true;
}

std::string TextBox::take() {
  return std::exchange(text_, {});
}

void TextBox::draw(Canvas& canvas, const Rect& rect, const std::string& placeholder, Colour edge) const {
  canvas.box(rect, 9, {theme::background});
  canvas.box(rect, 9, {.colour = edge, .outline = 2});
  const Rect room = rect.inset(16, 0);
  TextStyle style{.size = 24, .weight = Weight::Bold};
  if (canvas.widthOf(text_, style) > room.width) style.size = 16;
  // The end, where the typing is, stays in view.
  const double width = std::min(canvas.widthOf(text_, style), room.width);
  {
    const auto within = canvas.clipped(room.inset(-2, 0));
    style.align = Align::Right;
    canvas.text(text_, room.midLeft() + Point{width, 0}, style);
  }
  if (edge.rgb != theme::line.rgb) {
    canvas.box(Rect::around(room.midLeft() + Point{width + 2, 0}, 2, 26), 0, {theme::accent});
  }
  if (text_.empty()) {
    canvas.text(placeholder, room.midLeft() + Point{10, 0},
                {.size = 16, .colour = theme::faint, .maxWidth = room.width - 10});
  }
}

}  // namespace parlour::ui
