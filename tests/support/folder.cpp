#include "support/folder.hpp"

#include <fstream>
#include <sstream>
#include <stdexcept>

#include <sys/wait.h>

namespace parlour::test {

Folder::Folder() {
  std::string pattern = (std::filesystem::temp_directory_path() / "parlour-test-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("no folder could be made for the test");
  path_ = pattern;
}

Folder::~Folder() {
  std::error_code ignored;
  remove_all(path_, ignored);
}

std::string Folder::write(const std::string& name, const std::string& text) const {
  create_directories((path_ / name).parent_path());
  std::ofstream(path_ / name, std::ios::binary) << text;
  return *this / name;
}

std::string Folder::read(const std::string& name) const {
  std::ostringstream text;
  text << std::ifstream(path_ / name, std::ios::binary).rdbuf();
  return text.str();
}

int Folder::count(const std::string& subfolder) const {
  std::error_code missing;
  return static_cast<int>(std::distance(std::filesystem::directory_iterator(path_ / subfolder, missing), {}));
}

Outcome run(const Folder& folder, const std::string& command, const std::string& input) {
  folder.write("input", input);
  const std::string setting =
      "cd '" + folder.path().string() +
      "' && unset DISPLAY WAYLAND_DISPLAY XDG_RUNTIME_DIR && "
      "export PARLOUR_HOME=\"$PWD/home\" SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy && "
      "PATH='" PARLOUR_BUILD "':$PATH && ";
  const int status = std::system((setting + "(" + command + ") <input >out 2>err").c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, folder.read("out"), folder.read("err")};
}

}  // namespace parlour::test
