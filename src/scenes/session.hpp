#pragma once

#include <string>

#include "records/library.hpp"
#include "rules/random.hpp"
#include "ui/scene.hpp"

namespace parlour {

/// What the scenes of one run share. It outlives them.
class Session {
public:
  Session(ui::Host& host, records::Library library, Seed seed)
      : host_(&host), library_(std::move(library)), seed_(seed) {}

  ui::Host& host() { return *host_; }
  records::Library& library() { return library_; }

  /// The run's own seed for its first game, and a fresh one for each game after.
  Seed nextSeed();
  /// If saving fails the player is told, and play goes on.
  void save(const records::SaveFile& file, const std::string& text);

  /// Writes a file for use outside the program, and tells the player where, or why not.
  void exportFile(const std::string& stem, const std::string& extension, const std::string& bytes);

private:
  ui::Host* host_;
  records::Library library_;
  Seed seed_;
};

}  // namespace parlour
