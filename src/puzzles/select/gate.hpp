#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "cagepress/puzzle.hpp"
#include "puzzles/model/technique.hpp"
#include "puzzles/model/verified.hpp"

namespace cagepress::select {

/// Why the gate turned a puzzle away.
struct Refusal {
  enum class Reason : std::uint8_t {
    malformed,
    no_answer,
    several_answers,
    out_of_budget,  ///< The search could not settle how many answers there are.
    beyond,         ///< One answer, which the techniques cannot reach.
    disagreement,   ///< The two solvers differ: a fault in this program.
  };
  Reason reason = Reason::malformed;
  std::string message{};  ///< Follows the puzzle's name: "has more than one answer".
  std::string hint{};
};

/// The gate. Takes any puzzle, well formed or not, and may be called from several threads.
std::variant<Verified, Refusal> verify(Puzzle puzzle);

}  // namespace cagepress::select
