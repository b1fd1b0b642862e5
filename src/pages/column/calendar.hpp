#pragma once

#include <span>
#include <vector>

#include "pages/column/run.hpp"
#include "pages/layout/plan.hpp"

namespace cagepress::pages::column {

/// The whole run at a glance, a week to a row, so that an editor sees its gaps and its rhythm. It refers to the
/// edition and the days, which must outlive it.
class Calendar {
 public:
  Calendar(const edition::Edition& edition, std::span<const Day> days, Extent room);

  /// The smallest room that holds one week.
  static Extent least_room(const edition::Edition& edition, std::span<const Day> days);

  int page_count() const;
  /// `locations` has one element for each puzzle, and `pieces` one for each day.
  frame::Frame page(int index, std::span<const Location> locations, std::span<const Group> pieces) const;

 private:
  frame::Frame summary(std::span<const Group> pieces) const;
  frame::Frame day(const Day& issue, int page, Length width) const;

  const edition::Edition* edition_;
  std::span<const Day> days_;
  Extent room_;
  std::vector<int> weekdays_;     // Those that ever have an issue.
  std::vector<int> week_starts_;  // The first issue of each week that has one, and then the number of issues.
  int weeks_on_page_ = 1;
};

}  // namespace cagepress::pages::column
