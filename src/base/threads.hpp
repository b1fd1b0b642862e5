#pragma once

#include <functional>

namespace cagepress {

/// Runs `work` with at most `jobs` threads for all that it does in parallel; 0 is every core.
void with_jobs(int jobs, const std::function<void()>& work);

/// Calls `work` for 0 to `count` - 1 on the caller's threads. Of several exceptions, the first in that order is thrown.
void in_parallel(int count, const std::function<void(int)>& work);

/// What is left to do for an item once its work is done, such as printing it.
using Finish = std::function<void()>;
using Task = std::function<Finish()>;

/// Takes tasks from `next` until it gives an empty one, runs them in parallel, and finishes them one at a time in
/// their order. Only a few are held at once. Of several exceptions, the first in that order is thrown.
void stream_in_order(int jobs, const std::function<Task()>& next);

/// Throws Stopped within a task whose stream has already failed, so that a long one need not be waited for.
void stop_if_abandoned();

}  // namespace cagepress
