#include "records/yote/move_list.hpp"

#include <algorithm>

#include <fmt/core.h>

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

/// A line with words on it, which does not start with a move.
bool isTitle(Words words, const Grid& grid) {
  const auto hasLetter = [](std::string_view word) {
    return word.find_first_not_of("0123456789x-/.") != std::string_view::npos;
  };
  const auto isRule = [](std::string_view word) {
    return word.find_first_not_of("-=*_") == std::string_view::npos;
  };
  if (std::all_of(words.begin(), words.end(), isRule)) return true;
  if (std::none_of(words.begin(), words.end(), hasLetter)) return false;
  const std::string_view first =
      withoutMoveNumber(words[words.size() > 1 && withoutMoveNumber(words[0]).empty() ? 1 : 0]);
  try {
    parseMove(first, grid);
    return false;
  } catch (const std::invalid_argument&) {
    return true;
  }
}

}  // namespace

Game readMoveList(const records::TextFile& file, const Position& start) {
  Game game(start);
  bool hasSetting = false;
  file.forEachLine([&](std::string_view line) {
    const std::string text = records::plain(line.substr(0, line.find('#')));
    const std::vector<std::string_view> all = records::wordsOf(text);
    Words words = all;
    while (game.ply() == 0 && !words.empty() && readSetting(words, game)) hasSetting = true;
    if (game.ply() == 0 && words.size() == all.size() && isTitle(words, game.grid())) return;
    for (const std::string_view word : words) {
      if (const auto move = withoutMoveNumber(word); !move.empty()) playWritten(game, move);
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
