#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <thread>
#include <vector>

namespace parlour::records {

/// Writes files on a thread of its own, so that no frame waits for the disk. It finishes its work before it
/// ends.
class Scribe {
public:
  Scribe();

  /// `write` may throw std::runtime_error. It takes the place of any with the same `key` that has not begun.
  void post(const void* key, std::function<void()> write);
  /// Waits until all that has been posted is done.
  void finish();
  /// The messages of the writes that have failed since this was last asked.
  std::vector<std::string> takeFailures();

private:
  struct Job {
    const void* key;
    std::function<void()> write;
  };

  void work(const std::stop_token& stop);

  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<Job> waiting_;
  bool isWriting_ = false;
  std::vector<std::string> failures_;
  std::jthread thread_;
};

}  // namespace parlour::records
