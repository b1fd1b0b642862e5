#include "output/parallel.hpp"

#include <oneapi/tbb/parallel_for.h>

#include <exception>
#include <vector>

namespace cagepress::output {

void in_parallel(int count, const std::function<void(int)>& work) {
  if (count == 1) return work(0);
  std::vector<std::exception_ptr> failures(count);
  tbb::parallel_for(0, count, [&](int index) {
    try {
      work(index);
    } catch (...) {
      failures[index] = std::current_exception();
    }
  });
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
}

}  // namespace cagepress::output
