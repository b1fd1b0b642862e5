#include <algorithm>
#include <numeric>
#include <set>

#include "puzzles/kinds/kakuro/draft.hpp"
#include "puzzles/kinds/kakuro/pattern.hpp"
#include "puzzles/kinds/kakuro/plan.hpp"
#include "puzzles/kinds/kakuro/reasoner.hpp"
#include "puzzles/kinds/kakuro/rectangles.hpp"
#include "puzzles/kinds/kakuro/rehearsal.hpp"
#include "puzzles/kinds/kakuro/run_rules.hpp"
#include "puzzles/kinds/propose.hpp"
#include "puzzles/logic/digit_sets.hpp"
#include "puzzles/logic/slice.hpp"
#include "puzzles/logic/solve.hpp"
#include "puzzles/model/difficulty.hpp"
#include "puzzles/model/rules.hpp"
#include "support/catch.hpp"

namespace cagepress::kinds::kakuro {
namespace {

Puzzle proposed(const Request& request, Random& random) {
  std::optional<Puzzle> puzzle;
  for (int attempt = 0; attempt < 300 && !puzzle; ++attempt) puzzle = propose(request, random);
  return puzzle.value();
}

Draft any_draft(int height, int width, Random& random) {
  std::optional<Pattern> pattern;
  for (int attempt = 0; attempt < 10 && !pattern; ++attempt) pattern = draw_pattern(height, width, {}, random);
  return {pattern.value(), random};
}

Grid fill_of(const Draft& draft) {
  const Puzzle puzzle = draft.puzzle();
  Grid grid(cell_count(puzzle));
  int index = 0;
  for (const Cell cell : white_cells(puzzle)) grid[cell] = draft.digit(index++);
  return grid;
}

/// False if it has done nothing.
bool make_any_move(Draft& draft, Random& random) {
  const int cell = random.below(draft.cell_count());
  if (!draft.consider(cell, random.between(1, 9))) return false;
  draft.make_move();
  return true;
}

/// `least_mean_run` is in tenths of a cell; 0 leaves the density unchecked.
void check_shape(const Puzzle& puzzle, int least_mean_run = 33) {
  REQUIRE(!malformation(puzzle));
  CHECK(puzzle.givens.empty());
  const std::vector<Cell> cells = white_cells(puzzle);
  const std::set<Cell> white(cells.begin(), cells.end());
  const auto has_opposite = [&](Cell cell) { return white.contains(cell_count(puzzle) + puzzle.cols - cell); };
  CHECK(std::all_of(cells.begin(), cells.end(), has_opposite));

  std::set<Cell> unreached = white;
  for (std::vector<Cell> edge{cells.front()}; !edge.empty();) {
    const Cell cell = edge.back();
    edge.pop_back();
    if (unreached.erase(cell) != 0)
      edge.insert(edge.end(), {cell - 1, cell + 1, cell - puzzle.cols, cell + puzzle.cols});
  }
  CHECK(unreached.empty());

  std::array<int, 10> runs_by_length{};
  int cells_in_runs = 0;
  for (const Cage& run : puzzle.cages) {
    ++runs_by_length[run.cells.size()];
    cells_in_runs += static_cast<int>(run.cells.size());
  }
  CHECK(runs_by_length[1] == 0);
  CHECK(cells_in_runs == 2 * std::ssize(cells));
  if (std::min(puzzle.rows, puzzle.cols) < 9 || least_mean_run == 0) return;
  CHECK(100 * std::ssize(cells) >= 72L * (puzzle.rows - 1) * (puzzle.cols - 1));
  CHECK(10L * cells_in_runs >= least_mean_run * std::ssize(puzzle.cages));
  CHECK(100L * runs_by_length[2] <= 42 * std::ssize(puzzle.cages));
}

/// Adds to `kept` every way to fill the cells from `index` on. Says whether there is one.
bool list_fillings(const std::vector<Digits>& cells, std::size_t index, int total, Digits used,
                   std::vector<Digits>& kept) {
  if (index == cells.size()) return total == 0;
  bool any = false;
  for (const Digit digit : cells[index] - used) {
    if (!list_fillings(cells, index + 1, total - digit, used | Digits::of(digit), kept)) continue;
    kept[index].add(digit);
    any = true;
  }
  return any;
}

TEST_CASE("sharing keeps exactly the digits of a run's fillings") {
  Random random(1);
  int fillable = 0;
  for (int round = 0; round < 600; ++round) {
    std::vector<Digits> cells(2 + round % 8);
    int total = 0;
    for (Digits& digits : cells) {
      total += random.between(2, 8);
      for (int size = random.between(1, 6); size > 0; --size) digits.add(random.between(1, 9));
    }
    total = std::min(total, 45);
    std::vector<Digits> expected(cells.size());
    const bool fits = list_fillings(cells, 0, total, {}, expected);
    fillable += static_cast<int>(fits);
    Run run{.length = static_cast<std::uint8_t>(cells.size()), .total = total};
    std::iota(run.cells.begin(), run.cells.begin() + run.length, 0);
    RunReading reading(run, cells);
    REQUIRE(reading.by_sharing() == fits);
    for (const auto [cell, kept] : reading.narrowed()) cells[cell] = kept;
    if (fits) CHECK(cells == expected);
  }
  CHECK(fillable > 150);
}

TEST_CASE("Kakuro patterns of every proportion are connected, symmetric and dense") {
  Random random(2);
  for (const int height : {4, 5, 6, 8, 13, 30}) {
    for (const int width : {4, 7, 8, 12, 30}) {
      CAPTURE(height, width);
      const Draft draft = any_draft(height, width, random);
      check_shape(draft.puzzle());
      CHECK(is_solution(draft.puzzle(), fill_of(draft)));
    }
  }
}

TEST_CASE("a change keeps a Kakuro's fill legal, and undoing it restores the totals") {
  Random random(3);
  Draft draft = any_draft(8, 8, random);
  for (int move = 0; move < 100; ++move) {
    const Puzzle before = draft.puzzle();
    const int cell = random.below(draft.cell_count());
    const Digit digit = random.between(1, 9);
    if (!draft.consider(cell, digit)) continue;
    const Draft::Move foretold = draft.move();
    draft.make_move();
    CHECK(draft.digit(cell) == digit);
    CHECK(std::array{draft.total(foretold.runs[0]), draft.total(foretold.runs[1])} == foretold.totals);
    CHECK(is_solution(draft.puzzle(), fill_of(draft)));
    if (move % 2 == 0) continue;
    draft.undo();
    CHECK(draft.puzzle() == before);
  }
}

/// Whether some amount, added to `cell` and another corner of a rectangle and taken from the other two, gives an
/// answer.
bool trades_by_trial(const Puzzle& puzzle, const Grid& fill, Cell cell) {
  for (const Cell opposite : white_cells(puzzle)) {
    const Cell across = cell - cell % puzzle.cols + opposite % puzzle.cols;
    const Cell down = cell + opposite - across;
    if (across == cell || down == cell || fill[across] == 0 || fill[down] == 0) continue;
    for (int amount = 1 - fill[cell]; amount <= 9 - fill[cell]; ++amount) {
      Grid other = fill;
      for (const Cell corner : {cell, opposite}) other[corner] += amount;
      for (const Cell corner : {across, down}) other[corner] -= amount;
      if (amount != 0 && is_solution(puzzle, other)) return true;
    }
  }
  return false;
}

TEST_CASE("a rectangle can trade exactly where that gives a Kakuro a second answer") {
  Random random(15);
  std::array<int, 2> met{};
  for (int round = 0; round < 6; ++round) {
    const Draft draft = any_draft(6, 6, random);
    const Rectangles rectangles(draft);
    const Puzzle puzzle = draft.puzzle();
    int index = 0;
    for (const Cell cell : white_cells(puzzle)) {
      const bool trades = trades_by_trial(puzzle, fill_of(draft), cell);
      REQUIRE(rectangles.can_trade_at(index++) == trades);
      ++met[trades ? 1 : 0];
    }
  }
  CHECK(std::min(met[0], met[1]) > 5);
}

TEST_CASE("through any edits, the reasoner leaves the candidates that the logic solver does") {
  for (const Level level : {Level::easy, Level::medium, Level::hard}) {
    Random random(4);
    Draft draft = any_draft(6, 6, random);
    Reasoner reasoner(draft, level);
    int least_doubt = reasoner.doubt();
    const int first_doubt = least_doubt;
    for (int move = 0; move < 500; ++move) {
      if (!make_any_move(draft, random)) continue;
      reasoner.update();
      if (reasoner.doubt() > least_doubt + 100) {
        reasoner.undo();
        draft.undo();
      }
      least_doubt = std::min(least_doubt, reasoner.doubt());
      const Puzzle puzzle = draft.puzzle();
      logic::Solver solver(puzzle);
      solver.run(techniques_of(Kind::kakuro, level));
      int index = 0;
      int differing = 0;
      for (const Cell place : white_cells(puzzle)) {
        differing += static_cast<int>(solver.candidates(place) != reasoner.candidates(index++));
      }
      CAPTURE(level, move);
      REQUIRE(differing == 0);
    }
    CHECK(least_doubt < first_doubt);
  }
}

// The fiendish reasoner supposes only in cells of up to three digits, and for twelve rounds; the solver has no limit.
TEST_CASE("through any edits, a fiendish reasoner sees more than short what-ifs, and no more than long ones") {
  Random random(4);
  Draft draft = any_draft(6, 6, random);
  Reasoner reasoner(draft, Level::fiendish);
  int beyond_short = 0;
  for (int move = 0; move < 300; ++move) {
    if (!make_any_move(draft, random)) continue;
    const int doubt = reasoner.doubt();
    reasoner.update();
    if (reasoner.doubt() > doubt + 50) {
      reasoner.undo();
      draft.undo();
    }
    const Puzzle puzzle = draft.puzzle();
    logic::Solver weak(puzzle);
    logic::Solver strong(puzzle);
    weak.run(techniques_of(Kind::kakuro, Level::hard));
    strong.run(techniques_of(Kind::kakuro, Level::fiendish));
    const Reasoner fresh(draft, Level::fiendish);
    int index = 0;
    for (const Cell place : white_cells(puzzle)) {
      CAPTURE(move, place);
      const Digits candidates = reasoner.candidates(index);
      REQUIRE(candidates == fresh.candidates(index++));
      REQUIRE(weak.candidates(place).covers(candidates));
      REQUIRE(candidates.covers(strong.candidates(place)));
      beyond_short += static_cast<int>(candidates != weak.candidates(place));
    }
  }
  CHECK(beyond_short > 0);
}

TEST_CASE("stopping early on a large Kakuro refuses the very changes that a full update would") {
  for (const Level level : {Level::easy, Level::medium}) {
    Random random(9);
    Draft draft = any_draft(17, 17, random);
    Reasoner quick(draft, level);
    Reasoner thorough(draft, level);
    int refused = 0;
    int kept = 0;
    for (int move = 0; move < 600; ++move) {
      if (!make_any_move(draft, random)) continue;
      const int limit = thorough.doubt();
      thorough.update();
      CAPTURE(level, move);
      REQUIRE(quick.stays_within(limit) == (thorough.doubt() <= limit));
      ++(thorough.doubt() > limit ? refused : kept);
      if (thorough.doubt() > limit) {
        quick.undo();
        thorough.undo();
        draft.undo();
      }
      REQUIRE(quick.doubt() == thorough.doubt());
    }
    CHECK(std::min(refused, kept) > 50);
  }
}

TEST_CASE("a rehearsal foretells a Kakuro's grade") {
  Random random(10);
  Draft draft = any_draft(5, 6, random);
  Reasoner reasoner(draft, Level::fiendish);
  std::set<Level> met;
  for (int move = 0; move < 1500; ++move) {
    if (!make_any_move(draft, random)) continue;
    if (!reasoner.stays_within(reasoner.doubt() == 0 ? 0 : reasoner.doubt() + 20)) {
      reasoner.undo();
      draft.undo();
      continue;
    }
    if (reasoner.open_cells() > 0) continue;
    const logic::Grade grade = logic::grade(draft.puzzle());
    CAPTURE(move, grade.level);
    const Rehearsal::Result result = Rehearsal(draft, grade.level).run().value();
    REQUIRE(result.score == grade.score);
    REQUIRE(100 * result.left_open / draft.cell_count() == grade.open_percent);
    if (grade.level != Level::easy) REQUIRE(!Rehearsal(draft, level_below(grade.level)).run());
    met.insert(grade.level);
  }
  CHECK(met.size() >= 2);
}

TEST_CASE("a proposed Kakuro has its level, and the level below leaves half of it open") {
  for (const Level level : levels_of(Kind::kakuro)) {
    for (const Size size : {Size{5, 5}, Size{6, 6}, Size{9, 9}, Size{13, 13}, Size{5, 16}, Size{14, 9}}) {
      if (level == Level::fiendish && size.cols * size.rows < 49) continue;
      CAPTURE(level, size.rows, size.cols);
      Random random(5);
      const Puzzle puzzle =
          proposed({.kind = Kind::kakuro, .rows = size.rows, .cols = size.cols, .level = level}, random);
      CHECK(Size{puzzle.rows, puzzle.cols} == size);
      check_shape(puzzle, level == Level::easy ? 30 : 33);
      const logic::Grade grade = logic::grade(puzzle);
      CHECK(grade.level == level);
      CHECK(grade.open_percent >= 50);
      CHECK(logic::steps_to_first_digit(puzzle) <= longest_way_in(level, grade.difficulty));
    }
  }
}

TEST_CASE("a Kakuro proposed for a difficulty has it, with its level felt and a way in") {
  for (const Size size : {Size{7, 7}, Size{9, 9}, Size{9, 12}}) {
    for (int difficulty = 1; difficulty <= top_difficulty; ++difficulty) {
      CAPTURE(difficulty, size.rows, size.cols);
      Random random(11);
      const Request request =
          at_difficulty({.kind = Kind::kakuro, .rows = size.rows, .cols = size.cols}, difficulty, false);
      const Puzzle puzzle = proposed(request, random);
      const logic::Grade grade = logic::grade(puzzle);
      check_shape(puzzle, difficulty == 1 ? 0 : grade.level == Level::easy ? 30 : 33);
      CHECK(grade.difficulty == difficulty);
      CHECK(grade.open_percent >= 50);
      CHECK(logic::steps_to_first_digit(puzzle) <= longest_way_in(grade.level, difficulty));
    }
  }
}

TEST_CASE("a difficulty chooses within a Kakuro's level") {
  for (const auto& [level, difficulty] : {std::pair{Level::easy, 5}, {Level::medium, 3}, {Level::hard, 10}}) {
    Random random(12);
    const Request request = at_difficulty({.kind = Kind::kakuro, .level = level}, difficulty, true);
    const logic::Grade grade = logic::grade(proposed(request, random));
    CHECK(grade.level == level);
    CHECK(grade.difficulty == difficulty);
    CHECK(grade.open_percent >= 50);
  }
}

TEST_CASE("a first Kakuro has small totals, mostly forced, and three cells to begin with") {
  Random random(13);
  for (const int side : {6, 9, 9, 9, 13}) {
    const Puzzle puzzle = proposed(at_difficulty({.kind = Kind::kakuro, .rows = side, .cols = side}, 1, false), random);
    int forced = 0;
    std::vector<Digits> allowed(cell_count(puzzle), Digits::up_to(9));
    for (const Cage& run : puzzle.cages) {
      CHECK(run.target <= 20);
      const auto sets = logic::sets_adding_to(static_cast<int>(run.cells.size()), static_cast<int>(run.target));
      forced += static_cast<int>(sets.size() == 1);
      Digits digits;
      for (const Digits set : sets) digits |= set;
      for (const Cell cell : run.cells) allowed[cell] &= digits;
    }
    CHECK(100L * forced >= 70 * std::ssize(puzzle.cages));
    CHECK(std::count_if(allowed.begin(), allowed.end(), [](Digits digits) { return digits.single(); }) >= 3);
  }
}

TEST_CASE("asked for by level alone, Kakuro climb") {
  Random random(14);
  std::vector<int> medians;
  for (const Level level : levels_of(Kind::kakuro)) {
    std::array<int, 5> difficulties{};
    for (int& difficulty : difficulties)
      difficulty = logic::grade(proposed({.kind = Kind::kakuro, .level = level}, random)).difficulty;
    std::sort(difficulties.begin(), difficulties.end());
    medians.push_back(difficulties[2]);
  }
  CHECK(medians[0] <= 3);
  CHECK(medians[1] <= 6);
  CHECK(std::adjacent_find(medians.begin(), medians.end(), std::greater_equal{}) == medians.end());
}

TEST_CASE("a small Kakuro can be fiendish") {
  Random random(6);
  const Puzzle puzzle = proposed({.kind = Kind::kakuro, .rows = 6, .cols = 6, .level = Level::fiendish}, random);
  CHECK(logic::grade(puzzle).level == Level::fiendish);
  CHECK(logic::steps_to_first_digit(puzzle) <= 8);
  const Request smallest{.kind = Kind::kakuro, .rows = 5, .cols = 5, .level = Level::fiendish};
  CHECK(logic::grade(proposed(smallest, random)).level == Level::fiendish);
}

TEST_CASE("a Kakuro that teaches a technique needs it") {
  const std::vector<Technique> techniques = teachable(Kind::kakuro, {9, 9});
  CHECK(techniques.size() >= 4);
  for (const Technique technique : techniques) {
    CAPTURE(id_of(technique));
    Random random(7);
    const Request request{.kind = Kind::kakuro, .level = lowest_level(Kind::kakuro, technique), .teach = technique};
    CHECK(logic::needs(proposed(request, random), technique));
  }
}

TEST_CASE("a seed gives one Kakuro, whatever was made before it") {
  const Request request{.kind = Kind::kakuro, .level = Level::medium};
  Random first(8);
  Random second(8);
  const Puzzle puzzle = proposed(request, first);
  CHECK(proposed(request, first) != puzzle);
  CHECK(proposed(request, second) == puzzle);
}

}  // namespace
}  // namespace cagepress::kinds::kakuro
