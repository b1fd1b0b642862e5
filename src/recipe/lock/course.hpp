#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "recipe/lock/slot_table.hpp"

/// What the slots of worksheets with `weeks` need.
namespace cagepress::recipe {

struct ResizedCourse {
  SlotInputs inputs{};
  std::string note{};  ///< For the user, if `weeks` has just changed or the course stops early.
};

/// Spreading a range over more or fewer weeks would change the work of weeks that have been handed out. So a pupil
/// whose lock holds the same range keeps its pace: a shorter course stops early, and a longer one stays at the top.
/// Nothing if that changes nobody's requests. Throws Error for a damaged or later lock.
std::optional<ResizedCourse> as_resized_course(const SlotInputs& inputs);

/// Deals each pupil's fresh puzzles of one request out to their weeks in order of score.
void rise_through_weeks(SlotTable& table);

/// Puts worksheets' puzzles in printed order. Pupils who share a sheet need not be neighbours.
void sort_by_week_and_pupil(std::span<const SlotSet> sets, std::vector<Numbered>& puzzles);

}  // namespace cagepress::recipe
