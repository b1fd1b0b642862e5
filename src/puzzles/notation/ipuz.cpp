#include <fmt/format.h>

#include <algorithm>

#include "puzzles/model/names.hpp"
#include "puzzles/model/rules.hpp"
#include "puzzles/notation/foreign_json.hpp"
#include "puzzles/notation/lines.hpp"
#include "puzzles/notation/typed_cages.hpp"
#include "puzzles/notation/variant_words.hpp"
#include "puzzles/notation/variants.hpp"

namespace cagepress::notation {
namespace {

// The last word of each kind: `killersudoku` for `http://ipuz.org/sudoku/killersudoku#1`.
std::vector<std::string_view> ipuz_kinds(const JsonValue& list) {
  std::vector<std::string_view> kinds;
  for (const JsonValue& value : list) kinds.push_back(value.text);
  if (kinds.empty()) kinds.push_back(list.text);
  for (std::string_view& kind : kinds) {
    kind = kind.substr(0, kind.find('#'));
    kind = kind.substr(kind.rfind('/') + 1);
    if (is_one_of(kind, {"sudoku", "killersudoku", "calcudoku", "diagonalsudoku", "hypersudoku", "jigsawsudoku"}))
      continue;
    throw Refusal(fmt::format("this ipuz puzzle is a {}; only Sudoku, Killer and Calcudoku are read", excerpt(kind)));
  }
  return kinds;
}

// How the file writes its cells.
struct IpuzSymbols {
  std::string empty = "0";
  std::string_view charset{};  // Only of a grid with more than nine digits.

  // -1 if it is no digit.
  std::int64_t digit(const JsonValue& value) const {
    const std::string symbol =
        value.is(JsonValue::Type::whole) ? std::to_string(value.number) : std::string(value.text);
    if (symbol == empty || value.is(JsonValue::Type::list) || (symbol.empty() && !value.says_something())) return 0;
    if (symbol.size() == 1 && contains(charset, symbol)) return static_cast<std::int64_t>(charset.find(symbol)) + 1;
    return charset.empty() || charset.starts_with("123456789") || symbol == "0" ? value.whole().value_or(-1) : -1;
  }
};

IpuzSymbols ipuz_symbols(const JsonValue& object, int side) {
  IpuzSymbols symbols;
  if (const JsonValue* empty = object.find("empty")) {
    symbols.empty = empty->is(JsonValue::Type::whole) ? std::to_string(empty->number) : std::string(empty->text);
  }
  const JsonValue* charset = object.find("charset");
  if (charset == nullptr || charset->text == std::string_view("123456789").substr(0, side)) return symbols;
  if (side <= largest_side || std::ssize(charset->text) != side) {
    throw unmodelled(fmt::format("the `charset` {}", excerpt(charset->text)));
  }
  if (symbols.empty.size() == 1 && contains(charset->text, symbols.empty)) {
    throw Refusal(fmt::format("{} is both in the `charset` and the mark of an empty cell", excerpt(symbols.empty)),
                  "set `empty` to another mark, such as \".\"");
  }
  symbols.charset = charset->text;
  return symbols;
}

Grid ipuz_digits(const JsonValue& rows, const IpuzSymbols& symbols, const Puzzle& puzzle) {
  Grid digits;
  for (const JsonValue& row : rows) {
    if (rows.size != puzzle.rows || row.size != puzzle.cols) {
      throw Refusal(fmt::format("`{0}` must be {1} rows of {1} cells", rows.key, puzzle.rows));
    }
    for (const JsonValue& cell : row) {
      // A style may draw a sign, a bar or a shade that stands for a rule.
      if (rows.key == "puzzle" && cell.says("style")) throw unmodelled("cells with a `style`");
      const JsonValue* inner = cell.find(rows.key == "puzzle" ? "given" : "value");
      const std::int64_t digit = symbols.digit(inner != nullptr ? *inner : cell);
      if (digit < 0 || digit > puzzle.rows) {
        throw Refusal(fmt::format("{} of `{}` is not a digit from 0 to {}",
                                  cell_name(puzzle, static_cast<Cell>(digits.size())), rows.key, puzzle.rows));
      }
      digits.push_back(static_cast<std::uint8_t>(digit));
    }
  }
  return digits;
}

// Each is `[column, row]`, as written.
std::vector<RowColumn> ipuz_cells(const JsonValue& cage) {
  const auto numbers = [](const JsonValue& list, int wanted) {
    std::vector<int> found;
    for (const JsonValue& value : list) {
      const std::int64_t number = value.whole().value_or(-1);
      if (number >= 0 && number <= largest_sudoku_side) found.push_back(static_cast<int>(number));
    }
    if (list.size != wanted || std::ssize(found) != wanted)
      throw Refusal("a cage or zone has a cell that is not in the grid");
    return found;
  };
  std::vector<RowColumn> cells;
  if (const JsonValue* list = cage.find("cells")) {
    for (const JsonValue& cell : *list) cells.push_back({numbers(cell, 2)[1], numbers(cell, 2)[0]});
  } else if (const JsonValue* rectangle = cage.find("rect")) {
    const std::vector<int> corners = numbers(*rectangle, 4);
    for (int row = corners[1]; row <= corners[3]; ++row) {
      for (int column = corners[0]; column <= corners[2]; ++column) cells.push_back({row, column});
    }
  }
  return cells;
}

// The least and the greatest row or column that these cages or zones name.
std::pair<int, int> ipuz_extent(const JsonValue& groups, int side) {
  int least = side;
  int most = 0;
  for (const JsonValue& group : groups) {
    for (const RowColumn cell : ipuz_cells(group)) {
      least = std::min({least, cell.row, cell.column});
      most = std::max({most, cell.row, cell.column});
    }
  }
  return {least, most};
}

std::vector<Cell> ipuz_group(const JsonValue& group, int origin, int side) {
  std::vector<Cell> cells;
  for (const auto [row, column] : ipuz_cells(group)) cells.push_back((row - origin) * side + column - origin);
  std::ranges::sort(cells);
  return cells;
}

// Returns whether they hold regions, which they may if the puzzle does not ask for boxes.
bool read_ipuz_zones(const JsonValue& zones, bool boxes, Puzzle& puzzle) {
  // Windows do not reach the edge, but keep one cell from it.
  const auto [least, most] = ipuz_extent(zones, puzzle.rows);
  const int origin = least == 0 || (least == 1 && most < puzzle.rows) ? 0 : 1;
  if (most - origin >= puzzle.rows) throw Refusal("the `zones` do not fit the grid");
  std::vector<std::vector<Cell>> groups;
  for (const JsonValue& zone : zones) groups.push_back(ipuz_group(zone, origin, puzzle.rows));
  if (groups.empty() || !has_boxes(puzzle.kind)) throw unmodelled("these `zones`");
  groups = take_extra_houses(std::move(groups), puzzle);
  if (groups.empty()) return false;
  if (boxes || std::ssize(groups) != puzzle.rows) {
    throw unmodelled("`zones` other than both diagonals, the four windows, or regions in place of `boxes`");
  }
  set_regions(groups, puzzle);
  return true;
}

void read_ipuz_cages(const JsonValue& cages, bool signs_shown, Puzzle& puzzle) {
  // Programs differ on whether cells count from 0 or from 1. Cages that reach the edge show which.
  const auto [least, most] = ipuz_extent(cages, puzzle.rows);
  if (most > puzzle.rows || (least == 0) == (most == puzzle.rows)) {
    throw Refusal("the cages do not fit the grid, or do not show whether cells count from 0 or from 1");
  }
  const int origin = least == 0 ? 0 : 1;
  for (const JsonValue& object : cages) {
    Cage& cage = puzzle.cages.emplace_back(Cage{.cells = ipuz_group(object, origin, puzzle.rows)});
    if (const JsonValue* value = object.find("value")) {
      cage.target = value->whole().value_or(0);
      if (cage.target < 1) throw Refusal("a cage has a `value` that is not a whole number from 1 up");
    }
    cage.operation = operation_without_sign(puzzle.kind, cage.cells.size());
    if (!object.says("operator") || cage.cells.size() == 1) continue;
    const std::string_view sign = object.find("operator")->text;
    const std::optional<Operation> operation = parse_operation(sign);
    if (!operation) throw Refusal(fmt::format("a cage has the `operator` {}", excerpt(sign)), "choose + - * or /");
    if (signs_shown || !has_operations(puzzle.kind)) cage.operation = *operation;
  }
}

}  // namespace

bool read_ipuz(const JsonValue& object, Entry& entry) {
  const JsonValue* version = object.find("version");
  const JsonValue* kinds = object.find("kind");
  if (version == nullptr || kinds == nullptr || !contains(version->text, "ipuz.org")) return false;
  const std::vector<std::string_view> named = ipuz_kinds(*kinds);
  const auto is_a = [&](std::string_view kind) { return std::ranges::count(named, kind) > 0; };
  const JsonValue* givens = object.find("puzzle");
  if (givens == nullptr) throw Refusal("this ipuz puzzle has no `puzzle`");
  const bool caged = object.says("cages");
  const bool zoned = object.says("zones");
  const bool boxed = object.has("boxes") ? object.says("boxes") : !is_a("calcudoku");
  const bool calcudoku = caged && !boxed && (is_a("calcudoku") || !zoned);
  Puzzle& puzzle = entry.puzzle = sized_puzzle(calcudoku ? Kind::calcudoku
                                               : caged   ? Kind::killer
                                                         : Kind::sudoku,
                                               givens->size, givens->size);
  puzzle.diagonals = is_a("diagonalsudoku");
  puzzle.windows = is_a("hypersudoku");
  const bool regions = zoned && read_ipuz_zones(*object.find("zones"), object.says("boxes"), puzzle);
  if (is_a("jigsawsudoku") && !regions) throw Refusal("this ipuz jigsaw has no `zones` for its regions");
  if ((!calcudoku && !boxed && !regions) || (!caged && (is_a("killersudoku") || is_a("calcudoku")))) {
    throw Refusal("this ipuz puzzle lacks its `boxes` or its `cages`");
  }

  const IpuzSymbols symbols = ipuz_symbols(object, puzzle.rows);
  puzzle.givens = ipuz_digits(*givens, symbols, puzzle);
  const bool signs_shown = !object.has("showoperators") || object.says("showoperators");
  if (caged) read_ipuz_cages(*object.find("cages"), signs_shown, puzzle);
  if (const JsonValue* solution = object.find("solution")) entry.solution = ipuz_digits(*solution, symbols, puzzle);
  if (const JsonValue* saved = object.find("saved")) set_entries(ipuz_digits(*saved, symbols, puzzle), entry);
  for (const JsonValue& value : object) {
    if (value.key == "title") puzzle.name = value.text;
    if (is_one_of(value.key, {"title", "intro", "notes"})) warn_of_variant(value.text, entry);
  }
  return true;
}

}  // namespace cagepress::notation
