#pragma once

#include <string>

#include "puzzles/model/step.hpp"
#include "words/language/language.hpp"

namespace cagepress::words {

/// The steps as numbered paragraphs for a terminal, wrapped to `width` characters, with runs of singles gathered
/// together. It says so if the trace does not finish. Ends in a line break.
std::string walkthrough_text(const Puzzle& puzzle, const Trace& trace, const Language& language, int width = 80);

/// How a trace ends: that the grid is full, or why it is not.
std::string ending_text(const Puzzle& puzzle, const Trace& trace, const Language& language);

/// A hint for a terminal: where to look, and then `steps`, which end in one new digit. Ends in a line break.
std::string hint_text(const Puzzle& puzzle, const std::vector<Step>& steps, const Language& language, int width = 80);

}  // namespace cagepress::words
