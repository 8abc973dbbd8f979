#include "records/disk.hpp"

#include <algorithm>
#include <chrono>
#include <stdexcept>
#include <string_view>
#include <thread>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace parlour::records {
namespace {

namespace fs = std::filesystem;

void checkCall(bool succeeded) {
  if (!succeeded) throw std::system_error(errno, std::generic_category());
}

/// An open file or folder, if it could be opened.
class Descriptor {
public:
  Descriptor(const fs::path& path, int flags) : number_(open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
  ~Descriptor() {
    if (number_ >= 0) close(number_);
  }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  int number() const { return number_; }

  void write(std::string_view bytes) const {
    checkCall(number_ >= 0);
    while (!bytes.empty()) {
      const ssize_t count = ::write(number_, bytes.data(), bytes.size());
      checkCall(count > 0 || errno == EINTR);
      bytes.remove_prefix(std::max<ssize_t>(count, 0));
    }
  }

  /// Until it is closed. False on a disk with no locks, or if a program that has been suspended holds it.
  bool lock() const {
    for (int tries = 2000; flock(number_, LOCK_EX | LOCK_NB) != 0; --tries) {
      if (errno != EWOULDBLOCK || tries == 0) return false;
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return true;
  }

private:
  int number_;
};

void replaceThrough(const fs::path& draft, const fs::path& target, const std::string& bytes) {
  unlink(draft.c_str());
  try {
    const Descriptor file(draft, O_WRONLY | O_CREAT | O_EXCL);
    file.write(bytes);
    if (struct stat old{}; stat(target.c_str(), &old) == 0) fchmod(file.number(), old.st_mode & 0777);
    checkCall(fsync(file.number()) == 0);
    fs::rename(draft, target);
  } catch (const std::system_error&) {
    unlink(draft.c_str());
    throw;
  }
}

}  // namespace

bool writeFileIf(const fs::path& path, const std::string& bytes, const std::function<bool()>& mayReplace) {
  try {
    // A device or a pipe cannot be replaced, and must not be.
    if (exists(path) && !is_regular_file(path)) {
      Descriptor(path, O_WRONLY).write(bytes);
      return true;
    }
    const fs::path target = weakly_canonical(absolute(path));
    create_directories(target.parent_path());
    const Descriptor folder(target.parent_path(), O_RDONLY);
    // Those who hold the lock share one draft, so a kill leaves nothing behind that the next write does not
    // clear.
    const std::string draft = folder.lock()
                                  ? fmt::format(".parlour-{}.part", getuid())
                                  : fmt::format(".{}.{}.part", target.filename().string(), getpid());
    if (!mayReplace()) return false;
    replaceThrough(target.parent_path() / draft, target, bytes);
    return true;
  } catch (const std::system_error& error) {
    throw std::runtime_error(fmt::format("{}: {}", path.string(), error.code().message()));
  }
}

void writeFile(const fs::path& path, const std::string& bytes) {
  writeFileIf(path, bytes, [] { return true; });
}

}  // namespace parlour::records
