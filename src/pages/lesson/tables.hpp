#pragma once

#include "pages/lesson/worked.hpp"
#include "words/explain/rules.hpp"

namespace cagepress::pages::lesson {

/// The clues that can be made in only one way. Empty if there are none, as in Sudoku.
Blocks forced_tables(const Setting& setting, const words::Guide& guide);

}  // namespace cagepress::pages::lesson
