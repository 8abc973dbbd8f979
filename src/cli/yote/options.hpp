#pragma once

#include "cli/commands.hpp"
#include "rules/yote/game.hpp"

namespace parlour::cli {

/// The options of `yote`, which hold for all its commands.
struct YoteOptions {
  const yote::Grid* variant = nullptr;
  std::optional<std::string> position;
  yote::HouseRules house;
  bool noRepetition = false;
  Both<yote::Side, Level> levels;

  /// From the lines of `text`, or of standard input for "-", under these rules. Throws if there are none.
  std::vector<yote::Position> positionsIn(const std::string& text) const;
  yote::Position start() const;
  yote::Game game(Seed seed) const;
};

/// The commands that search and solve. The options must outlive them.
void addYoteTools(Command& yote, const YoteOptions& shared, const Launcher& launcher);

}  // namespace parlour::cli
