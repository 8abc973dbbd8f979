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

}  // namespace parlour::test
