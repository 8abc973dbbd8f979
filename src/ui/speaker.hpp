#pragma once

#include <memory>

#include "ui/sound.hpp"

namespace parlour::ui {

/// Plays sounds through SDL2_mixer. With no audio device it is silent.
class Speaker {
public:
  Speaker();
  ~Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

  /// `volume` is from 0 to 1. A noise is dropped if too many are sounding.
  void play(const Noise& noise, double volume);

private:
  class Device;
  std::unique_ptr<Device> device_;
};

}  // namespace parlour::ui
