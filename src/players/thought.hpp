#pragma once

#include <chrono>
#include <future>
#include <stop_token>
#include <thread>

#include <sys/resource.h>

namespace parlour {

/// Makes this thread, and those that it starts, wait for the one that draws.
inline void giveWay() {
#ifdef __linux__  // Elsewhere a priority belongs to the whole process.
  setpriority(PRIO_PROCESS, 0, 10);
#endif
}

/// A result that is being worked out in the background. Destroying it asks the work to stop, and waits.
template <class Result>
class Thought {
public:
  /// `think` takes a std::stop_token.
  explicit Thought(auto think) {
    std::packaged_task<Result(std::stop_token)> task(std::move(think));
    result_ = task.get_future().share();
    thread_ = std::jthread([task = std::move(task)](const std::stop_token& stop) mutable {
      giveWay();
      task(stop);
    });
  }

  bool isReady() const { return result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }
  /// The work ends as soon as it can, with what it has.
  void requestStop() { thread_.request_stop(); }
  bool isStopping() const { return thread_.get_stop_token().stop_requested(); }

  /// Waits if need be.
  decltype(auto) result() const { return result_.get(); }

private:
  std::shared_future<Result> result_;
  std::jthread thread_;
};

}  // namespace parlour
