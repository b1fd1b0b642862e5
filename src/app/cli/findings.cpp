#include "app/cli/findings.hpp"

#include <fmt/format.h>

#include "app/api/grades.hpp"
#include "app/cli/inputs.hpp"
#include "base/text.hpp"
#include "puzzles/model/rules.hpp"
#include "puzzles/notation/write.hpp"

namespace cagepress::cli {
namespace {

std::string indented(std::string_view table) {
  std::string text;
  for (const std::string_view line : split(table, '\n')) {
    if (!line.empty()) text += fmt::format("    {}\n", line);
  }
  return text;
}

std::string cell_names(const Puzzle& puzzle, const std::vector<Cell>& cells) {
  constexpr std::size_t most_named = 16;
  std::vector<std::string> names;
  for (std::size_t i = 0; i < std::min(cells.size(), most_named); ++i) names.push_back(cell_name(puzzle, cells[i]));
  if (cells.size() > most_named) names.push_back(fmt::format("{} more", cells.size() - most_named));
  return listed(names, "and");
}

template <class Items>
std::vector<std::string> described(const Puzzle& puzzle, const Items& items) {
  std::vector<std::string> words;
  words.reserve(items.size());
  for (const auto& item : items) words.push_back(search::describe(puzzle, item));
  return words;
}

std::string one_answer_text(const CheckReport& report) {
  std::string text = "one answer";
  if (report.grade && report.grade->level == "beyond") {
    text += ", beyond the techniques that cagepress knows";
  } else if (report.grade) {
    text += fmt::format(", {}, score {:.2f}", report.grade->level, report.grade->score);
  }
  if (report.mistakes) text += fmt::format("; {} in the entries", counted(*report.mistakes, "mistake"));
  return text + "\n";
}

std::string two_answers_text(const Puzzle& puzzle, const api::Inspection& found) {
  const std::vector<Grid>& answers = found.report.solutions;
  const std::vector<Cell> differing = search::differences(answers[0], answers[1]);
  std::string text =
      fmt::format("more than one answer\n  These two differ at {}:\n{}\n{}", cell_names(puzzle, differing),
                  indented(notation::digit_table(puzzle, answers[0], differing)),
                  indented(notation::digit_table(puzzle, answers[1], differing)));
  if (!found.repair) return text + "  No repair was found within the search's limit.\n";
  std::vector<std::string> givens;
  for (const search::Given& given : *found.repair)
    givens.push_back(fmt::format("{} at {}", given.digit, cell_name(puzzle, given.cell)));
  return text +
         fmt::format("  To repair it, add {}: {}.\n", counted(std::ssize(givens), "given"), listed(givens, "and"));
}

std::string no_answer_text(const Puzzle& puzzle, const search::Diagnosis& diagnosis) {
  const std::vector<std::string> clash = described(puzzle, diagnosis.clash);
  std::string text = "no answer\n";
  if (clash.empty()) text += "  The shapes of the cages allow none, whatever their totals.\n";
  if (clash.size() == 1) text += fmt::format("  This clue cannot be met: {}.\n", clash.front());
  if (clash.size() > 1) text += fmt::format("  These clues clash: {}.\n", listed(clash, "and"));
  const char* opening = "A likely misprint";
  for (const std::string& misprint : described(puzzle, diagnosis.misprints)) {
    text += fmt::format("  {}: {}.\n", std::exchange(opening, "Or"), misprint);
  }
  return text;
}

std::string stored_solution_text(const notation::Entry& entry, const CheckReport& report) {
  // Naming the cells would give a player the answer.
  if (report.verdict != Verdict::unique || !entry.entries.empty()) return "  The stored solution is wrong.\n";
  return fmt::format("  The stored solution is wrong at {}.\n",
                     cell_names(entry.puzzle, search::differences(entry.solution, report.solutions.front())));
}

}  // namespace

std::string findings_json(const notation::Entry& entry, const api::Inspection& found) {
  const Puzzle& puzzle = entry.puzzle;
  const CheckReport& report = found.report;
  notation::JsonLine line(puzzle);
  if (!entry.entries.empty()) line.grid("entries", entry.entries);
  line.text("verdict", id_of(report.verdict));
  if (report.verdict == Verdict::unique && entry.entries.empty()) line.grid("solution", report.solutions.front());
  if (report.grade) api::add_grade(line, *report.grade);
  if (report.mistakes) line.number("mistakes", *report.mistakes);
  if (found.wrong_stored_solution) line.text("stored_solution", "wrong");
  if (report.verdict == Verdict::multiple) {
    line.grids("solutions", report.solutions)
        .cells("differences", search::differences(report.solutions[0], report.solutions[1]));
  }
  if (found.repair) {
    std::string givens;
    for (const search::Given& given : *found.repair) {
      givens += fmt::format("{}[{},{},{}]", givens.empty() ? "" : ",", row_of(puzzle, given.cell),
                            column_of(puzzle, given.cell), given.digit);
    }
    line.raw("repair", "[" + givens + "]");
  }
  if (report.verdict == Verdict::none) {
    line.texts("clash", described(puzzle, found.diagnosis.clash))
        .texts("misprints", described(puzzle, found.diagnosis.misprints));
  }
  return line.str() + "\n";
}

std::string findings_text(const notation::Entry& entry, const Place& place, const api::Inspection& found) {
  std::string text = fmt::format("{}: {}: ", label_of(entry.puzzle, place), id_of(found.report.verdict));
  switch (found.report.verdict) {
    case Verdict::unique: text += one_answer_text(found.report); break;
    case Verdict::multiple: text += two_answers_text(entry.puzzle, found); break;
    case Verdict::none: text += no_answer_text(entry.puzzle, found.diagnosis); break;
    case Verdict::unknown: text += "its answers could not be counted within the search's limit\n"; break;
  }
  return found.wrong_stored_solution ? text + stored_solution_text(entry, found.report) : text;
}

}  // namespace cagepress::cli
