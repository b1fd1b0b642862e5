#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

#include "base/random.hpp"
#include "puzzles/model/rules.hpp"

/// Puzzles for tests of printing. Each has the answer that comes with it, and perhaps others.
namespace cagepress::testing {

struct Solved {
  Puzzle puzzle;
  Grid solution;
};

inline void add_random_cages(Solved& made, Random& random) {
  const int size = made.puzzle.rows;
  std::vector<bool> taken(made.solution.size());
  for (Cell first = 0; first < size * size; ++first) {
    if (taken[first]) continue;
    taken[first] = true;
    Cage cage{.cells = {first}};
    for (int tries = random.below(12); tries > 0 && cage.cells.size() < 5; --tries) {
      const Cell from = random.pick(cage.cells);
      const Cell to = from + random.pick(std::vector{-1, 1, size});
      if (to < 0 || to >= size * size || taken[to] || (to / size != from / size && to % size != from % size)) continue;
      taken[to] = true;
      cage.cells.push_back(to);
    }
    const bool product = made.puzzle.kind == Kind::calcudoku && random.percent(50);
    cage.operation = product ? Operation::multiply : Operation::add;
    cage.target = product ? 1 : 0;
    for (const Cell cell : cage.cells)
      cage.target = product ? cage.target * made.solution[cell] : cage.target + made.solution[cell];
    if (made.puzzle.kind == Kind::calcudoku && cage.cells.size() == 1) cage.operation = Operation::equal;
    made.puzzle.cages.push_back(cage);
  }
}

inline void add_random_runs(Solved& made, Random& random) {
  const int size = made.puzzle.rows;
  for (Cell cell = 0; cell < size * size; ++cell) {
    if (cell < size || cell % size == 0 || (cell != size + 1 && random.percent(20))) made.solution[cell] = 0;
  }
  for (const int stride : {1, size}) {
    for (Cell block = 0; block < size * size; ++block) {
      Cage run;
      for (Cell cell = block + stride; made.solution[block] == 0 && cell < size * size && made.solution[cell] != 0;
           cell += stride) {
        run.cells.push_back(cell);
        run.target += made.solution[cell];
      }
      if (!run.cells.empty()) made.puzzle.cages.push_back(run);
    }
  }
}

/// `size` is 4, 6 or 9.
inline Solved random_grid(Kind kind, int size, std::uint64_t seed = 1) {
  Random random(seed);
  const Puzzle boxes = blank_puzzle(Kind::sudoku, size, size);
  std::vector<int> digits(size);
  std::iota(digits.begin(), digits.end(), 1);
  random.shuffle(digits);
  Solved made{blank_puzzle(kind, size, size), {}};
  for (int row = 0; row < size; ++row) {
    const int shift = row % boxes.box_rows * boxes.box_cols + row / boxes.box_rows;
    for (int column = 0; column < size; ++column) made.solution.push_back(digits[(column + shift) % size]);
  }
  if (kind == Kind::sudoku) {
    made.puzzle.givens = made.solution;
    for (std::uint8_t& given : made.puzzle.givens) given = random.percent(35) ? given : 0;
  } else if (kind == Kind::kakuro) {
    add_random_runs(made, random);
  } else {
    add_random_cages(made, random);
  }
  return made;
}

}  // namespace cagepress::testing
