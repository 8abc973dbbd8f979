#include "scenes/rps/menu_entry.hpp"

#include "records/rps/saved.hpp"
#include "scenes/rps/bout.hpp"
#include "scenes/rps/league_scene.hpp"
#include "scenes/rps/match_scene.hpp"
#include "scenes/rps/question_scene.hpp"

namespace parlour::rps {
namespace {

GameEntry::Picture pictureOf(Game game) {
  return [game](ui::Canvas& canvas, const ui::Rect& rect) { drawBout(canvas, rect, game, revealTime + 0.4); };
}

/// Each of the three wins, and a tie.
void drawFilm(ui::Canvas& canvas, const ui::Rect& rect, double time) {
  constexpr std::array<Game, 4> games{{{{Throw::Rock, Throw::Scissors}},
                                       {{Throw::Rock, Throw::Paper}},
                                       {{Throw::Scissors, Throw::Paper}},
                                       {{Throw::Rock, Throw::Rock}}}};
  time += revealTime + 0.4;
  drawBout(canvas, rect, games[static_cast<std::size_t>(time / boutTime) % games.size()],
           std::fmod(time, boutTime));
}

GameEntry::Picture pictureOfSaved(const records::TextFile& file) {
  const Match match = readSaved(file);
  return pictureOf(match.games.empty() ? Game() : match.games.back());
}

std::unique_ptr<ui::Scene> start(Session& session) {
  return std::make_unique<QuestionScene>(session, Match());
}

std::unique_ptr<ui::Scene> playMaster(Session& session) {
  return newMatch(session, {.length = 50, .players = {{Strategy::Human, Strategy::Master}}});
}

std::unique_ptr<ui::Scene> playEachOther(Session& session) {
  return newMatch(session, {.length = 20, .players = {{Strategy::Human, Strategy::Human}}});
}

std::unique_ptr<ui::Scene> league(Session& session) {
  return std::make_unique<LeagueScene>(session);
}

std::unique_ptr<ui::Scene> open(Session& session, const records::TextFile& file) {
  Match match = readSaved(file);
  return std::make_unique<MatchScene>(session, std::move(match),
                                      session.library().fileForOpened(file, gameId));
}

}  // namespace

GameEntry menuEntry() {
  return {gameId,
          title,
          "Watch minds hunt each other's habits, or take on the master and learn your own tells.",
          drawFilm,
          {{.label = "Watch", .makeScene = start},
           {"Play", 'M', playMaster},
           {"Two people", 'T', playEachOther},
           {"League", 'G', league}},
          open,
          [](Session& session, const records::TextFile& file) {
            return std::make_unique<MatchScene>(session, readSaved(file));
          },
          pictureOfSaved};
}

}  // namespace parlour::rps
