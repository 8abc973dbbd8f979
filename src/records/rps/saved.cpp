#include "records/rps/saved.hpp"

#include <utility>

#include <fmt/core.h>

#include "records/json.hpp"

namespace parlour::rps {

using records::Field;
using records::Json;

std::string savedText(const Match& match) {
  Both<Seat, std::string> throws;
  for (const Game game : match.games) {
    for (const Seat seat : bothSeats) throws[seat] += letterOf(game[seat]);
  }
  const Tally tally = match.tally();
  std::string summary = fmt::format("{}–{}", tally.wins[Seat::Left], tally.wins[Seat::Right]);
  if (!match.isOver()) {
    summary += fmt::format(" after {} of {}", match.played(), match.length);
  } else {
    summary += tally.lead() == 0 ? ", a tie"
                                 : ", won by " + match.names[tally.lead() > 0 ? Seat::Left : Seat::Right];
  }
  const auto playerIn = [&](Seat seat) {
    return match.names[seat] +
           (match.players[seat] == Strategy::Random ? "" : fmt::format(" ({})", nameOf(match.players[seat])));
  };
  const std::string between = playerIn(Seat::Left) + " v " + playerIn(Seat::Right);
  return records::savedText(
      {gameId, match.isOver(), summary, match.people() == 0, between},
      {{"names", Json(match.names.values)},
       {"players", Json::array({nameOf(match.players[Seat::Left]), nameOf(match.players[Seat::Right])})},
       {"games", match.length},
       {"seed", match.seed},
       {"throws", Json(throws.values)}});
}

Match readSaved(const records::TextFile& file) {
  Match match;
  records::readSaved(file, gameId, [&](const Field& root) {
    match.length = root["games"].integer(0, maxGames);
    match.seed = root["seed"].seed();
    const auto names = root["names"].items(2);
    const auto throws = root["throws"].items(2);
    const std::size_t played = throws[0].text().size();
    if (throws[1].text().size() != played || std::cmp_greater(played, match.length)) {
      root["throws"].mustBe("two texts of one length, no longer than the match");
    }
    match.games.resize(played);
    for (const Seat seat : bothSeats) {
      const auto index = static_cast<std::size_t>(seat);
      match.names[seat] = names[index].name();
      if (root.has("players")) {
        const Field player = root["players"].items(2)[index];
        if (!strategyNamed(player.text())) player.mustBe(std::string("human, ") + computerNames);
        match.players[seat] = *strategyNamed(player.text());
      }
      for (std::size_t game = 0; const char letter : throws[index].text()) {
        const auto shown = throwLettered(letter);
        if (!shown) throws[index].mustBe("made of the letters R, P and S");
        match.games[game++][seat] = *shown;
      }
    }
  });
  return match;
}

}  // namespace parlour::rps
