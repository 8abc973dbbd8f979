#pragma once

#include <span>
#include <variant>

#include "records/text_file.hpp"
#include "rules/cushion/match.hpp"

namespace parlour::cushion {

inline constexpr const char* gameId = "cushion";

/// Games that are known by their calls, with whatever motion has been staged for them.
struct Logbook {
  /// At least one, and all between the same players.
  std::vector<Game> games;
  /// It is being written at the referee's desk.
  bool atDesk = false;
};

std::string savedText(const Match& match);
std::string savedText(const Logbook& logbook);

/// Throws records::BadInput.
std::variant<Match, Logbook> readSaved(const records::TextFile& file);

/// "exact", "moved" or "schematic"
std::string_view stagingOf(const Episode& episode);

}  // namespace parlour::cushion
