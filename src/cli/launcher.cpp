#include "cli/launcher.hpp"

#include <cstdio>
#include <iostream>
#include <random>

#include <fmt/core.h>
#include <unistd.h>

#include "records/disk.hpp"
#include "records/line_stream.hpp"
#include "scenes/menu/catalogue.hpp"
#include "ui/app.hpp"

namespace parlour::cli {
namespace {

ui::Script readScript(const std::string& path) {
  ui::Script script;
  if (path.empty()) return script;
  records::TextFile::read(path).forEachLine([&](std::string_view line) { ui::addScriptLine(script, line); });
  return script;
}

}  // namespace

Seed Launcher::freshSeed() {
  return std::random_device()();
}

records::Library Launcher::library() const {
  records::checkReplaceable(record);
  return records::Library(records::Library::defaultHome(), record);
}

void Launcher::open(const std::function<std::unique_ptr<ui::Scene>(Session&)>& makeFirst) const {
  const ui::Script steps = readScript(script);
  ui::Shell shell;
  Session session(shell, library(), seed);
  // Made before the window, so that a file that cannot be opened never flashes one.
  start(shell, session, makeFirst ? makeFirst(session) : nullptr);

  // A script's positions are pixels, so they must not depend on how the window was left.
  const auto fixedSize = size || script.empty() ? size : ui::Preferences().windowSize;
  ui::App app(shell, {.size = fixedSize, .headless = headless, .measuresFrames = frameStats});
  if (headless || !script.empty()) {
    app.run(steps);
  } else {
    app.run();
  }
  if (!screenshot.empty()) app.picture().savePng(screenshot);
  if (frameStats) shell.say(app.stats().toJson());
}

void printLine(const std::string& line) {
  fmt::print("{}\n", line);
  std::fflush(stdout);
}

void writeOutput(const std::string& path, const std::string& bytes) {
  if (path == "-") return fmt::print("{}", bytes);
  records::checkReplaceable(path);
  records::writeFile(path, bytes);
}

std::optional<std::string> readLine() {
  static records::LineStream input(std::cin);
  return input.next();
}

std::optional<std::string> ask(const std::string& question) {
  std::cout << question << std::flush;
  auto answer = readLine();
  // A terminal has echoed the end of the line; a pipe has not.
  if (std::cin.eof() || isatty(STDIN_FILENO) == 0) std::cout << '\n';
  return answer;
}

}  // namespace parlour::cli
