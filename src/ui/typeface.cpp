#include "ui/typeface.hpp"

#include <map>
#include <optional>
#include <unordered_map>
#include <utility>

#include <SDL_ttf.h>

#include "ui/assets.hpp"
#include "ui/sdl.hpp"

namespace parlour::ui {
namespace {

/// Keeps SDL_ttf open. A font must be closed before this is.
class Library {
public:
  Library() {
    if (TTF_Init() != 0) failWithSdlError("text cannot be drawn");
  }
  ~Library() { TTF_Quit(); }
  Library(const Library&) = delete;
  Library& operator=(const Library&) = delete;
};

Stencil render(TTF_Font* font, const std::string& text) {
  const Surface surface(TTF_RenderUTF8_Blended(font, text.c_str(), {255, 255, 255, 255}));
  if (!surface) return {};  // Text with no width.
  Stencil stencil{surface->w, surface->h, TTF_FontAscent(font)};
  stencil.coverage.reserve(static_cast<std::size_t>(surface->w) * surface->h);
  const auto* pixels = static_cast<const std::uint32_t*>(surface->pixels);
  for (int y = 0; y < surface->h; ++y, pixels += surface->pitch / 4) {
    for (int x = 0; x < surface->w; ++x) {
      stencil.coverage.push_back(static_cast<std::uint8_t>(pixels[x] >> 24));
    }
  }
  return stencil;
}

}  // namespace

class Typeface::Cache {
public:
  struct Entry {
    int width = 0;
    std::optional<Stencil> stencil;
  };

  TTF_Font* open(Font font) {
    // Dragging a window's corner passes through many sizes.
    constexpr std::size_t mostFonts = 48;
    if (const auto found = fonts_.find(font.code()); found != fonts_.end()) return found->second.get();
    if (fonts_.size() >= mostFonts) fonts_.clear();
    const auto path =
        assetPath(font.weight == Weight::Bold ? "fonts/Inter-SemiBold.otf" : "fonts/Inter-Regular.otf");
    Handle<TTF_Font, TTF_CloseFont> opened(TTF_OpenFont(path.c_str(), font.size));
    if (!opened) failWithSdlError("the font is missing; install Parlour again");
    TTF_SetFontHinting(opened.get(), TTF_HINTING_LIGHT_SUBPIXEL);
    return (fonts_[font.code()] = std::move(opened)).get();
  }

  /// Two generations: an entry lives on only if it is asked for while the newer one fills.
  Entry& entryOf(const std::string& text, Font font) {
    constexpr std::size_t generation = 1000;
    const std::string key = std::to_string(font.code()) + ' ' + text;
    if (const auto found = recent_.find(key); found != recent_.end()) return found->second;
    if (recent_.size() >= generation) older_ = std::exchange(recent_, {});
    if (auto node = older_.extract(key)) return recent_.insert(std::move(node)).position->second;
    Entry entry;
    TTF_SizeUTF8(open(font), text.c_str(), &entry.width, nullptr);
    return recent_[key] = entry;
  }

private:
  Library library_;
  std::map<int, Handle<TTF_Font, TTF_CloseFont>> fonts_;
  std::unordered_map<std::string, Entry> recent_;
  std::unordered_map<std::string, Entry> older_;
};

Typeface::Typeface() : cache_(std::make_unique<Cache>()) {}
Typeface::~Typeface() = default;

int Typeface::widthOf(const std::string& text, Font font) {
  return cache_->entryOf(text, font).width;
}

const Stencil& Typeface::stencilOf(const std::string& text, Font font) {
  auto& stencil = cache_->entryOf(text, font).stencil;
  if (!stencil) stencil = render(cache_->open(font), text);
  return *stencil;
}

}  // namespace parlour::ui
