#pragma once

#include <optional>
#include <vector>

#include "pages/column/rows.hpp"

/// The rules, the credit and the answers of an issue, in one box.
namespace cagepress::pages::column {

/// What a box is to hold.
struct Holding {
  bool words = false;
  bool answers = false;
};

/// The answers at one size, in every number of rows.
std::vector<Rows> answer_rows(const Demands& demands, Length side);

struct Notes {
  Length height{};
  Length measure{};               ///< Of the words.
  const Rows* answers = nullptr;  ///< One of those on offer, or null.
  Length answers_width{};
  bool beside = false;  ///< Otherwise the answers are under the words.
};

/// The shallowest setting that fits in `room`, with one of `answers`.
std::optional<Notes> notes_in(const Demands& demands, Extent room, Holding holding, const std::vector<Rows>& answers,
                              Length least_measure);

/// Gives `arrangement` the spots of what `box` holds. The words start at its top, and the credit ends at its foot.
void place_notes(const Demands& demands, const Notes& notes, const frame::Box& box, Arrangement& arrangement);

}  // namespace cagepress::pages::column
