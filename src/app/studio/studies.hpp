#pragma once

#include <list>
#include <memory>
#include <mutex>

#include "app/api/viewing/study.hpp"
#include "app/studio/route.hpp"

namespace cagepress::studio {

/// The puzzles that were looked at last, each by a number that is never used again. Any thread may call it.
class Studies {
 public:
  int add(std::shared_ptr<api::Study> study);
  /// That of the question's `study`. Throws Refused (410) if it is not kept.
  std::shared_ptr<api::Study> of(const Question& question);

 private:
  std::mutex mutex_;
  std::list<std::pair<int, std::shared_ptr<api::Study>>> kept_;  // The last used is first.
  int added_ = 0;
};

}  // namespace cagepress::studio
