#include "records/yote/move_list.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "records/limits.hpp"
#include "records/words.hpp"
#include "records/yote/notation.hpp"

namespace parlour::yote {
namespace {

using Words = std::span<const std::string_view>;

constexpr std::string_view playsOn = "no-repetition-draw";

/// Drops a move number, alone ("3.") or joined to its move ("3.7-8").
std::string_view withoutMoveNumber(std::string_view word) {
  const std::size_t dot = word.find_first_not_of("0123456789");
  if (dot == std::string_view::npos || word[dot] != '.') return word;
  return word.substr(std::min(word.find_first_not_of('.', dot), word.size()));
}

/// Takes a position or the name of a rule off the front of `words`; false if neither is there.
bool readSetting(Words& words, Game& game) {
  Position start = game.start();
  Rules rules = game.rules();
  const auto* house = std::find_if(allHouseRules.begin(), allHouseRules.end(),
                                   [&](const HouseRule& rule) { return words[0] == rule.name; });
  if (words[0] == "position" && words.size() > 1 && words[1].find('/') != std::string_view::npos) {
    std::string text;
    for (int part = 0; part < 4 && words.size() > 1; ++part, words = words.subspan(1)) {
      text += std::string(words[1]) + ' ';
    }
    start = parsePosition(text);
    start.house = game.start().house;
  } else if (house != allHouseRules.end()) {
    start.house.*house->isOn = true;
  } else if (words[0] == playsOn) {
    rules.repetitionDraws = false;
  } else {
    return false;
  }
  words = words.subspan(1);
  game = Game(start, rules);
  return true;
}

/// No slip of the finger makes this out of a move: it has no digit, or two letters together, or a year.
bool isProse(std::string_view word) {
  const auto isDigit = [](char byte) { return byte >= '0' && byte <= '9'; };
  const auto areLetters = [](char a, char b) {
    return ((a >= 'a' && a <= 'z') || (a & 0x80) != 0) && ((b >= 'a' && b <= 'z') || (b & 0x80) != 0) &&
           a != 'x' && b != 'x';
  };
  const auto hasDigitsInARow = [&](int count) {
    return std::search_n(word.begin(), word.end(), count, 0, [&](char byte, int) { return isDigit(byte); }) !=
           word.end();
  };
  return std::none_of(word.begin(), word.end(), isDigit) ||
         std::adjacent_find(word.begin(), word.end(), areLetters) != word.end() ||
         (hasDigitsInARow(4) && !hasDigitsInARow(5));
}

/// A title may hold a number that could be a move, as "Game 3" and "3 March 2026" do. A line that is mostly
/// moves, or that numbers them, is meant as moves, and a fault in it must be reported.
bool isTitle(Words words, const Grid& grid) {
  constexpr std::size_t mostLookedAt = 40;
  words = words.first(std::min(words.size(), mostLookedAt));
  if (std::none_of(words.begin(), words.end(), isProse)) return false;
  const auto isMove = [&](std::string_view word) {
    try {
      parseMove(withoutMoveNumber(word), grid);
      return true;
    } catch (const std::invalid_argument&) {
      return false;
    }
  };
  const auto isNumber = [](std::string_view word) {
    return word.starts_with("1.") && word.size() - withoutMoveNumber(word).size() < 5;
  };
  const auto moves = std::count_if(words.begin(), words.end(), isMove);
  const auto numbered = std::find_if(words.begin(), words.end(), isNumber);
  if (std::any_of(numbered, numbered + std::min<std::ptrdiff_t>(words.end() - numbered, 3), isMove)) {
    return false;
  }
  return std::ssize(words) - moves >= moves + (isMove(words[0]) ? 1 : 0);
}

}  // namespace

Game readMoveList(const records::TextFile& file, const Position& start) {
  Game game(start);
  bool hasSetting = false;
  std::size_t titles = 0;
  file.forEachLine([&](std::string_view line) {
    const std::string text = records::plain(line.substr(0, line.find('#')));
    const std::vector<std::string_view> all = records::wordsOf(text);
    Words words = all;
    while (game.ply() == 0 && !words.empty() && readSetting(words, game)) {
      hasSetting = true;
      records::checkCount(++titles, records::mostTitleLines, "lines above the first move");
    }
    if (game.ply() == 0 && words.size() == all.size() && isTitle(words, game.grid())) {
      return records::checkCount(++titles, records::mostTitleLines, "lines above the first move");
    }
    for (const std::string_view word : words) {
      if (const auto move = withoutMoveNumber(word); !move.empty()) playWritten(game, move);
      records::checkCount(game.ply(), records::mostItems, "moves");
    }
  });
  if (game.ply() == 0 && !hasSetting) {
    throw records::BadInput(file.name(), 1, "there are no moves here; a list looks like '1. 7 9 2. 7-8'");
  }
  return game;
}

std::string moveListOf(const Game& game, char separator) {
  const Position& start = game.start();
  std::string text;
  if (start != Position::start(classic, start.house) || game.ply() == 0) {
    text += "position " + toText(start) + separator;
  }
  for (const HouseRule& rule : allHouseRules) {
    if (start.house.*rule.isOn) text += std::string(rule.name) + separator;
  }
  if (!game.rules().repetitionDraws) text += std::string(playsOn) + separator;
  for (int ply = 0; ply < game.ply(); ++ply) {
    const int turn = ply + (start.toMove == Side::White ? 1 : 0);
    if (turn % 2 == 0 || ply == 0) text += fmt::format("{}{} ", turn / 2 + 1, turn % 2 == 0 ? "." : "...");
    text += toText(game.line()[ply]) + (turn % 2 == 0 ? ' ' : separator);
  }
  text.back() = '\n';
  return text;
}

}  // namespace parlour::yote
