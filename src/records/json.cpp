#include "records/json.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

namespace parlour::records {

bool Field::has(const char* key) const {
  if (!value_->is_object()) mustBe("an object, in { and }");
  const auto found = value_->find(key);
  return found != value_->end() && !found->is_null();
}

Field Field::operator[](const char* key) const {
  const std::string name = name_.empty() ? key : name_ + "." + key;
  if (!has(key)) throw std::invalid_argument(fmt::format("\"{}\" is missing", name));
  return Field((*value_)[key], name);
}

std::vector<Field> Field::items() const {
  if (!value_->is_array()) mustBe("a list, in [ and ]");
  std::vector<Field> fields;
  fields.reserve(value_->size());
  for (const Json& item : *value_) fields.emplace_back(item, fmt::format("{}[{}]", name_, fields.size()));
  return fields;
}

std::vector<Field> Field::items(std::size_t count) const {
  if (!value_->is_array() || value_->size() != count) mustBe(fmt::format("a list of {}", count));
  return items();
}

bool Field::truth() const {
  if (!value_->is_boolean()) mustBe("true or false");
  return value_->get<bool>();
}

double Field::number() const {
  if (!value_->is_number()) mustBe("a number");
  return value_->get<double>();
}

int Field::integer(int lowest, int highest) const {
  if (!value_->is_number() || number() != std::floor(number()) || number() < lowest || number() > highest) {
    mustBe(fmt::format("a whole number from {} to {}", lowest, highest));
  }
  return static_cast<int>(number());
}

std::uint64_t Field::seed() const {
  if (!value_->is_number_unsigned()) mustBe("a whole number, 0 or more");
  return value_->get<std::uint64_t>();
}

const std::string& Field::text() const {
  if (!value_->is_string()) mustBe("text, in quotation marks");
  return value_->get_ref<const std::string&>();
}

std::array<Level, 2> levelsIn(const Field& field) {
  std::array<Level, 2> levels{};
  for (std::size_t seat = 0; const Field& name : field.items(levels.size())) {
    if (!levelNamed(name.text())) name.mustBe("human, beginner, club, expert or master");
    levels[seat++] = *levelNamed(name.text());
  }
  return levels;
}

void Field::mustBe(const std::string& what) const {
  throw std::invalid_argument(name_.empty() ? "this must be " + what
                                            : fmt::format("\"{}\" must be {}", name_, what));
}

namespace {

/// Our files nest five deep. The library copies values by recursion, so a bottomless one could crash it.
void checkNesting(std::string_view text) {
  constexpr int deepest = 64;
  int depth = 0;
  bool inString = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '"') inString = !inString;
    if (inString && text[i] == '\\') ++i;
    if (inString) continue;
    if (text[i] == ']' || text[i] == '}') --depth;
    if ((text[i] == '[' || text[i] == '{') && ++depth > deepest) {
      throw JsonFault("this JSON nests too deeply; the limit is 64 levels", i);
    }
  }
}

}  // namespace

Json parseJson(std::string_view text) {
  checkNesting(text);
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& error) {
    const bool endsEarly = error.byte > text.size();
    throw JsonFault(endsEarly ? "the JSON ends too soon; a closing } or ] is missing"
                              : "this is not JSON; look for a missing comma, bracket or quotation mark",
                    std::min(error.byte, text.size()) - 1);
  } catch (const Json::out_of_range&) {
    throw JsonFault("a number is far too large", 0);
  }
}

std::string toText(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace parlour::records
