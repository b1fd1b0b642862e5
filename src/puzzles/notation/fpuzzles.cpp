#include "puzzles/notation/fpuzzles.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "puzzles/model/rules.hpp"
#include "puzzles/notation/decode.hpp"
#include "puzzles/notation/lines.hpp"
#include "puzzles/notation/lz_string.hpp"
#include "puzzles/notation/typed_cages.hpp"
#include "puzzles/notation/variant_words.hpp"
#include "puzzles/notation/variants.hpp"

namespace cagepress::notation {
namespace {

void refuse_other_rules(const JsonValue& object, Entry& entry) {
  std::vector<std::string> rules;
  for (const JsonValue& value : object) {
    const std::string_view key = value.key;
    const bool own = is_one_of(key, {"size", "grid", "killercage", "title", "author", "solution", "ruleset",
                                     "diagonal+", "diagonal-", "extraregion"});
    const bool editors_setting =
        is_one_of(key, {"highlightConflicts", "truecandidatesoptions", "successMessage", "disabledlogic"});
    if (own || editors_setting || !value.says_something()) continue;
    if (key == "cage" || key == "text") {
      entry.warnings.push_back(fmt::format("the `{}` marks are left out; check that they stand for no rule", key));
    } else if (rules.size() < 8) {
      rules.push_back(excerpt(key));
    }
  }
  if (!rules.empty()) throw unmodelled(listed(rules, "and"));
}

std::uint8_t fpuzzles_digit(const JsonValue& value, const Puzzle& puzzle, Cell cell) {
  const std::int64_t digit = value.whole().value_or(-1);
  if (digit < 0 || digit > puzzle.rows) {
    throw Refusal(fmt::format("{} does not hold a digit from 1 to {}", cell_name(puzzle, cell), puzzle.rows));
  }
  return static_cast<std::uint8_t>(digit);
}

void read_fpuzzles_cells(const JsonValue& grid, Entry& entry) {
  Puzzle& puzzle = entry.puzzle;
  const auto misshapen = [&] { return Refusal(fmt::format("`grid` must be {0} rows of {0} cells", puzzle.rows)); };
  if (grid.size != puzzle.rows) throw misshapen();
  Grid values(cell_count(puzzle));
  puzzle.givens = values;
  const std::vector<int> boxes = box_map(puzzle);
  std::vector<std::int64_t> regions(boxes.begin(), boxes.end());
  bool marks_givens = false;
  Cell cell = 0;
  for (const JsonValue& row : grid) {
    if (row.size != puzzle.cols) throw misshapen();
    for (const JsonValue& object : row) {
      if (!object.is(JsonValue::Type::object)) throw Refusal("each cell of `grid` must be an object, such as {}");
      if (object.says("givenPencilMarks")) throw unmodelled("`givenPencilMarks`");
      marks_givens = marks_givens || object.has("given");
      if (object.says("value")) {
        (object.says("given") ? puzzle.givens : values)[cell] = fpuzzles_digit(*object.find("value"), puzzle, cell);
      }
      const JsonValue* region = object.find("region");
      // A region of null leaves the cell in none.
      if (object.has("region")) regions[cell] = region != nullptr ? region->whole().value_or(-1) : -1 - cell;
      ++cell;
    }
  }
  set_regions(regions, puzzle);
  if (std::count(values.begin(), values.end(), 0) == cell_count(puzzle)) return;
  // Some programs never mark their givens.
  (marks_givens ? entry.entries : puzzle.givens) = values;
}

// `key` names the list that holds the object.
std::vector<Cell> fpuzzles_group(const JsonValue& object, std::string_view key, const Puzzle& puzzle) {
  const JsonValue* names = object.find("cells");
  if (names == nullptr) throw Refusal(fmt::format("an item of `{}` has no `cells`", key));
  std::vector<Cell> cells;
  for (const JsonValue& name : *names) {
    const std::optional<RowColumn> at = parse_row_column(name.text);
    if (!at || at->row >= puzzle.rows || at->column >= puzzle.cols) {
      throw Refusal(fmt::format("the cell {} of `{}` is not in the grid", excerpt(name.text), key));
    }
    cells.push_back(at->row * puzzle.cols + at->column);
  }
  std::sort(cells.begin(), cells.end());
  return cells;
}

void read_fpuzzles_houses(const JsonValue& object, Puzzle& puzzle) {
  puzzle.diagonals = object.says("diagonal+");
  if (puzzle.diagonals != object.says("diagonal-")) {
    throw unmodelled(fmt::format("one diagonal without the other (`diagonal{}`)", puzzle.diagonals ? '+' : '-'));
  }
  if (!object.says("extraregion")) return;
  std::vector<std::vector<Cell>> groups;
  for (const JsonValue& item : *object.find("extraregion"))
    groups.push_back(fpuzzles_group(item, "extraregion", puzzle));
  if (groups.empty() || !take_extra_houses(std::move(groups), puzzle).empty()) {
    throw unmodelled("an `extraregion` other than the four windows of a windoku");
  }
}

Cage read_fpuzzles_cage(const JsonValue& object, const Puzzle& puzzle) {
  Cage cage{.cells = fpuzzles_group(object, "killercage", puzzle)};
  if (object.says("value")) {
    const JsonValue& value = *object.find("value");
    cage.target = value.whole().value_or(0);
    if (cage.target < 1) throw unmodelled(fmt::format("the cage clue {}", excerpt(value.text)));
  }
  return cage;
}

void read_fpuzzles_solution(const JsonValue& digits, Entry& entry) {
  if (digits.size != cell_count(entry.puzzle)) throw Refusal("`solution` must list one digit for each cell");
  for (const JsonValue& digit : digits) {
    const bool blank = !digit.says_something() || digit.text == ".";
    entry.solution.push_back(blank ? 0 : fpuzzles_digit(digit, entry.puzzle, static_cast<Cell>(entry.solution.size())));
  }
  // The editor saves whatever was on the board, so a list with gaps is no answer.
  if (std::count(entry.solution.begin(), entry.solution.end(), 0) > 0) entry.solution.clear();
}

// The packed text of a link, up to its next parameter.
std::optional<std::string_view> packed_part(std::string_view line) {
  for (const std::string_view mark : {"load=", "fpuzzlesN", "fpuzN"}) {
    const std::size_t at = line.find(mark);
    if (at == std::string_view::npos) continue;
    const std::string_view packed = line.substr(at + mark.size() - (mark.ends_with('N') ? 1 : 0));
    if (packed.starts_with("N4")) return packed.substr(0, packed.find_first_of("?&#\"<>)"));
  }
  if (line.starts_with("N4Ig") || line.starts_with("N4Sw")) return line;
  return std::nullopt;
}

}  // namespace

bool is_fpuzzles(const JsonValue& object) { return !object.has("kind") && object.has("size") && object.has("grid"); }

void read_fpuzzles(const JsonValue& object, Entry& entry) {
  const JsonValue* size = object.find("size");
  const JsonValue* grid = object.find("grid");
  const std::optional<std::int64_t> side = size != nullptr ? size->whole() : std::nullopt;
  if (!side || grid == nullptr) throw Refusal("this f-puzzles JSON has no `size` or `grid`");
  const bool caged = object.says("killercage");
  Puzzle& puzzle = entry.puzzle = sized_puzzle(caged ? Kind::killer : Kind::sudoku, *side, *side);
  refuse_other_rules(object, entry);
  read_fpuzzles_cells(*grid, entry);
  read_fpuzzles_houses(object, puzzle);
  const JsonValue* prose = object.find("ruleset");
  if (const auto variant = prose != nullptr ? variant_named_in(prose->text, puzzle) : std::nullopt) {
    throw only_in_words("its `ruleset`", *variant);
  }
  if (caged) {
    for (const JsonValue& cage : *object.find("killercage")) puzzle.cages.push_back(read_fpuzzles_cage(cage, puzzle));
  }
  if (const JsonValue* title = object.find("title")) puzzle.name = title->text;
  warn_of_variant(puzzle.name, entry);
  if (object.says("solution")) read_fpuzzles_solution(*object.find("solution"), entry);
}

bool read_fpuzzles_link(std::string_view line, Entry& entry) {
  const std::optional<std::string_view> packed = packed_part(line);
  if (!packed) {
    if (contains(line, "penpa") && contains(line, "p=")) {
      throw Refusal("this is a link of Penpa+, which holds a drawing and not a puzzle that cagepress can read",
                    "type the puzzle as a grid, or set it in f-puzzles and export that link");
    }
    if (!contains(line, "f-puzzles.com/") && !contains(line, "sudokupad.") && !contains(line, "crackingthecryptic.")) {
      return false;
    }
    throw Refusal("this link names a puzzle on a server, or packs it in a way that cagepress does not read",
                  "export it as a full f-puzzles link, which has `?load=` or `/fpuzzles` in it");
  }
  std::string base64 = percent_decoded(*packed);
  std::replace(base64.begin(), base64.end(), ' ', '+');
  const std::string json = lz_string_unpacked(base64);
  try {
    read_fpuzzles(JsonTree(json).root(), entry);
  } catch (Refusal& refusal) {
    refusal.line = 0;  // Lines of the unpacked text mean nothing in the file.
    throw;
  }
  return true;
}

}  // namespace cagepress::notation
