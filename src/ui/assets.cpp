#include "ui/assets.hpp"

#include "ui/sdl.hpp"

namespace parlour::ui {

std::filesystem::path assetPath(const std::string& name) {
  const Handle<char, SDL_free> base(SDL_GetBasePath());
  const std::filesystem::path folder = base ? base.get() : "";
  const auto staged = folder / "assets" / name;
  return exists(staged) ? staged : folder / ".." / "share" / "parlour" / name;
}

}  // namespace parlour::ui
