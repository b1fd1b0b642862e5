#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "pages/layout/misfit.hpp"

/// A book as it would be with another number of puzzles, judged from those that it has.
namespace cagepress::pages::book {

/// Every chapter's `count`, moved into a range. A chapter with `from` cannot grow.
struct CountRange {
  int least = 1;
  int most = 0;

  int count_of(const recipe::Chapter& chapter) const;
};

/// `count` items like these: an even sample of them, or all of them after copies of the first, which is the smallest.
template <class Item>
std::vector<Item> resampled(const std::vector<Item>& items, int count) {
  const std::int64_t now = std::ssize(items);
  std::vector<Item> sample;
  sample.reserve(count);
  for (std::int64_t index = 0; index < count; ++index) {
    sample.push_back(items[count < now ? index * now / count : std::max<std::int64_t>(0, index - (count - now))]);
  }
  return sample;
}

void recount(Draft& draft, CountRange range);

}  // namespace cagepress::pages::book
