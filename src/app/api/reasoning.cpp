#include "app/api/reasoning.hpp"

#include "app/api/grades.hpp"
#include "app/api/inspection.hpp"
#include "base/files/world.hpp"
#include "puzzles/logic/slice.hpp"
#include "words/explain/sentence.hpp"

namespace cagepress {

api::Reasoning api::reason_through(const Puzzle& puzzle, bool hint, const Grid& entries, const Place& place) {
  const Grid answer = only_answer(puzzle, place);
  const logic::Grade grade = logic::grade(puzzle);
  Reasoning reasoning{.grade = public_grade(puzzle.kind, grade)};
  if (hint) {
    logic::Hint found = logic::hint(puzzle, entries, answer);
    reasoning.trace = std::move(found.trace);
    reasoning.mistake = found.mistake;
  } else {
    reasoning.trace = logic::walkthrough(puzzle, grade.level);
  }
  return reasoning;
}

ExplainReport explain(const Puzzle& puzzle, const ExplainOptions& options) {
  api::require_well_formed(puzzle, options.entries);
  World world;
  const words::Language language = words::Language::load(world, options.language.empty() ? "en" : options.language);
  const api::Reasoning reasoning = api::reason_through(puzzle, options.hint, options.entries);
  const words::Narrator narrator(puzzle, language);
  ExplainReport report{.grade = reasoning.grade, .mistake = reasoning.mistake};
  for (const Step& step : reasoning.trace.steps) {
    ExplainedStep told{.technique = std::string(id_of(step.technique)), .text = narrator.reason(step)};
    if (step.place) told.place.push_back({step.place->cell, step.place->digit});
    for (const Marks& marks : step.remove) {
      for (const Digit digit : marks.digits) told.remove.push_back({marks.cell, digit});
    }
    report.steps.push_back(std::move(told));
  }
  return report;
}

}  // namespace cagepress
