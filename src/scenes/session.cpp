#include "scenes/session.hpp"

#include <utility>

namespace parlour {

Seed Session::nextSeed() {
  return std::exchange(seed_, Random(seed_).next());
}

void Session::save(const records::SaveFile& file, const std::string& text) {
  try {
    file.write(text);
  } catch (const std::runtime_error& failure) {
    host_->warn(failure.what());
  }
}

void Session::exportFile(const std::string& stem, const std::string& extension, const std::string& bytes) {
  try {
    host_->tell("Saved as " + library_.exportFile(stem, extension, bytes).string());
  } catch (const std::runtime_error& failure) {
    host_->warn(failure.what());
  }
}

}  // namespace parlour
