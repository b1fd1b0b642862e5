#pragma once

#include <optional>
#include <vector>

#include "cagepress/cagepress.hpp"
#include "puzzles/notation/entry.hpp"
#include "puzzles/search/proofread.hpp"

namespace cagepress::api {

/// Throws Error unless the puzzle is well formed and `entries` is empty or fits it.
void require_well_formed(const Puzzle& puzzle, const Grid& entries);

/// The one answer of a well-formed puzzle. Throws Error (unmet), at `place`, if it has none or several.
Grid only_answer(const Puzzle& puzzle, const Place& place = {});

/// Everything that `check` finds out about an entry.
struct Inspection {
  CheckReport report{};
  bool wrong_stored_solution = false;
  std::optional<std::vector<search::Given>> repair{};  ///< For `multiple`, if one was found.
  search::Diagnosis diagnosis{};                       ///< For `none`.

  bool sound() const { return report.verdict == Verdict::unique && !wrong_stored_solution; }
};

/// Checks a readable entry and, where it is unsound, proof-reads it.
Inspection inspect(const notation::Entry& entry, bool grade);

}  // namespace cagepress::api
