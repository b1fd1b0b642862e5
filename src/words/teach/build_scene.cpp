#include "words/teach/build_scene.hpp"

#include <algorithm>

#include "puzzles/logic/slice.hpp"
#include "words/explain/reasons.hpp"
#include "words/explain/signs.hpp"

namespace cagepress::words {
namespace {

constexpr std::size_t longest_sequel = 3;

bool follows_in(const Position& position, const Step& step) {
  const auto gone = [&](const Marks& marks) { return !position.candidates[marks.cell].meets(marks.digits); };
  const auto* cage = std::get_if<Combinations>(&step.facts);
  const auto written = [&](Placement placed) { return position.placed[placed.cell] != 0; };
  return std::ranges::all_of(step.because, gone) && !std::holds_alternative<WhatIf>(step.facts) &&
         (cage == nullptr || std::ranges::all_of(cage->placed, written));
}

// A chain of `later` steps, each relying on the one before and on nothing that the reader has not seen.
std::vector<Step> sequel_to(const Puzzle& puzzle, const Step& step, Position position, std::span<const Step> later,
                            std::size_t room) {
  constexpr std::size_t steps_searched = 40;
  if (step.place || room == 0) return {};
  apply_step(puzzle, step, position);
  std::vector<Step> best;
  for (std::size_t index = 0; index < std::min(later.size(), steps_searched) && best.size() != 1; ++index) {
    const Step& next = later[index];
    if (!removes_any(step, next.because) || !follows_in(position, next)) continue;
    std::vector<Step> chain = sequel_to(puzzle, next, position, later.subspan(index + 1), room - 1);
    if (chain.empty() && !next.place) continue;
    chain.insert(chain.begin(), next);
    if (best.empty() || chain.size() < best.size()) best = std::move(chain);
  }
  return best;
}

// A trace leaves out what earlier steps had removed already. A reader who has not seen those removes it all here.
void widen(const Puzzle& puzzle, Step& step, const Position& position) {
  if (step.place) return;
  const auto remove = [&](Cell cell, Digits digits) {
    digits &= position.candidates[cell];
    if (position.placed[cell] != 0 || digits.empty()) return;
    const auto listed = std::ranges::find(step.remove, cell, &Marks::cell);
    if (listed == step.remove.end()) return step.remove.push_back({cell, digits});
    listed->digits |= digits;
  };
  const auto keep_only = [&](const std::vector<Cell>& cells, Digits digits) {
    for (const Cell cell : cells) remove(cell, digits.empty() ? Digits{} : position.candidates[cell] - digits);
  };
  const auto clear_rest = [&](House house, const std::vector<Cell>& spared, Digits digits) {
    for (const Cell cell : cells_of(puzzle, house)) {
      if (std::ranges::count(spared, cell) == 0) remove(cell, digits);
    }
  };
  if (const auto* cage = std::get_if<Combinations>(&step.facts)) {
    keep_only(puzzle.cages[cage->cage].cells, digits_in(cage->fits));
  } else if (const auto* sum = std::get_if<Sum>(&step.facts)) {
    keep_only(sum->innies.empty() ? sum->outies : sum->innies, digits_in(sum->fits));
  } else if (const auto* locked = std::get_if<Locked>(&step.facts)) {
    clear_rest(locked->to, locked->cells, Digits::of(locked->digit));
  } else if (const auto* subset = std::get_if<Subset>(&step.facts)) {
    if (is_naked_subset(step.technique)) return clear_rest(subset->house, subset->cells, subset->digits);
    keep_only(subset->cells, subset->digits);
  } else if (const auto* overlap = std::get_if<Overlap>(&step.facts)) {
    if (step.technique == Technique::cage_pointing) clear_rest(overlap->house, overlap->cells, overlap->digits);
  } else if (const auto* order = std::get_if<Order>(&step.facts)) {
    remove(order->cell, short_of(puzzle, reach_of(*order), order->is_above));
  } else if (const auto* left = std::get_if<Leftovers>(&step.facts)) {
    keep_only(left->target, left->digits);
  }
}

}  // namespace

Scene build_scene(const Puzzle& puzzle, const Trace& trace, int step, int longest_lead) {
  Scene scene;
  Trace slice = logic::slice(puzzle, trace, step, step);
  scene.noted = std::ssize(slice.steps) > longest_lead + 1;
  if (scene.noted) {
    scene.position = position_before(puzzle, trace, step);
    scene.step = trace.steps[step];
  } else {
    scene.position = position_before(puzzle, slice, 0);
    scene.step = std::move(slice.steps.back());
    slice.steps.pop_back();
    scene.lead = std::move(slice.steps);
    for (Step& earlier : scene.lead) {
      widen(puzzle, earlier, scene.position);
      apply_step(puzzle, earlier, scene.position);
    }
    widen(puzzle, scene.step, scene.position);
  }
  scene.sequel =
      sequel_to(puzzle, scene.step, scene.position, std::span(trace.steps).subspan(step + 1), longest_sequel);
  return scene;
}

const Language& weighing_language() {
  static const Language english;
  return english;
}

}  // namespace cagepress::words
