#include "records/library.hpp"

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <random>
#include <utility>

#include <fmt/chrono.h>
#include <unistd.h>

namespace parlour::records {
namespace {

namespace fs = std::filesystem;

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

void writeBytes(const fs::path& path, const std::string& text, bool toDisk) {
  std::FILE* stream = std::fopen(path.c_str(), "wb");
  bool written = stream != nullptr && std::fwrite(text.data(), 1, text.size(), stream) == text.size() &&
                 std::fflush(stream) == 0 && (!toDisk || fsync(fileno(stream)) == 0);
  const int cause = errno;
  written = stream != nullptr && std::fclose(stream) == 0 && written;
  if (!written) throw std::system_error(cause, std::generic_category());
}

void replaceFile(const fs::path& path, const std::string& text) {
  // A device or a pipe cannot be replaced, and must not be.
  if (exists(path) && !is_regular_file(path)) return writeBytes(path, text, false);
  const fs::path target = weakly_canonical(absolute(path));
  create_directories(target.parent_path());
  const fs::path draft = fmt::format("{}.{}.part", target.string(), getpid());
  try {
    writeBytes(draft, text, true);
    rename(draft, target);
  } catch (const std::system_error&) {
    std::error_code ignored;
    remove(draft, ignored);
    throw;
  }
}

}  // namespace

void writeFile(const fs::path& path, const std::string& bytes) {
  try {
    replaceFile(path, bytes);
  } catch (const std::system_error& error) {
    throw std::runtime_error(fmt::format("{}: {}", path.string(), error.code().message()));
  }
}

void SaveFile::write(const std::string& text) const {
  if (path.empty()) {
    throw std::runtime_error("Games are not being saved: there is no home folder. Set PARLOUR_HOME.");
  }
  try {
    writeFile(path, text);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("This game is not being saved. {}.", error.what()));
  }
}

Library::Library(fs::path home, fs::path record)
    : folder_(home.empty() ? std::move(home) : home / "games"), record_(std::move(record)) {}

fs::path Library::defaultHome() {
  if (fs::path home = environment("PARLOUR_HOME"); !home.empty()) return home;
  if (const fs::path data = environment("XDG_DATA_HOME"); !data.empty()) return data / "parlour";
  const fs::path user = environment("HOME");
  return user.empty() ? user : user / ".local" / "share" / "parlour";
}

SaveFile Library::fileForNew(const std::string& game) {
  if (!record_.empty()) return {elsewhere_.emplace_back(std::exchange(record_, {})), true};
  if (folder_.empty()) return {};
  // The random part keeps apart two games, or two copies of the program, that start in one second.
  return {folder_ / fmt::format("{}-{:%Y%m%d-%H%M%S}-{:08x}.json", game, fmt::localtime(std::time(nullptr)),
                                std::random_device()())};
}

SaveFile Library::fileForOpened(const TextFile& opened, const std::string& game) {
  std::error_code ignored;
  const bool goesOnInPlace = record_.empty() && looksSaved(opened) && opened.name() != "-" &&
                             fs::is_regular_file(opened.name(), ignored) &&
                             access(opened.name().c_str(), W_OK) == 0;
  return goesOnInPlace ? SaveFile{elsewhere_.emplace_back(opened.name())} : fileForNew(game);
}

fs::path Library::exportFile(const std::string& stem, const std::string& extension,
                             const std::string& bytes) const {
  if (folder_.empty()) throw std::runtime_error("There is no home folder to write to. Set PARLOUR_HOME.");
  const fs::path folder = home() / "exports";
  fs::path path = folder / fmt::format("{}.{}", stem, extension);
  std::error_code ignored;
  for (int copy = 2; exists(path, ignored); ++copy) {
    path = folder / fmt::format("{}-{}.{}", stem, copy, extension);
  }
  writeFile(path, bytes);
  return path;
}

std::vector<ShelvedGame> Library::unfinished() const {
  std::error_code ignored;
  std::vector<ShelvedGame> files = gamesIn(folder_);
  for (const fs::path& path : elsewhere_) {
    if (is_regular_file(path, ignored)) files.push_back({path, last_write_time(path, ignored)});
  }
  std::stable_sort(files.begin(), files.end(),
                   [](const ShelvedGame& a, const ShelvedGame& b) { return a.changed > b.changed; });
  // Older ones are left to the library, so that the menu opens as fast with thousands.
  constexpr std::size_t mostRead = 200;
  files.resize(std::min(files.size(), mostRead));

  std::vector<ShelvedGame> games;
  for (ShelvedGame& file : files) {
    readHeaderOf(file);
    if (!file.damage.empty() || file.header.finished) continue;
    const auto sameKind = [&](const ShelvedGame& game) { return game.header.game == file.header.game; };
    if (!file.header.watched) {
      std::erase_if(games, [&](const ShelvedGame& game) { return sameKind(game) && game.header.watched; });
    }
    if (std::none_of(games.begin(), games.end(), sameKind)) games.push_back(file);
  }
  return games;
}

}  // namespace parlour::records
