#include "app/studio/errands.hpp"

#include <algorithm>
#include <future>

#include "app/api/session.hpp"
#include "app/studio/route.hpp"

namespace cagepress::studio {
namespace {

constexpr int most_running = 3;
// Each holds one of the server's threads, and the rest of the studio needs some.
constexpr int most_errands = 12;

}  // namespace

void Errands::run(const std::string& lane, std::chrono::seconds patience, const std::function<void()>& work) {
  std::unique_lock held(mutex_);
  const auto is_wanted = [](const Errand& errand) { return !errand.stop; };
  if (std::ranges::count_if(errands_, is_wanted) >= most_errands) stop(*std::ranges::find_if(errands_, is_wanted));
  const auto errand = errands_.emplace(errands_.end());
  errand->lane = lane;
  errand->stop = closed_;
  changed_.wait(held, [&] { return errand->stop || has_turn(*errand); });
  errand->running = true;
  changed_.notify_all();
  held.unlock();

  std::future<void> done = std::async(std::launch::async, [&] {
    api::stoppable(errand->stop, [&] {
      api::heed_stop();
      work();
    });
  });
  const bool late = done.wait_for(patience) == std::future_status::timeout;
  if (late) errand->stop = true;
  done.wait();

  held.lock();
  errands_.erase(errand);
  changed_.notify_all();
  held.unlock();
  if (late) throw Refused(503, "This was taking too long, so it was stopped.");
  done.get();
}

void Errands::cancel(const std::string& lane) {
  const std::scoped_lock guard(mutex_);
  for (Errand& errand : errands_) {
    if (!lane.empty() && errand.lane == lane) stop(errand);
  }
}

void Errands::close() {
  const std::scoped_lock guard(mutex_);
  closed_ = true;
  for (Errand& errand : errands_) stop(errand);
}

void Errands::stop(Errand& errand) {
  errand.stop = true;
  changed_.notify_all();
}

bool Errands::has_turn(const Errand& errand) const {
  const auto is_ready = [&](const Errand& one) {
    const auto blocks = [&](const Errand& other) { return other.running && other.lane == one.lane; };
    return !one.running && !one.stop && (one.lane.empty() || std::ranges::none_of(errands_, blocks));
  };
  const auto next = std::ranges::find_if(errands_, is_ready);
  return next != errands_.end() && &*next == &errand &&
         std::ranges::count_if(errands_, &Errand::running) < most_running;
}

}  // namespace cagepress::studio
