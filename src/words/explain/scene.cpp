#include "words/explain/scene.hpp"

#include <algorithm>

#include "words/explain/focus.hpp"

namespace cagepress::words {
namespace {

// Nearest first, so that a diagram can stay small.
std::vector<Cell> nearest_peers(const Puzzle& puzzle, Cell cell) {
  std::vector<Cell> peers = peers_at(puzzle, cell);
  std::ranges::stable_sort(peers, {}, [&](Cell peer) { return distance_between(puzzle, peer, cell); });
  return peers;
}

std::vector<Cell> cells_at_signs(const Puzzle& puzzle, const Step& step) {
  std::vector<Cell> cells;
  for (const int sign : step.signs) add_cells(cells, {puzzle.signs[sign].smaller, puzzle.signs[sign].larger});
  return cells;
}

std::vector<Cell> cells_read(const Puzzle& puzzle, const Step& step) {
  std::vector<Cell> cells = cells_touched(step);
  add_cells(cells, cells_at_signs(puzzle, step));
  // Arithmetic cites a house merely to keep two cells different, and has no need of the rest of it.
  if (const auto* sum = std::get_if<Sum>(&step.facts)) {
    add_cells(cells, cells_in(puzzle, sum->houses));
  } else if (!std::holds_alternative<Combinations>(step.facts)) {
    add_cells(cells, cells_in(puzzle, step.houses));
  }
  add_cells(cells, cells_in(puzzle, step.cages));
  for (const Equation& equation : step.equations) {
    add_cells(cells, cells_in(puzzle, equation.houses));
    add_cells(cells, cells_in(puzzle, equation.cages));
  }
  return cells;
}

}  // namespace

std::vector<Step> Scene::steps() const {
  std::vector<Step> all = lead;
  all.push_back(step);
  all.insert(all.end(), sequel.begin(), sequel.end());
  return all;
}

Position plain_position(const Puzzle& puzzle, const Grid& placed) {
  return position_before(puzzle, {.start = placed}, 0);
}

std::vector<Cell> witnesses(const Puzzle& puzzle, const Grid& placed, const Step& step) {
  std::vector<Cell> found;
  for (const Marks& needed : step.because) {
    if (placed[needed.cell] != 0) {
      // A digit's other homes are filled, but with what does not matter.
      if (needed.digits.size() + 1 == top_digit(puzzle)) found.push_back(needed.cell);
      continue;
    }
    const std::vector<Cell> peers = nearest_peers(puzzle, needed.cell);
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

std::vector<Placement> digits_relied_on(const Puzzle& puzzle, const Scene& scene) {
  const Grid& placed = scene.position.placed;
  std::vector<bool> relied(placed.size());
  for (const Step& step : scene.steps()) {
    for (const Cell cell : witnesses(puzzle, placed, step)) relied[cell] = true;
    for (const Marks& needed : step.because) relied[needed.cell] = relied[needed.cell] || placed[needed.cell] != 0;
  }
  std::vector<Placement> digits;
  for (Cell cell = 0; cell < cell_count(puzzle); ++cell) {
    if (relied[cell]) digits.push_back({cell, placed[cell]});
  }
  return digits;
}

std::string candidates_in_words(const Names& names, const Scene& scene) {
  constexpr int most_candidates_told = 5;
  const Facts& facts = scene.step.facts;
  if (!scene.noted || std::holds_alternative<Combinations>(facts) || std::holds_alternative<Sum>(facts)) return "";
  const bool what_if = std::holds_alternative<WhatIf>(facts);
  const bool by_absence = std::holds_alternative<InHouse>(facts) || std::holds_alternative<Locked>(facts) ||
                          std::holds_alternative<Fish>(facts) || std::holds_alternative<std::monostate>(facts) ||
                          scene.step.technique == Technique::sign_claiming;
  // What the digits in the grid rule out needs no telling.
  const Position plain = plain_position(names.puzzle(), scene.position.placed);
  std::vector<Marks> known;
  for (const Marks& needed : scene.step.because) {
    if (scene.position.placed[needed.cell] != 0) continue;
    const Digits left = scene.position.candidates[needed.cell];
    const Digits unseen = needed.digits & plain.candidates[needed.cell];
    if (what_if && left.size() <= most_candidates_told) {
      known.push_back({needed.cell, left});
    } else if ((what_if || by_absence) && !unseen.empty()) {
      known.push_back({needed.cell, Digits::up_to(top_digit(names.puzzle())) - unseen});
    }
  }
  if (known.empty()) return "";
  std::ranges::sort(known, {}, &Marks::cell);
  return names.language().say("lessons.example.candidates", {{"limits", names.limits(known)}});
}

bool removes_any(const Step& step, std::span<const Marks> candidates) {
  return std::ranges::any_of(candidates, [&](const Marks& marks) {
    const auto meets = [&](const Marks& lost) { return lost.cell == marks.cell && lost.digits.meets(marks.digits); };
    return std::ranges::any_of(step.remove, meets);
  });
}

int distance_between(const Puzzle& puzzle, Cell one, Cell other) {
  return std::abs(row_of(puzzle, one) - row_of(puzzle, other)) +
         std::abs(column_of(puzzle, one) - column_of(puzzle, other));
}

std::vector<Cell> still_open(const Grid& placed, std::vector<Cell> cells) {
  std::erase_if(cells, [&](Cell cell) { return placed[cell] != 0; });
  return cells;
}

void add_cells(std::vector<Cell>& cells, const std::vector<Cell>& more) {
  for (const Cell cell : more) {
    if (std::ranges::count(cells, cell) == 0) cells.push_back(cell);
  }
}

std::vector<Cell> cells_in(const Puzzle& puzzle, std::span<const House> houses) {
  std::vector<Cell> cells;
  for (const House house : houses) add_cells(cells, cells_of(puzzle, house));
  return cells;
}

std::vector<Cell> cells_in(const Puzzle& puzzle, std::span<const int> cages) {
  std::vector<Cell> cells;
  for (const int cage : cages) add_cells(cells, puzzle.cages[cage].cells);
  return cells;
}

std::vector<Cell> open_cells(const Sum& sum) {
  std::vector<Cell> cells = sum.innies;
  add_cells(cells, sum.outies);
  return cells;
}

std::vector<Cell> cells_changed(std::span<const Step> steps) {
  std::vector<Cell> cells;
  for (const Step& step : steps) {
    for (const Marks& marks : step.remove) add_cells(cells, {marks.cell});
    if (step.place) add_cells(cells, {step.place->cell});
  }
  return cells;
}

std::vector<Cell> cells_touched(const Step& step) {
  std::vector<Cell> cells = cells_changed({&step, 1});
  for (const Marks& marks : step.because) add_cells(cells, {marks.cell});
  if (const auto* what_if = std::get_if<WhatIf>(&step.facts)) add_cells(cells, cells_changed(what_if->chain));
  return cells;
}

Window least_window_for(const Puzzle& puzzle, const Scene& scene) {
  if (!scene.noted || std::holds_alternative<Sum>(scene.step.facts)) return window_for(puzzle, scene);
  std::vector<Cell> cells;
  for (const Spot& spot : focus_of(scene.step).spots) add_cells(cells, cells_in(puzzle, spot.houses));
  for (const Step& step : scene.steps()) {
    add_cells(cells, cells_touched(step));
    add_cells(cells, cells_at_signs(puzzle, step));
    add_cells(cells, cells_in(puzzle, step.cages));
  }
  return window_around(puzzle, cells, 2);
}

Window window_for(const Puzzle& puzzle, const Scene& scene) {
  std::vector<Cell> cells;
  for (const Step& step : scene.steps()) {
    add_cells(cells, cells_read(puzzle, step));
    if (!scene.noted || step.place) add_cells(cells, witnesses(puzzle, scene.position.placed, step));
  }
  // A sum turns on which cages cross the edge of its houses, so a little of the far side is shown.
  const int least = std::holds_alternative<Sum>(scene.step.facts) ? 4 : 3;
  Window window = window_around(puzzle, cells, least);
  // Cutting off one line saves no room, and makes the reader wonder.
  if (window.rows + 1 >= puzzle.rows) window = {0, window.column, puzzle.rows, window.cols};
  if (window.cols + 1 >= puzzle.cols) window = {window.row, 0, window.rows, puzzle.cols};
  return window;
}

}  // namespace cagepress::words
