#include "cli/command_line.hpp"

#include <csignal>
#include <cstdio>

#include <CLI/CLI.hpp>

#include "cli/commands.hpp"
#include "records/encoding.hpp"
#include "records/limits.hpp"
#include "records/words.hpp"

namespace parlour::cli {
namespace {

bool isArgument(const std::string& name) {
  return !name.starts_with('-');
}

int fail(const std::string& message, int status) {
  std::fflush(stdout);
  std::fprintf(stderr, "%s\n", message.c_str());
  return status;
}

}  // namespace

Command Command::add(const std::string& name, const std::string& description) {
  CLI::App* command = app_->add_subcommand(name, description);
  command->fallthrough()->require_subcommand(0, 1);
  return {*command, *chosen_};
}

Command& Command::custom(const std::string& name, const std::string& kind,
                         const std::function<void(const std::string&)>& read,
                         const std::string& description) {
  const auto take = [name, read](const std::string& text) {
    try {
      read(text);
    } catch (const std::invalid_argument& fault) {
      throw CLI::ValidationError(name, fault.what());
    }
  };
  app_->add_option_function<std::string>(name, take, description)
      ->type_name(kind)
      ->required(isArgument(name));
  return *this;
}

Command& Command::text(const std::string& name, std::string& value, const std::string& description) {
  return custom(
      name, isArgument(name) ? "" : "FILE", [&value](const std::string& text) { value = text; }, description);
}

Command& Command::optionalText(const std::string& name, std::optional<std::string>& value,
                               const std::string& description) {
  custom(
      name, isArgument(name) ? "" : "TEXT", [&value](const std::string& text) { value = text; }, description);
  app_->get_option(name)->required(false);
  return *this;
}

Command& Command::number(const std::string& name, int& value, int lowest, int highest,
                         const std::string& description) {
  const auto read = [&value, lowest, highest](const std::string& text) {
    const auto number = records::wholeNumberOf(text);
    if (!number || *number < lowest || *number > highest) {
      throw std::invalid_argument("give a whole number from " + std::to_string(lowest) + " to " +
                                  std::to_string(highest));
    }
    value = *number;
  };
  return custom(name, "N", read, description);
}

Command& Command::flag(const std::string& name, bool& value, const std::string& description) {
  app_->add_flag(name, value, description);
  return *this;
}

void Command::runs(Run run) {
  // The innermost command's callback comes first.
  app_->callback([chosen = chosen_, run = std::move(run)] {
    if (!*chosen) *chosen = run;
  });
}

std::array<std::string, 2> pairIn(const std::string& text) {
  const std::string whole = records::toUtf8(text);
  const std::size_t comma = whole.find(',');
  std::array<std::string, 2> pair{std::string(records::trimmed(whole.substr(0, comma))),
                                  std::string(records::trimmed(whole.substr(comma + 1)))};
  if (std::count(whole.begin(), whole.end(), ',') != 1 || pair[0].empty() || pair[1].empty()) {
    throw std::invalid_argument("give two, with a comma between them");
  }
  records::checkCount(std::max(pair[0].size(), pair[1].size()), records::longestName, "bytes in a name");
  return pair;
}

Level levelIn(const std::string& text) {
  const auto level = levelNamed(records::plain(text));
  if (!level) {
    throw std::invalid_argument(records::inQuotes(text) +
                                " is not a player; use human, beginner, club, expert or master");
  }
  return *level;
}

Level computerIn(const std::string& text) {
  const Level level = levelNamed(records::plain(text)).value_or(Level::Human);
  if (level == Level::Human) {
    throw std::invalid_argument("use beginner, club, expert or master; a person plays in the window");
  }
  return level;
}

int run(int argc, const char* const* argv) {
  CLI::App app("Yote, Rock Paper Scissors and three-cushion billiards. With no command it opens the menu.",
               "parlour");
  app.set_version_flag("--version", "Parlour " PARLOUR_VERSION);
  app.require_subcommand(0, 1);
  // A file that outgrows its quota is then a failed save like any other, and not the end of the game.
  std::signal(SIGXFSZ, SIG_IGN);
  Command::Run chosen;
  Launcher launcher;
  try {
    Command root(app, chosen);
    addWindowCommands(root, launcher);
    addYoteCommands(root, launcher);
    addRpsCommands(root, launcher);
    addCushionCommands(root, launcher);
    addBenchCommands(root, launcher);
    app.parse(argc, argv);
    chosen();
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    return fail(std::string("parlour: ") + error.what() + "\nAdd --help to see what a command takes.", 2);
  } catch (const BadUsage& error) {
    return fail(std::string("parlour: ") + error.what(), 2);
  } catch (const records::BadInput& error) {
    return fail(error.what(), 1);
  } catch (const std::bad_alloc&) {
    return fail("parlour: there is not enough memory", 1);
  } catch (const std::exception& error) {
    return fail(std::string("parlour: ") + error.what(), 1);
  }
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
    return fail("parlour: the output could not be written", 1);
  }
  return 0;
}

}  // namespace parlour::cli
