#include "output/parallel.hpp"

#include <oneapi/tbb/parallel_for.h>

#include <atomic>
#include <exception>
#include <mutex>

namespace cagepress::output {

void in_parallel(int count, const std::function<void(int)>& work) {
  if (count == 1) return work(0);
  std::mutex mutex;
  std::atomic<int> first_failed = count;
  std::exception_ptr failure;
  tbb::parallel_for(0, count, [&](int index) {
    if (index > first_failed) return;
    try {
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

}  // namespace cagepress::output
