#include "words/explain/passages.hpp"

#include <algorithm>

#include "words/explain/narrator.hpp"

namespace cagepress::words {
namespace {

constexpr int longest_routine = 6;

}  // namespace

std::vector<Passage> passages(const Puzzle& puzzle, std::span<const Step> steps, const Language& language,
                              const Grid& start) {
  std::vector<Passage> found;
  int gathered = 0;  // The plain thoughts in the last passage.
  for (const Thought& thought : Narrator(puzzle, language).thoughts(steps, start)) {
    if (thought.plain && gathered > 0 && gathered < longest_routine) {
      ++gathered;
      found.back().count += thought.count;
      add_sentence(found.back().text, thought.text);
      continue;
    }
    gathered = thought.plain ? 1 : 0;
    const Technique technique = steps[thought.key].technique;
    found.push_back({thought.first, thought.count, thought.key, thought.plain || rung(technique) == 1,
                     thought.plain ? language.say("steps.routine.name") : technique_name(language, technique),
                     thought.text});
  }
  return found;
}

std::string reasoning(const Puzzle& puzzle, std::span<const Step> steps, const Language& language,
                      std::string_view joint, const Grid& start, Detail detail) {
  const std::vector<Thought> thoughts = Narrator(puzzle, language).thoughts(steps, start, detail);
  return joined(words_for(thoughts, [](const Thought& thought) { return thought.text; }), joint);
}

const Step& key_step(std::span<const Step> steps) {
  return *std::ranges::max_element(steps, {}, [](const Step& step) { return rung(step.technique); });
}

std::string cell_legend(Family family, const Language& language) { return cell_legend({&family, 1}, language); }

std::string cell_legend(std::span<const Family> families, const Language& language) {
  const auto where = [&](const auto& test, const char* key) {
    return std::ranges::any_of(families, test) ? language.say(key) : "";
  };
  const auto runs = [](Family family) { return has_runs(family.kind); };
  const auto walls = [](Family family) { return has_walls(family.kind); };
  const auto regions = [](Family family) { return family.variant == Variant::jigsaw; };
  const auto boxes = [&](Family family) { return has_boxes(family.kind) && !regions(family); };
  const std::string samurai =
      where([](Family family) { return family.variant == Variant::samurai; }, "steps.legend.samurai");
  if (language.points())
    return paragraph_of({language.say("children.pointing.legend"), where(runs, "children.pointing.kakuro"), samurai});
  const std::string example = language.say("terms.cell", {{"row", 2}, {"column", 3}});
  return paragraph_of({language.say("steps.legend.cells", {{"cell", example}}), samurai,
                       where(boxes, "steps.legend.boxes"), where(regions, "steps.legend.regions"),
                       where(walls, "steps.legend.cages"), where(runs, "steps.legend.kakuro")});
}

}  // namespace cagepress::words
