#include "records/cushion/java.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "records/words.hpp"

namespace parlour::cushion {
namespace {

using Words = std::vector<std::string_view>;

/// Where one of `characters` is first found outside a string literal, from `start`; or the end.
std::size_t findInCode(std::string_view text, std::string_view characters, std::size_t start = 0) {
  bool inString = false;
  for (std::size_t i = start; i < text.size(); ++i) {
    if (text[i] == '"') inString = !inString;
    if (inString && text[i] == '\\') ++i;
    if (!inString && characters.find(text[i]) != std::string_view::npos) return i;
  }
  return text.size();
}

bool startsWithAny(std::string_view text, std::initializer_list<std::string_view> starts) {
  return std::any_of(starts.begin(), starts.end(),
                     [&](std::string_view start) { return text.starts_with(start); });
}

std::string_view lastPartOf(std::string_view name) {
  return records::wholeNumberOf(name.substr(0, 1)) ? name : name.substr(name.rfind('.') + 1);
}

/// No words for a statement that makes no call.
Words wordsOfStatement(std::string_view statement) {
  const std::size_t open = statement.find('(');
  if (open == std::string_view::npos) {
    const bool isHeading =
        startsWithAny(statement, {"import ", "package ", "public ", "class ", "@", "threecushion "});
    return isHeading ? Words() : records::wordsOf(statement);
  }
  const Words before = records::wordsOf(statement.substr(0, open));
  const std::string_view method = before.empty() ? "" : lastPartOf(before.back());
  if (method == "for" || method == "while" || method == "if") {
    throw std::invalid_argument("a log has no loops or conditions; write each call out");
  }
  if (startsWithAny(method, {"print", "assert", "get", "is", "tostring"}) ||
      std::count(before.begin(), before.end(), "void") > 0) {
    return {};
  }
  if (before.empty() || statement.find(')') != statement.size() - 1) {
    throw std::invalid_argument("a call is written like game.endShot();");
  }
  Words words = records::wordsOf(statement.substr(open + 1, statement.size() - open - 2));
  std::transform(words.begin(), words.end(), words.begin(), lastPartOf);
  words.insert(words.begin(), method);
  return words;
}

}  // namespace

std::string CommentFilter::operator()(std::string_view line) {
  std::string code;
  while (!line.empty()) {
    if (inBlock_) {
      const std::size_t end = line.find("*/");
      inBlock_ = end == std::string_view::npos;
      line.remove_prefix(inBlock_ ? line.size() : end + 2);
      continue;
    }
    const std::size_t mark = findInCode(line, "#/");
    code += line.substr(0, mark);
    line.remove_prefix(mark);
    if (line.empty() || startsWithAny(line, {"#", "//"})) break;
    inBlock_ = line.starts_with("/*");
    code += inBlock_ ? ' ' : '/';
    line.remove_prefix(inBlock_ ? 2 : 1);
  }
  return code;
}

std::vector<Words> javaCallsOf(std::string_view line) {
  std::vector<Words> calls;
  for (std::size_t start = 0; start < line.size();) {
    const std::size_t end = findInCode(line, ";{}", start);
    Words words = wordsOfStatement(records::trimmed(line.substr(start, end - start)));
    if (!words.empty()) calls.push_back(std::move(words));
    start = end + 1;
  }
  return calls;
}

}  // namespace parlour::cushion
