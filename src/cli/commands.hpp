#pragma once

#include "cli/command.hpp"
#include "cli/launcher.hpp"

namespace parlour::cli {

/// The menu, `open`, and the options that every command shares.
void addWindowCommands(Command& root, Launcher& launcher);
void addYoteCommands(Command& root, const Launcher& launcher);
void addRpsCommands(Command& root, const Launcher& launcher);
void addCushionCommands(Command& root, const Launcher& launcher);
void addBenchCommands(Command& root, const Launcher& launcher);

}  // namespace parlour::cli
