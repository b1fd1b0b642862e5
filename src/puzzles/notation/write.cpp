#include "puzzles/notation/write.hpp"

#include <fmt/format.h>

#include <array>
#include <vector>

#include "base/text.hpp"
#include "cagepress/error.hpp"
#include "puzzles/model/rules.hpp"
#include "puzzles/notation/decode.hpp"
#include "puzzles/notation/formats.hpp"
#include "puzzles/notation/heading.hpp"
#include "puzzles/notation/json.hpp"
#include "puzzles/notation/lines.hpp"
#include "puzzles/notation/sudoku_line.hpp"
#include "puzzles/notation/tatham.hpp"

namespace cagepress::notation {
namespace {

// In the order of Form.
constexpr std::array<std::string_view, 7> form_ids{"json", "text", "line", "tatham", "keen", "solo", "unequal"};

std::optional<std::string> drawing_of(const Puzzle& puzzle) {
  if (has_signs(puzzle.kind)) return futoshiki_drawing(puzzle);
  if (!has_cages(puzzle.kind)) return digit_table(puzzle, puzzle.givens);
  return has_runs(puzzle.kind) ? kakuro_drawing(puzzle) : cage_drawing(puzzle);
}

std::string one_line(const Entry& entry, Form form) {
  const Puzzle& puzzle = entry.puzzle;
  if (form == Form::json) {
    JsonLine line(puzzle);
    line.grid("entries", entry.entries).grid("solution", entry.solution);
    if (!entry.level.empty()) line.text("level", entry.level);
    return line.slot_of(entry).str();
  }
  if (form == Form::line) {
    if (!has_boxes(puzzle.kind)) throw Refusal("it is not a Sudoku or a Killer");
    return has_cages(puzzle.kind) ? killer_string(puzzle) : sudoku_line(puzzle);
  }
  if (form == Form::tatham && has_runs(puzzle.kind)) throw Refusal("the collection has no Kakuro");
  if (form == Form::unequal || (form == Form::tatham && has_signs(puzzle.kind))) return unequal_id(puzzle);
  const bool keen = form == Form::keen || (form == Form::tatham && has_operations(puzzle.kind));
  return keen ? keen_id(puzzle) : solo_id(puzzle);
}

}  // namespace

std::string text_grid(const Puzzle& puzzle, const Extras& extras) {
  std::string text = heading_line(puzzle, extras) + '\n';
  // Runs that no printed grid could show are kept as JSON, which is read under a heading too.
  const std::optional<std::string> drawing = drawing_of(puzzle);
  text += drawing ? *drawing : JsonLine(puzzle).str() + '\n';
  // Among cages, the walls of regions are hard to follow.
  if (!puzzle.regions.empty() && (has_cages(puzzle.kind) || !walls_show_regions(puzzle))) {
    text += "Regions\n" + digit_table(puzzle, puzzle.regions);
  }
  if (!extras.entries.empty()) text += "Entries\n" + digit_table(puzzle, extras.entries);
  if (!extras.solution.empty()) text += "Answer\n" + digit_table(puzzle, extras.solution);
  return text;
}

Form parse_form(std::string_view name) {
  const std::string word = folded(name);
  for (std::size_t form = 0; form < form_ids.size(); ++form) {
    if (word == form_ids[form]) return static_cast<Form>(form);
  }
  if (word == "jsonl") return Form::json;
  if (word == "txt") return Form::text;
  if (is_one_of(word, {"one-line", "oneline", "line81", "sdm"})) return Form::line;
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
  static constexpr std::array<Format, 21> table{{
      {"json", "all", true, "Puzzle JSON: one object a line, or spread over lines, or in a list"},
      {"text", "all", true, "The text grids that cagepress prints"},
      {"lock", "all", false, "The puzzles that a recipe's lock has printed"},
      {"line", "sudoku, killer", true,
       "One line of cells (.sdm, CSV, QQWing, HoDoKu), or a 3x3::k: or 3x3:d:k: string"},
      {"keen", "calcudoku", true, "Game IDs of Simon Tatham's Keen"},
      {"solo", "sudoku, killer", true, "Game IDs of Simon Tatham's Solo, also diagonal, jigsaw and large"},
      {"unequal", "futoshiki", true, "Game IDs of Simon Tatham's Unequal"},
      {"tatham", "calcudoku, futoshiki, killer, sudoku", true, "Keen, Solo or Unequal, whichever suits the puzzle"},
      {"sudoku-grid", "sudoku", false, "Rows of digits, to 16x16 or a Samurai: .sdk, .ss, forum posts, spreadsheets"},
      {"futoshiki-grid", "futoshiki", false, "Rows of digits with < > ^ v between them"},
      {"kakuro-grid", "kakuro", false, "Rows of cells with down\\across totals"},
      {"letter-cages", "calcudoku, killer", false, "A grid of cage letters, and a clue for each letter"},
      {"cage-list", "calcudoku, killer", false, "One cage a line: its clue, then its cells"},
      {"f-puzzles", "sudoku, killer", false,
       "f-puzzles JSON and f-puzzles or SudokuPad links, also diagonal, jigsaw and windoku"},
      {"puzz.link", "kakuro", false, "Kakuro links of puzz.link and pzv.jp"},
      {"pzprv3", "kakuro, sudoku", false, "Files saved by the editor of puzz.link"},
      {"janko", "calcudoku, killer, sudoku", false, "A grid of clues, then a grid of cage or region numbers"},
      {"sudokuwiki", "sudoku, killer", false,
       "SudokuWiki links that have bd= in them, also diagonal, jigsaw and windoku"},
      {"opensudoku", "sudoku", false, "OpenSudoku's collections and saved games"},
      {"ipuz", "calcudoku, killer, sudoku", false, "ipuz files, also diagonal, jigsaw and windoku"},
      {"gauguin", "calcudoku", false, "Gauguin's saved games"},
  }};
  return table;
}

}  // namespace cagepress::notation
