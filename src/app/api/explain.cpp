#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

#include "app/api/check.hpp"
#include "app/api/illustrations.hpp"
#include "app/api/puzzle_files.hpp"
#include "base/threads.hpp"
#include "puzzles/logic/slice.hpp"
#include "puzzles/model/rules.hpp"
#include "puzzles/notation/full_grid.hpp"
#include "puzzles/notation/json.hpp"
#include "puzzles/notation/write.hpp"
#include "words/explain/hint_text.hpp"
#include "words/explain/mistake.hpp"
#include "words/explain/narrator.hpp"
#include "words/explain/passages.hpp"
#include "words/explain/walkthrough.hpp"

namespace cagepress::api {
namespace {

// What `explain` finds, before it is put into words.
struct Reasoning {
  Grade grade{};
  Trace trace{};
  std::optional<Cell> mistake{};
  std::vector<Breach> breaches{};  // The rules that the mistake breaks.
};

// The way from `entries` to the end of a well-formed puzzle or, with `hint`, to one new digit; or else their mistake.
Reasoning reason_through(const Puzzle& puzzle, bool hint, const Grid& entries, const Place& place = {}) {
  const Grid answer = only_answer(puzzle, place);
  const logic::Grade grade = logic::grade(puzzle);
  Reasoning reasoning{.grade = public_grade(puzzle.kind, grade)};
  if (hint || !entries.empty()) {
    logic::Hint found = logic::hint(puzzle, entries, answer);
    reasoning.trace = std::move(found.trace);
    reasoning.mistake = found.mistake;
    reasoning.breaches = std::move(found.breaches);
  }
  if (!hint && !reasoning.mistake) reasoning.trace = logic::walkthrough(puzzle, grade.level, entries);
  return reasoning;
}

std::vector<ExplainedStep> explained(const Puzzle& puzzle, const Trace& trace, const words::Language& language) {
  std::vector<std::string> reasons = words::Narrator(puzzle, language).reasons(trace.steps, trace.start);
  std::vector<ExplainedStep> all;
  for (const Step& step : trace.steps) {
    ExplainedStep told{.technique = std::string(id_of(step.technique)), .text = std::move(reasons[all.size()])};
    if (step.place) told.place.push_back({step.place->cell, step.place->digit});
    for (const Marks& marks : step.remove) {
      for (const Digit digit : marks.digits) told.remove.push_back({marks.cell, digit});
    }
    all.push_back(std::move(told));
  }
  return all;
}

// A step of `explain --json`, which is a published format. An empty list is left out.
notation::Json step_json(const Puzzle& puzzle, const Step& step, const ExplainedStep& told) {
  notation::Json json;
  json["technique"] = told.technique;
  json["text"] = told.text;
  for (const House house : step.houses) json["houses"].push_back(id_of(house));
  if (!step.cages.empty()) json["cages"] = step.cages;
  if (!step.signs.empty()) json["signs"] = step.signs;
  for (const Equation& equation : step.equations) {
    notation::Json& terms = json["equations"].emplace_back(notation::Json::array());
    for (const House house : equation.houses) terms.push_back({1, id_of(house)});
    for (const int cage : equation.cages) terms.push_back({-1, cage});
  }
  for (const auto& [key, marks] : {std::pair{"place", &told.place}, {"remove", &told.remove}}) {
    for (const auto& [cell, digit] : *marks)
      json[key].push_back(std::array<int, 3>{row_of(puzzle, cell), column_of(puzzle, cell), digit});
  }
  return json;
}

// The rules that a wrong entry breaks, cited as a step cites them. The line's own `cages` are the puzzle's clues.
notation::Json broken_json(const notation::Entry& entry, Cell cell, const std::vector<Breach>& breaches,
                           const words::Language& language) {
  notation::Json json;
  json["text"] = words::mistake_text(entry.puzzle, cell, entry.entries[cell], breaches, language);
  std::vector<int> cages;
  for (const Breach& breach : breaches) {
    if (breach.house) json["houses"].push_back(id_of(*breach.house));
    if (breach.cage && std::ranges::count(cages, *breach.cage) == 0) cages.push_back(*breach.cage);
    if (breach.sort != Breach::Sort::order) continue;
    const std::vector<Sign>& signs = entry.puzzle.signs;
    json["signs"].push_back(std::ranges::find(signs, Sign{breach.cells[0], breach.cells[1]}) - signs.begin());
  }
  if (!cages.empty()) json["cages"] = cages;
  return json;
}

std::string reasoning_json(const notation::Entry& entry, const Reasoning& reasoning, const words::Language& language) {
  const Puzzle& puzzle = entry.puzzle;
  notation::JsonLine line(puzzle);
  add_grade(line.slot_of(entry).grid("entries", entry.entries), reasoning.grade,
            difficulty_of(entry.puzzle, reasoning.grade));
  if (const std::optional<Cell> cell = reasoning.mistake) {
    line.add("mistake", {row_of(puzzle, *cell), column_of(puzzle, *cell)});
    return line.add("broken", broken_json(entry, *cell, reasoning.breaches, language)).str() + "\n";
  }
  notation::Json steps = notation::Json::array();
  for (const ExplainedStep& told : explained(puzzle, reasoning.trace, language))
    steps.push_back(step_json(puzzle, reasoning.trace.steps[steps.size()], told));
  return line.add("steps", steps).str() + "\n";
}

std::string reasoning_text(const notation::Entry& entry, const Reasoning& reasoning, bool hint,
                           const words::Language& language) {
  const Puzzle& puzzle = entry.puzzle;
  if (const std::optional<Cell> cell = reasoning.mistake) {
    return words::mistake_text(puzzle, *cell, entry.entries[*cell], reasoning.breaches, language) + "\n" +
           words::cell_legend(family_of(puzzle), language) + "\n";
  }
  if (hint && reasoning.trace.steps.empty() && reasoning.trace.outcome == Outcome::finished)
    return language.say("steps.ending.right") + "\n";
  if (hint) return words::hint_text(puzzle, reasoning.trace, language);
  return notation::text_grid(puzzle, {.level = reasoning.grade.level}) + "\n" +
         words::walkthrough_text(puzzle, reasoning.trace, language) + "\n";
}

pages::Walkthrough walkthrough_of(const notation::Entry& entry, Reasoning reasoning, bool hint,
                                  const words::Language& language) {
  pages::Walkthrough walkthrough{entry.puzzle, std::move(reasoning.trace), hint || reasoning.mistake.has_value()};
  if (const std::optional<Cell> cell = reasoning.mistake) {
    walkthrough.mistake = {
        .entries = entry.entries,
        .cell = *cell,
        .breaches = reasoning.breaches,
        .text = words::mistake_text(entry.puzzle, *cell, entry.entries[*cell], reasoning.breaches, language)};
  }
  return walkthrough;
}

}  // namespace

PuzzleCounts explain_files(const PuzzleFiles& files, const ExplainTask& task, const Client& client) {
  World world;
  Illustrations drawn(world, task);
  const edition::Edition& edition = drawn.edition();
  if (const auto warnings = edition.language.warnings(); !warnings.empty()) client.report(warnings);
  const auto explain_one = [&](const notation::Entry& entry, const Place& place) {
    const bool resumes = task.hint || (task.slides && !entry.entries.empty());
    Reasoning reasoning = reason_through(entry.puzzle, task.hint, resumes ? entry.entries : Grid{}, place);
    const bool no_hint = resumes && !reasoning.mistake && reasoning.trace.steps.empty();
    Result result;
    if (!task.hint && notation::is_full_grid(entry.puzzle)) {
      if (!task.file.empty())
        throw Error(Failure::unmet, std::string(notation::full_grid_message),
                    "empty the cells that a reader should fill", place);
      result.diagnostics.push_back(full_grid_warning(place));
    }
    if (client.json) result.output = reasoning_json(entry, reasoning, edition.language);
    if (client.json && no_hint) {
      const bool full = reasoning.trace.outcome == Outcome::finished;
      result.diagnostics.push_back({full ? "there is no hint to give: the grid is finished"
                                         : "there is no hint to give: the techniques find no new digit here",
                                    "", place, true});
    }
    const bool illustrated = !task.file.empty() && !no_hint;
    if (!client.json && (!illustrated || reasoning.mistake))
      result.output = slot_comment(entry) + reasoning_text(entry, reasoning, resumes, edition.language);
    if (illustrated) {
      drawn.prepare(walkthrough_of(entry, std::move(reasoning), task.hint, edition::language_of(edition)), result);
    }
    return result;
  };
  const PuzzleCounts counts = for_each_puzzle(world, files, client, explain_one);
  with_jobs(files.jobs, [&] { drawn.commit(counts.all, client); });
  note_fonts(edition, client);
  return counts;
}

}  // namespace cagepress::api

cagepress::ExplainReport cagepress::explain(const Puzzle& puzzle, const ExplainOptions& options) {
  api::require_well_formed(puzzle, options.entries);
  World world;
  const words::Language language = words::Language::load(world, options.language.empty() ? "en" : options.language);
  const api::Reasoning reasoning = api::reason_through(puzzle, options.hint, options.hint ? options.entries : Grid{});
  ExplainReport report{.grade = reasoning.grade, .mistake = reasoning.mistake};
  report.steps = api::explained(puzzle, reasoning.trace, language);
  return report;
}
