#include "app/studio/studies.hpp"

#include <algorithm>

namespace cagepress::studio {

int Studies::add(std::shared_ptr<api::Study> study) {
  constexpr std::size_t most_kept = 12;
  const std::scoped_lock guard(mutex_);
  kept_.emplace_front(++added_, std::move(study));
  if (kept_.size() > most_kept) kept_.pop_back();
  return added_;
}

std::shared_ptr<api::Study> Studies::of(const Question& question) {
  const int number = question.number("study");
  const std::scoped_lock guard(mutex_);
  const auto found = std::ranges::find_if(kept_, [&](const auto& kept) { return kept.first == number; });
  if (found == kept_.end()) throw Refused(410, "The studio has put this puzzle away. Open it or check it again.");
  kept_.splice(kept_.begin(), kept_, found);
  return found->second;
}

}  // namespace cagepress::studio
