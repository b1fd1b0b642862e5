#include "puzzles/notation/write.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "base/text.hpp"
#include "cagepress/error.hpp"
#include "puzzles/model/rules.hpp"
#include "puzzles/notation/cage_drawing.hpp"
#include "puzzles/notation/decode.hpp"
#include "puzzles/notation/heading.hpp"
#include "puzzles/notation/json.hpp"
#include "puzzles/notation/kakuro_grid.hpp"
#include "puzzles/notation/killer_string.hpp"
#include "puzzles/notation/sudoku_line.hpp"
#include "puzzles/notation/tatham.hpp"

namespace cagepress::notation {
namespace {

// In the order of Form.
constexpr std::array<std::string_view, 6> form_ids{"json", "text", "line", "tatham", "keen", "solo"};

std::optional<std::string> drawing_of(const Puzzle& puzzle) {
  if (puzzle.kind == Kind::sudoku) return digit_table(puzzle, puzzle.givens);
  if (puzzle.kind == Kind::kakuro) return kakuro_drawing(puzzle);
  return cage_drawing(puzzle);
}

std::string one_line(const Entry& entry, Form form) {
  const Puzzle& puzzle = entry.puzzle;
  if (form == Form::json) {
    JsonLine line(puzzle);
    if (!entry.entries.empty()) line.grid("entries", entry.entries);
    if (!entry.solution.empty()) line.grid("solution", entry.solution);
    return line.str();
  }
  if (form == Form::line) {
    if (!has_boxes(puzzle.kind)) throw Refusal("it is not a Sudoku or a Killer");
    return puzzle.kind == Kind::sudoku ? sudoku_line(puzzle) : killer_string(puzzle);
  }
  if (form == Form::tatham && puzzle.kind == Kind::kakuro) throw Refusal("the collection has no Kakuro");
  const bool keen = form == Form::keen || (form == Form::tatham && puzzle.kind == Kind::calcudoku);
  return keen ? keen_id(puzzle) : solo_id(puzzle);
}

}  // namespace

std::string text_grid(const Puzzle& puzzle, const Extras& extras) {
  std::string text = heading_line(puzzle, extras) + '\n';
  // Runs that no printed grid could show are kept as JSON, which is read under a heading too.
  const std::optional<std::string> drawing = drawing_of(puzzle);
  text += drawing ? *drawing : JsonLine(puzzle).str() + '\n';
  if (!extras.entries.empty()) text += "Entries\n" + digit_table(puzzle, extras.entries);
  if (!extras.solution.empty()) text += "Answer\n" + digit_table(puzzle, extras.solution);
  return text;
}

Form parse_form(std::string_view name) {
  static constexpr std::array<std::pair<std::string_view, Form>, 6> other_names{{{"jsonl", Form::json},
                                                                                 {"txt", Form::text},
                                                                                 {"one-line", Form::line},
                                                                                 {"oneline", Form::line},
                                                                                 {"line81", Form::line},
                                                                                 {"sdm", Form::line}}};
  const std::string word = folded(name);
  for (std::size_t form = 0; form < form_ids.size(); ++form) {
    if (word == form_ids[form]) return static_cast<Form>(form);
  }
  for (const auto& [other, form] : other_names) {
    if (word == other) return form;
  }
  throw Error(Failure::bad_input, fmt::format("`{}` is not a form that cagepress writes", name),
              suggestion(name, {form_ids.begin(), form_ids.end()}));
}

std::string write_entry(const Entry& entry, Form form) {
  if (form == Form::text) return text_grid(entry.puzzle, {.entries = entry.entries, .solution = entry.solution});
  try {
    return one_line(entry, form) + '\n';
  } catch (const Refusal& refusal) {
    throw Error(Failure::unmet,
                fmt::format("`{}` cannot hold this puzzle: {}", form_ids[static_cast<int>(form)], refusal.what()),
                "`--to json` and `--to text` hold every puzzle");
  }
}

std::span<const Format> formats() {
  static constexpr std::array<Format, 12> table{{
      {"json", "all", true, "Puzzle JSON: one object a line, or spread over lines, or in a list"},
      {"text", "all", true, "The text grids that cagepress prints"},
      {"line", "sudoku, killer", true, "One line of 81 cells (.sdm, CSV, QQWing), or a 3x3::k: string"},
      {"keen", "calcudoku", true, "Game IDs of Simon Tatham's Keen"},
      {"solo", "sudoku, killer", true, "Game IDs of Simon Tatham's Solo"},
      {"tatham", "calcudoku, killer, sudoku", true, "Keen or Solo, whichever suits the puzzle"},
      {"sudoku-grid", "sudoku", false, "Rows of digits: .sdk, .ss, forum posts, QQWing, spreadsheets"},
      {"kakuro-grid", "kakuro", false, "Rows of cells with down\\across totals"},
      {"letter-cages", "calcudoku, killer", false, "A grid of cage letters, and a clue for each letter"},
      {"cage-list", "calcudoku, killer", false, "One cage a line: its clue, then its cells"},
      {"f-puzzles", "sudoku, killer", false, "f-puzzles JSON, and f-puzzles or SudokuPad links that carry it"},
      {"puzz.link", "kakuro", false, "Kakuro links of puzz.link and pzv.jp"},
  }};
  return table;
}

}  // namespace cagepress::notation
