#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cagepress/cagepress.hpp"
#include "puzzles/notation/entry.hpp"
#include "puzzles/search/proofread.hpp"

/// Everything that `check` finds out about an entry, and its words for that.
namespace cagepress::api {

struct Findings {
  CheckReport report{};
  bool wrong_stored_solution = false;
  std::optional<std::vector<search::Given>> repair{};  ///< For `multiple`, if one was found.
  search::Diagnosis diagnosis{};                       ///< For `none`.
  std::optional<Puzzle> with_other_houses{};           ///< For either.
};

Findings proofread(const notation::Entry& entry, bool grade);

/// "killer", "jigsaw sudoku with diagonals"
std::string rules_name(const Puzzle& puzzle);

/// "it has one answer if the diagonals must also hold every digit"
std::string other_houses_text(const Puzzle& puzzle, const Puzzle& other);

/// "totals add up to 404, not 405 as the digits of a full grid do"
std::optional<std::string> miscount(const Puzzle& puzzle);

/// "These two differ at r1c1 and r1c3"
std::string difference_text(const Puzzle& puzzle, const std::vector<Cell>& differing);

std::string repair_sentence(const Puzzle& puzzle, const Findings& found);

std::vector<Cell> clashing_cells(const Puzzle& puzzle, const search::Diagnosis& diagnosis);
std::vector<std::string> clash_sentences(const Puzzle& puzzle, const search::Diagnosis& diagnosis);
/// One for each misprint.
std::vector<std::string> misprint_sentences(const Puzzle& puzzle, const search::Diagnosis& diagnosis);

std::string stored_solution_sentence(const notation::Entry& entry, const CheckReport& report);

}  // namespace cagepress::api
