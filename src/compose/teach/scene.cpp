#include "compose/teach/scene.hpp"

#include <algorithm>

#include "explain/passages.hpp"
#include "explain/reasons.hpp"
#include "logic/slice.hpp"

namespace cagepress::compose::teach {
namespace {

using logic::Marks;
using logic::Step;

constexpr std::size_t longest_sequel = 3;

bool follows_in(const logic::Position& position, const Step& step) {
  const auto gone = [&](const Marks& marks) { return !position.candidates[marks.cell].meets(marks.digits); };
  const auto* cage = std::get_if<logic::Combinations>(&step.facts);
  const auto written = [&](logic::Placement placed) { return position.placed[placed.cell] != 0; };
  return std::ranges::all_of(step.because, gone) && !std::holds_alternative<logic::WhatIf>(step.facts) &&
         (cage == nullptr || std::ranges::all_of(cage->placed, written));
}

bool relies_on(const Step& step, const Step& earlier) {
  return std::ranges::any_of(step.because, [&](const Marks& needed) {
    return std::ranges::any_of(earlier.remove, [&](const Marks& lost) {
      return lost.cell == needed.cell && lost.digits.meets(needed.digits);
    });
  });
}

// A chain of `later` steps, each relying on the one before and on nothing that the reader has not seen.
std::vector<Step> sequel_to(const Puzzle& puzzle, const Step& step, logic::Position position,
                            std::span<const Step> later, std::size_t room) {
  constexpr std::size_t steps_searched = 40;
  if (step.place || room == 0) return {};
  logic::apply(puzzle, step, position);
  std::vector<Step> best;
  for (std::size_t index = 0; index < std::min(later.size(), steps_searched) && best.size() != 1; ++index) {
    const Step& next = later[index];
    if (!relies_on(next, step) || !follows_in(position, next)) continue;
    std::vector<Step> chain = sequel_to(puzzle, next, position, later.subspan(index + 1), room - 1);
    if (chain.empty() && !next.place) continue;
    chain.insert(chain.begin(), next);
    if (best.empty() || chain.size() < best.size()) best = std::move(chain);
  }
  return best;
}

// A trace leaves out what earlier steps had removed already. A reader who has not seen those removes it all here.
void widen(const Puzzle& puzzle, Step& step, const logic::Position& position) {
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
  if (const auto* cage = std::get_if<logic::Combinations>(&step.facts)) {
    keep_only(puzzle.cages[cage->cage].cells, explaining::digits_in(cage->fits));
  } else if (const auto* sum = std::get_if<logic::Sum>(&step.facts)) {
    keep_only(sum->innies.empty() ? sum->outies : sum->innies, explaining::digits_in(sum->fits));
  } else if (const auto* locked = std::get_if<logic::Locked>(&step.facts)) {
    clear_rest(locked->to, locked->cells, Digits::of(locked->digit));
  } else if (const auto* subset = std::get_if<logic::Subset>(&step.facts)) {
    if (explaining::is_naked_subset(step.technique)) return clear_rest(subset->house, subset->cells, subset->digits);
    keep_only(subset->cells, subset->digits);
  } else if (const auto* overlap = std::get_if<logic::Overlap>(&step.facts)) {
    if (step.technique == logic::Technique::cage_pointing) clear_rest(overlap->house, overlap->cells, overlap->digits);
  }
}

// Nearest first, so that a diagram can stay small.
std::vector<Cell> peers_of(const Puzzle& puzzle, Cell cell) {
  std::vector<Cell> peers;
  const auto take = [&](const std::vector<Cell>& group) {
    if (std::ranges::count(group, cell) > 0) peers.insert(peers.end(), group.begin(), group.end());
  };
  for (const House house : houses_of(puzzle)) take(cells_of(puzzle, house));
  for (const Cage& cage : puzzle.cages) {
    if (!cages_may_repeat(puzzle.kind)) take(cage.cells);
  }
  std::ranges::stable_sort(peers, {}, [&](Cell peer) {
    return std::abs(row_of(puzzle, peer) - row_of(puzzle, cell)) +
           std::abs(column_of(puzzle, peer) - column_of(puzzle, cell));
  });
  return peers;
}

}  // namespace

std::vector<Step> Scene::steps() const {
  std::vector<Step> all = lead;
  all.push_back(step);
  all.insert(all.end(), sequel.begin(), sequel.end());
  return all;
}

Scene scene_of(const Puzzle& puzzle, const logic::Trace& trace, int step, int longest_lead) {
  Scene scene;
  logic::Trace slice = logic::slice(puzzle, trace, step, step);
  scene.noted = std::ssize(slice.steps) > longest_lead + 1;
  if (scene.noted) {
    scene.position = logic::position_before(puzzle, trace, step);
    scene.step = trace.steps[step];
  } else {
    scene.position = logic::position_before(puzzle, slice, 0);
    scene.step = std::move(slice.steps.back());
    slice.steps.pop_back();
    scene.lead = std::move(slice.steps);
    for (Step& earlier : scene.lead) {
      widen(puzzle, earlier, scene.position);
      logic::apply(puzzle, earlier, scene.position);
    }
    widen(puzzle, scene.step, scene.position);
  }
  scene.sequel =
      sequel_to(puzzle, scene.step, scene.position, std::span(trace.steps).subspan(step + 1), longest_sequel);
  return scene;
}

int reading_length(const Puzzle& puzzle, const Scene& scene) {
  static const edition::Language english;
  return static_cast<int>(explaining::reasoning(puzzle, scene.steps(), english).size());
}

std::vector<Cell> witnesses(const Puzzle& puzzle, const Grid& placed, const Step& step) {
  std::vector<Cell> found;
  for (const Marks& needed : step.because) {
    if (placed[needed.cell] != 0) {
      // A digit's other homes are filled, but with what does not matter.
      if (needed.digits.size() + 1 == top_digit(puzzle)) found.push_back(needed.cell);
      continue;
    }
    const std::vector<Cell> peers = peers_of(puzzle, needed.cell);
    for (const Digit digit : needed.digits) {
      const auto holds = [&](Cell peer) { return placed[peer] == digit; };
      const auto known = [&](Cell peer) { return holds(peer) && std::ranges::count(found, peer) > 0; };
      if (std::ranges::any_of(peers, known)) continue;
      if (const auto peer = std::ranges::find_if(peers, holds); peer != peers.end()) found.push_back(*peer);
    }
  }
  std::ranges::sort(found);
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

std::vector<logic::Placement> digits_relied_on(const Puzzle& puzzle, const Scene& scene) {
  const Grid& placed = scene.position.placed;
  std::vector<bool> relied(placed.size());
  for (const Step& step : scene.steps()) {
    for (const Cell cell : witnesses(puzzle, placed, step)) relied[cell] = true;
    for (const Marks& needed : step.because) relied[needed.cell] = relied[needed.cell] || placed[needed.cell] != 0;
  }
  std::vector<logic::Placement> digits;
  for (Cell cell = 0; cell < cell_count(puzzle); ++cell) {
    if (relied[cell]) digits.push_back({cell, placed[cell]});
  }
  return digits;
}

}  // namespace cagepress::compose::teach
