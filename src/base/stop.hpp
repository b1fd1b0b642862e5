#pragma once

#include <atomic>
#include <exception>
#include <utility>

namespace cagepress {

/// Set, from any thread, to end some work early.
using StopToken = std::atomic<bool>;

/// What stopped work throws. It is no Error, so nothing on the way takes it for a mistake of the user's.
struct Stopped : std::exception {
  const char* what() const noexcept override { return "stopped"; }
};

/// While it lives, the work of this thread heeds `token`, and so does all that the thread hands to others through
/// threads.hpp. That spares every solver and planner a parameter. Null is no token.
class StopScope {
 public:
  explicit StopScope(const StopToken* token) : outer_(std::exchange(current_, token)) {}
  StopScope(const StopScope&) = delete;
  StopScope& operator=(const StopScope&) = delete;
  ~StopScope() { current_ = outer_; }

  static const StopToken* current() { return current_; }

 private:
  static inline thread_local const StopToken* current_ = nullptr;
  const StopToken* outer_;
};

/// Throws Stopped if this thread's token is set. Every long loop calls it, at least each few milliseconds.
inline void stop_if_asked() {
  const StopToken* token = StopScope::current();
  if (token != nullptr && token->load(std::memory_order_relaxed)) throw Stopped();
}

}  // namespace cagepress
