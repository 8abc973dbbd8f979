#include "scenes/settings.hpp"

#include <utility>

#include <fmt/core.h>

#include "records/disk.hpp"
#include "records/words.hpp"

namespace parlour {
namespace {

using ui::Preferences;

constexpr const char* windowKey = "window";

template <class T>
std::vector<Setting::Option> optionsFor(T Preferences::*field,
                                        std::initializer_list<std::pair<const char*, T>> values) {
  std::vector<Setting::Option> options;
  for (const auto& [label, value] : values) {
    options.push_back(
        {label, [field, value = value](Preferences& preferences) { preferences.*field = value; }});
  }
  return options;
}

records::Settings wordsFor(const Preferences& preferences) {
  records::Settings words{
      {windowKey, fmt::format("{}x{}", preferences.windowSize.width, preferences.windowSize.height)}};
  for (const Setting& setting : allSettings()) {
    words[setting.key] = records::plain(setting.options[setting.chosenIn(preferences)].label);
  }
  return words;
}

}  // namespace

int Setting::chosenIn(const Preferences& preferences) const {
  const auto changesNothing = [&](const Option& option) {
    Preferences changed = preferences;
    option.choose(changed);
    return changed == preferences;
  };
  return static_cast<int>(std::find_if(options.begin(), options.end() - 1, changesNothing) - options.begin());
}

std::vector<Setting> allSettings() {
  using ui::TextSize;
  using ui::Theme;
  return {
      {"theme", "Theme", "High contrast also outlines panels and buttons, and letters the balls.",
       optionsFor(&Preferences::theme,
                  {{"Dark", Theme::Dark}, {"Light", Theme::Light}, {"High contrast", Theme::HighContrast}})},
      {"text_size", "Text size",
       "Small print grows in any window, and everything else as far as there is room.",
       optionsFor(
           &Preferences::textSize,
           {{"Normal", TextSize::Normal}, {"Large", TextSize::Large}, {"Largest", TextSize::Largest}})},
      {"volume", "Volume", "Stones, hands, balls and cushions.",
       optionsFor(&Preferences::volume,
                  {{"Off", 0.0}, {"20%", 0.2}, {"40%", 0.4}, {"60%", 0.6}, {"80%", 0.8}, {"100%", 1.0}})},
      {"animation_speed", "Animation speed", "For all three games. A shot clock always keeps real time.",
       optionsFor(&Preferences::pace, {{"Slow", 0.6}, {"Normal", 1.0}, {"Fast", 1.5}, {"Fastest", 2.0}})},
      {"motion", "Motion", "When reduced, nothing flies, shakes or fades. Billiard balls still roll.",
       optionsFor(&Preferences::reducesMotion, {{"Full", false}, {"Reduced", true}})}};
}

SettingsFile::SettingsFile(const std::filesystem::path& home)
    : path_(home.empty() ? home : home / "settings.json") {
  if (std::error_code unreadable; !exists(path_, unreadable)) return;
  try {
    read();
    if (trouble_.empty()) return;
    trouble_ += fmt::format(". The file is kept as {}.", records::keepAside(path_).filename().string());
    records::writeFile(path_, records::toText(words_));
  } catch (const std::runtime_error& failure) {
    trouble_ = fmt::format("{}. The file is left as it is, so changes will not be kept.",
                           trouble_.empty() ? failure.what() : trouble_);
    path_.clear();
  }
}

void SettingsFile::read() {
  try {
    words_ = records::readSettings(records::TextFile::read(path_.string()));
  } catch (const records::NewerVersion&) {
    throw;
  } catch (const records::BadInput& fault) {
    trouble_ = fault.what();
  }
  std::erase_if(words_, [this](const auto& entry) {
    try {
      take(entry.first, entry.second);
      return false;
    } catch (const std::invalid_argument& fault) {
      trouble_ = fmt::format("{}: \"{}\" is {}; {}", path_.string(), entry.first,
                             records::inQuotes(entry.second), fault.what());
      return true;
    }
  });
}

void SettingsFile::take(const std::string& key, const std::string& word) {
  if (key == windowKey) preferences_.windowSize = windowSizeIn(word);
  for (const Setting& setting : allSettings()) {
    if (setting.key != key) continue;
    std::string words;
    for (const Setting::Option& option : setting.options) {
      if (records::plain(option.label) == records::trimmed(records::plain(word))) {
        return option.choose(preferences_);
      }
      words += (words.empty() ? "give one of " : ", ") + records::plain(option.label);
    }
    throw std::invalid_argument(words);
  }
}

std::function<void()> SettingsFile::change(const Preferences& preferences) {
  const Preferences before = std::exchange(preferences_, preferences);
  if (before == preferences || path_.empty()) return {};
  const records::Settings old = wordsFor(before);
  for (const auto& [key, word] : wordsFor(preferences)) {
    words_[key] = word;
    if (old.at(key) != word) changed_[key] = word;
  }
  return [path = path_, all = words_, words = changed_]() mutable {
    try {
      // A merge keeps the keys that are there already.
      if (exists(path)) words.merge(records::readSettings(records::TextFile::read(path.string())));
      words.merge(all);
      records::writeFile(path, records::toText(words));
    } catch (const std::runtime_error& failure) {
      throw std::runtime_error(fmt::format("Settings are not being saved. {}.", failure.what()));
    }
  };
}

ui::PixelSize windowSizeIn(const std::string& text) {
  const std::string plain = records::plain(text);
  const std::size_t cross = plain.find('x');
  const ui::PixelSize size{records::wholeNumberOf(plain.substr(0, cross)).value_or(0),
                           records::wholeNumberOf(plain.substr(cross + 1)).value_or(0)};
  if (cross == std::string::npos || !ui::suitsAWindow(size)) {
    throw std::invalid_argument("give a size such as 1280x720, from 320x200 to 8192x8192");
  }
  return size;
}

}  // namespace parlour
