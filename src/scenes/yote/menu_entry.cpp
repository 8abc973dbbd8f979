#include "scenes/yote/menu_entry.hpp"

#include "records/yote/notation.hpp"
#include "records/yote/saved.hpp"
#include "scenes/yote/exercise_scene.hpp"
#include "scenes/yote/replay_scene.hpp"
#include "scenes/yote/yote_scene.hpp"
#include "ui/easing.hpp"

namespace parlour::yote {
namespace {

void drawWithin(ui::Canvas& canvas, const ui::Rect& rect, const Board& board) {
  const ui::Rect place = board.placeIn(rect.inset(20, 6));
  const auto placed = canvas.placed(place.topLeft(), place.width / board.bounds().width);
  board.draw(canvas);
}

GameEntry::Picture pictureOf(const Game& game) {
  return [board = Board(game.grid(), game.stones())](ui::Canvas& canvas, const ui::Rect& rect) {
    drawWithin(canvas, rect, board);
  };
}

/// A short game with each kind of move, again and again from its middle.
GameEntry::Film filmOfAGame() {
  constexpr double secondsAMove = 1.3;
  constexpr std::size_t middle = 6;
  Game game;
  std::vector<Board> boards{Board(classic, game.stones())};
  for (const char* move :
       {"1", "5", "17", "4", "20", "13", "7", "13-8", "7x9/5", "4x14/17", "20-19", "12", "19x9/12", "2"}) {
    playWritten(game, move);
    boards.emplace_back(classic, game.stones());
  }
  return [boards](ui::Canvas& canvas, const ui::Rect& rect, double time) {
    const std::size_t ply = middle + static_cast<std::size_t>(time / secondsAMove);
    const double arrival = ui::progress(std::fmod(time, secondsAMove), secondsAMove - moveTime, secondsAMove);
    drawWithin(canvas, rect,
               boards[(ply + 1) % boards.size()].arrivingFrom(boards[ply % boards.size()], arrival));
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
      filmOfAGame(),
      {{.label = "Two players", .makeScene = [](Session& session) { return newGame(session); }},
       {"Computer", 'Y', playComputer},
       {"Lesson", 'L', learn},
       {"Puzzles", 'Z', solvePuzzles},
       {"Analyse", 'A', analyseFreely}},
      open,
      [](Session&, const records::TextFile& file) { return std::make_unique<ReplayScene>(readGame(file)); },
      [](const records::TextFile& file) { return pictureOf(readGame(file)); }};
}

}  // namespace parlour::yote
