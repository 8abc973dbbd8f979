#pragma once

#include <string>
#include <vector>

namespace parlour::ui {

/// The work that frames took, without the waiting between them.
class FrameStats {
public:
  /// `sinceStart` is how long the program had run when the frame was shown.
  void add(double seconds, double sinceStart);

  /// {"frames", "p50_ms", "p99_ms", "max_ms", "first_frame_ms"}. The first frame counts only in the last.
  std::string toJson() const;

  /// Of the frames after the first.
  double milliseconds(std::size_t percentile) const;

private:
  int frames_ = 0;
  double firstFrame_ = 0;
  std::vector<double> work_;
};

}  // namespace parlour::ui
