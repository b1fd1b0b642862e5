#include "words/explain/passages.hpp"

#include <algorithm>

#include "base/stop.hpp"
#include "words/explain/reasons.hpp"
#include "words/explain/sentence.hpp"

namespace cagepress::words {
namespace {

constexpr int longest_routine = 12;

// The only cell of a cage that was still open, if the step is about no more than that.
bool closes_cage(const Puzzle& puzzle, const Step& step) {
  const auto* facts = std::get_if<Combinations>(&step.facts);
  return facts != nullptr && step.place && facts->placed.size() + 1 == puzzle.cages[facts->cage].cells.size();
}

bool is_routine(const Puzzle& puzzle, const Step& step) {
  return rung(step.technique) == 1 || closes_cage(puzzle, step);
}

std::string routine_item(const Names& names, const Step& step) {
  const char* key = "routine.cage";
  if (step.technique == Technique::naked_single) key = "routine.cell";
  if (step.technique == Technique::hidden_single) key = "routine.home";
  return names.say(
      key, {{"cell", names.cell(step.place->cell)}, {"digit", step.place->digit}, {"place", place_of(names, step)}});
}

// Where several cages are read only to keep one digit out of them, their combinations are beside the point.
std::string cages_without_digit(const Names& names, std::span<const Step> steps) {
  if (steps.size() < 3 || steps.back().technique != Technique::hidden_single) return "";
  std::vector<std::string> cages;
  for (const Step& step : steps.first(steps.size() - 1)) {
    const auto* facts = std::get_if<Combinations>(&step.facts);
    if (step.technique != Technique::combinations || step.place || !facts->placed.empty()) return "";
    cages.push_back(names.cage(facts->cage));
  }
  return names.say("cage.never-whole",
                   {{"cage", names.language().one_of(cages)}, {"digits", steps.back().place->digit}});
}

}  // namespace

std::vector<Passage> passages(const Puzzle& puzzle, std::span<const Step> steps, const Language& language) {
  const Names names(puzzle, language);
  const int total = static_cast<int>(steps.size());
  std::vector<Passage> found;
  for (int first = 0; first < total; first += found.back().count) {
    stop_if_asked();
    int run = 0;
    while (first + run < total && run < longest_routine && is_routine(puzzle, steps[first + run])) ++run;
    if (run < 2) {
      found.push_back({first, 1, run == 1, technique_name(language, steps[first].technique),
                       Narrator(puzzle, language).reason(steps[first])});
      continue;
    }
    const auto items =
        words_for(steps.subspan(first, run), [&](const Step& step) { return routine_item(names, step); });
    found.push_back({first, run, true, names.say("routine.name"),
                     names.say("routine.list", {{"items", joined(items, names.say("clause-joint"))}})});
  }
  return found;
}

std::string reasoning(const Puzzle& puzzle, std::span<const Step> steps, const Language& language,
                      std::string_view joint) {
  std::vector<std::string> parts;
  if (std::string gathered = cages_without_digit(Names(puzzle, language), steps); !gathered.empty()) {
    parts.push_back(std::move(gathered));
    steps = steps.last(1);
  }
  for (const Step& step : steps) parts.push_back(Narrator(puzzle, language).reason(step));
  return joined(parts, joint);
}

const Step& key_step(std::span<const Step> steps) {
  return *std::ranges::max_element(steps, {}, [](const Step& step) { return rung(step.technique); });
}

std::string cell_legend(Kind kind, const Language& language) { return cell_legend({&kind, 1}, language); }

std::string cell_legend(std::span<const Kind> kinds, const Language& language) {
  const std::string example = language.say("terms.cell", {{"row", 2}, {"column", 3}});
  std::string text = language.say("steps.legend.cells", {{"cell", example}});
  if (std::ranges::any_of(kinds, has_boxes)) add_sentence(text, language.say("steps.legend.boxes"));
  if (std::ranges::any_of(kinds, has_walls)) add_sentence(text, language.say("steps.legend.cages"));
  if (std::ranges::any_of(kinds, has_runs)) add_sentence(text, language.say("steps.legend.kakuro"));
  return text;
}

}  // namespace cagepress::words
