#include "app/studio/errands.hpp"

#include <algorithm>
#include <future>

#include "app/api/session.hpp"

namespace cagepress::studio {
namespace {

constexpr int most_running = 3;
// Each holds one of the server's threads, and the rest of the studio needs some.
constexpr int most_errands = 12;

}  // namespace

Answer Errands::run(const Question& question, const std::function<Answer()>& work) {
  using namespace std::chrono_literals;
  const std::string lane = question.has("lane") ? question.text("lane") : "";
  cancel(lane);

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

  Answer answer;
  std::future<void> done = std::async(std::launch::async, [&] {
    api::stoppable(errand->stop, [&] {
      if (errand->stop) throw api::Cancelled();
      answer = work();
    });
  });
  // Nobody can cancel work that has no lane, so it gets less time.
  const bool late = done.wait_for(lane.empty() ? 15s : 180s) == std::future_status::timeout;
  if (late) errand->stop = true;
  done.wait();

  held.lock();
  errands_.erase(errand);
  changed_.notify_all();
  held.unlock();
  if (late) throw Refused(503, "This was taking too long, so it was stopped.");
  done.get();
  return answer;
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
  const auto next = std::ranges::find_if(errands_, [](const Errand& other) { return !other.running && !other.stop; });
  return &*next == &errand && std::ranges::count_if(errands_, &Errand::running) < most_running;
}

}  // namespace cagepress::studio
