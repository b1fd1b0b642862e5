#pragma once

#include <numeric>

#include "base/random.hpp"
#include "puzzles/logic/sketch.hpp"

// Seeded puzzles of every kind and level, made without the generators.
namespace cagepress::logic::testing {

struct Sample {
  Puzzle puzzle;
  Grid answer;
};

/// Fills the cells of `order` from `next` on, at random, so that none repeats a digit where it may not.
inline bool fill_at_random(Board& board, const std::vector<Cell>& order, std::size_t next, Random& random) {
  if (next == order.size()) return true;
  std::vector<Digit> digits;
  for (const Digit digit : board.at(order[next])) digits.push_back(digit);
  random.shuffle(digits);
  const int time = board.time();
  for (const Digit digit : digits) {
    board.place(order[next], digit);
    if (fill_at_random(board, order, next + 1, random)) return true;
    board.undo(time);
  }
  return false;
}

inline Grid random_answer(const Puzzle& puzzle, Random& random) {
  Board board(puzzle);
  fill_at_random(board, white_cells(puzzle), 0, random);
  return board.position().placed;
}

inline void set_clue(Cage& cage, Kind kind, const Grid& answer, Random& random) {
  std::vector<int> digits;
  for (const Cell cell : cage.cells) digits.push_back(answer[cell]);
  const auto [low, high] = std::minmax(digits.front(), digits.back());
  const int choice = kind == Kind::calcudoku ? random.below(digits.size() == 2 ? 4 : 2) : 0;
  cage.operation = std::array{Operation::add, Operation::multiply, Operation::subtract, Operation::divide}[choice];
  if (cage.operation == Operation::divide && high % low != 0) cage.operation = Operation::subtract;
  cage.target = std::array{std::accumulate(digits.begin(), digits.end(), 0),
                           std::accumulate(digits.begin(), digits.end(), 1, std::multiplies{}), high - low,
                           high % low == 0 ? high / low : high - low}[choice];
  if (kind != Kind::calcudoku) return;
  if (random.percent(10)) cage.operation = Operation::hidden;
  if (digits.size() == 1) cage.operation = Operation::equal;
}

/// Each cage is a random walk from the first cell left.
inline void add_cages(Puzzle& puzzle, const Grid& answer, Random& random) {
  const int side = puzzle.rows;
  Cells left = Cells::below(side * side);
  while (!left.empty()) {
    Cage cage{.cells = {left.front()}};
    left -= Cells::of(left.front());
    Digits held = Digits::of(answer[cage.cells[0]]);
    const int size = random.between(2, 5);
    for (int tries = 0; tries < 12 && std::ssize(cage.cells) < size; ++tries) {
      const Cell from = random.pick(cage.cells);
      const Cell to = from + random.pick(std::array{1, -1, side});
      if (to < 0 || !left.has(to) || (to / side != from / side && to % side != from % side)) continue;
      if (puzzle.kind == Kind::killer && held.has(answer[to])) continue;
      held.add(answer[to]);
      cage.cells.push_back(to);
      left -= Cells::of(to);
    }
    set_clue(cage, puzzle.kind, answer, random);
    puzzle.cages.push_back(cage);
  }
}

/// A puzzle that `techniques` finish, with no given to spare.
inline Sample make_sample(Kind kind, int side, TechniqueSet techniques, Random& random) {
  Sample sample{blank_puzzle(kind, side, side)};
  if (kind == Kind::kakuro) {
    Grid pattern(side * side);
    for (Cell cell = side; cell < side * side; ++cell) pattern[cell] = cell % side != 0 && random.percent(80) ? 1 : 0;
    sample.answer = random_answer(kakuro_of(pattern, side), random);
    sample.puzzle = kakuro_of(sample.answer, side);
  } else {
    sample.answer = random_answer(sample.puzzle, random);
    if (kind != Kind::sudoku) add_cages(sample.puzzle, sample.answer, random);
  }
  sample.puzzle.givens = sample.answer;
  std::vector<Cell> order = white_cells(sample.puzzle);
  random.shuffle(order);
  for (const Cell cell : order) {
    sample.puzzle.givens[cell] = 0;
    if (!finishes(sample.puzzle, techniques)) sample.puzzle.givens[cell] = sample.answer[cell];
  }
  return sample;
}

/// `each` puzzles for each of a kind's levels. One that comes out easier is tried again, a few times.
inline std::vector<Sample> make_samples(Kind kind, int side, int each) {
  Random random(mix(side, id_of(kind)));
  std::vector<Sample> samples;
  for (const Level level : levels_of(kind)) {
    if (level != Level::easy && techniques_below(kind, level).empty()) continue;
    const TechniqueSet techniques = techniques_of(kind, level).without(Technique::deep_what_if);
    for (int made = 0; made < each; ++made) {
      Sample sample = make_sample(kind, side, techniques, random);
      for (int tries = 0; tries < 12 && finishes(sample.puzzle, techniques_below(kind, level)); ++tries) {
        sample = make_sample(kind, side, techniques, random);
      }
      samples.push_back(std::move(sample));
    }
  }
  return samples;
}

/// Mirrored left to right, or else in the diagonal; the two make every turn. A Kakuro takes only the second.
inline Puzzle reflected(Puzzle puzzle, bool in_diagonal) {
  const int side = puzzle.rows;
  const auto moved = [&](Cell cell) {
    return in_diagonal ? cell % side * side + cell / side : cell / side * side + side - 1 - cell % side;
  };
  const Grid givens = puzzle.givens;
  for (Cell cell = 0; cell < std::ssize(givens); ++cell) puzzle.givens[moved(cell)] = givens[cell];
  for (Cage& cage : puzzle.cages) std::transform(cage.cells.begin(), cage.cells.end(), cage.cells.begin(), moved);
  std::reverse(puzzle.cages.begin(), puzzle.cages.end());
  if (in_diagonal) std::swap(puzzle.box_rows, puzzle.box_cols);
  return puzzle;
}

}  // namespace cagepress::logic::testing
