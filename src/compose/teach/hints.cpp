#include "compose/teach/hints.hpp"

#include <algorithm>
#include <tuple>

#include "explain/passages.hpp"
#include "explain/sentence.hpp"
#include "logic/slice.hpp"

namespace cagepress::compose::teach {
namespace {

using logic::Step;

constexpr int longest_hint_lead = 2;

int singles_on_offer(const Puzzle& puzzle, const logic::Position& position) {
  std::vector<bool> offered(position.placed.size());
  for (const House house : houses_of(puzzle)) {
    const std::vector<Cell> cells = cells_of(puzzle, house);
    Digits once;
    Digits twice;
    for (const Cell cell : cells) {
      twice |= once & position.candidates[cell];
      once |= position.candidates[cell];
    }
    for (const Cell cell : cells) offered[cell] = offered[cell] || position.candidates[cell].meets(once - twice);
  }
  int count = 0;
  for (Cell cell = 0; cell < cell_count(puzzle); ++cell) {
    if (position.placed[cell] == 0 && (offered[cell] || position.candidates[cell].single())) ++count;
  }
  return count;
}

// Where singles do it all, a solver sticks where there are fewest to find among the most open cells.
int narrowest_point(const Puzzle& puzzle, const logic::Trace& trace, Cell first_digit) {
  logic::Position position = logic::position_before(puzzle, trace, 0);
  const auto is_single = [](const Step& step) { return logic::rung(step.technique) == 1; };
  auto left = static_cast<int>(std::ranges::count_if(trace.steps, is_single));
  // The opening is the second hint's business.
  const int first_eligible = left - std::min(left / 4, 4);
  int narrowest = static_cast<int>(trace.steps.size()) - 1;
  int most_effort = 0;
  for (int index = 0; index < std::ssize(trace.steps); ++index) {
    const Step& step = trace.steps[index];
    if (is_single(step)) {
      const int effort = 100 * left / std::max(1, singles_on_offer(puzzle, position));
      if (left-- <= first_eligible && step.place->cell != first_digit && effort > most_effort) {
        narrowest = index;
        most_effort = effort;
      }
    }
    logic::apply(puzzle, step, position);
  }
  return narrowest;
}

bool same_deduction(const Step& one, const Step& other) {
  if (one.technique != other.technique || one.place != other.place) return false;
  if (one.place) return true;
  return std::ranges::any_of(one.remove, [&](const logic::Marks& marks) {
    return std::ranges::any_of(other.remove, [&](const logic::Marks& also) {
      return also.cell == marks.cell && also.digits.meets(marks.digits);
    });
  });
}

// The solve from where the techniques that a reader already has give out, and the techniques that it then calls for.
struct Wall {
  logic::Trace trace{};
  logic::TechniqueSet needed{};
};

Wall wall_of(const selection::Verified& verified, std::optional<logic::Technique> taught) {
  const Puzzle& puzzle = verified.puzzle();
  logic::TechniqueSet allowed = logic::techniques_of(puzzle.kind, verified.level());
  logic::TechniqueSet familiar = logic::techniques_below(puzzle.kind, verified.level());
  if (taught && logic::applies(*taught, puzzle.kind) && logic::rung(*taught) > 2 && logic::needs(puzzle, *taught)) {
    allowed = logic::techniques_up_to(puzzle.kind, *taught);
    familiar = allowed.without(*taught);
  }
  logic::Solver solver(puzzle);
  if (!familiar.empty()) solver.run(familiar);
  return {logic::prune(puzzle, logic::solve(puzzle, allowed, solver.grid())), allowed - familiar};
}

// One that ends in a digit if there is one, and the shortest to tell.
Scene most_useful_scene(const Puzzle& puzzle, const logic::Trace& trace, std::span<const int> steps) {
  constexpr std::size_t most_compared = 6;
  std::vector<Scene> scenes;
  for (const int step : steps.first(std::min(steps.size(), most_compared))) {
    scenes.push_back(scene_of(puzzle, trace, step, longest_hint_lead));
  }
  return *std::ranges::min_element(scenes, {}, [&](const Scene& scene) {
    return std::pair(!scene.step.place && scene.sequel.empty(), reading_length(puzzle, scene));
  });
}

// A long chain gets a line for each step.
std::string told_in_full(const Puzzle& puzzle, std::span<const Step> steps, const edition::Language& language) {
  return explaining::reasoning(puzzle, steps, language, steps.size() > 3 ? "\n" : " ");
}

std::string past_hardest_step(const selection::Verified& verified, std::optional<logic::Technique> taught,
                              std::span<const Step> told, const edition::Language& language) {
  const Puzzle& puzzle = verified.puzzle();
  const Wall wall = wall_of(verified, taught);
  const logic::Trace& trace = wall.trace;
  const auto is_told = [&](const Step& step) {
    return std::ranges::any_of(told, [&](const Step& earlier) { return same_deduction(step, earlier); });
  };
  // Of equals the earliest, which is where a reader stops.
  const auto hardness = [&](const Step& step) {
    const auto* sum = std::get_if<logic::Sum>(&step.facts);
    return std::tuple(wall.needed.has(step.technique), logic::rung(step.technique),
                      sum != nullptr && sum->houses.size() > 1);
  };
  const auto hardest = std::ranges::max_element(
      trace.steps, {}, [&](const Step& step) { return std::pair(!is_told(step), hardness(step)); });
  if (hardest == trace.steps.end() || is_told(*hardest)) return language.say("lessons.hints.nothing-more");
  std::vector<int> equals;
  if (logic::rung(hardest->technique) <= 2) equals.push_back(narrowest_point(puzzle, trace, told.back().place->cell));
  for (auto step = hardest; logic::rung(hardest->technique) > 2 && step != trace.steps.end(); ++step) {
    if (!is_told(*step) && hardness(*step) == hardness(*hardest))
      equals.push_back(static_cast<int>(step - trace.steps.begin()));
    // Once a digit has come of them, the reader is past the wall.
    if (step->place) break;
  }
  const Scene scene = most_useful_scene(puzzle, trace, equals);

  std::string text;
  const Step& first = explaining::key_step(told);
  if (logic::rung(first.technique) > 2 && hardness(first) > hardness(*hardest))
    text = language.say("lessons.hints.past-it");
  const explaining::Names names(puzzle, language);
  std::vector<logic::Placement> digits = digits_relied_on(puzzle, scene);
  std::erase_if(digits, [&](logic::Placement placed) { return given_at(puzzle, placed.cell) != 0; });
  if (!digits.empty()) {
    explaining::add_sentence(text, language.say("lessons.hints.digits", {{"digits", names.placements(digits)}}));
  }
  explaining::add_sentence(text, candidates_in_words(names, scene));
  explaining::add_sentence(text, told_in_full(puzzle, scene.steps(), language));
  return language.say("lessons.hints.titled",
                      {{"name", explaining::technique_name(language, scene.step.technique)}, {"text", text}});
}

}  // namespace

Hints make_hints(const selection::Numbered& numbered, int index, std::optional<logic::Technique> taught,
                 const edition::Language& language) {
  const Puzzle& puzzle = numbered.verified.puzzle();
  Hints hints{index, numbered.number, puzzle.kind};
  // Copying a one-cell cage is no first digit: nobody needs a hint for it.
  Grid plain(cell_count(puzzle));
  for (const Cage& cage : puzzle.cages) {
    if (cage.cells.size() == 1 && cage.target != 0) plain[cage.cells[0]] = static_cast<std::uint8_t>(cage.target);
  }
  const std::vector<Step> first = logic::hint(puzzle, plain, numbered.verified.solution()).trace.steps;
  if (first.empty()) {
    hints.depths.fill(language.say("lessons.hints.nothing-more"));
    return hints;
  }
  const bool copied = std::ranges::any_of(plain, [](int digit) { return digit != 0; });
  for (int depth = 0; copied && depth < 2; ++depth) hints.depths[depth] = language.say("lessons.hints.lone-cells");
  explaining::add_sentence(hints.depths[0], explaining::Narrator(puzzle, language).nudge(first));
  explaining::add_sentence(hints.depths[1], told_in_full(puzzle, first, language));
  hints.depths[2] = past_hardest_step(numbered.verified, taught, first, language);
  return hints;
}

Blocks set_hints(const Setting& setting, std::span<const Hints> hints, std::span<const int> pages) {
  if (hints.empty()) return {};
  std::vector<Kind> kinds;
  for (const Hints& one : hints) kinds.push_back(one.kind);
  Blocks blocks{{Heading{setting.say("hints.title"), 0}},
                {Paragraph{setting.say("hints.intro")}},
                {Paragraph{explaining::cell_legend(kinds, setting.language)}}};
  constexpr std::array parts{"hints.nudges", "hints.first-digits", "hints.hardest-steps"};
  for (std::size_t depth = 0; depth < parts.size(); ++depth) {
    if (depth > 0) blocks.push_back({PageBreak{}});
    blocks.push_back({Heading{setting.say(parts[depth]), 1}});
    for (const Hints& one : hints) {
      const int page = one.index < std::ssize(pages) ? pages[one.index] : 0;
      std::string text = one.depths[depth];
      if (depth == 0 && page > 0) explaining::add_sentence(text, setting.say("hints.page", {{"page", page}}));
      blocks.push_back({.content = step_paragraph(text, std::to_string(one.number)),
                        .unbroken = depth == 0,
                        .anchor = depth == 0 ? one.index : -1});
    }
  }
  return blocks;
}

}  // namespace cagepress::compose::teach
