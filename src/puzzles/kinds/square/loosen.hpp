#pragma once

#include <optional>

#include "puzzles/kinds/square/calcudoku.hpp"

namespace cagepress::kinds::square {

/// Whether `loosen_calcudoku` is the better way to a request.
bool suits_loosening(const Request& request);

/// One try at a Calcudoku that needs a what-if. The plain techniques finish nearly every draft that has one answer, and
/// each of their solves is costly and tells `refine` nothing of which way to go. So this makes only changes that loosen
/// the clues, and looks for a second answer near each change before it solves the whole grid.
std::optional<CalcudokuDraft> loosen_calcudoku(const Request& request, Random& random);

}  // namespace cagepress::kinds::square
