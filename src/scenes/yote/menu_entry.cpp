#include "scenes/yote/menu_entry.hpp"

#include "records/yote/notation.hpp"
#include "records/yote/saved.hpp"
#include "scenes/yote/exercise_scene.hpp"
#include "scenes/yote/replay_scene.hpp"
#include "scenes/yote/yote_scene.hpp"

namespace parlour::yote {
namespace {

GameEntry::Picture pictureOf(const Game& game) {
  return [board = Board(game.grid(), game.stones())](ui::Canvas& canvas, const ui::Rect& rect) {
    const ui::Rect place = board.placeIn(rect.inset(20, 6));
    const auto placed = canvas.placed(place.topLeft(), place.width / board.bounds().width);
    board.draw(canvas);
  };
}

std::unique_ptr<ui::Scene> playComputer(Session& session) {
  Game game;
  game.seating.levels[Side::White] = Level::Beginner;
  return newGame(session, game);
}

std::unique_ptr<ui::Scene> learn(Session& session) {
  return std::make_unique<ExerciseScene>(session, "Lesson: step", lesson());
}

std::unique_ptr<ui::Scene> solvePuzzles(Session& session) {
  return std::make_unique<ExerciseScene>(session, "Puzzle", puzzles());
}

std::unique_ptr<ui::Scene> analyseFreely(Session& session) {
  return newGame(session, Game(), YoteScene::Coaching::Analysis);
}

std::unique_ptr<ui::Scene> open(Session& session, const records::TextFile& file) {
  Game game = readGame(file);
  return std::make_unique<YoteScene>(session, std::move(game), session.library().fileForOpened(file, gameId));
}

}  // namespace

GameEntry menuEntry() {
  return {
      gameId,
      "Yoté",
      "A West African game for two. Place, slide and jump; every capture takes a second stone of your "
      "choice.",
      pictureOf(Game(parsePosition("b..ww/.bw../....w/.b..b b 4 4"))),
      {{.label = "Play", .makeScene = [](Session& session) { return newGame(session); }},
       {"Computer", 'Y', playComputer},
       {"Lesson", 'L', learn},
       {"Puzzles", 'Z', solvePuzzles},
       {"Analyse", 'A', analyseFreely}},
      open,
      [](Session&, const records::TextFile& file) { return std::make_unique<ReplayScene>(readGame(file)); },
      [](const records::TextFile& file) { return pictureOf(readGame(file)); }};
}

}  // namespace parlour::yote
