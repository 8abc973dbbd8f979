#include "cli/cushion/parts.hpp"
#include "records/words.hpp"
#include "scenes/cushion/desk_scene.hpp"
#include "scenes/cushion/match_scene.hpp"
#include "scenes/cushion/practice_scene.hpp"
#include "scenes/cushion/setup_scene.hpp"

namespace parlour::cli {
namespace {

using namespace cushion;

struct Options {
  Terms terms;
  bool playersGiven = false;
};

Rules rulesIn(const std::string& text) {
  for (const Rules rules : {Rules::Basic, Rules::Umb}) {
    if (records::plain(text) == nameOf(rules)) return rules;
  }
  throw std::invalid_argument("the rules are basic or umb");
}

std::unique_ptr<ui::Scene> firstScene(Session& session, const Options& options) {
  if (options.playersGiven) return newMatch(session, options.terms);
  return std::make_unique<SetupScene>(session, options.terms);
}

}  // namespace

Command& addTermsOptions(Command& command, Terms& terms) {
  return command
      .custom(
          "--names", "A,B", [&terms](const std::string& text) { terms.names = {pairIn(text)}; },
          "The players' names")
      .number("--points", terms.points, 1, maxPoints, "Points to win; 15 by default")
      .custom(
          "--rules", "NAME", [&terms](const std::string& text) { terms.rules = rulesIn(text); },
          "basic, or umb for UMB-style rules");
}

void addCushionCommands(Command& root, const Launcher& launcher) {
  const auto options = std::make_shared<Options>();
  const auto setPlayers = [options](const std::string& text) {
    const auto [a, b] = pairIn(text);
    options->terms.levels = {{levelIn(a), levelIn(b)}};
    options->playersGiven = true;
  };
  Command cushion = root.add("cushion", "Play or watch three-cushion billiards");
  addTermsOptions(cushion, options->terms)
      .custom("--players", "A,B", setPlayers,
              "Start at once with these: human, beginner, club, expert or master")
      .number("--clock", options->terms.clockSeconds, 0, maxClockSeconds,
              "Seconds for a shot under umb; 40 by default, 0 for no clock")
      .number("--time-outs", options->terms.timeOuts, 0, maxTimeOuts,
              "For each player under umb; 2 by default")
      .runs([&launcher, options] {
        launcher.open([&](Session& session) { return firstScene(session, *options); });
      });
  cushion.add("practice", "Open the practice table").runs([&launcher] { launcher.open(newPractice); });
  cushion.add("desk", "Open the referee's desk; it takes --names and --points").runs([&launcher, options] {
    launcher.open([&](Session& session) { return newDesk(session, options->terms); });
  });
  addCushionFileCommands(cushion);
  addCushionTools(cushion, launcher);
}

}  // namespace parlour::cli
