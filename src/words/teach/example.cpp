#include "words/teach/example.hpp"

#include <algorithm>
#include <optional>

#include "base/stop.hpp"
#include "puzzles/logic/solve.hpp"
#include "words/explain/passages.hpp"
#include "words/explain/reasons.hpp"
#include "words/explain/sources.hpp"
#include "words/teach/build_scene.hpp"
#include "words/teach/topics.hpp"

namespace cagepress::words {
namespace {

constexpr int longest_example_lead = 3;
constexpr int steps_weighed_in_a_solve = 8;
// More puzzles give a clearer example, but a book should not wait for them. Puzzles that need one technique cost most.
constexpr int puzzles_compared = 6;
constexpr int taught_puzzles_compared = 3;
constexpr int most_puzzles_tried = 16;

struct WeighedExample {
  int burden = 0;
  Example example{};
};

// Whether the sequel only writes in what the step has left in one cell, which its pencil marks make plain.
bool leaves_last_digit(const Scene& scene) {
  return scene.sequel.size() == 1 && scene.sequel.front().technique == Technique::naked_single;
}

// Two examples that read the same clue teach no more than one.
bool alike(const Example& one, const Example& other) {
  const auto* first = std::get_if<Combinations>(&one.scene.step.facts);
  const auto* second = std::get_if<Combinations>(&other.scene.step.facts);
  return first != nullptr && second != nullptr &&
         one.puzzle.cages[first->cage].target == other.puzzle.cages[second->cage].target;
}

// In a sum of two cells each candidate has one partner. A reader would see any that the step leaves without.
bool leaves_unpaired_digits(const Puzzle& puzzle, const Scene& scene) {
  const Cage& cage = puzzle.cages[std::get<Combinations>(scene.step.facts).cage];
  if (cage.cells.size() != 2 || cage.operation != Operation::add) return false;
  Position after = scene.position;
  apply_step(puzzle, scene.step, after);
  return after.candidates[cage.cells[0]].size() != after.candidates[cage.cells[1]].size();
}

bool lies_in(const Puzzle& puzzle, Window window, Cell cell) {
  const int row = row_of(puzzle, cell) - window.row;
  const int column = column_of(puzzle, cell) - window.column;
  return row >= 0 && row < window.rows && column >= 0 && column < window.cols;
}

// Whether a naked single would be told by digits that are cropped out of the diagram, though others in it would do.
bool names_cropped_digits(const Puzzle& puzzle, const Scene& scene) {
  if (scene.step.technique != Technique::naked_single) return false;
  const Window window = window_for(puzzle, scene);
  const Grid& placed = scene.position.placed;
  std::vector<Marks> gone{{scene.step.place->cell, Digits::up_to(top_digit(puzzle))}};
  return std::ranges::any_of(holders_of({puzzle, weighing_language()}, placed, gone), [&](const Holder& holder) {
    return holder.house && std::ranges::any_of(cells_of(puzzle, *holder.house), [&](Cell cell) {
             return placed[cell] != 0 && holder.digits.has(placed[cell]) && !lies_in(puzzle, window, cell);
           });
  });
}

// Whether a cage's cells have lost a digit of its combinations to one that is cropped out of the diagram.
bool is_limited_from_outside(const Puzzle& puzzle, const Scene& scene) {
  const auto& facts = std::get<Combinations>(scene.step.facts);
  const Digits in_play = digits_in(facts.fits) | digits_in(facts.dead);
  const Window window = window_for(puzzle, scene);
  const Grid& placed = scene.position.placed;
  return std::ranges::any_of(puzzle.cages[facts.cage].cells, [&](Cell cell) {
    Digits shown;
    Digits cropped;
    for (const Cell peer : peers_at(puzzle, cell)) {
      if (placed[peer] != 0) (lies_in(puzzle, window, peer) ? shown : cropped).add(placed[peer]);
    }
    return placed[cell] == 0 && (cropped - shown).meets(in_play);
  });
}

// Whether a single in a box that two grids share has all its blockers in one of them.
bool needs_only_one_grid(const Puzzle& puzzle, const Scene& scene) {
  const auto* hidden = std::get_if<InHouse>(&scene.step.facts);
  if (hidden == nullptr || puzzle.grids.empty() || !is_variants_own(puzzle, hidden->house)) return false;
  const std::vector<Cell> blockers = witnesses(puzzle, scene.position.placed, scene.step);
  return std::ranges::any_of(houses_at(puzzle, scene.step.place->cell), [&](House own) {
    return std::ranges::all_of(
        blockers, [&](Cell cell) { return std::ranges::count(houses_at(puzzle, cell), own.grid, &House::grid) > 0; });
  });
}

// Whether something simpler than the topic would do the same job here, or the step stops half way.
bool misses_point(const Puzzle& puzzle, const Scene& scene) {
  const Step& step = scene.step;
  if (has_runs(puzzle.kind) && step.technique == Technique::naked_single) {
    return scene.lead.size() != 2 || !digits_relied_on(puzzle, scene).empty();
  }
  if (has_signs(puzzle.kind) && step.place && scene.lead.empty()) return true;
  if (needs_only_one_grid(puzzle, scene)) return true;
  const auto gaps = [&](const std::vector<Cell>& cells) { return still_open(scene.position.placed, cells).size(); };
  if (const auto* subset = std::get_if<Subset>(&step.facts)) {
    // The other open cells of the house form a subset of the opposite sort.
    return gaps(cells_of(puzzle, subset->house)) <= 2 * subset->cells.size();
  }
  if (step.technique == Technique::sharing) return leaves_unpaired_digits(puzzle, scene);
  const auto last_gap = [&](House house) { return gaps(cells_of(puzzle, house)) == 1; };
  const auto ends_cage = [&](const Cage& cage) {
    return std::ranges::count(cage.cells, step.place->cell) > 0 && gaps(cage.cells) == 1;
  };
  return step.place && (std::ranges::any_of(houses_at(puzzle, step.place->cell), last_gap) ||
                        std::ranges::any_of(puzzle.cages, ends_cage));
}

int burden_of_words(const Puzzle& puzzle, const Scene& scene) {
  return static_cast<int>(reasoning(puzzle, scene.steps(), weighing_language()).size()) / 4;
}

// What else a reader must take in, and how little they learn from it. The weights were set by reading pages.
int burden_of(const Puzzle& puzzle, const Scene& scene) {
  int burden = (scene.noted ? 110 : 0) + (misses_point(puzzle, scene) ? 100 : 0);
  for (const Step& step : scene.lead) burden += 3 * rung(step.technique);
  if (!scene.step.place && scene.sequel.empty()) burden += 40;
  if (names_cropped_digits(puzzle, scene)) burden += 80;
  if (const auto* sum = std::get_if<Sum>(&scene.step.facts)) {
    burden += 30 * static_cast<int>(sum->placed_inside.size() + sum->placed_outside.size());
    burden += sum->cages.size() < 2 ? 20 : 0;
    burden += 12 * static_cast<int>(sum->fits.size());
    int removed = 0;
    for (const Marks& marks : scene.step.remove) removed += marks.digits.size();
    if (!scene.step.place) burden += 12 * std::max(0, 6 - removed);
  }
  if (scene.step.technique == Technique::sharing) {
    // Where several combinations survive, the test does not show why a digit goes.
    burden += std::get<Combinations>(scene.step.facts).fits.size() == 1 ? 0 : 60;
    burden += !scene.noted && is_limited_from_outside(puzzle, scene) ? 300 : 0;
  }
  if (scene.step.technique == Technique::combinations)
    burden += 8 * static_cast<int>(std::get<Combinations>(scene.step.facts).fits.size());
  // The lessons speak of a cell that is greater than two others.
  if (const auto* order = std::get_if<Order>(&scene.step.facts))
    burden += 45 * (static_cast<int>(order->others.size()) - 1) + (order->is_above ? 0 : 25);
  if (const auto* left = std::get_if<Leftovers>(&scene.step.facts))
    burden += 25 * static_cast<int>(left->source.size() + left->lines.size());
  // Reasoning about candidates is clearest where there are few.
  if (scene.step.technique == Technique::sharing || scene.step.technique >= Technique::short_what_if) {
    for (const Cell cell : cells_touched(scene.step))
      burden += 3 * std::max(0, scene.position.candidates[cell].size() - 3);
  }
  // In a grid that is nearly full, any technique looks pointless.
  const std::vector<Cell> cells = white_cells(puzzle);
  const auto filled = std::ranges::count_if(cells, [&](Cell cell) { return scene.position.placed[cell] != 0; });
  burden += 2 * std::max(0, static_cast<int>(100 * filled / std::ssize(cells)) - 45);
  const Window window = window_for(puzzle, scene);
  // Clues and pencil marks need large cells, and then a tall diagram takes most of a page.
  const bool has_large_cells = !scene.step.place || has_walls(puzzle.kind);
  return burden + 20 * window.rows * window.cols / cell_count(puzzle) + (has_large_cells ? 8 * window.rows : 0);
}

// A reader lists a cage's combinations before testing them, and so never notes a digit that is in none.
void list_before_testing(const Puzzle& puzzle, Scene& scene) {
  const auto& tested = std::get<Combinations>(scene.step.facts);
  if (scene.noted || tested.fits.empty() || tested.dead.empty()) return;
  Combinations listed{tested.cage, tested.placed, tested.fits};
  listed.fits.insert(listed.fits.end(), tested.dead.begin(), tested.dead.end());
  std::ranges::sort(listed.fits);
  const Digits in_play = digits_in(listed.fits);
  Step reading{.technique = Technique::combinations, .cages = {tested.cage}, .facts = std::move(listed)};
  std::vector<Marks> left;
  for (const auto& [cell, digits] : scene.step.remove) {
    if (!(digits - in_play).empty()) reading.remove.push_back({cell, digits - in_play});
    if (digits.meets(in_play)) left.push_back({cell, digits & in_play});
  }
  if (reading.remove.empty() || left.empty()) return;
  scene.step.remove = std::move(left);
  apply_step(puzzle, reading, scene.position);
  scene.lead.push_back(std::move(reading));
}

// With the techniques between the basics and this one left out, it comes sooner and rests on less.
std::vector<TechniqueSet> techniques_to_try(Family family, Technique technique) {
  // Singles have nothing to work on until other techniques have opened the grid.
  if (rung(technique) <= 2) return {techniques_of(family, Level::hard)};
  const TechniqueSet all_easier = techniques_up_to(family, technique);
  if (technique >= Technique::short_what_if) return {all_easier};
  const TechniqueSet basics = techniques_up_to(family, Technique::combinations) | TechniqueSet{technique};
  if (technique == Technique::hidden_cage || technique == Technique::difference) return {{technique}, basics};
  if (basics == all_easier) return {basics};
  return {basics, all_easier};
}

// A position that only untaught techniques reach will do, as long as its own steps have no need of them.
std::vector<Repertoire> ways_to_solve(Family family, Technique technique, Repertoire known) {
  std::vector<Repertoire> ways;
  for (const Repertoire whole : techniques_to_try(family, technique)) {
    for (const Repertoire way : {whole & known, whole}) {
      if (std::ranges::count(ways, way) == 0) ways.push_back(way);
    }
  }
  return ways;
}

bool is_within(const Step& step, Repertoire known) {
  const auto* sum = std::get_if<Sum>(&step.facts);
  return known.techniques.has(step.technique) &&
         (sum == nullptr || sum->houses.size() == 1 || !known.in_one_house.has(step.technique));
}

std::optional<WeighedExample> clearest_in(const Puzzle& puzzle, const Topic& topic, Repertoire known) {
  const auto taught = [&](const Step& step) { return is_within(step, known); };
  const auto shows = [&](const Step& step) {
    return step.technique == topic.technique && taught(step) && (topic.shows == nullptr || topic.shows(puzzle, step));
  };
  // Nobody tries a what-if before noting their candidates.
  const int longest_lead = topic.technique >= Technique::short_what_if ? -1 : longest_example_lead;
  std::optional<WeighedExample> best;
  for (const Repertoire way : ways_to_solve(family_of(puzzle), topic.technique, known)) {
    const Trace trace = logic::solve(puzzle, way);
    int weighed = 0;
    for (int index = 0; index < std::ssize(trace.steps) && weighed < steps_weighed_in_a_solve; ++index) {
      stop_if_asked();
      if (!shows(trace.steps[index])) continue;
      ++weighed;
      Scene scene = build_scene(puzzle, trace, index, longest_lead);
      if (!shows(scene.step) || !std::ranges::all_of(scene.lead, taught)) continue;
      if (topic.goes_further != nullptr && !topic.goes_further(puzzle, scene)) continue;
      if (!std::ranges::all_of(scene.sequel, taught)) scene.sequel.clear();
      // What follows from reading a cage belongs to later topics.
      if (topic.technique == Technique::combinations) scene.sequel.clear();
      if (topic.technique == Technique::sharing) list_before_testing(puzzle, scene);
      const bool tests_clue = topic.technique == Technique::sharing || topic.technique == Technique::sign;
      if (tests_clue && !leaves_last_digit(scene)) scene.sequel.clear();
      // Candidates that the reader could not have worked out are a last resort.
      const bool on_trust = scene.noted && !std::all_of(trace.steps.begin(), trace.steps.begin() + index, taught);
      int burden = burden_of(puzzle, scene) + (on_trust ? 1000 : 0);
      // Wording a scene costs most, and can only add to its burden.
      if (best && burden >= best->burden) continue;
      burden += burden_of_words(puzzle, scene);
      if (!best || burden < best->burden) best = {burden, {puzzle, std::move(scene)}};
    }
  }
  return best;
}

// A sum that has to allow for digits already written is not the plain idea, and another puzzle will have a plainer.
bool is_roundabout(const WeighedExample& one) {
  const Step& step = one.example.scene.step;
  const auto* sum = std::get_if<Sum>(&step.facts);
  return sum != nullptr && (step.technique == Technique::innies || step.technique == Technique::outies) &&
         !(sum->placed_inside.empty() && sum->placed_outside.empty());
}

// Until there are `wanted` of them. All that it adds go further, if the topic has a test for that.
void add_examples(std::vector<Example>& examples, int wanted, const Topic& topic, Repertoire known,
                  std::span<const Request> requests, Samples& samples) {
  const int count = wanted - static_cast<int>(examples.size());
  if (count == 0) return;
  std::vector<WeighedExample> found;
  int distinct = 0;
  int plain = 0;
  for (const Request& request : requests) {
    const int compared = count - 1 + (request.teach ? taught_puzzles_compared : puzzles_compared);
    const int tried = request.teach || &request == &requests.back() ? most_puzzles_tried : compared;
    for (int index = 0, fresh = 0; fresh < tried && (fresh < compared || plain < count); ++index) {
      const Verified* sample = index < 2 * most_puzzles_tried ? samples.get(request, index) : nullptr;
      if (sample == nullptr) break;
      if (samples.is_shown(sample->puzzle())) continue;
      ++fresh;
      std::optional<WeighedExample> one = clearest_in(sample->puzzle(), topic, known);
      if (!one) continue;
      const auto repeats = [&](const Example& other) { return alike(other, one->example); };
      if (std::ranges::none_of(examples, repeats) && std::ranges::none_of(found, repeats, &WeighedExample::example)) {
        ++distinct;
        plain += is_roundabout(*one) ? 0 : 1;
      }
      found.push_back(std::move(*one));
    }
    if (distinct >= count) break;
  }
  std::ranges::stable_sort(found, {}, &WeighedExample::burden);
  for (WeighedExample& one : found) {
    const auto repeats = [&](const Example& kept) { return alike(kept, one.example); };
    if (std::ssize(examples) == wanted) break;
    if (samples.is_shown(one.example.puzzle) || std::ranges::any_of(examples, repeats)) continue;
    samples.show(one.example.puzzle);
    examples.push_back(std::move(one.example));
  }
}

}  // namespace

std::vector<Example> find_examples(const Topic& topic, Repertoire known, std::span<const Request> requests, int count,
                                   Samples& samples) {
  known = known & techniques_up_to(requests.front().family(), topic.technique);
  Topic plain = topic;
  plain.goes_further = nullptr;
  std::vector<Example> examples;
  if (count > 1 && topic.goes_further != nullptr) {
    add_examples(examples, count - 1, plain, known, requests, samples);
    add_examples(examples, count, topic, known, requests, samples);
  }
  add_examples(examples, count, plain, known, requests, samples);
  return examples;
}

}  // namespace cagepress::words
