#include "cli/benchmark.hpp"
#include "scenes/menu/catalogue.hpp"
#include "ui/app.hpp"

namespace parlour::cli {
namespace {

/// A script from the menu: the way to a scene, and then what is done there again and again.
struct Tour {
  const char* name;
  std::vector<const char*> way;
  std::vector<const char*> round;
  int rounds = 1;
};

double slowFrameOf(const Tour& tour, const std::filesystem::path& home) {
  ui::Script script;
  for (const char* line : tour.way) ui::addScriptLine(script, line);
  for (int round = 0; round < tour.rounds; ++round) {
    for (const char* line : tour.round) ui::addScriptLine(script, line);
  }
  ui::Shell shell;
  Session session(shell, records::Library(home), benchSeed);
  start(shell, session);
  ui::App app(shell, {.headless = true, .readsTerminal = false, .measuresFrames = true});
  app.run(script);
  return app.stats().milliseconds(99);
}

Figures benchFrames() {
  constexpr const char* frame = "wait 0.0167";
  const std::vector<Tour> tours{
      {"menu", {}, {"wait 20"}},
      {"yote",
       {"key 1", "text 7", "key Return", "text 8", "key Return", "text 7x9", "key Return"},
       {"key Ctrl+Z", "wait 0.5", "key Ctrl+Y", "wait 0.5"},
       20},
      {"yote_analysis",
       {"key A"},
       {"key Down", "wait 0.1", "key Return", "wait 0.6", "key Ctrl+Z", "wait 0.6"},
       6},
      {"rps", {"key 2", "key Return"}, {"wait 30"}},
      {"rps_stream", {"key 2", "text 1000", "key Return", "key +", "key +", "key +", "key +"}, {"wait 20"}},
      {"rps_league", {"key G"}, {"wait 7"}},
      {"cushion", {"key W"}, {"wait 40"}},
      {"cushion_viewer", {"key E", "key 1"}, {"wait 30"}},
      {"practice_aim", {"key P"}, {"key Left", frame}, 600},
      {"practice_speed",
       {"key P"},
       {"key Up", frame, "key Up", frame, "key Down", frame, "key Down", frame},
       150},
      {"library", {"key O"}, {"key Down", frame, "key Up", frame}, 300}};
  const auto home =
      std::filesystem::temp_directory_path() / ("parlour-bench-" + std::to_string(Launcher::freshSeed()));
  Figures figures;
  for (const Tour& tour : tours) {
    figures.push_back({std::string("frame_p99_ms_") + tour.name, slowFrameOf(tour, home), 2});
  }
  remove_all(home);
  return figures;
}

}  // namespace

void addFrameBenchmark(Benchmarks& benchmarks) {
  benchmarks.add("frames", "Time the frames of each scene, headless at 1280x720", benchFrames);
}

}  // namespace parlour::cli
