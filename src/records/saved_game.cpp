#include "records/saved_game.hpp"

#include <algorithm>
#include <fstream>

#include <fmt/core.h>

#include "records/json.hpp"

namespace parlour::records {
namespace {

constexpr std::string_view formatName = "parlour-game";
constexpr int formatVersion = 1;
constexpr const char* notASavedGame = R"(this is not a saved game, which starts {"format":"parlour-game")";

Header headerIn(const Field& root) {
  if (!root.has("format") || root["format"].text() != formatName) {
    throw std::invalid_argument(notASavedGame);
  }
  if (const int version = root["version"].integer(1, 1'000'000); version > formatVersion) {
    throw std::invalid_argument(fmt::format(
        "this game was saved in format version {}, and this Parlour reads up to {}; use a newer Parlour",
        version, formatVersion));
  }
  return {root["game"].text(), root.has("finished") && root["finished"].truth(),
          root.has("summary") ? root["summary"].text() : "", root.has("watched") && root["watched"].truth(),
          root.has("between") ? root["between"].text() : ""};
}

void readRoot(const TextFile& file, const std::function<void(const Field&)>& read) {
  try {
    read(Field(parseJson(file.text())));
  } catch (const JsonFault& fault) {
    // Lines of JSON, each sound by itself, are some other kind of file.
    if (Json::accept(file.text().substr(0, file.text().find('\n'))) &&
        file.text().find(formatName) == std::string::npos) {
      throw BadInput(file.name(), 1, notASavedGame);
    }
    const std::string_view before = std::string_view(file.text()).substr(0, fault.offset());
    throw BadInput(file.name(), 1 + static_cast<int>(std::count(before.begin(), before.end(), '\n')),
                   fault.what());
  } catch (const std::logic_error& fault) {
    throw BadInput(file.name(), 1, fault.what());
  }
}

}  // namespace

bool looksSaved(const TextFile& file) {
  const std::size_t first = file.text().find_first_not_of(" \t\n");
  return first != std::string::npos && file.text()[first] == '{';
}

Header headerOf(const TextFile& file) {
  Header header;
  readRoot(file, [&](const Field& root) { header = headerIn(root); });
  return header;
}

Header headerAt(const std::string& path) {
  std::string line(4096, '\0');
  std::ifstream(path).getline(line.data(), static_cast<std::streamsize>(line.size()));
  line.resize(line.find('\0'));
  if (!line.starts_with("{\"format\"") || !line.ends_with("\",")) return headerOf(TextFile::read(path));
  line.back() = '}';
  return headerOf(TextFile(path, line));
}

std::string savedText(const Header& header, const Json& body) {
  std::string text = toText({{"format", formatName},
                             {"version", formatVersion},
                             {"game", header.game},
                             {"finished", header.finished},
                             {"watched", header.watched},
                             {"between", header.between},
                             {"summary", header.summary}});
  text.pop_back();
  for (const auto& entry : body.items()) {
    text += fmt::format(",\n\"{}\":{}", entry.key(), toText(entry.value()));
  }
  return text + "}\n";
}

void readSaved(const TextFile& file, std::string_view game, const std::function<void(const Field&)>& read) {
  readRoot(file, [&](const Field& root) {
    if (const std::string found = headerIn(root).game; found != game) {
      throw std::invalid_argument(
          fmt::format("this is a saved game of {}, not of {}; try 'parlour open'", found, game));
    }
    read(root);
  });
}

}  // namespace parlour::records
