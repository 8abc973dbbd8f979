#pragma once

#include "cli/commands.hpp"
#include "rules/cushion/match.hpp"

namespace parlour::cli {

/// The commands of `cushion` that work on shots, and those that read whole games.
void addCushionTools(Command& cushion, const Launcher& launcher);
void addCushionFileCommands(Command& cushion);

/// The options for what is settled before a match. `terms` must outlive the command.
Command& addTermsOptions(Command& command, cushion::Terms& terms);

}  // namespace parlour::cli
