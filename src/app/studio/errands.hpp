#pragma once

#include <atomic>
#include <condition_variable>
#include <list>
#include <mutex>

#include "app/studio/route.hpp"

namespace cagepress::studio {

/// Takes turns at work that belongs to no project and may be slow, such as making one puzzle. The server cannot tell
/// that a page has stopped waiting, so a question may name a `lane`, and then cancels any earlier one in that lane.
/// Any thread may call it.
class Errands {
 public:
  /// Throws `api::Cancelled` if the work is cancelled or crowded out, and Refused (503) if it runs out of time.
  Answer run(const Question& question, const std::function<Answer()>& work);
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
