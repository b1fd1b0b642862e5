#include "app/api/viewing/proofreading.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/api/drafts.hpp"
#include "app/api/editing/recipe_text.hpp"
#include "app/api/findings.hpp"
#include "app/api/puzzle_files.hpp"
#include "app/api/viewing/study.hpp"
#include "base/text.hpp"
#include "puzzles/model/rules.hpp"
#include "puzzles/notation/full_grid.hpp"
#include "puzzles/notation/json.hpp"
#include "recipe/read/recipe.hpp"

namespace cagepress::api {
namespace {

Json item_json(const notation::Entry& entry) {
  Json item{{"line", entry.line}, {"mistakes", as_mistakes(notation::diagnostics_of(entry, ""))}};
  if (!entry.ok()) return item;
  item["slot"] = slot_label(entry);
  item["facts"] = facts_json(entry.puzzle, std::nullopt);
  item["puzzle"] = Json::parse(
      notation::JsonLine(entry.puzzle).grid("solution", entry.solution).grid("entries", entry.entries).str());
  return item;
}

Json repair_json(std::string words, const Puzzle& repaired) {
  return {{"words", std::move(words)}, {"puzzle", Json::parse(notation::JsonLine(repaired).str())}};
}

void add_two_answers(Json& verdict, const Puzzle& puzzle, const Findings& found) {
  const std::vector<Grid>& answers = found.report.solutions;
  const std::vector<Cell> differing = search::differences(answers[0], answers[1]);
  verdict["cells"] = differing;
  verdict["findings"].push_back(difference_text(puzzle, differing) + ".");
  if (!found.repair) return verdict["findings"].push_back(repair_sentence(puzzle, found));
  Puzzle repaired = puzzle;
  repaired.givens.resize(cell_count(puzzle));
  for (const auto& [cell, digit] : *found.repair) repaired.givens[cell] = digit;
  verdict["repairs"].push_back(repair_json(repair_sentence(puzzle, found), repaired));
}

void add_diagnosis(Json& verdict, const Puzzle& puzzle, const search::Diagnosis& diagnosis) {
  verdict["cells"] = clashing_cells(puzzle, diagnosis);
  verdict["findings"] = clash_sentences(puzzle, diagnosis);
  const std::vector<std::string> sentences = misprint_sentences(puzzle, diagnosis);
  for (std::size_t at = 0; at < sentences.size(); ++at)
    verdict["repairs"].push_back(repair_json(sentences[at], search::corrected(puzzle, diagnosis.misprints[at])));
}

}  // namespace

Json read_puzzles(std::string bytes, int most) {
  const std::string name = "this file";
  Drafts world;
  world.set(name, std::move(bytes));
  std::string text = notation::puzzle_file_text(world, name);
  if (recipe::looks_like_recipe(text)) {
    throw Error(Failure::bad_input, "this is a recipe, and not a puzzle",
                "put it in the studio's folder, and open it from the first screen");
  }
  Json reading{{"items", Json::array()}, {"more", false}, {"warnings", as_mistakes(world.take_warnings())}};
  recipe::PuzzleFile file(std::move(text), name);
  while (const std::optional<notation::Entry> entry = file.next()) {
    stop_if_asked();
    if (std::ssize(reading["items"]) == most) {
      reading["more"] = true;
      break;
    }
    reading["items"].push_back(item_json(*entry));
  }
  return reading;
}

Json verdict_on(const std::string& puzzle_json, std::optional<Puzzle>& sound) {
  const notation::Entry entry = notation::parse_json_puzzle(puzzle_json);
  if (!entry.ok()) throw Error(Failure::bad_input, entry.error, entry.hint);
  const Puzzle& puzzle = entry.puzzle;
  const Findings found = proofread(entry, true);
  const CheckReport& report = found.report;
  const bool full = notation::is_full_grid(puzzle);
  Json verdict{{"verdict", id_of(report.verdict)},
               {"rules", rules_name(puzzle)},
               {"facts", facts_json(puzzle, full ? std::nullopt : report.grade)},
               {"answers", report.solutions},
               {"cells", Json::array()},
               {"findings", Json::array()},
               {"repairs", Json::array()}};
  if (report.verdict == Verdict::multiple) add_two_answers(verdict, puzzle, found);
  if (report.verdict == Verdict::none) add_diagnosis(verdict, puzzle, found.diagnosis);
  if (const std::optional<Puzzle>& other = found.with_other_houses)
    verdict["repairs"].push_back(repair_json(fmt::format("But {}.", other_houses_text(puzzle, *other)), *other));
  if (found.wrong_stored_solution) verdict["findings"].push_back(stored_solution_sentence(entry, report));
  if (report.mistakes)
    verdict["findings"].push_back(fmt::format("The player's digits have {}.", counted(*report.mistakes, "mistake")));
  if (report.verdict != Verdict::unique) return verdict;
  if (full) {
    verdict["findings"].push_back("Every cell is filled in already, so this is an answer and not a puzzle.");
  } else {
    sound = puzzle;
  }
  return verdict;
}

}  // namespace cagepress::api
