#include "rules/random.hpp"
#include "scenes/menu/catalogue.hpp"
#include "support/catch.hpp"
#include "support/stage.hpp"

namespace parlour::test {

TEST_CASE("the menu reaches each game by key and by arrows and by mouse") {
  Stage stage;
  stage.play("key 3; wait 0.3");
  CHECK_THAT(stage.texts(), mentions("Points to win"));
  stage.play("key Escape; key Right; key Right; key Return; wait 0.3");
  CHECK_THAT(stage.texts(), mentions("How many times should they play?"));
  stage.click("Rock, Paper, Scissors");
  stage.play("wait 0.3");
  stage.click("Play");
  CHECK(stage.waitFor("Black to move", 1));
}

TEST_CASE("a change of scene fades through the background") {
  Stage stage;
  const ui::Point onPanel{60, 440};
  CHECK(stage.pixelAt(onPanel + ui::Point{-20, 0}) == theme::panel.rgb);
  stage.play("key 1; wait 0.09");
  CHECK(difference(stage.pixelAt(onPanel), theme::background.rgb) <= 2);
  stage.play("wait 0.3");
  CHECK(stage.pixelAt(onPanel) == theme::panel.rgb);
}

TEST_CASE("continue takes up the last unfinished game") {
  Stage stage;
  stage.play("key 1");
  stage.enter({"7", "8", "1"});
  stage.play("key Escape; wait 0.3");
  CHECK_THAT(stage.texts(), mentions("Continue: Move 2, White to play"));
  stage.play("key C; wait 0.3");
  stage.enter({"8 6"});
  stage.play("key Return");
  CHECK_THAT(stage.record().text(), mentions(R"("moves":["7","8","1","8x6"])"));
}

TEST_CASE("F1 shows the rules and holds the game still") {
  Stage stage;
  stage.play("key 2; text 5; key Return; key F1; wait 10");
  CHECK_THAT(stage.texts(), mentions("paper covers rock"));
  stage.play("key Escape");
  CHECK_THAT(stage.texts(), mentions("Game 1 of 5"));
}

TEST_CASE("no text is cut short or off screen at any size") {
  const auto size = GENERATE(ui::PixelSize{800, 500}, ui::PixelSize{1280, 720}, ui::PixelSize{900, 1000},
                             ui::PixelSize{3840, 2160});
  Stage stage(size);
  for (const char* steps : {"",
                            "key F1",
                            "key F1; key 1",
                            "text 7; key Return; text 7; key Return",
                            "key F1",
                            "key F1; key Escape; key Escape; key 2",
                            "text 1000000; key Return; key End",
                            "key Escape; key 3",
                            "key Return",
                            "key Return; key N",
                            "key F1",
                            "key F1; key Escape; key P",
                            "key H",
                            "key 2",
                            "key F1",
                            "key F1; key Escape; key Escape; key E",
                            "key 3; wait 6",
                            "key F1",
                            "key F1; key C",
                            "key I",
                            "key I; key PageDown; key PageDown; key PageDown; wait 5",
                            "key End; key N",
                            "key Escape; key 1; wait 0.1; key End; key I",
                            "key I; key H",
                            "key Escape; key Escape; key Escape; key R",
                            "key 3; key 6; key C",
                            "key F1",
                            "key F1; key Escape; key A",
                            "key Ctrl+E",
                            "key F1",
                            "key F1; key Escape; key Ctrl+T",
                            "key Escape; key Escape; key L",
                            "key PageDown; key PageDown; key PageDown; key PageDown",
                            "key Escape; key Z",
                            "key Escape; key G; wait 6",
                            "key F1",
                            "key F1; key Escape; key M",
                            "key R; key R; key R; key R; key R; key R; key R; key R; key R",
                            "key End",
                            "key Escape; key T; key A",
                            "key Escape; key O",
                            "key F1"}) {
    stage.play(std::string(steps) + "; wait 0.4");
    for (const ui::Mark& mark : stage.app.canvas().marks()) {
      const auto* text = std::get_if<ui::Text>(&mark.shape);
      if (text == nullptr) continue;
      INFO(size.width << " wide, after '" << steps << "': " << text->text);
      CHECK_FALSE(text->text.ends_with("…"));
      CHECK((mark.bounds.left > 0 && mark.bounds.right < size.width && mark.bounds.bottom < size.height));
    }
  }
}

TEST_CASE("random keys and clicks leave every saved game readable") {
  const int seed = GENERATE(1, 2, 3);
  Stage stage({800, 500}, seed);
  stage.play(std::array{"key 1", "key W", "key R"}[seed - 1]);
  Random random(stage.session.nextSeed());
  const std::vector<std::string> keys{
      "Return", "Return", "Return", "Space",  "Tab",       "Left",  "Right", "Up",     "Down",     "1",
      "2",      "3",      "7",      "8",      "N",         "R",     "C",     "O",      "B",        "End",
      "+",      "F1",     "Ctrl+Z", "Ctrl+Y", "Backspace", "P",     "M",     "G",      "Z",        "X",
      "E",      "S",      "I",      "T",      "V",         "F",     "Home",  "PageUp", "PageDown", "L",
      "Y",      "Ctrl+E", "Ctrl+R", "Ctrl+C", "Ctrl+V",    "Ctrl+N"};
  const auto place = [&] {
    return std::to_string(random.below(800)) + " " + std::to_string(random.below(500));
  };
  for (int step = 0; step < 1200; ++step) {
    const int choice = random.below(100);
    if (choice < 55) stage.play("key " + keys[random.below(static_cast<int>(keys.size()))]);
    if (choice >= 55 && choice < 80) stage.play("click " + place());
    if (choice >= 80 && choice < 88) stage.play("drag " + place() + " " + place());
    if (choice >= 88) stage.play(choice < 99 ? "wait 0.2" : "key Escape");
    if (stage.shell.hasQuit()) break;
  }
  CHECK_NOTHROW(openFile(stage.session, stage.record()));
  std::error_code none;
  for (const auto& entry : std::filesystem::directory_iterator(stage.home / "games", none)) {
    CHECK_NOTHROW(openFile(stage.session, records::TextFile::read(entry.path().string())));
  }
}

}  // namespace parlour::test
