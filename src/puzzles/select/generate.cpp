#include "puzzles/select/generate.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <map>
#include <memory>

#include "base/threads.hpp"
#include "puzzles/select/maker.hpp"

namespace cagepress::select {
namespace {

/// One order on its way through the pipeline.
struct Job {
  std::int64_t index = 0;
  std::optional<Maker> maker{};
  std::optional<Maker::Made> made{};
  std::exception_ptr error{};  ///< Thrown when its turn comes, so that every thread count delivers the same.
};

/// How many orders of one request a thread takes at a time. Passing work between threads costs a share of a quick
/// puzzle's time, while slow puzzles must go singly to be shared evenly.
class Pace {
 public:
  int bundle_size() const { return size_; }

  void record(std::int64_t made, std::chrono::steady_clock::duration took) {
    constexpr std::chrono::steady_clock::duration aim = std::chrono::milliseconds(4);
    constexpr std::int64_t most = 16;
    const std::int64_t fitting = aim.count() * made / std::max<std::int64_t>(took.count(), 1);
    // It grows step by step, since one lucky puzzle says little about the next.
    size_ = static_cast<int>(std::clamp<std::int64_t>(fitting, 1, std::min(2 * made, most)));
  }

 private:
  std::atomic<int> size_ = 1;
};

/// Orders in a row, for one thread. Only the last may be of another request than `pace` is for.
struct Bundle {
  std::vector<Job> jobs{};
  std::shared_ptr<Pace> pace{};
};

/// Takes orders in turn, makes a first puzzle for each in parallel, and settles repeats in turn again.
class OrderStream {
 public:
  OrderStream(std::uint64_t seed, std::int64_t count, const OrderSource& order_at, Seen& seen, const Delivery& deliver)
      : seed_(seed), count_(count), order_at_(order_at), seen_(seen), deliver_(deliver) {}

  /// A thread that works `alone` passes nothing on, so it delivers each puzzle as soon as it is made.
  Task next_task(bool alone) {
    Bundle bundle = take_bundle(alone ? 1 : pace_->bundle_size());
    if (bundle.jobs.empty()) return {};
    return [this, bundle = std::make_shared<Bundle>(std::move(bundle))]() -> Finish {
      const auto start = std::chrono::steady_clock::now();
      for (Job& job : bundle->jobs) {
        if (job.maker) job.made = job.maker->next({}, kinds::patience_for(job.maker->order().request));
      }
      bundle->pace->record(std::ssize(bundle->jobs), std::chrono::steady_clock::now() - start);
      return [this, bundle] {
        for (Job& job : bundle->jobs) settle(job);
      };
    };
  }

 private:
  std::optional<Job> take() {
    if (taken_ >= count_) return std::nullopt;
    Job job{.index = taken_++};
    try {
      Order order = order_at_(job.index);
      if (order.request != last_valid_) {
        validate(order.request, order.place);
        last_valid_ = order.request;
        pace_ = std::make_shared<Pace>();
      }
      job.maker.emplace(seed_, std::move(order));
    } catch (...) {
      job.error = std::current_exception();
      taken_ = count_;
    }
    return job;
  }

  Bundle take_bundle(int size) {
    Bundle bundle{.pace = pace_};
    bundle.jobs.reserve(size);
    while (std::ssize(bundle.jobs) < size && bundle.pace == pace_) {
      std::optional<Job> job = take();
      if (!job) break;
      bundle.jobs.push_back(std::move(*job));
    }
    return bundle;
  }

  void settle(Job& job) {
    if (!job.maker) std::rethrow_exception(job.error);
    Maker& maker = *job.maker;
    std::int64_t& made_before = delivered_[description(maker.order().request)];
    const bool is_repeat = job.made && seen_.has(job.made->print);
    if (!job.made || is_repeat) {
      kinds::Patience patience = kinds::patience_for(maker.order().request);
      // A request that has been met once can be met, so a long run should not end on bad luck.
      if (made_before > 0 || is_repeat) patience.failures *= 10;
      job.made = maker.next(seen_, patience);
    }
    if (!job.made && (is_repeat || maker.met_repeats())) throw UsedUp(used_up(maker.order(), made_before));
    if (!job.made) throw out_of_reach(maker.order());
    seen_.add(job.made->print);
    ++made_before;
    deliver_(job.index, std::move(job.made->verified));
  }

  std::uint64_t seed_;
  std::int64_t count_;
  const OrderSource& order_at_;
  Seen& seen_;
  const Delivery& deliver_;

  std::int64_t taken_ = 0;
  std::optional<Request> last_valid_;
  std::shared_ptr<Pace> pace_ = std::make_shared<Pace>();  ///< For `last_valid_`.
  std::map<std::string, std::int64_t> delivered_;
};

}  // namespace

void generate_stream(std::uint64_t seed, std::int64_t count, const OrderSource& order_at, Seen& seen,
                     const Delivery& deliver, int jobs) {
  OrderStream stream(seed, count, order_at, seen, deliver);
  stream_in_order(count <= 1 ? 1 : jobs, [&] { return stream.next_task(jobs == 1); });
}

std::vector<Verified> generate(std::uint64_t seed, std::span<const Order> orders, Seen& seen, int jobs,
                               const Progress& progress) {
  std::vector<Verified> puzzles;
  puzzles.reserve(orders.size());
  const auto keep = [&](std::int64_t index, Verified puzzle) {
    puzzles.push_back(std::move(puzzle));
    if (progress) progress(index + 1);
  };
  generate_stream(
      seed, std::ssize(orders), [&](std::int64_t index) { return orders[index]; }, seen, keep, jobs);
  return puzzles;
}

Verified generate_one(const Request& request, std::uint64_t seed, const Seen& avoid) {
  validate(request);
  Maker maker(seed, {request});
  std::optional<Maker::Made> made = maker.next(avoid, kinds::patience_for(request));
  if (!made) throw maker.met_repeats() ? used_up(maker.order(), 0) : out_of_reach(maker.order());
  return std::move(made->verified);
}

}  // namespace cagepress::select
