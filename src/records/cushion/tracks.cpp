#include "records/cushion/tracks.hpp"

#include "records/cushion/fields.hpp"

namespace parlour::cushion {
namespace {

using records::Field;

double numberWithin(const Field& field, double lowest, double highest, const char* what) {
  if (field.number() < lowest || field.number() > highest) field.mustBe(what);
  return field.number();
}

void addPoints(Track& track, BallType ball, const Field& field) {
  // Metres. A camera may see a ball a little beyond the cushions, but not in millimetres or inches.
  constexpr double margin = 0.5;
  const auto times = field["t"].items();
  if (times.empty()) field["t"].mustBe("a list of at least one time");
  const auto xs = field["x"].items(times.size());
  const auto ys = field["y"].items(times.size());
  for (std::size_t i = 0; i < times.size(); ++i) {
    const TrackPoint point{
        numberWithin(times[i], -1e6, 1e6, "a time in seconds"),
        ball,
        {numberWithin(xs[i], -margin, physics::tableLength + margin, "in metres, from 0 to 2.84"),
         numberWithin(ys[i], -margin, physics::tableWidth + margin, "in metres, from 0 to 1.42")}};
    if (i > 0 && point.time < track.points.back().time) times[i].mustBe("no earlier than the time before it");
    if (i == 0) track.start[ball] = point.position;
    track.points.push_back(point);
  }
}

}  // namespace

TrackLine parseTrackLine(std::string_view line) {
  const records::Document json(line);
  const Field root = json.root();
  TrackLine result{{cueBallIn(root["cue_ball"])}};
  for (const BallType ball : physics::allBalls) {
    addPoints(result.track, ball, root["balls"][nameOf(ball).data()]);
  }
  std::stable_sort(result.track.points.begin(), result.track.points.end(),
                   [](const TrackPoint& a, const TrackPoint& b) { return a.time < b.time; });
  if (root.has("index")) result.index = root["index"].integer(0, std::numeric_limits<int>::max());
  result.flagged = root.has("flags") && !root["flags"].items().empty();
  return result;
}

std::string fitJson(const TrackLine& line, const physics::Layout& layout, const physics::Stroke& stroke,
                    double start, double error) {
  records::Json json{{"balls", toJson(layout)},
                     {"cue", nameOf(line.track.cue)},
                     {"stroke", toJson(stroke)},
                     {"start", rounded(start)},
                     {"rmse", rounded(error)}};
  if (line.index) json["index"] = *line.index;
  return records::toText(json);
}

}  // namespace parlour::cushion
