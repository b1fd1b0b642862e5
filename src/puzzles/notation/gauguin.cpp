#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "puzzles/model/rules.hpp"
#include "puzzles/notation/foreign_json.hpp"
#include "puzzles/notation/lines.hpp"
#include "puzzles/notation/variants.hpp"

namespace cagepress::notation {
namespace {

Refusal damaged_gauguin(std::string_view key) {
  return Refusal(fmt::format("`{}` is missing or wrong in this game of Gauguin", key), "save the game again");
}

const JsonValue& gauguin_field(const JsonValue& object, std::string_view key) {
  const JsonValue* value = object.find(key);
  if (value == nullptr) throw damaged_gauguin(key);
  return *value;
}

std::int64_t gauguin_number(const JsonValue& value, std::string_view key, std::int64_t least, std::int64_t most) {
  const std::int64_t number = value.whole().value_or(-1);
  if (number < least || number > most) throw damaged_gauguin(key);
  return number;
}

std::int64_t gauguin_count(const JsonValue& object, std::string_view key) {
  return gauguin_number(gauguin_field(object, key), key, 1, INT64_MAX);
}

Cage read_gauguin_cage(const JsonValue& object, const Puzzle& puzzle, bool signs_shown) {
  // In the order of Operation.
  constexpr std::array<std::string_view, 5> actions{"ACTION_ADD", "ACTION_SUBTRACT", "ACTION_MULTIPLY", "ACTION_DIVIDE",
                                                    "ACTION_NONE"};
  const auto action = std::ranges::find(actions, gauguin_field(object, "action").text) - actions.begin();
  if (action == std::ssize(actions)) throw damaged_gauguin("action");
  Cage cage{static_cast<Operation>(action), gauguin_count(object, "result")};
  for (const JsonValue& cell : gauguin_field(object, "cellNumbers")) {
    cage.cells.push_back(static_cast<Cell>(gauguin_number(cell, "cellNumbers", 0, cell_count(puzzle) - 1)));
  }
  std::ranges::sort(cage.cells);
  if (!signs_shown || cage.cells.size() == 1) cage.operation = operation_without_sign(puzzle.kind, cage.cells.size());
  return cage;
}

// The game marks a cell that has no digit with null or with a huge number.
Grid gauguin_digits(const JsonValue& cells, std::string_view key, const Puzzle& puzzle) {
  Grid digits(cell_count(puzzle));
  for (const JsonValue& cell : cells) {
    const auto at = gauguin_number(gauguin_field(cell, "cellNumber"), "cellNumber", 0, cell_count(puzzle) - 1);
    const JsonValue* value = cell.find(key);
    const std::int64_t digit = value != nullptr ? value->whole().value_or(0) : 0;
    if (digit > 0 && digit <= largest_side) digits[at] = static_cast<std::uint8_t>(digit);
  }
  return digits;
}

}  // namespace

bool read_gauguin(const JsonValue& object, Entry& entry) {
  const JsonValue* variant = object.find("variant");
  const JsonValue* size = variant != nullptr ? variant->find("gridSize") : nullptr;
  if (size == nullptr) return false;
  const std::int64_t rows = gauguin_count(*size, "height");
  Puzzle& puzzle = entry.puzzle = sized_puzzle(Kind::calcudoku, rows, gauguin_count(*size, "width"));
  const JsonValue& options = gauguin_field(*variant, "options");
  if (const JsonValue* digits = options.find("digitSetting"); digits != nullptr && digits->text != "FIRST_DIGIT_ONE") {
    throw unmodelled(fmt::format("digits other than 1 to {} ({})", puzzle.rows, excerpt(digits->text)));
  }
  const JsonValue* signs = options.find("showOperators");
  for (const JsonValue& cage : gauguin_field(object, "cages")) {
    puzzle.cages.push_back(read_gauguin_cage(cage, puzzle, signs == nullptr || signs->says_something()));
  }
  if (const JsonValue* cells = object.find("cells")) {
    entry.solution = gauguin_digits(*cells, "value", puzzle);
    if (std::ranges::count(entry.solution, 0) > 0) entry.solution.clear();
    set_entries(gauguin_digits(*cells, "userValue", puzzle), entry);
  }
  return true;
}

}  // namespace cagepress::notation
