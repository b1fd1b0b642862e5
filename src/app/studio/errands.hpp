#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <functional>
#include <list>
#include <mutex>
#include <string>

namespace cagepress::studio {

/// Takes turns at all slow work but a project's own: one puzzle, a sample, a picture for the shelf. The server cannot
/// tell that a page has stopped waiting, so work may have a `lane` to be cancelled by. The errands of one lane run one
/// at a time, in order. Any thread may call it.
class Errands {
 public:
  /// Patience for what is only shown in passing, and for what somebody is waiting to see.
  static constexpr std::chrono::seconds brief{15};
  static constexpr std::chrono::seconds lengthy{180};

  /// `work` is `api::stoppable`, and `patience` counts from its turn. Throws `api::Cancelled` if it is cancelled or
  /// crowded out, and Refused (503) if it runs out of time.
  void run(const std::string& lane, std::chrono::seconds patience, const std::function<void()>& work);
  void cancel(const std::string& lane);
  /// Cancels all work, now and to come.
  void close();

 private:
  struct Errand {
    std::string lane{};
    std::atomic<bool> stop = false;
    bool running = false;
  };

  void stop(Errand& errand);
  bool has_turn(const Errand& errand) const;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::list<Errand> errands_;  // The oldest is first.
  bool closed_ = false;
};

}  // namespace cagepress::studio
