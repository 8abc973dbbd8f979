#pragma once

// JSON with errors that name the field. The library is slow to compile, so only this folder's sources include
// it.

#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "records/saved_game.hpp"
#include "rules/level.hpp"

namespace parlour::records {

using Json = nlohmann::ordered_json;

/// A value, and the name that it goes by in errors. Every check throws std::invalid_argument.
class Field {
public:
  explicit Field(const Json& value, std::string name = {}) : value_(&value), name_(std::move(name)) {}

  /// False for a missing key and for null.
  bool has(const char* key) const;
  Field operator[](const char* key) const;
  std::vector<Field> items() const;
  std::vector<Field> items(std::size_t count) const;

  bool truth() const;
  double number() const;
  int integer(int lowest, int highest) const;
  std::uint64_t seed() const;
  const std::string& text() const;

  [[noreturn]] void mustBe(const std::string& what) const;

private:
  const Json* value_;
  std::string name_;
};

/// The two players of a game.
std::array<Level, 2> levelsIn(const Field& field);

/// Text that is not JSON.
class JsonFault : public std::invalid_argument {
public:
  JsonFault(const char* cause, std::size_t offset) : std::invalid_argument(cause), offset_(offset) {}
  /// Of the byte at fault.
  std::size_t offset() const { return offset_; }

private:
  std::size_t offset_;
};

/// Throws JsonFault.
Json parseJson(std::string_view text);
std::string toText(const Json& json);

/// A saved game's text: the header on its first line, then the keys of `body`.
std::string savedText(const Header& header, const Json& body);
/// Checks that the file is a saved game of this kind, and passes it to `read`. Throws BadInput.
void readSaved(const TextFile& file, std::string_view game, const std::function<void(const Field&)>& read);

}  // namespace parlour::records
