#include "ui/sound.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <random>

namespace parlour::ui {
namespace {

/// A tone is a phasor that turns, and a band of noise is the same with a leak and random kicks.
void addPartial(const Partial& part, std::vector<float>& samples) {
  // After seven times its decay it is 60 dB down.
  const auto first = static_cast<std::size_t>(part.delay * samplesPerSecond);
  const auto length = static_cast<std::size_t>((part.attack + 7 * part.decay) * samplesPerSecond);
  samples.resize(std::max(samples.size(), first + length));

  const double turn = 2 * std::numbers::pi * part.hertz / samplesPerSecond;
  const double kept = std::exp(-turn * part.width / 2);
  const std::complex<double> step = std::polar(kept, turn);
  const double kick = std::sqrt(3 * (1 - kept * kept)) / 2;
  const double fading = std::exp(-1 / (part.decay * samplesPerSecond));
  const double rising = part.attack * samplesPerSecond;
  std::minstd_rand random(static_cast<unsigned>(part.hertz));
  std::complex<double> phasor = part.width > 0 ? 0 : 1;
  double level = part.level;
  for (std::size_t i = 0; i < length; ++i) {
    const double risen = std::min(static_cast<double>(i) / rising, 1.0);
    samples[first + i] += static_cast<float>(phasor.imag() * level * risen);
    phasor = phasor * step + kick * (2.0 * static_cast<double>(random()) / std::minstd_rand::max() - 1);
    if (risen == 1) level *= fading;
  }
}

}  // namespace

std::vector<float> samplesOf(const Sound& sound) {
  std::vector<float> samples;
  for (const Partial& part : sound) {
    if (part.level > 0) addPartial(part, samples);
  }
  return samples;
}

}  // namespace parlour::ui
