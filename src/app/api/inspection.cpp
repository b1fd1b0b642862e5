#include "app/api/inspection.hpp"

#include <algorithm>

#include "app/api/grades.hpp"
#include "puzzles/model/rules.hpp"
#include "puzzles/search/count.hpp"

namespace cagepress {
namespace {

CheckReport check_well_formed(const Puzzle& puzzle, const Grid& entries, bool grade) {
  search::Count count = search::count(puzzle);
  CheckReport report{.verdict = count.verdict, .solutions = std::move(count.solutions)};
  if (report.verdict != Verdict::unique) return report;
  const Grid& answer = report.solutions.front();
  if (grade) {
    const logic::Grade graded = logic::grade(puzzle);
    const bool finished = graded.outcome == Outcome::finished;
    // If the two solvers disagree, neither can be believed.
    if (graded.outcome == Outcome::contradiction || (finished && graded.solution != answer)) return {};
    report.grade = api::public_grade(puzzle.kind, graded);
  }
  if (!entries.empty()) {
    int wrong = 0;
    for (std::size_t cell = 0; cell < entries.size(); ++cell)
      wrong += entries[cell] != 0 && entries[cell] != answer[cell];
    report.mistakes = wrong;
  }
  return report;
}

}  // namespace

CheckReport check(const Puzzle& puzzle, const CheckOptions& options) {
  api::require_well_formed(puzzle, options.entries);
  return check_well_formed(puzzle, options.entries, options.grade);
}

namespace api {

void require_well_formed(const Puzzle& puzzle, const Grid& entries) {
  if (const std::optional<std::string> fault = malformation(puzzle)) throw Error(Failure::bad_input, *fault);
  if (entries.empty()) return;
  if (std::ssize(entries) != cell_count(puzzle)) {
    throw Error(Failure::bad_input, "the entries do not match the size of the grid");
  }
  const std::vector<Cell> white = white_cells(puzzle);
  for (Cell cell = 0; cell < cell_count(puzzle); ++cell) {
    const Digit top = std::binary_search(white.begin(), white.end(), cell) ? top_digit(puzzle) : 0;
    if (entries[cell] > top) {
      throw Error(Failure::bad_input,
                  cell_name(puzzle, cell) + " cannot hold the entry " + std::to_string(entries[cell]));
    }
  }
}

Grid only_answer(const Puzzle& puzzle, const Place& place) {
  search::Count count = search::count(puzzle);
  if (count.verdict == Verdict::unique) return std::move(count.solutions.front());
  if (count.verdict == Verdict::unknown) {
    throw Error(Failure::unmet, "the search reached its limit before it could count this puzzle's answers", "", place);
  }
  throw Error(Failure::unmet,
              count.verdict == Verdict::none ? "this puzzle has no answer" : "this puzzle has more than one answer",
              "`cagepress check` says why, and how to repair it", place);
}

Inspection inspect(const notation::Entry& entry, bool grade) {
  Inspection found{.report = check_well_formed(entry.puzzle, entry.entries, grade)};
  found.wrong_stored_solution = !entry.solution.empty() && !is_solution(entry.puzzle, entry.solution);
  if (found.report.verdict == Verdict::none) found.diagnosis = search::diagnose(entry.puzzle, entry.solution);
  if (found.report.verdict == Verdict::multiple) {
    // The setter's own answer is the one to keep.
    found.repair = entry.solution.empty() || found.wrong_stored_solution
                       ? search::repair(entry.puzzle, search::Count{Verdict::multiple, found.report.solutions})
                       : search::repair(entry.puzzle, entry.solution);
  }
  return found;
}

}  // namespace api
}  // namespace cagepress
