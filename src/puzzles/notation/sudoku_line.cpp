#include "puzzles/notation/sudoku_line.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "puzzles/model/rules.hpp"
#include "puzzles/notation/alphabet.hpp"
#include "puzzles/notation/decode.hpp"
#include "puzzles/notation/lines.hpp"
#include "puzzles/notation/variant_words.hpp"
#include "puzzles/notation/variants.hpp"

namespace cagepress::notation {
namespace {

// Longer than any row of a grid and any ordinary number, and a little short of a 4×4 Sudoku.
constexpr std::size_t shortest_attempt = 14;

bool is_cell_mark(char c) { return is_digit(c) || is_empty_mark(c); }

std::size_t cell_marks_in(std::string_view field) { return std::count_if(field.begin(), field.end(), is_cell_mark); }

int side_for_cells(std::size_t count) {
  for (const std::size_t side : {4, 6, 8, 9, 12, 16, 25}) {
    if (side * side == count) return static_cast<int>(side);
  }
  return 0;
}

// A jigsaw may also have a side that makes no boxes.
int side_for_regions(std::size_t count) { return count == 25 ? 5 : count == 49 ? 7 : side_for_cells(count); }

// The cells of a line that sets off each cell, box row or row: 81, or those of a large grid with its letters.
std::string joined_groups(const std::vector<std::string_view>& fields) {
  std::string cells;
  for (const std::string_view field : fields) {
    if (field.size() != fields.front().size() || cells.size() > 256) return "";
    cells += field;
  }
  const int side = side_for_cells(cells.size());
  if (side > largest_side) return has_letter(cells) && std::ssize(fields.front()) <= side ? cells : "";
  const bool puzzle = cell_marks_in(cells) == cells.size() && cells.find_first_of(".0") != std::string::npos;
  return side == 9 && puzzle ? cells : "";
}

void read_large_cells(const TypedCells& marks, Entry& entry) {
  const int side = side_for_cells(marks.size());
  entry.puzzle = sized_puzzle(Kind::sudoku, side, side);
  entry.alphabet = alphabet_of(marks, side);
  entry.puzzle.givens = digits_in(marks, side, entry.alphabet);
}

// A large grid whose every cell is set off, as numbers of two digits must be.
bool read_listed_cells(std::string_view text, Entry& entry) {
  const TypedCells marks = marks_in_row(text);
  const auto is_short = [](const std::string& mark) { return mark.size() <= 2; };
  if (side_for_cells(marks.size()) <= largest_side || !std::ranges::all_of(marks, is_short)) return false;
  if (std::ranges::none_of(marks, is_past_nine)) return false;
  read_large_cells(marks, entry);
  return true;
}

void read_line_cells(std::string_view cells, int side, Entry& entry) {
  if (side > largest_side) return read_large_cells(single_marks(cells), entry);
  if (side == 0 && cells.size() > 100 && !std::ranges::all_of(cells, is_cell_mark)) {
    throw Refusal(fmt::format("this line has {} cells, but a 12×12 Sudoku has 144 and a 16×16 has 256", cells.size()),
                  "write . for every empty cell");
  }
  const std::size_t stray = std::find_if_not(cells.begin(), cells.end(), is_cell_mark) - cells.begin();
  if (stray < cells.size()) {
    throw Refusal(fmt::format("cell {} of this Sudoku is not a digit: {}", stray + 1, excerpt(cells.substr(stray))),
                  "write 1 to 9 for a given, and . or 0 for an empty cell");
  }
  if (side == 0) {
    throw Refusal(fmt::format("this line has {} cells, but a Sudoku has 81", cells.size()),
                  "write . or 0 for every empty cell; other grids have 16, 36, 64, 144 or 256, and a number of two "
                  "digits needs spaces around every cell");
  }
  entry.puzzle = sized_puzzle(Kind::sudoku, side, side);
  entry.puzzle.givens = typed_digits(cells);
}

// `3.05E+78`: all that a spreadsheet keeps of a long run of digits.
bool is_rounded_grid(std::string_view field) {
  const std::size_t mark = field.find_first_of("eE");
  if (mark == std::string_view::npos || mark == 0 || !made_of(field.substr(0, mark), "0123456789.")) return false;
  const std::string_view power = field.substr(mark + 1);
  return power.size() == 3 && power.front() == '+' && is_digit(power[1]) && is_digit(power[2]);
}

bool is_all_digits(std::string_view field) {
  if (const int side = side_for_cells(field.size()); side > largest_side) {
    // There, one cell of each row may be the digit 0.
    return std::ranges::count(field, '0') <= side &&
           std::ranges::all_of(field, [](char c) { return c == '0' || !is_empty_mark(c); });
  }
  return std::ranges::all_of(field, [](char c) { return c >= '1' && c <= '9'; });
}

Refusal unread_record() {
  return doubtful(Refusal("this line holds cages or other clues in columns that cagepress does not read",
                          "write a Killer or Calcudoku as a grid of letters, a cage list or JSON; `cagepress list "
                          "formats` shows them all"));
}

// Takes out any field that has a label for each cell. Regions come back; cages cannot be read from such a record.
std::vector<std::int64_t> take_regions(std::vector<std::string_view>& fields) {
  std::vector<std::int64_t> regions;
  std::erase_if(fields, [&](std::string_view field) {
    const int side = side_for_regions(field.size());
    if (side == 0) return false;
    // Areas have equal neighbours within two rows.
    const std::string_view top = field.substr(0, 2 * side);
    const auto pair = [](char a, char b) { return a == b && !is_empty_mark(a); };
    if (std::adjacent_find(top.begin(), top.end(), pair) == top.end()) return false;
    std::vector<std::int64_t> labels(field.size());
    std::ranges::transform(field, labels.begin(), [](char c) { return is_empty_mark(c) && !is_letter(c) ? 0 : c; });
    if (marks_out_regions(labels, side)) {
      regions = std::move(labels);
      return true;
    }
    if (side == side_for_cells(field.size()) && marks_out_areas(labels, side)) throw unread_record();
    return false;
  });
  return regions;
}

// HoDoKu puts `+` before each digit that the player has placed.
bool read_placed_digits(const std::vector<std::string_view>& fields, Entry& entry) {
  for (const std::string_view field : fields) {
    if (field.size() <= 81 || field.ends_with('+') || cell_marks_in(field) != 81) continue;
    if (std::ranges::count(field, '+') != std::ssize(field) - 81) continue;
    entry.puzzle = sized_puzzle(Kind::sudoku, 9, 9);
    Grid entries;
    for (std::size_t at = 0; at < field.size(); ++at) {
      if (field[at] == '+') continue;
      const bool placed = at > 0 && field[at - 1] == '+';
      const auto digit = static_cast<std::uint8_t>(is_digit(field[at]) ? field[at] - '0' : 0);
      entry.puzzle.givens.push_back(placed ? 0 : digit);
      entries.push_back(placed ? digit : 0);
    }
    set_entries(std::move(entries), entry);
    return true;
  }
  return false;
}

// The answer may stand in any other field. Nothing that could be a grid or a list of clues is passed over in silence.
void read_other_fields(const std::vector<std::string_view>& fields, std::string_view cells, bool from_solver,
                       Entry& entry) {
  bool left_out = false;
  int numbers = 0;
  for (const std::string_view field : fields) {
    if (field.data() == cells.data()) continue;
    if (field.size() == cells.size() && entry.solution.empty() && is_all_digits(field)) {
      const int side = entry.puzzle.rows;
      entry.solution = side > largest_side ? digits_in(single_marks(field), side, entry.alphabet) : typed_digits(field);
      continue;
    }
    const bool grid = field.size() == cells.size() && cell_marks_in(field) == field.size() &&
                      field.find_first_of(".0") != std::string_view::npos;
    left_out = left_out || grid || is_rounded_grid(field) ||
               (field.size() >= 70 && (field.data() > cells.data() || has_digit(field)));
    numbers += field.size() <= 5 && has_digit(field) ? 1 : 0;
  }
  // Ratings and dates make a few numbers. Cages make many, and leave the Sudoku beside them empty or are its answer.
  const bool clues = numbers > 2 * entry.puzzle.rows && !from_solver;
  if (clues && (is_all_digits(cells) || std::ranges::all_of(cells, is_empty_mark))) throw unread_record();
  if (clues)
    entry.warnings.emplace_back("the many numbers beside this Sudoku are left out; check that they are no clues");
  if (left_out) {
    entry.warnings.emplace_back(
        "a field that looks like this puzzle's answer, or like another puzzle, is not a full grid, and is left out");
  }
}

}  // namespace

bool holds_sudoku_line(std::string_view line) {
  std::size_t run = 0;
  return std::ranges::any_of(line, [&](char c) {
    run = is_cell_mark(c) ? run + 1 : 0;
    return run == 16;
  });
}

Grid typed_digits(std::string_view cells) {
  Grid digits(cells.size());
  std::transform(cells.begin(), cells.end(), digits.begin(), [](char c) { return is_digit(c) ? c - '0' : 0; });
  return digits;
}

bool read_sudoku_line(std::string_view line, Entry& entry) {
  if (is_rounded_grid(line.substr(0, line.find_first_of(";\t"))) || is_rounded_grid(line.substr(0, line.find(',')))) {
    throw Refusal("a spreadsheet has rounded this Sudoku to a number, and its digits are lost",
                  "format the column as text before pasting, or write . for an empty cell");
  }
  if (line.size() < shortest_attempt) return false;
  const std::string text = plain(line);
  if (is_rule(text)) return false;
  std::vector<std::string_view> fields = words_of(text, " \t,;:|/=\"'#[]&");
  if (fields.size() > 16 && text.size() > 144 && read_listed_cells(text, entry)) return true;
  if (contains(text, '+') && read_placed_digits(fields, entry)) return true;
  const std::string joined = fields.size() > 1 ? joined_groups(fields) : "";
  if (!joined.empty()) fields = {joined};

  const std::vector<std::int64_t> regions = fields.size() > 1 ? take_regions(fields) : std::vector<std::int64_t>{};

  // A field that could be a grid beats one that is merely long, such as a hash; otherwise the first and longest wins.
  const auto merit = [](std::string_view field) -> std::size_t {
    const std::size_t marks = field.size() < shortest_attempt ? 0 : cell_marks_in(field);
    const bool large = side_for_cells(field.size()) > largest_side;
    const bool lettered =
        large ? 3 * marks > field.size() || std::ranges::all_of(field, is_letter)
              : field.size() > 140 && field.size() < 260 && 3 * std::ranges::count(field, '.') > std::ssize(field);
    if (!lettered && 10 * marks < 9 * field.size()) return 0;
    return field.size() >= 70 ? 81 : field.size();
  };
  auto best = fields.end();
  std::size_t most = 0;
  for (auto field = fields.begin(); field != fields.end(); ++field) {
    if (const std::size_t value = merit(*field); value > most + 2) {
      most = value;
      best = field;
    }
  }
  if (best == fields.end()) return false;
  // The answer's column may come first.
  if (is_all_digits(*best)) {
    const auto puzzle = std::find_if(
        best, fields.end(), [&](std::string_view field) { return merit(field) + 2 >= most && !is_all_digits(field); });
    if (puzzle != fields.end()) best = puzzle;
  }

  const bool jigsaw = regions.size() == best->size();
  const int side = jigsaw ? side_for_regions(best->size()) : side_for_cells(best->size());
  try {
    read_line_cells(*best, side, entry);
    if (side < 9) finish(entry);
  } catch (Refusal& refusal) {
    // Any table may hold long numbers.
    refusal.doubtful = best->size() < 70 && (fields.size() > 1 || !contains(*best, ".."));
    throw;
  }
  if (jigsaw) set_regions(regions, entry.puzzle);
  if (const std::size_t scheme = text.find("://"); scheme != std::string::npos) {
    // A link that holds the puzzle is no title: its words are meant.
    const std::string_view link = std::string_view(text).substr(scheme, text.find_first_of(" \t,;", scheme) - scheme);
    const std::optional<VariantWords> variant =
        contains(link, *best) ? variant_named_in_link(link, entry.puzzle) : std::nullopt;
    if (variant) throw only_in_words("this link", *variant);
  }
  read_other_fields(fields, *best, line.starts_with(':') || contains(line, "Round: "), entry);
  return true;
}

std::string sudoku_line(const Puzzle& puzzle) {
  refuse_variants_but({}, puzzle);
  const bool usual = puzzle.box_rows == blank_puzzle(Kind::sudoku, puzzle.rows, puzzle.cols).box_rows;
  if (!usual || side_for_cells(cell_count(puzzle)) == 0) {
    throw Refusal(
        fmt::format("a line cannot say that boxes are {} rows by {} columns", puzzle.box_rows, puzzle.box_cols));
  }
  std::string line(cell_count(puzzle), ' ');
  for (Cell cell = 0; cell < cell_count(puzzle); ++cell) {
    line[cell] = ".123456789ABCDEFG"[given_at(puzzle, cell)];
  }
  if (has_letter(line) && !has_digit(line)) throw Refusal("with no given under 10, its letters would be in doubt");
  return line;
}

}  // namespace cagepress::notation
