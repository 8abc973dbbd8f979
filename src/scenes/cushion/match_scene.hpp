#pragma once

#include "scenes/cushion/aiming.hpp"
#include "scenes/cushion/live_match.hpp"
#include "scenes/cushion/opening_view.hpp"
#include "scenes/cushion/viewer.hpp"

namespace parlour::cushion {

/// A match for any mix of people and computers. The match runs ahead, and the viewer follows it shot by shot.
class MatchScene final : public ui::Scene {
public:
  /// A match that is over is played from its start.
  MatchScene(Session& session, Match match, records::SaveFile file);

  ui::Heading heading() const override;
  std::vector<ui::HelpTopic> help() const override;
  std::vector<ui::Shortcut> shortcuts() override;
  ui::Shortcut escape() override;
  void draw(ui::Frame& frame, ui::Rect area) override;
  void update(ui::Noises& noises) override;
  bool isBusy() const override;
  bool keepsRealTime() const override { return view() == View::Aiming; }
  void finishThinking() override;

private:
  enum class View : std::uint8_t { Viewer, LagRolling, Lag, Choice, Aiming, Thinking, Result };

  const Match& match() const { return live_.match(); }
  View view() const;

  void lag(const PerPlayer<double>& speeds);
  void endLag();
  void choose(Choice choice);
  void shoot();
  void swapBreakSide();
  /// Shows what has just been added to the match.
  void moved(double windUp = Playback::fullStart);
  void takeAim();
  /// What the rules offer the player besides a stroke.
  std::vector<ui::Button> options();

  std::string advice() const;
  void drawAiming(ui::Frame& frame, const Screen& screen);
  void drawClock(ui::Canvas& canvas, const Screen& screen) const;

  Session* session_;
  LiveMatch live_;
  Viewer viewer_;
  LagControl lagControl_;
  std::optional<Playback> lagPlayback_;
  Aiming aiming_{Aiming::Help::OnRequest, [this] { shoot(); }};
};

/// A scene for a match that has no file yet. It takes its seed from the session.
std::unique_ptr<ui::Scene> newMatch(Session& session, Terms terms);

}  // namespace parlour::cushion
