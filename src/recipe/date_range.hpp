#pragma once

#include <algorithm>
#include <vector>

#include "base/date.hpp"

namespace cagepress::recipe {

struct DateRange {
  Date first{};
  Date last{};
};

/// The ranges are in order and apart.
inline bool covered(const std::vector<DateRange>& ranges, Date date) {
  const auto range = std::partition_point(ranges.begin(), ranges.end(), [&](DateRange one) { return one.last < date; });
  return range != ranges.end() && range->first <= date;
}

}  // namespace cagepress::recipe
