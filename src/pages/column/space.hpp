#pragma once

#include <functional>
#include <span>
#include <string>

#include "pages/column/run.hpp"
#include "pages/layout/misfit.hpp"

/// The space that an editor keeps for an issue, and what to say when it is too small.
namespace cagepress::pages::column {

/// A length in both of the trade's units: "19p6 (82.6mm)".
std::string width_text(Length width);

struct LeastWidth {
  Length width{};
  std::string cause{};  ///< "the clues of a 9×9 killer under 6pt"
};

/// That of its widest part.
LeastWidth least_width(const Day& day, const edition::Edition& edition);

/// Refuses the space of the first of these days, with the least height and the least width at which `fits` takes all of
/// them that share that space.
Misfit small_space(const recipe::Recipe& recipe, std::span<const Day> cramped,
                   const std::function<bool(const Day&)>& fits);

}  // namespace cagepress::pages::column
