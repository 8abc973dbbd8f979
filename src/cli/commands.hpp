#pragma once

#include "cli/command.hpp"
#include "cli/launcher.hpp"
#include "rules/cushion/match.hpp"

namespace parlour::cli {

/// The menu, `open`, and the options that every command shares.
void addWindowCommands(Command& root, Launcher& launcher);
void addYoteCommands(Command& root, const Launcher& launcher);
void addRpsCommands(Command& root, const Launcher& launcher);
void addCushionCommands(Command& root, const Launcher& launcher);
/// Those of its commands that work on shots, and those that read whole games.
void addCushionTools(Command& cushion, const Launcher& launcher);
void addCushionFileCommands(Command& cushion);
/// The options for what is settled before a match. `terms` must outlive the command.
Command& addTermsOptions(Command& command, cushion::Terms& terms);
void addBenchCommands(Command& root, const Launcher& launcher);

}  // namespace parlour::cli
