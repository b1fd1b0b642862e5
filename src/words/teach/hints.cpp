#include "words/teach/hints.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

#include "base/stop.hpp"
#include "puzzles/logic/slice.hpp"
#include "words/explain/narrator.hpp"
#include "words/explain/passages.hpp"
#include "words/explain/singles.hpp"
#include "words/teach/build_scene.hpp"
#include "words/teach/topics.hpp"

namespace cagepress::words {
namespace {

int singles_on_offer(const Puzzle& puzzle, const Position& position) {
  std::vector<bool> offered(position.placed.size());
  for (const House house : houses_of(puzzle)) {
    const std::vector<Cell>& cells = cells_of(puzzle, house);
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

// Where singles do it all, a solver sticks where there are fewest to find among the most open cells. Nobody sticks at
// the last cell of a house or cage, so there is none if those are all.
std::optional<int> narrowest_point(const Names& names, const Trace& trace, Cell first_digit) {
  const Puzzle& puzzle = names.puzzle();
  Position position = position_before(puzzle, trace, 0);
  auto left = static_cast<int>(std::ranges::count_if(trace.steps, is_single));
  // The opening is the second hint's business, so it comes last.
  const int after_opening = left - std::min(left / 4, 4);
  std::optional<int> narrowest;
  std::pair most{false, 0};
  for (int index = 0; index < std::ssize(trace.steps); ++index) {
    stop_if_asked();
    const Step& step = trace.steps[index];
    if (is_single(step)) {
      const std::pair effort(left <= after_opening, 100 * left / std::max(1, singles_on_offer(puzzle, position)));
      --left;
      if (effort > most && step.place->cell != first_digit && !fills_last_cell(names, position.placed, step)) {
        narrowest = index;
        most = effort;
      }
    }
    apply_step(puzzle, step, position);
  }
  return narrowest;
}

bool same_deduction(const Step& one, const Step& other) {
  return one.technique == other.technique && one.place == other.place && (one.place || removes_any(one, other.remove));
}

bool spans_houses(const Step& step) {
  const auto* sum = std::get_if<Sum>(&step.facts);
  return sum != nullptr && sum->houses.size() > 1;
}

// The first few steps that place a digit and need `steps[step]`, or what follows from it.
std::vector<int> digits_opened_by(std::span<const Step> steps, int step) {
  constexpr std::size_t most_digits_tried = 3;
  std::vector<int> placements;
  std::vector<const Step*> chain{&steps[step]};
  for (int later = step + 1; later < std::ssize(steps) && placements.size() < most_digits_tried; ++later) {
    const auto feeds = [&](const Step* earlier) { return removes_any(*earlier, steps[later].because); };
    if (std::ranges::none_of(chain, feeds)) continue;
    if (steps[later].place) placements.push_back(later);
    chain.push_back(&steps[later]);
  }
  return placements;
}

// A step of a solve, with what it relies on and the shortest way from it to a digit.
Scene scene_to_digit(const Puzzle& puzzle, const Trace& trace, int step) {
  constexpr std::size_t longest_lead_told = 5;
  std::optional<Scene> best;
  for (const int digit : digits_opened_by(trace.steps, step)) {
    const Trace way = logic::slice(puzzle, trace, digit, step);
    const auto key =
        std::ranges::find_if(way.steps, [&](const Step& one) { return same_deduction(one, trace.steps[step]); });
    if (key == way.steps.end()) continue;
    Scene scene = scene_of_hint(puzzle, way, key - way.steps.begin());
    if (!best || scene.sequel.size() < best->sequel.size()) best = std::move(scene);
    if (best->sequel.size() == 1) break;
  }
  if (!best) {
    const Trace way = logic::slice(puzzle, trace, step, step);
    best = scene_of_hint(puzzle, way, way.steps.size() - 1);
  }
  if (best->lead.size() > longest_lead_told && !is_single(best->step)) {
    // By now the reader has made all the solve's eliminations, and fewer candidates are easier to read.
    const Position reached = position_before(puzzle, trace, step);
    for (Cell cell = 0; cell < cell_count(puzzle); ++cell) best->position.candidates[cell] &= reached.candidates[cell];
    best->lead.clear();
    best->noted = true;
  }
  return std::move(*best);
}

// Whether other steps have worn a subset down to a single, which a reader would see in its diagram first.
bool is_worn_down(const Scene& scene) {
  const auto* subset = std::get_if<Subset>(&scene.step.facts);
  if (subset == nullptr) return false;
  Digits once;
  Digits twice;
  for (const Cell cell : subset->cells) {
    const Digits own = scene.position.candidates[cell] & subset->digits;
    if (own.single()) return true;
    twice |= once & own;
    once |= own;
  }
  return twice != subset->digits;
}

// The scene's digits that are printed in the puzzle: its givens and one-cell cages.
Grid digits_at_start(const Puzzle& puzzle, const Scene& scene) {
  Grid digits = logic::lone_cells_filled(puzzle);
  for (Cell cell = 0; cell < cell_count(puzzle); ++cell) {
    digits[cell] = digits[cell] != 0 || given_at(puzzle, cell) != 0 ? scene.position.placed[cell] : 0;
  }
  return digits;
}

// The solve from where the techniques that a reader already has give out.
struct Wall {
  Trace trace{};
  TechniqueSet needed{};  // Those that it then calls for.
};

Wall wall_between(const Puzzle& puzzle, Repertoire familiar, Repertoire allowed) {
  logic::Solver solver(puzzle);
  if (!familiar.techniques.empty()) solver.run(familiar);
  return {logic::prune(puzzle, logic::solve(puzzle, allowed, solver.grid())), allowed.techniques - familiar.techniques};
}

// Chooses the third hint: the chapter's technique at work, or else the hardest step that the second has not told.
class HardestStep {
 public:
  HardestStep(const Verified& verified, const Schooling& schooling, Repertoire allowed, std::vector<Step> told,
              Cell first_digit)
      : verified_(verified), allowed_(allowed), told_(std::move(told)), first_digit_(first_digit) {
    if (!schooling.teach || !allowed.techniques.has(*schooling.teach)) return;
    taught_ = schooling.teach;
    const bool again = schooling.earlier.has(*taught_);
    lesson_ = lesson_topic(puzzle().kind, *taught_, again);
    several_houses_ = again && (taught_ == Technique::innies || taught_ == Technique::outies);
  }

  std::optional<Scene> scene() {
    find_wall();
    const std::vector<Step>& steps = wall_.trace.steps;
    // Of equals the earliest, which is where a reader stops.
    const auto hardest =
        std::ranges::max_element(steps, {}, [&](const Step& step) { return std::pair(!is_told(step), rank(step)); });
    if (hardest == steps.end() || is_told(*hardest)) return std::nullopt;
    std::vector<int> equals;
    for (int index = 0; index < std::ssize(steps); ++index) {
      if (!is_told(steps[index]) && rank(steps[index]) == rank(*hardest)) equals.push_back(index);
    }
    if (rung(hardest->technique) > 2 || (hardest->technique == taught_ && taught_ == Technique::hidden_single)) {
      // Once a digit has come of them, the reader is past the wall.
      const auto past = std::find_if(hardest, steps.end(), [](const Step& step) { return step.place.has_value(); });
      std::erase_if(equals, [&](int index) { return index > past - steps.begin(); });
      if (std::optional<Scene> found = most_useful(equals)) return found;
    }
    const std::optional<int> narrowest = narrowest_point(english_, wall_.trace, first_digit_);
    if (!narrowest) return std::nullopt;
    if (hardest->technique == taught_) {
      std::ranges::stable_sort(equals, {}, [&](int index) { return std::abs(index - *narrowest); });
      if (std::optional<Scene> found = most_useful(equals)) return found;
    }
    return most_useful({&*narrowest, 1});
  }

  // What the book's lessons call the step.
  Topic topic(const Step& step) const {
    return likeness(step) == 2 ? lesson_ : topic_of(puzzle().kind, step.technique);
  }

  // Whether the second hint held something harder than this.
  bool is_past_worst(const Step& step) const {
    const Step& first = key_step(told_);
    return rung(first.technique) > 2 && step.technique != taught_ && hardness(first) > hardness(step);
  }

 private:
  const Puzzle& puzzle() const { return verified_.puzzle(); }

  bool is_told(const Step& step) const {
    return std::ranges::any_of(told_, [&](const Step& earlier) { return same_deduction(step, earlier); });
  }
  std::tuple<bool, int, bool> hardness(const Step& step) const {
    return {wall_.needed.has(step.technique), rung(step.technique), spans_houses(step)};
  }
  // 2 for the very form that the chapter teaches, and 1 for the other.
  int likeness(const Step& step) const {
    if (step.technique != taught_) return 0;
    const bool has_form = lesson_.own_title && lesson_.shows != nullptr;
    return (has_form ? lesson_.shows(puzzle(), step) : !spans_houses(step)) ? 2 : 1;
  }
  std::pair<int, std::tuple<bool, int, bool>> rank(const Step& step) const { return {likeness(step), hardness(step)}; }

  // The first of ever wider searches to meet the best example of the lesson.
  void find_wall() {
    const Family family = family_of(puzzle());
    int best = 0;
    const auto search = [&](Repertoire familiar, Repertoire allowed) {
      if (best == 2) return;
      Wall wall = wall_between(puzzle(), familiar, allowed);
      for (const Step& step : wall.trace.steps) {
        if (is_told(step) || likeness(step) <= best) continue;
        best = likeness(step);
        wall_ = wall;
      }
    };
    if (taught_) {
      const Repertoire up_to_lesson = allowed_ & techniques_up_to(family, *taught_);
      // Other sums may give the same digits first.
      const Repertoire lesson_alone =
          allowed_ & (techniques_up_to(family, Technique::combinations) | TechniqueSet{*taught_});
      for (const Repertoire allowed : {allowed_, up_to_lesson, lesson_alone}) {
        if (several_houses_) search(allowed & Repertoire(TechniqueSet::all(), TechniqueSet{*taught_}), allowed);
        search(allowed & TechniqueSet::all().without(*taught_), allowed);
      }
      search(TechniqueSet{}, allowed_);
    }
    if (best == 0) wall_ = wall_between(puzzle(), allowed_ & techniques_below(family, verified_.level()), allowed_);
  }

  // The one that gives a digit soonest, and is the quickest to read and to take in. Nothing if each comes to no more
  // than a last cell.
  std::optional<Scene> most_useful(std::span<const int> steps) const {
    constexpr std::size_t usually_compared = 4;
    constexpr std::size_t most_compared = 16;
    constexpr int far = 3;
    std::optional<Scene> best;
    std::pair least{std::numeric_limits<int>::max(), 0};
    for (std::size_t at = 0; at < std::min(steps.size(), least.first > 0 ? most_compared : usually_compared); ++at) {
      stop_if_asked();
      Scene scene = scene_to_digit(puzzle(), wall_.trace, steps[at]);
      const Step& last = scene.sequel.empty() ? scene.step : scene.sequel.back();
      if (rung(scene.step.technique) <= 2 && fills_last_cell(english_, scene.position.placed, last)) continue;
      if (steps.size() == 1) return scene;
      const Brief brief = brief_of(english_, scene, digits_at_start(puzzle(), scene));
      const Window window = brief.scene ? least_window_for(puzzle(), *brief.scene) : Window{};
      const bool leads_on = last.place && !is_worn_down(scene);
      const int steps_between = leads_on ? std::clamp(static_cast<int>(scene.sequel.size()) - 1, 0, far) : far + 1;
      const std::pair cost(steps_between, word_count(brief.text) + 2 * window.rows * window.cols);
      if (cost >= least) continue;
      least = cost;
      best = std::move(scene);
    }
    return best;
  }

  const Verified& verified_;
  Names english_{verified_.puzzle(), weighing_language()};
  Repertoire allowed_;
  std::vector<Step> told_;
  Cell first_digit_;
  std::optional<Technique> taught_;
  Topic lesson_;
  bool several_houses_ = false;
  Wall wall_;
};

// The scene in brief, within the words that `framed` leaves when it puts its own around them.
template <class Framed>
Brief brief_within(const Names& names, const Scene& scene, const Grid& known, const Framed& framed) {
  Brief brief = brief_of(names, scene, known, Allowance{}.less(framed("")));
  brief.text = framed(brief.text);
  if (brief.scene) brief.unpictured = framed(brief.unpictured);
  return brief;
}

}  // namespace

std::array<Brief, 3> choose_hints(const Verified& verified, const Schooling& schooling, const Language& language,
                                  int turn) {
  const Puzzle& puzzle = verified.puzzle();
  stop_if_asked();
  std::array<Brief, 3> hints;
  hints.fill({language.say("lessons.hints.nothing-more")});
  const Repertoire allowed = repertoire_for(verified, schooling);
  const Grid plain = logic::lone_cells_filled(puzzle);
  const Trace first = logic::hint(puzzle, plain, verified.solution(), allowed).trace;
  if (first.steps.empty()) return hints;

  const Names names(puzzle, language);
  const bool copied = std::ranges::any_of(plain, [](int digit) { return digit != 0; });
  const std::string opening = copied ? language.say("lessons.hints.lone-cells") : "";
  const auto opened = [&](const std::string& text) { return paragraph_of({opening, text}); };
  hints[1] = brief_within(names, scene_of_hint(puzzle, first), first.start, opened);
  // The first hint points at what the second tells.
  std::vector<Step> told = hints[1].scene ? hints[1].scene->steps() : first.steps;
  hints[0].text = opened(Narrator(puzzle, language).nudge(told, first.start, turn));

  HardestStep hardest(verified, schooling, allowed, std::move(told), first.steps.back().place->cell);
  const std::optional<Scene> scene = hardest.scene();
  if (!scene) return hints;
  const std::string remark = hardest.is_past_worst(scene->step) ? language.say("lessons.hints.past-it") : "";
  hints[2] = brief_within(names, *scene, digits_at_start(puzzle, *scene), [&](const std::string& text) {
    return language.say("lessons.hints.titled", {{"name", title_of(language, hardest.topic(scene->step))},
                                                 {"text", paragraph_of({remark, text})}});
  });
  return hints;
}

}  // namespace cagepress::words
