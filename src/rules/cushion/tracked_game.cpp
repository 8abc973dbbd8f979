#include "rules/cushion/tracked_game.hpp"

#include <algorithm>
#include <limits>

// A camera seldom catches the instant of a contact, and keeps a frame only once a ball has moved some
// centimetres. So a contact is told by what it leaves: a ball that turns back near a cushion, or two that
// change their motion as they pass.

namespace parlour::cushion {
namespace {

using physics::Contact;
using physics::Cushion;
using physics::Vec2;
using Path = std::vector<physics::Waypoint>;

// Metres. A ball at rest seems to move by up to this much, and a camera's table is true to about twice that.
constexpr double jitter = 0.004;

/// The stretch between two frames that holds `time`.
std::size_t stretchAt(const Path& path, double time) {
  const auto after =
      std::partition_point(path.begin() + 1, path.end() - 1,
                           [time](const physics::Waypoint& point) { return point.time <= time; });
  return static_cast<std::size_t>(after - path.begin()) - 1;
}

/// Outside the track the ball is at rest.
Vec2 velocityOver(const Path& path, std::size_t stretch) {
  if (stretch >= path.size() - 1) return {};
  return (path[stretch + 1].position - path[stretch].position) /
         (path[stretch + 1].time - path[stretch].time);
}

Vec2 positionAt(const Path& path, double time) {
  const std::size_t i = stretchAt(path, time);
  return path[i].position + velocityOver(path, i) * (std::min(time, path[i + 1].time) - path[i].time);
}

/// Adds those that fall strictly between two frames.
void insert(Path& path, const Path& points) {
  const double end = path.back().time;
  std::copy_if(points.begin(), points.end(), std::back_inserter(path),
               [end](const auto& point) { return point.time > 0 && point.time < end; });
  std::stable_sort(path.begin(), path.end(), [](const auto& a, const auto& b) { return a.time < b.time; });
  path.erase(
      std::unique(path.begin(), path.end(), [](const auto& a, const auto& b) { return a.time == b.time; }),
      path.end());
}

physics::PerBall<Path> pathsOf(const Track& track) {
  const double start = track.points.front().time;
  physics::PerBall<Path> paths;
  for (const BallType ball : physics::allBalls) paths[ball] = {{0, track.start[ball]}};
  for (const auto& [time, ball, position] : track.points) {
    if (time - start > paths[ball].back().time + 1e-4) paths[ball].push_back({time - start, position});
  }
  for (Path& path : paths.values) {
    if (path.size() == 1) path.push_back({1e-3, path[0].position});
  }
  return paths;
}

/// When and where a ball that is nearest to a cushion in frame `i` touched it.
physics::Waypoint touchNear(const Path& path, std::size_t i, Cushion cushion, double gap) {
  const double in = dot(velocityOver(path, i - 1), towards(cushion));
  const double out = -dot(velocityOver(path, i), towards(cushion));
  // The stretch that holds the contact makes less way towards the cushion than the one beside it.
  const bool comesLater = out < 0.75 * in;
  const Vec2 velocity = velocityOver(path, comesLater ? i - 1 : i);
  const double span = comesLater ? path[i + 1].time - path[i].time : path[i].time - path[i - 1].time;
  const double seconds =
      std::clamp(gap / std::max(comesLater ? in : out, 1e-6), 0.0, 0.8 * span) * (comesLater ? 1 : -1);
  return {path[i].time + seconds, path[i].position + velocity * seconds};
}

void findRebounds(const Path& path, BallType ball, Cushion cushion, std::vector<Contact>& contacts,
                  Path& corners) {
  const auto gapAt = [&](std::size_t i) {
    const Vec2 normal = towards(cushion);
    return dot((normal.x + normal.y > 0 ? physics::highestCentre : physics::lowestCentre) - path[i].position,
               normal);
  };
  // A rebound is a dip in the gap that is deeper, on both sides, than the camera's jitter.
  double furthest = gapAt(0);
  std::size_t nearest = 0;
  for (std::size_t i = 1; i < path.size(); ++i) {
    if (gapAt(i) < gapAt(nearest)) nearest = i;
    if (gapAt(i) < gapAt(nearest) + jitter) continue;
    const double gap = gapAt(nearest);
    const double stride = nearest == 0 ? 0 : std::max(gapAt(nearest - 1), gapAt(nearest + 1)) - gap;
    if (furthest > gap + jitter && gap < 2 * jitter + 0.7 * stride) {
      corners.push_back(touchNear(path, nearest, cushion, gap));
      contacts.push_back({corners.back().time, ball, {}, cushion});
    }
    furthest = gapAt(i);
    nearest = i;
  }
}

/// Two balls at their closest.
struct Pass {
  std::array<BallType, 2> balls{};
  double time = 0;
  double gap = physics::never;
};

/// A ball that rests has no frames until it has been knocked some way.
bool restsOver(const Path& path, std::size_t stretch) {
  const double speed = length(velocityOver(path, stretch));
  const double before = length(velocityOver(path, stretch - 1));
  return speed < 0.01 || (before < 0.1 && length(velocityOver(path, stretch + 1)) > 2 * speed + before) ||
         (stretch == 0 && path[1].time > 0.1);
}

/// Where a ball would be had nothing happened since its last frame.
Vec2 untouchedAt(const Path& path, double time) {
  const std::size_t i = stretchAt(path, time);
  return restsOver(path, i) ? path[i].position : positionAt(path, time);
}

std::vector<Pass> passesOf(const physics::PerBall<Path>& paths, std::array<BallType, 2> balls) {
  const Path& a = paths[balls[0]];
  const Path& b = paths[balls[1]];
  // Metres. Frames this far apart cut the corner of even the hardest hit by less than this.
  constexpr double near = 0.045;
  // No two balls close the gap faster, in m/s, so time can be skipped while they are far apart.
  constexpr double fastest = 12;
  const double end = std::min(std::max(a.back().time, b.back().time), 120.0);
  std::vector<Pass> passes;
  Pass closest;
  double furthest = physics::never;
  for (double time = 0; time <= end;) {
    const double gap = length(untouchedAt(a, time) - untouchedAt(b, time)) - physics::ballDiameter;
    // Balls cannot overlap, so the first instant at which they seem to is the contact.
    if (gap < closest.gap) closest = {balls, closest.gap > 0 ? time : closest.time, gap};
    if (gap > std::max(closest.gap, 0.0) + 2 * jitter) {
      if (closest.gap < near && furthest > closest.gap + jitter) passes.push_back(closest);
      furthest = gap;
      closest = {balls, time, gap};
    }
    time += std::max((gap - near) / fastest, 0.002);
  }
  if (closest.gap < near && furthest > closest.gap + jitter) passes.push_back(closest);
  return passes;
}

/// Whether a ball's motion changes at `time` by more than the cloth would change it.
bool isKnocked(const Path& path, double time) {
  const std::size_t i = stretchAt(path, time);
  if (restsOver(path, i)) return length(path[i + 1].position - path[i].position) > jitter;
  const Vec2 before = velocityOver(path, i - 1);
  const Vec2 after = velocityOver(path, i + 1);
  return length(after - before) > 0.03 + 0.12 * std::max(length(before), length(after));
}

bool isContact(const Pass& pass, const Path& a, const Path& b) {
  const auto rests = [&](const Path& path) { return restsOver(path, stretchAt(path, pass.time)); };
  const auto stride = [&](const Path& path) {
    const std::size_t i = stretchAt(path, pass.time);
    const double speed = std::max(length(velocityOver(path, i - 1)), length(velocityOver(path, i)));
    return rests(path) ? 0 : speed * (path[i + 1].time - path[i].time);
  };
  // A ball that has not yet stirred can only be moved by a hit, even one between two sparse frames.
  const auto isStill = [&](const Path& path) { return stretchAt(path, pass.time) == 0 && rests(path); };
  const auto bearsOut = [&](const Path& path) { return !isStill(path) || isKnocked(path, pass.time); };
  if (isStill(a) || isStill(b)) return pass.gap < 0.025 && bearsOut(a) && bearsOut(b);
  if (pass.gap > 2 * jitter + 0.5 * std::max(stride(a), stride(b))) return false;
  if (rests(a) || rests(b)) return isKnocked(rests(a) ? a : b, pass.time);
  const int knocked = static_cast<int>(isKnocked(a, pass.time)) + static_cast<int>(isKnocked(b, pass.time));
  return knocked >= (pass.gap < jitter ? 1 : 2);
}

/// A ball that sets off between two frames was knocked once, by the ball that came closest.
bool isOutdone(const Pass& pass, std::span<const Pass> hits, const physics::PerBall<Path>& paths) {
  const auto outdoneFor = [&](BallType ball) {
    const std::size_t stretch = stretchAt(paths[ball], pass.time);
    return restsOver(paths[ball], stretch) && std::any_of(hits.begin(), hits.end(), [&](const Pass& other) {
             return (other.balls[0] == ball || other.balls[1] == ball) && other.gap < pass.gap &&
                    stretchAt(paths[ball], other.time) == stretch;
           });
  };
  return outdoneFor(pass.balls[0]) || outdoneFor(pass.balls[1]);
}

}  // namespace

physics::Timeline timelineOf(const Track& track) {
  physics::PerBall<Path> paths = pathsOf(track);
  std::vector<Pass> hits;
  for (const BallType bystander : physics::allBalls) {
    for (const Pass& pass : passesOf(paths, physics::othersThan(bystander))) {
      if (isContact(pass, paths[pass.balls[0]], paths[pass.balls[1]])) hits.push_back(pass);
    }
  }
  physics::PerBall<Path> corners;
  physics::Timeline timeline;
  for (const Pass& hit : hits) {
    if (isOutdone(hit, hits, paths)) continue;
    timeline.contacts.push_back({hit.time, hit.balls[0], hit.balls[1]});
    for (const BallType ball : hit.balls) {
      corners[ball].push_back({hit.time, untouchedAt(paths[ball], hit.time)});
    }
  }
  for (const BallType ball : physics::allBalls) {
    for (const Cushion cushion : {Cushion::Left, Cushion::Right, Cushion::Bottom, Cushion::Top}) {
      findRebounds(paths[ball], ball, cushion, timeline.contacts, corners[ball]);
    }
  }
  std::stable_sort(timeline.contacts.begin(), timeline.contacts.end(),
                   [](const Contact& a, const Contact& b) { return a.time < b.time; });
  for (const BallType ball : physics::allBalls) {
    insert(paths[ball], corners[ball]);
    timeline.motions[ball] = physics::motionsThrough(paths[ball]);
  }
  return timeline;
}

Game gameOf(std::span<const Track> tracks) {
  Game game{.source = Game::Source::Tracks, .names = {{"White", "Yellow"}}};
  for (const Track& track : tracks) {
    if (game.standing.referee.getCueBall() != track.cue) {
      const PlayerPosition player = track.cue == BallType::White ? PlayerPosition::A : PlayerPosition::B;
      game.standing.resume(Phase::Main,
                           refereeFor(player, track.cue, false, std::numeric_limits<int>::max()));
    }
    game.add(shotOf(game.standing, Origin::Tracked, {}, timelineOf(track)));
  }
  return game;
}

}  // namespace parlour::cushion
