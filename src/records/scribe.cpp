#include "records/scribe.hpp"

#include <optional>
#include <stop_token>
#include <utility>

namespace parlour::records {

Scribe::Scribe() : thread_([this](const std::stop_token& stop) { work(stop); }) {}

void Scribe::post(const void* key, std::function<void()> write) {
  const std::scoped_lock lock(mutex_);
  std::erase_if(waiting_, [key](const Job& job) { return job.key == key; });
  waiting_.push_back({key, std::move(write)});
  changed_.notify_all();
}

void Scribe::finish() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return waiting_.empty() && !isWriting_; });
}

std::vector<std::string> Scribe::takeFailures() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(failures_, {});
}

void Scribe::work(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, stop, [this] { return !waiting_.empty(); })) {
    std::function<void()> write = std::move(waiting_.front().write);
    waiting_.pop_front();
    isWriting_ = true;
    lock.unlock();
    std::optional<std::string> failure;
    try {
      std::exchange(write, {})();
    } catch (const std::exception& error) {
      failure = error.what();
    }
    lock.lock();
    if (failure) failures_.push_back(*failure);
    isWriting_ = false;
    changed_.notify_all();
  }
}

}  // namespace parlour::records
