#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "cagepress/puzzle.hpp"
#include "logic/technique.hpp"
#include "model/names.hpp"

namespace cagepress::selection {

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

/// A puzzle that the techniques finish and in which a separate search finds that answer and no other.
/// Only `verify` makes one.
class Verified {
 public:
  const Puzzle& puzzle() const { return puzzle_; }
  const Grid& solution() const { return solution_; }
  /// As `check` grades it. The level to print is `Numbered::level`.
  Level level() const { return level_; }
  double score() const { return score_; }
  /// Those that its solution uses, easiest first.
  const std::vector<logic::Technique>& techniques() const { return techniques_; }

 private:
  friend std::variant<Verified, Refusal> verify(Puzzle puzzle);
  Verified() = default;

  Puzzle puzzle_;
  Grid solution_;
  Level level_ = Level::easy;
  double score_ = 0;
  std::vector<logic::Technique> techniques_;
};

/// The gate. Takes any puzzle, well formed or not, and may be called from several threads.
std::variant<Verified, Refusal> verify(Puzzle puzzle);

}  // namespace cagepress::selection
