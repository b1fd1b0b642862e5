#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "puzzles/model/names.hpp"
#include "puzzles/model/rules.hpp"
#include "puzzles/notation/decode.hpp"
#include "puzzles/notation/foreign_json.hpp"
#include "puzzles/notation/formats.hpp"
#include "puzzles/notation/fpuzzles.hpp"
#include "puzzles/notation/json.hpp"
#include "puzzles/notation/json_tree.hpp"
#include "puzzles/notation/variant_words.hpp"
#include "puzzles/notation/variants.hpp"

namespace cagepress::notation {
namespace {

using JsonType = JsonValue::Type;

// The largest Kakuro takes about 1 MB when it is spread over lines and indented.
constexpr std::size_t largest_object = 4 * limits::megabyte;

std::int64_t side_field(const JsonValue& object, std::string_view key) {
  const JsonValue* value = object.find(key);
  if (value == nullptr) throw Refusal(fmt::format("this puzzle has no `{}`", key));
  const std::optional<std::int64_t> side = value->whole();
  if (!side) throw Refusal(fmt::format("`{}` must be a whole number", key));
  return *side;
}

std::optional<std::array<std::int64_t, 2>> number_pair(const JsonValue& value) {
  if (!value.is(JsonType::list) || value.size != 2) return std::nullopt;
  const std::optional<std::int64_t> first = (*value.begin()).whole();
  const std::optional<std::int64_t> second = (*++value.begin()).whole();
  if (!first || !second) return std::nullopt;
  return std::array{*first, *second};
}

void read_box(const JsonValue& value, Puzzle& puzzle) {
  if (!has_boxes(puzzle.kind)) throw unmodelled(fmt::format("`box` in a {}", id_of(puzzle.kind)));
  const auto box = number_pair(value);
  const auto fits = [](std::int64_t side) { return side >= 1 && side <= largest_sudoku_side; };
  if (!box || !fits((*box)[0]) || !fits((*box)[1])) throw Refusal("`box` must be [rows, columns], such as [2, 3]");
  puzzle.box_rows = static_cast<int>((*box)[0]);
  puzzle.box_cols = static_cast<int>((*box)[1]);
}

// Its refusals lack a subject, which the caller adds.
Cell read_cell(const JsonValue& value, const Puzzle& puzzle) {
  const auto cell = number_pair(value);
  if (!cell) throw Refusal("has a cell that is not [row, column]");
  const auto [row, column] = *cell;
  if (row < 0 || row >= puzzle.rows || column < 0 || column >= puzzle.cols) {
    throw Refusal(fmt::format("has the cell [{}, {}], outside the grid", row, column), "count cells from 0");
  }
  return static_cast<Cell>(row * puzzle.cols + column);
}

// Adds what `read` makes of each item of the list, and names the item that it refuses: "cage 3".
template <class Item, class Read>
void read_items(const JsonValue& list, std::string_view noun, std::vector<Item>& items, Read read) {
  if (!list.is(JsonType::list)) throw Refusal(fmt::format("`{}` must be a list", list.key));
  items.reserve(list.size);
  for (const JsonValue& value : list) {
    try {
      items.push_back(read(value));
    } catch (const Refusal& fault) {
      throw Refusal(fmt::format("{} {} {}", noun, items.size() + 1, fault.what()), fault.hint);
    }
  }
}

Operation operation_field(const JsonValue& object, const Puzzle& puzzle, const Cage& cage) {
  const JsonValue* value = object.find("op");
  const Operation usual = operation_without_sign(puzzle.kind, cage.cells.size());
  if (value == nullptr || (value->is(JsonType::text) && value->text.empty())) return usual;
  const std::optional<Operation> operation = parse_operation(value->text);
  if (!operation) throw Refusal(fmt::format("has the `op` {}", excerpt(value->text)), "choose + - * / = or ?");
  return cage.cells.size() == 1 && *operation == Operation::equal ? usual : *operation;
}

Cage read_cage(const JsonValue& object, const Puzzle& puzzle) {
  const JsonValue* cells = object.find("cells");
  if (cells == nullptr || !cells->is(JsonType::list)) throw Refusal("has no list of `cells`");
  Cage cage;
  cage.cells.reserve(cells->size);
  for (const JsonValue& value : *cells) cage.cells.push_back(read_cell(value, puzzle));
  if (const JsonValue* target = object.find("target")) {
    cage.target = target->whole().value_or(0);
    if (cage.target < 1) throw Refusal("has a `target` that is not a whole number from 1 up", "write null for none");
  } else if (!object.has("target")) {
    throw Refusal("has no `target`", "write null if no total is shown");
  }
  cage.operation = operation_field(object, puzzle, cage);
  return cage;
}

void read_cages(const JsonValue& list, Puzzle& puzzle) {
  const bool runs = list.key == "runs";
  if (list.size > 0 && runs != has_runs(puzzle.kind)) {
    throw Refusal(fmt::format("a {} has no `{}`", id_of(puzzle.kind), list.key));
  }
  read_items(list, runs ? "run" : "cage", puzzle.cages, [&](const JsonValue& item) { return read_cage(item, puzzle); });
}

Grid read_digit_rows(const JsonValue& rows, const Puzzle& puzzle) {
  const auto misshapen = [&] {
    return Refusal(fmt::format("`{}` must be {} rows of {} digits", rows.key, puzzle.rows, puzzle.cols));
  };
  if (rows.is(JsonType::list) && rows.size == 0) return {};
  if (!rows.is(JsonType::list) || rows.size != puzzle.rows) throw misshapen();
  Grid digits(cell_count(puzzle));
  const Digit top = top_digit(puzzle);
  Cell cell = 0;
  for (const JsonValue& row : rows) {
    if (!row.is(JsonType::list) || row.size != puzzle.cols) throw misshapen();
    for (const JsonValue& value : row) {
      const std::int64_t digit = value.is(JsonType::null) ? 0 : value.whole().value_or(-1);
      if (digit < 0 || digit > top) {
        throw Refusal(fmt::format("{} of `{}` is not a digit from 0 to {}", cell_name(puzzle, cell), rows.key, top));
      }
      digits[cell++] = static_cast<std::uint8_t>(digit);
    }
  }
  return digits;
}

void read_regions(const JsonValue& rows, Puzzle& puzzle) {
  if (!has_boxes(puzzle.kind)) throw unmodelled(fmt::format("jigsaw `regions` in a {}", id_of(puzzle.kind)));
  std::vector<std::int64_t> labels;
  for (const JsonValue& row : rows) {
    for (const JsonValue& region : row) {
      if (const std::optional<std::int64_t> label = region.whole()) labels.push_back(*label);
    }
    if (rows.size != puzzle.rows || row.size != puzzle.cols || labels.empty() || labels.size() % puzzle.cols != 0)
      break;
  }
  if (std::ssize(labels) != cell_count(puzzle)) {
    throw Refusal(fmt::format("`regions` must be {0} rows of {0} numbers", puzzle.rows),
                  "give each cell the number of its region");
  }
  set_regions(labels, puzzle);
}

// `regions` take the place of `box`, whichever comes first.
void read_boxes_or_regions(const JsonValue& object, Entry& entry) {
  Puzzle& puzzle = entry.puzzle;
  const JsonValue* box = object.find("box");
  const bool boxed = box != nullptr && box->says_something();
  if (boxed) read_box(*box, puzzle);
  const JsonValue* regions = object.find("regions");
  if (regions == nullptr || !regions->says_something()) return;
  if (!regions->is(JsonType::list)) {
    entry.warnings.emplace_back("`regions` is left out, since it is not rows of numbers");
    return;
  }
  const int box_rows = puzzle.box_rows;
  read_regions(*regions, puzzle);
  if (boxed && puzzle.regions.empty() && puzzle.box_rows != box_rows) {
    entry.warnings.emplace_back("`box` is left out, since `regions` are boxes of another shape");
  }
}

void read_signs(const JsonValue& list, Puzzle& puzzle) {
  if (!has_signs(puzzle.kind)) {
    throw Refusal(fmt::format("a {} has no `signs`", id_of(puzzle.kind)), "only a futoshiki has, and it has no boxes");
  }
  read_items(list, "sign", puzzle.signs, [&](const JsonValue& pair) {
    if (!pair.is(JsonType::list) || pair.size != 2)
      throw Refusal("is not two cells", "write [[0,0],[0,1]], the smaller first");
    return Sign{read_cell(*pair.begin(), puzzle), read_cell(*++pair.begin(), puzzle)};
  });
}

// Nothing if the value says neither yes nor no.
std::optional<bool> yes_or_no(const JsonValue& value) {
  const std::string word = folded(value.text);
  if (!value.says_something() || is_one_of(word, {"no", "false", "none", "0"})) return false;
  const bool yes = (value.number == 1 && !value.is(JsonType::other_number)) || is_one_of(word, {"yes", "true", "1"});
  return yes ? std::optional(true) : std::nullopt;
}

void read_rule_field(const JsonValue& value, Puzzle& puzzle) {
  const std::string_view key = value.key;
  if (key == "signs" && (has_signs(puzzle.kind) || value.is(JsonType::list))) read_signs(value, puzzle);
  if (key != "diagonals" && key != "windows" && key != "windoku") return;
  const std::optional<bool> wanted = yes_or_no(value);
  // Other words under `windows` are about the computer.
  if (!wanted && (key != "windows" || value.text.empty()))
    throw Refusal(fmt::format("`{}` must be true or false", key));
  if (wanted.value_or(false)) (key == "diagonals" ? puzzle.diagonals : puzzle.windows) = true;
}

// Unknown fields are ignored, but these are known to change the answer, or may name a rule that does.
void check_other_field(const JsonValue& value, Entry& entry) {
  const std::string_view key = value.key;
  const Puzzle& puzzle = entry.puzzle;
  const auto misnamed = [&](std::string_view field) {
    return Refusal(fmt::format("`{}` is not a field of puzzle JSON, and its rule would be lost", key),
                   fmt::format("write {}", field));
  };
  if (is_one_of(key, {"diagonal", "diagonal+", "diagonal-"}) && !puzzle.diagonals) {
    throw misnamed("`\"diagonals\": true` for both diagonals; one alone cannot be checked");
  }
  if (key == "jigsaw" && puzzle.regions.empty()) throw misnamed("`regions`, as rows of numbers");
  if (key == "inequalities") throw misnamed("a futoshiki's `signs`");
  if (is_one_of(key, {"thermometer", "thermometers", "thermos", "arrow", "arrows", "antiknight", "antiking",
                      "nonconsecutive", "kropki"})) {
    throw unmodelled(excerpt(key));
  }
  if (is_one_of(key, {"name", "title", "variant", "variants", "type", "rules", "ruleset", "constraints"})) {
    warn_of_variant(value.text, entry);
    for (const JsonValue& item : value) {
      warn_of_variant(item.text, entry);
      if (const JsonValue* type = item.find("type")) warn_of_variant(type->text, entry);
    }
  }
}

Kind kind_field(const JsonValue& object) {
  const JsonValue* value = object.find("kind");
  const auto choices = [] {
    return "choose " + listed(words_for(all_kinds, [](Kind kind) { return std::string(id_of(kind)); }));
  };
  if (value == nullptr && object.find("error") != nullptr) throw Refusal("this is an error report, not a puzzle");
  if (value == nullptr && !object.has("rows")) {
    throw doubtful(Refusal(
        "this JSON has no `kind`, and is in no format that cagepress reads",
        "`cagepress list formats` shows what can be read; `cagepress generate sudoku --json` shows puzzle JSON"));
  }
  if (value == nullptr) throw Refusal("this puzzle has no `kind`", choices());
  const std::optional<Kind> kind = parse_kind(value->text);
  if (kind) return *kind;
  const bool variant = parse_variant(value->text).value_or(Variant::classic) != Variant::classic;
  throw Refusal(
      fmt::format("{} is not a `kind` that cagepress knows", excerpt(value->text)),
      variant ? "write `sudoku`, and give its rule as `diagonals`, `windows`, `regions` or `grids`" : choices());
}

Puzzle blank_from_fields(const JsonValue& object) {
  const Kind kind = kind_field(object);
  const std::int64_t rows = side_field(object, "rows");
  const std::int64_t cols = side_field(object, "cols");
  const bool samurai_size = rows == samurai_side && cols == samurai_side;
  const JsonValue* grids = object.find("grids");
  constexpr std::string_view samurai_hint =
      R"(a Samurai is a sudoku with "rows": 21, "cols": 21 and "grids": [[0,0],[0,12],[6,6],[12,0],[12,12]])";
  if (grids == nullptr || !grids->is(JsonType::list) || grids->size == 0) {
    if (kind == Kind::sudoku && samurai_size)
      throw Refusal("this 21×21 puzzle has no list of `grids`", std::string(samurai_hint));
    return sized_puzzle(kind, rows, cols);
  }
  Puzzle puzzle = blank_puzzle({Kind::sudoku, Variant::samurai}, 9, 9);
  std::vector<Cell> corners;
  read_items(*grids, "grid", corners, [&](const JsonValue& corner) { return read_cell(corner, puzzle); });
  if (kind == Kind::sudoku && samurai_size && std::ranges::is_permutation(corners, puzzle.grids)) return puzzle;
  throw Refusal("this puzzle has `grids`, but is not laid out as a Samurai", std::string(samurai_hint));
}

// What a build wrote beside the slot. Each pupil's numbers start again, so they name no puzzle.
void read_slot(const JsonValue& object, const JsonValue& slot, Entry& entry) {
  entry.slot = slot.text;
  if (entry.slot.empty()) return;
  if (const JsonValue* level = object.find("level")) entry.level = level->text;
  const JsonValue* field = object.has("pupil") ? nullptr : object.find("number");
  const std::int64_t number = field != nullptr ? field->whole().value_or(0) : 0;
  if (number > 0 && std::in_range<int>(number)) entry.number = static_cast<int>(number);
}

void read_puzzle_object(const JsonValue& object, Entry& entry) {
  if (!object.is(JsonType::object)) throw Refusal("a puzzle in JSON is an object, in braces");
  if (is_fpuzzles(object)) return read_fpuzzles(object, entry);
  if (!object.has("rows") && (read_ipuz(object, entry) || read_gauguin(object, entry))) return;
  Puzzle& puzzle = entry.puzzle = blank_from_fields(object);
  const Kind kind = puzzle.kind;
  std::vector<const JsonValue*> others;
  for (const JsonValue& value : object) {
    const std::string_view key = value.key;
    if (value.is(JsonType::null)) continue;
    if (key == "kind" || key == "rows" || key == "cols" || key == "box") continue;
    if (key == "cages" || key == "runs") {
      read_cages(value, puzzle);
    } else if (key == "givens" || key == "solution" || key == "entries") {
      (key == "givens"     ? puzzle.givens
       : key == "solution" ? entry.solution
                           : entry.entries) = read_digit_rows(value, puzzle);
    } else if (key == "date") {
      entry.date = value.text;
    } else if (key == "slot") {
      read_slot(object, value, entry);
    } else if (key == "name") {
      puzzle.name = value.is(JsonType::whole) ? std::to_string(*value.whole()) : value.text;
      others.push_back(&value);
    } else if (value.says_something()) {
      read_rule_field(value, puzzle);
      others.push_back(&value);
    }
  }
  read_boxes_or_regions(object, entry);
  for (const JsonValue* value : others) check_other_field(*value, entry);
  const std::string_view clues = has_cages(kind) ? "cages" : has_signs(kind) ? "signs" : "givens";
  if (!has_runs(kind) && puzzle.cages.empty() && object.find(clues) == nullptr) {
    throw Refusal(fmt::format("this puzzle has no `{}`", clues));
  }
}

// Where the object at the start of `text` closes, if it does. Giving up just past the nesting limit means that no
// byte is scanned for more than that many unclosed objects, so that a damaged file still takes linear time.
std::optional<std::size_t> object_length(std::string_view text) {
  text = text.substr(0, largest_object);
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '"') {
      for (++at; at < text.size() && text[at] != '"' && text[at] != '\n'; ++at) at += text[at] == '\\' ? 1 : 0;
    } else if (c == '{' || c == '[') {
      if (++depth > limits::nesting + 1) break;
    } else if ((c == '}' || c == ']') && --depth == 0) {
      return at + 1;
    }
  }
  return std::nullopt;
}

// The rest of a broken object: the lines that are indented further than its first, or carry on its punctuation.
std::string_view skip_broken_object(Lines& lines) {
  const std::string_view text = lines.rest();
  const std::size_t indent = lines.raw().find_first_not_of(" \t");
  const bool spread = lines.line().size() == 1;
  for (lines.advance(); !lines.line().empty(); lines.advance()) {
    const char first = lines.line().front();
    const bool inside = spread && lines.raw().find_first_not_of(" \t") > indent;
    if (!inside && !contains("\"]}", first)) break;
  }
  return trimmed(text.substr(0, text.size() - lines.rest().size()));
}

}  // namespace

bool read_json(Lines& lines, Entry& entry) {
  if (!lines.line().starts_with('{')) return false;
  const int first_line = lines.number();
  const std::optional<std::size_t> length = object_length(lines.rest());
  std::optional<JsonTree> tree;
  if (length) {
    Lines after = lines;
    after.advance_bytes(*length);
    const bool alone = after.line().empty() || contains(",]{", after.line().front());
    try {
      if (alone) tree.emplace(lines.rest().substr(0, *length), first_line);
    } catch (const Refusal&) {
      // In a list on one line, the objects after it can still be read.
      if (after.number() == first_line && after.line().starts_with(",{\"kind\"")) {
        lines = after;
        throw;
      }
    }
    if (tree) lines = after;
  }
  if (!tree) {
    const std::string_view text = skip_broken_object(lines);
    if (text.size() > largest_object) throw Refusal("this JSON object is past the limit of 4 MB");
    try {
      tree.emplace(text, first_line);
    } catch (Refusal& refusal) {
      refusal.doubtful = !trimmed(text.substr(1)).starts_with('"') && !contains(text, "kind");
      throw;
    }
  }
  read_puzzle_object(tree->root(), entry);
  return true;
}

bool skip_json_punctuation(Lines& lines) {
  const std::string_view raw = lines.raw();
  const std::size_t length = std::min(raw.find_first_not_of("[], \t"), raw.size());
  const std::string_view marks = trimmed(raw.substr(0, length));
  if (marks.empty() || marks.size() > 3 || (length < raw.size() && raw[length] != '{')) return false;
  if (marks.starts_with(",,")) return false;
  lines.advance_bytes(length);
  return true;
}

Entry json_puzzle(const JsonValue& object) {
  Entry entry{.line = 1};
  try {
    read_puzzle_object(object, entry);
    finish(entry);
  } catch (const Refusal& refusal) {
    reject(entry, refusal);
  }
  return entry;
}

Entry parse_json_puzzle(std::string_view text) {
  try {
    return json_puzzle(JsonTree(text).root());
  } catch (const Refusal& refusal) {
    Entry entry{.line = 1};
    reject(entry, refusal);
    return entry;
  }
}

}  // namespace cagepress::notation
