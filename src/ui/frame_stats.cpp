#include "ui/frame_stats.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace parlour::ui {

void FrameStats::add(double seconds, double sinceStart) {
  if (frames_++ == 0) {
    firstFrame_ = sinceStart;
  } else {
    work_.push_back(seconds);
  }
}

double FrameStats::milliseconds(std::size_t percentile) const {
  std::vector<double> sorted = work_;
  std::sort(sorted.begin(), sorted.end());
  return sorted.empty() ? 0 : 1000 * sorted[(sorted.size() - 1) * percentile / 100];
}

std::string FrameStats::toJson() const {
  return fmt::format(
      R"({{"frames":{},"p50_ms":{:.3f},"p99_ms":{:.3f},"max_ms":{:.3f},"first_frame_ms":{:.3f}}})", frames_,
      milliseconds(50), milliseconds(99), milliseconds(100), 1000 * firstFrame_);
}

}  // namespace parlour::ui
