#include "base/threads.hpp"

#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>

#include "base/stop.hpp"

namespace cagepress {
namespace {

/// That of the stream whose task this thread is running. It is set when the stream fails.
thread_local const StopToken* stream_failed = nullptr;

}  // namespace

void stop_if_abandoned() {
  if (stream_failed != nullptr && *stream_failed) throw Stopped();
}

void with_jobs(int jobs, const std::function<void()>& work) {
  if (jobs <= 0) return work();
  tbb::task_arena(std::min(jobs, tbb::info::default_concurrency())).execute(work);
}

void in_parallel(int count, const std::function<void(int)>& work) {
  if (count == 1) return work(0);
  const StopToken* stop = StopScope::current();
  std::mutex mutex;
  std::atomic<int> first_failed = count;
  std::exception_ptr failure;
  tbb::parallel_for(0, count, [&](int index) {
    if (index > first_failed) return;
    try {
      const StopScope scope(stop);
      stop_if_asked();
      work(index);
    } catch (...) {
      const std::scoped_lock guard(mutex);
      if (index > first_failed) return;
      first_failed = index;
      failure = std::current_exception();
    }
  });
  if (failure) std::rethrow_exception(failure);
}

void stream_in_order(int jobs, const std::function<Task()>& next) {
  if (jobs == 1) {
    while (const Task task = next()) {
      stop_if_asked();
      task()();
    }
    return;
  }
  const StopToken* stop = StopScope::current();
  StopToken failed = false;
  // A failure to read waits its turn, so that what came before it is finished whatever the number of threads.
  std::exception_ptr taking_failure;
  // Nothing is thrown through the pipeline, which would not free the items that it holds. It drains instead.
  std::exception_ptr task_failure;
  const auto take = [&](tbb::flow_control& flow) {
    Task task;
    try {
      const StopScope scope(stop);
      if (!failed) task = next();
    } catch (...) {
      taking_failure = std::current_exception();
    }
    if (!task) flow.stop();
    return task;
  };
  const auto run = [&](const Task& task) {
    const StopScope scope(stop);
    const StopToken* outer = std::exchange(stream_failed, &failed);
    Finish finish;
    try {
      stop_if_asked();
      stop_if_abandoned();
      finish = task();
    } catch (...) {
      finish = [thrown = std::current_exception()] { std::rethrow_exception(thrown); };
    }
    stream_failed = outer;
    return finish;
  };
  const auto hand_over = [&](const Finish& finish) {
    const StopScope scope(stop);
    try {
      if (!failed) finish();
    } catch (...) {
      task_failure = std::current_exception();
      failed = true;
    }
  };
  with_jobs(jobs, [&] {
    // Enough that one slow task does not idle the other threads.
    constexpr std::size_t held_for_each_thread = 32;
    using Mode = tbb::filter_mode;
    tbb::parallel_pipeline(held_for_each_thread * tbb::this_task_arena::max_concurrency(),
                           tbb::make_filter<void, Task>(Mode::serial_in_order, take) &
                               tbb::make_filter<Task, Finish>(Mode::parallel, run) &
                               tbb::make_filter<Finish, void>(Mode::serial_in_order, hand_over));
  });
  if (task_failure) std::rethrow_exception(task_failure);
  if (taking_failure) std::rethrow_exception(taking_failure);
}

}  // namespace cagepress
