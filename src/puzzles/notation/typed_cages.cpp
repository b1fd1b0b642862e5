#include "puzzles/notation/typed_cages.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/text.hpp"
#include "puzzles/model/names.hpp"
#include "puzzles/notation/decode.hpp"
#include "puzzles/notation/lines.hpp"

namespace cagepress::notation {
namespace {

std::optional<Operation> take_sign(std::string_view& text) {
  const std::optional<Operation> operation = parse_operation(text.substr(0, 1));
  if (operation) text.remove_prefix(1);
  return operation;
}

// Sums alone cover each cell with the mean digit. A misprint moves the whole a little; products move it far.
bool adds_up_like_killer(const std::vector<TypedCage>& cages, int side) {
  if (side != 4 && side != 6 && side != 9) return false;
  std::int64_t twice_total = 0;
  std::int64_t twice_expected = 0;
  for (const TypedCage& cage : cages) {
    if (cage.clue.target == 0) continue;
    if (cage.clue.target > side * (side + 1) / 2) return false;
    twice_total += 2 * cage.clue.target;
    twice_expected += (side + 1) * std::ssize(cage.cells);
  }
  const bool covered = twice_expected == side * side * (side + 1);
  return !covered || 25 * std::abs(twice_total - twice_expected) <= twice_expected;
}

}  // namespace

std::optional<TypedClue> take_clue(std::string_view& text) {
  std::string_view rest = text;
  TypedClue clue;
  if (!rest.starts_with('?')) clue.operation = take_sign(rest);
  rest = trimmed(rest);
  if (!take(rest, "?")) {
    const std::size_t length = std::min(rest.find_first_not_of("0123456789"), rest.size());
    clue.target = parse_whole(rest.substr(0, length)).value_or(0);
    if (clue.target == 0) return std::nullopt;
    rest.remove_prefix(length);
  }
  // After a space, an `x` that does not end the line is the next cage's label.
  std::string_view after = trimmed(rest);
  const bool label = rest.starts_with(' ') && after.size() > 1 && is_letter(after.front());
  if (const std::optional<Operation> sign = label ? std::nullopt : take_sign(after)) {
    clue.operation = sign;
    rest = after;
  }
  text = rest;
  return clue;
}

void assemble_cages(std::vector<TypedCage> cages, int side, const Heading& heading, Entry& entry) {
  Kind kind = heading.kind && has_boxes(*heading.kind) ? Kind::killer : Kind::calcudoku;
  const bool bare = std::none_of(cages.begin(), cages.end(), [](const TypedCage& cage) { return cage.clue.operation; });
  if (!heading.kind && bare) {
    if (adds_up_like_killer(cages, side)) kind = Kind::killer;
    entry.warnings.emplace_back(
        has_sum_cages(kind)
            ? "the clues have no signs, so this is read as a Killer; write `Calcudoku` above it if it is one"
            : "the clues have no signs, so this is read as a Calcudoku that hides them; write `Killer` above it if it "
              "is one");
  }
  entry.puzzle = sized_puzzle(kind, side, side);
  for (TypedCage& cage : cages) {
    Operation operation = cage.clue.operation.value_or(Operation::equal);
    if (operation == Operation::equal) operation = operation_without_sign(kind, cage.cells.size());
    std::sort(cage.cells.begin(), cage.cells.end());
    entry.puzzle.cages.push_back({operation, cage.clue.target, std::move(cage.cells)});
  }
}

std::optional<RowColumn> parse_row_column(std::string_view text) {
  const std::string name = lower_case(text);
  const std::size_t middle = name.find('c');
  if (!name.starts_with('r') || middle == std::string::npos || name.size() > 6) return std::nullopt;
  const int row = static_cast<int>(parse_number(std::string_view(name).substr(1, middle - 1)).value_or(0));
  const int column = static_cast<int>(parse_number(std::string_view(name).substr(middle + 1)).value_or(0));
  if (row == 0 || column == 0) return std::nullopt;
  return RowColumn{row - 1, column - 1};
}

}  // namespace cagepress::notation
