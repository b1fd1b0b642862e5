#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "puzzles/model/rules.hpp"
#include "puzzles/search/proofread.hpp"

namespace cagepress::search {
namespace {

/// A target as the grid shows it.
std::string printed_clue(Kind kind, Operation operation, std::int64_t target) {
  constexpr std::array signs{"+", "−", "×", "÷", "", ""};
  return fmt::format("{}{}", target, has_operations(kind) ? signs[static_cast<int>(operation)] : "");
}

}  // namespace

std::string describe(const Puzzle& puzzle, ClueId clue) {
  if (clue.type == ClueId::Type::given) {
    return fmt::format("the given {} at {}", given_at(puzzle, clue.index), cell_name(puzzle, clue.index));
  }
  const Cage& cage = puzzle.cages[clue.index];
  const char* noun = !has_runs(puzzle.kind) ? "cage" : runs_across(puzzle, clue.index) ? "across" : "down";
  return fmt::format("the {} {} at {}", printed_clue(puzzle.kind, cage.operation, cage.target), noun,
                     cell_name(puzzle, *std::min_element(cage.cells.begin(), cage.cells.end())));
}

std::string describe(const Puzzle& puzzle, const Misprint& misprint) {
  const Operation operation = misprint.clue.type == ClueId::Type::cage ? misprint.operation : Operation::equal;
  return fmt::format("{} should be {}", describe(puzzle, misprint.clue),
                     printed_clue(puzzle.kind, operation, misprint.value));
}

}  // namespace cagepress::search
