#pragma once

#include <functional>

namespace cagepress::output {

/// Pages are handled this many at a time, which bounds memory and keeps the threads busy.
inline constexpr int batch_of_pages = 32;

/// Calls `work` for 0 to `count` - 1 on the caller's threads. Of several exceptions, the first in that order is thrown.
void in_parallel(int count, const std::function<void(int)>& work);

}  // namespace cagepress::output
