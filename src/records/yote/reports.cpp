#include "records/yote/reports.hpp"

#include "records/json.hpp"
#include "records/yote/notation.hpp"
#include "rules/yote/explain.hpp"

namespace parlour::yote {

using records::Json;

std::string reportJson(const Game& game) {
  return records::toText({{"moves", textsOf(std::span(game.line()).first(game.ply()))},
                          {"position", toText(game.position())},
                          {"result", game.result() ? Json(toText(*game.result())) : Json()},
                          {"reason", game.result() ? Json(reasonOf(game)) : Json()}});
}

std::string analysisJson(const Position& position, const Analysis& analysis) {
  const auto named = [](std::optional<Value> value) { return value ? Json(nameOf(*value)) : Json(); };
  Json moves = Json::array();
  for (const Appraisal& appraisal : analysis.moves) {
    moves.push_back({{"move", toText(appraisal.move)}, {"value", named(appraisal.value)}});
  }
  return records::toText({{"position", toText(position)},
                          {"best", moves.empty() ? Json() : moves[0]["move"]},
                          {"value", named(analysis.value)},
                          {"moves", moves}});
}

}  // namespace parlour::yote
