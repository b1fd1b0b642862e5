#include "app/api/findings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "app/api/check.hpp"
#include "base/text.hpp"
#include "puzzles/model/rules.hpp"

namespace cagepress::api {
namespace {

// " in diagonal 1", or nothing.
std::string in_place(const Puzzle& puzzle, const std::vector<Cell>& cells) {
  const std::string place = search::whereabouts(puzzle, cells);
  return place.empty() ? "" : " in " + place;
}

std::string cell_names(const Puzzle& puzzle, const std::vector<Cell>& cells) {
  constexpr std::size_t most_named = 16;
  std::vector<std::string> names;
  for (std::size_t i = 0; i < std::min(cells.size(), most_named); ++i) names.push_back(cell_name(puzzle, cells[i]));
  if (cells.size() > most_named) names.push_back(fmt::format("{} more", cells.size() - most_named));
  return listed(names, "and");
}

// For a puzzle that has no answer even with no clues.
std::string bad_shapes_text(const Puzzle& puzzle) {
  std::vector<std::string> shapes;
  if (!puzzle.cages.empty()) shapes.emplace_back("shapes of the cages");
  if (!puzzle.regions.empty()) shapes.emplace_back("regions");
  if (puzzle.diagonals) shapes.emplace_back("diagonals");
  if (puzzle.windows) shapes.emplace_back("windows");
  const bool only_cages = family_of(puzzle).variant == Variant::classic;
  return fmt::format("The {} allow none, whatever {}.", listed(shapes, "and"),
                     only_cages ? "their totals" : "the clues");
}

}  // namespace

Findings proofread(const notation::Entry& entry, bool grade) {
  Findings found{.report = check_well_formed(entry.puzzle, entry.entries, grade)};
  found.wrong_stored_solution = !entry.solution.empty() && !is_solution(entry.puzzle, entry.solution);
  if (found.report.verdict == Verdict::none) found.diagnosis = search::diagnose(entry.puzzle, entry.solution);
  if (found.report.verdict == Verdict::multiple) {
    // The setter's own answer is the one to keep.
    found.repair = entry.solution.empty() || found.wrong_stored_solution
                       ? search::repair(entry.puzzle, search::Count{Verdict::multiple, found.report.solutions})
                       : search::repair(entry.puzzle, entry.solution);
  }
  if (found.report.verdict == Verdict::none || found.report.verdict == Verdict::multiple) {
    found.with_other_houses = search::with_other_houses(entry.puzzle);
  }
  return found;
}

std::string rules_name(const Puzzle& puzzle) {
  const Family family = family_of(puzzle);
  std::vector<std::string> further;
  if (puzzle.diagonals && family.variant != Variant::diagonal) further.emplace_back("diagonals");
  if (puzzle.windows && family.variant != Variant::windoku) further.emplace_back("windows");
  return further.empty() ? name_of(family) : fmt::format("{} with {}", name_of(family), listed(further, "and"));
}

std::string other_houses_text(const Puzzle& puzzle, const Puzzle& other) {
  const bool diagonals = puzzle.diagonals != other.diagonals;
  const bool added = diagonals ? other.diagonals : other.windows;
  return fmt::format("it has one answer if the {} {} hold every digit",
                     diagonals ? "diagonals" : "four windows of a Windoku", added ? "must also" : "need not");
}

// Sums that cover the grid add up its digits, and a Kakuro's do so twice. That shows a slip without any search.
std::optional<std::string> miscount(const Puzzle& puzzle) {
  constexpr std::int64_t no_overflow = 1'000'000;
  std::int64_t across = 0;
  std::int64_t others = 0;
  std::size_t covered = 0;
  for (int index = 0; index < std::ssize(puzzle.cages); ++index) {
    const Cage& cage = puzzle.cages[index];
    const bool sum = cage.operation == Operation::add || cage.operation == Operation::equal;
    if (!sum || cage.target == 0 || cage.target > no_overflow) return std::nullopt;
    (has_runs(puzzle.kind) && runs_across(puzzle, index) ? across : others) += cage.target;
    covered += cage.cells.size();
  }
  if (covered != white_cells(puzzle).size() * (has_runs(puzzle.kind) ? 2 : 1)) return std::nullopt;
  const std::int64_t expected = has_runs(puzzle.kind) ? across : cell_count(puzzle) * (puzzle.rows + 1) / 2;
  if (others == expected) return std::nullopt;
  return has_runs(puzzle.kind)
             ? fmt::format("across totals add up to {}, but the down totals to {}", across, others)
             : fmt::format("totals add up to {}, not {} as the digits of a full grid do", others, expected);
}

std::string difference_text(const Puzzle& puzzle, const std::vector<Cell>& differing) {
  return fmt::format("These two differ{} at {}", in_place(puzzle, differing), cell_names(puzzle, differing));
}

std::string repair_sentence(const Puzzle& puzzle, const Findings& found) {
  if (!found.repair) return "No repair was found within the search's limit.";
  std::vector<std::string> givens;
  for (const search::Given& given : *found.repair)
    givens.push_back(fmt::format("{} at {}", given.digit, cell_name(puzzle, given.cell)));
  return fmt::format("To repair it, add {}: {}.", counted(std::ssize(givens), "given"), listed(givens, "and"));
}

std::vector<Cell> clashing_cells(const Puzzle& puzzle, const search::Diagnosis& diagnosis) {
  std::vector<Cell> cells;
  for (const search::ClueId clue : diagnosis.clash)
    std::ranges::copy(cells_of(puzzle, clue), std::back_inserter(cells));
  return cells;
}

std::vector<std::string> clash_sentences(const Puzzle& puzzle, const search::Diagnosis& diagnosis) {
  const std::vector<std::string> clash =
      words_for(diagnosis.clash, [&](search::ClueId clue) { return search::describe(puzzle, clue); });
  std::vector<std::string> sentences;
  if (const std::optional<std::string> sums = miscount(puzzle)) sentences.push_back(fmt::format("The {}.", *sums));
  if (clash.empty()) sentences.push_back(bad_shapes_text(puzzle));
  if (clash.size() == 1) sentences.push_back(fmt::format("This clue cannot be met: {}.", clash.front()));
  if (clash.size() > 1) {
    sentences.push_back(fmt::format("These clues clash{}: {}.", in_place(puzzle, clashing_cells(puzzle, diagnosis)),
                                    listed(clash, "and")));
  }
  return sentences;
}

std::vector<std::string> misprint_sentences(const Puzzle& puzzle, const search::Diagnosis& diagnosis) {
  return words_for(diagnosis.misprints, [&](const search::Misprint& misprint) {
    const bool first = misprint == diagnosis.misprints.front();
    return fmt::format("{}: {}.", first ? "A likely misprint" : "Or", search::describe(puzzle, misprint));
  });
}

std::string stored_solution_sentence(const notation::Entry& entry, const CheckReport& report) {
  // Naming the cells would give a player the answer.
  if (report.verdict != Verdict::unique || !entry.entries.empty()) return "The stored solution is wrong.";
  return fmt::format("The stored solution is wrong at {}.",
                     cell_names(entry.puzzle, search::differences(entry.solution, report.solutions.front())));
}

}  // namespace cagepress::api
