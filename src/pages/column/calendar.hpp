#pragma once

#include <span>
#include <vector>

#include "pages/column/piece.hpp"

namespace cagepress::pages::column {

/// The whole run at a glance, a week to a row, so that an editor sees its gaps and its rhythm. It refers to the
/// pieces, which must outlive it.
class Calendar {
 public:
  Calendar(const Pieces& pieces, Extent room);

  /// The smallest room that holds one week.
  static Extent least_room(const Pieces& pieces);

  int page_count() const;
  /// `locations` has one element for each issue, and `tallest` is the height of the tallest.
  frame::Frame page(int index, std::span<const Location> locations, Length tallest) const;

 private:
  frame::Frame summary(Length tallest) const;
  frame::Frame day(int issue, int page, Length width) const;

  const Pieces* pieces_;
  Extent room_;
  std::vector<int> weekdays_;     // Those that ever have an issue.
  std::vector<int> week_starts_;  // The first issue of each week that has one, and then the number of issues.
  int weeks_on_page_ = 1;
};

}  // namespace cagepress::pages::column
