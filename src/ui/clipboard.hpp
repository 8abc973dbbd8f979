#pragma once

#include <string>

namespace parlour::ui {

/// The desktop's clipboard, or with no window one of our own.
class Clipboard {
public:
  void copy(const std::string& text);
  std::string paste() const;

private:
  std::string own_;
};

}  // namespace parlour::ui
