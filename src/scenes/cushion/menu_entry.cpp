#include "scenes/cushion/menu_entry.hpp"

#include "records/cushion/recording.hpp"
#include "scenes/cushion/desk_scene.hpp"
#include "scenes/cushion/examples_scene.hpp"
#include "scenes/cushion/match_scene.hpp"
#include "scenes/cushion/practice_scene.hpp"
#include "scenes/cushion/setup_scene.hpp"
#include "scenes/cushion/viewer_scene.hpp"

namespace parlour::cushion {
namespace {

void drawPicture(ui::Canvas& canvas, const ui::Rect& rect) {
  const auto shot =
      physics::simulate(physics::strike(breakLayout(BallType::White), BallType::White, breakStroke));
  const TableView table = TableView::within(rect.inset(16));
  table.drawTable(canvas);
  const double end = caromTimeOf(shot, BallType::White);
  canvas.path(table.pathOf(shot, BallType::White, 0, end), 1.5, ui::white.faded(0.85));
  table.drawBalls(canvas, shot.layoutAt(0));
}

std::unique_ptr<ui::Scene> play(Session& session) {
  return std::make_unique<SetupScene>(session, Terms());
}
std::unique_ptr<ui::Scene> watch(Session& session) {
  return newMatch(session, exhibitionOf({}));
}

std::unique_ptr<ui::Scene> examples(Session& session) {
  return std::make_unique<ExamplesScene>(session);
}

std::unique_ptr<ui::Scene> desk(Session& session) {
  return newDesk(session, {});
}

std::unique_ptr<ui::Scene> open(Session& session, const records::TextFile& file) {
  Recording recording = readRecording(file);
  if (auto* tracks = std::get_if<std::vector<Track>>(&recording)) {
    return std::make_unique<ViewerScene>(session, std::move(*tracks));
  }
  const records::SaveFile kept = session.library().fileForOpened(file, gameId);
  if (auto* match = std::get_if<Match>(&recording)) {
    return std::make_unique<MatchScene>(session, std::move(*match), kept);
  }
  auto& logbook = std::get<Logbook>(recording);
  if (logbook.atDesk && logbook.games.size() == 1 && !logbook.games.front().winner) {
    return std::make_unique<DeskScene>(session, std::move(logbook.games.front()), kept);
  }
  return std::make_unique<ViewerScene>(session, std::move(logbook), kept);
}

}  // namespace

GameEntry menuEntry() {
  return {gameId,
          title,
          "Billiards with no pockets. Hit both balls, with three cushions before the second. Take the cue, "
          "or watch.",
          drawPicture,
          {{.label = "Play", .makeScene = play},
           {"Watch", 'W', watch},
           {"Practice", 'P', newPractice},
           {"Examples", 'E', examples},
           {"Referee", 'R', desk}},
          open,
          looksLikeLogOrTracks};
}

}  // namespace parlour::cushion
