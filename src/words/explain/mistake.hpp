#pragma once

#include <span>
#include <string>

#include "puzzles/model/breach.hpp"
#include "words/language/language.hpp"

namespace cagepress::words {

/// For the player, as one paragraph: each rule that a wrong entry breaks, or that it breaks none yet, and then that it
/// is wrong. It gives away no digit that the puzzle does not print.
std::string mistake_text(const Puzzle& puzzle, Cell cell, Digit entry, std::span<const Breach> breaches,
                         const Language& language);

}  // namespace cagepress::words
