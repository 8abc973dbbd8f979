#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "records/settings.hpp"
#include "ui/preferences.hpp"

namespace parlour {

/// A preference that is chosen from a list. One table gives the settings screen its rows and the file its
/// words.
struct Setting {
  struct Option {
    /// In lower case, it is the word in the file.
    std::string label;
    std::function<void(ui::Preferences&)> choose;
  };

  std::string key;
  std::string label;
  std::string explanation;
  std::vector<Option> options;

  int chosenIn(const ui::Preferences& preferences) const;
};

std::vector<Setting> allSettings();

/// From "1280x720". Throws std::invalid_argument.
ui::PixelSize windowSizeIn(const std::string& text);

/// The player's settings file. Whatever is wrong with it, the game goes on, and its words are not lost.
class SettingsFile {
public:
  /// With no `home` nothing is kept.
  explicit SettingsFile(const std::filesystem::path& home);

  /// What it held, with the default for anything that it lacks or that is wrong.
  const ui::Preferences& preferences() const { return preferences_; }
  /// For the player; empty if the file is sound.
  const std::string& trouble() const { return trouble_; }

  /// The work of writing them, for any thread; null if there is no need, or the file must not be touched.
  std::function<void()> change(const ui::Preferences& preferences);

private:
  void read();
  /// Throws std::invalid_argument.
  void take(const std::string& key, const std::string& word);

  std::filesystem::path path_;
  /// With any keys that this version does not know.
  records::Settings words_;
  /// Those that this run has changed. The rest are left to any other copy of the program.
  records::Settings changed_;
  ui::Preferences preferences_;
  std::string trouble_;
};

}  // namespace parlour
