#include "records/cushion/recording.hpp"

#include "records/cushion/event_log.hpp"
#include "records/cushion/tracks.hpp"
#include "rules/cushion/tracked_game.hpp"

namespace parlour::cushion {
namespace {

bool looksLikeTracks(const records::TextFile& file) {
  const std::string& text = file.text();
  return file.looksLikeJson() && text.find("\"parlour-game\"") == std::string::npos &&
         text.find("\"cue_ball\"") != std::string::npos;
}

}  // namespace

bool looksLikeLogOrTracks(const records::TextFile& file) {
  return file.looksLikeJson() ? looksLikeTracks(file) : looksLikeEventLog(file);
}

Recording readRecording(const records::TextFile& file) {
  if (looksLikeTracks(file)) {
    return file.eachLineAs([](std::string_view line) { return parseTrackLine(line).track; }, "tracks");
  }
  if (file.looksLikeJson()) {
    return std::visit([](auto saved) { return Recording(std::move(saved)); }, readSaved(file));
  }
  Logbook logbook;
  for (const Log& log : readEventLog(file)) logbook.games.push_back(gameOf(log));
  return logbook;
}

std::vector<Game> gamesOf(Recording recording) {
  if (auto* logbook = std::get_if<Logbook>(&recording)) return std::move(logbook->games);
  if (const auto* match = std::get_if<Match>(&recording)) return {match->game()};
  return {gameOf(std::get<std::vector<Track>>(recording))};
}

std::vector<Log> logsOf(const Recording& recording) {
  if (const auto* match = std::get_if<Match>(&recording)) return match->logs();
  std::vector<Log> logs;
  if (const auto* logbook = std::get_if<Logbook>(&recording)) {
    for (const Game& game : logbook->games) logs.push_back(logOf(game));
  }
  return logs;
}

}  // namespace parlour::cushion
