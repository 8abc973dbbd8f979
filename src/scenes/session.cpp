#include "scenes/session.hpp"

#include <utility>

namespace parlour {

Seed Session::nextSeed() {
  return std::exchange(seed_, Random(seed_).next());
}

void Session::reportSaving() {
  for (const std::string& failure : scribe_.takeFailures()) host_->warn(failure);
}

void Session::finishSaving() {
  scribe_.finish();
  reportSaving();
}

records::TextFile Session::read(const std::filesystem::path& path) {
  finishSaving();
  return records::TextFile::read(path.string());
}

void Session::exportFile(const std::string& stem, const std::string& extension, const std::string& bytes) {
  try {
    host_->tell("Saved as " + library_.exportFile(stem, extension, bytes).string());
  } catch (const std::runtime_error& failure) {
    host_->warn(failure.what());
  }
}

}  // namespace parlour
