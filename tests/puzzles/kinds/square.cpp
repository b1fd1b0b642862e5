// Requests, and the Calcudoku, Killer and Sudoku that are proposed for them.
#include <algorithm>
#include <set>
#include <tuple>

#include "puzzles/kinds/propose.hpp"
#include "puzzles/kinds/square/pattern_distance.hpp"
#include "puzzles/kinds/square/tiling.hpp"
#include "puzzles/logic/feel.hpp"
#include "puzzles/logic/solve.hpp"
#include "puzzles/search/count.hpp"
#include "support/catch.hpp"

namespace cagepress::kinds::square {
namespace {

using testing::has;

Request asking(Kind kind, int side, Level level) { return {.kind = kind, .rows = side, .cols = side, .level = level}; }

Request teaching(Kind kind, int side, Technique technique) {
  Request request = asking(kind, side, default_level(kind, {side, side}, technique));
  request.teach = technique;
  return request;
}

std::vector<Puzzle> batch(const Request& request, int count) {
  REQUIRE(objections(request).empty());
  Random random(7);
  std::vector<Puzzle> puzzles;
  for (int left = count * patience_for(request).failures; left > 0 && std::ssize(puzzles) < count; --left) {
    if (std::optional<Puzzle> puzzle = propose(request, random)) puzzles.push_back(*puzzle);
  }
  REQUIRE(std::ssize(puzzles) == count);
  return puzzles;
}

Cells set_of(const std::vector<Cell>& list) {
  Cells cells;
  for (const Cell cell : list) cells.add(cell);
  return cells;
}

bool is_tiled(const Puzzle& puzzle) {
  const Tiling tiling(puzzle.rows);
  Cells left = tiling.all();
  for (const Cage& cage : puzzle.cages) {
    if (!left.covers(set_of(cage.cells)) || !tiling.is_connected(set_of(cage.cells))) return false;
    left -= set_of(cage.cells);
  }
  return left.empty();
}

bool is_symmetric(const Puzzle& puzzle) {
  const Cell last = cell_count(puzzle) - 1;
  for (Cell cell = 0; cell <= last; ++cell) {
    if ((given_at(puzzle, cell) == 0) != (given_at(puzzle, last - cell) == 0)) return false;
  }
  std::set<std::vector<Cell>> cages;
  for (const Cage& cage : puzzle.cages) cages.insert(cage.cells);
  return std::all_of(puzzle.cages.begin(), puzzle.cages.end(), [&](const Cage& cage) {
    Cells turned;
    for (const Cell cell : cage.cells) turned.add(last - cell);
    return cages.contains(turned.list());
  });
}

int cages_of_size(const Puzzle& puzzle, std::size_t least, std::size_t most) {
  const auto fits = [&](const Cage& cage) { return cage.cells.size() >= least && cage.cells.size() <= most; };
  return static_cast<int>(std::count_if(puzzle.cages.begin(), puzzle.cages.end(), fits));
}

std::set<Operation> signs_in(const Puzzle& puzzle) {
  std::set<Operation> signs;
  for (const Cage& cage : puzzle.cages) signs.insert(cage.operation);
  signs.erase(Operation::equal);
  return signs;
}

Objection only_objection(const Request& request) {
  const std::vector<Objection> found = objections(request);
  REQUIRE(found.size() == 1);
  return found.front();
}

}  // namespace

TEST_CASE("a size is a side, a width by a height, or a Kakuro's name for one") {
  CHECK(parse_size(Kind::sudoku, "9") == Size{9, 9});
  CHECK(parse_size(Kind::killer, " 6×6 ") == Size{6, 6});
  CHECK(parse_size(Kind::kakuro, "22X14") == Size{.rows = 14, .cols = 22});
  CHECK(parse_size(Kind::kakuro, "Large") == Size{13, 13});
  for (const char* text : {"", "x", "9x", "-9", "9.0", "9x9x9", "quick", "4294967305"}) {
    CHECK_FALSE(parse_size(Kind::sudoku, text));
  }
  CHECK(size_allowed(Kind::kakuro, {5, 31}));
  CHECK_FALSE(size_allowed(Kind::kakuro, {9, 32}));
  CHECK_FALSE(size_allowed(Kind::calcudoku, {4, 5}));
  CHECK_FALSE(size_allowed(Kind::killer, {8, 8}));
}

TEST_CASE("the default level is the second, but for small grids and lessons") {
  CHECK(description(default_request(Kind::calcudoku)) == "6×6 medium calcudoku");
  CHECK(description(default_request(Kind::kakuro)) == "9×9 steady kakuro");
  CHECK(default_level(Kind::killer, {4, 4}) == Level::easy);
  CHECK(default_level(Kind::kakuro, {7, 7}, {}, "quick") == Level::easy);
  CHECK(default_level(Kind::kakuro, {7, 7}, {}, "7") == Level::medium);
  CHECK(default_level(Kind::sudoku, {9, 9}, Technique::x_wing) == Level::hard);
}

TEST_CASE("a request that is out of reach is told what is within reach") {
  const Objection level = only_objection(asking(Kind::calcudoku, 3, Level::fiendish));
  CHECK(level.failure == Failure::unmet);
  CHECK(has(level.hint, "easy, medium, hard and expert"));
  CHECK(has(only_objection(asking(Kind::sudoku, 4, Level::medium)).hint, "`size: 6`"));

  const Objection lesson = only_objection(teaching(Kind::killer, 4, Technique::innies));
  CHECK(lesson.key == "teach");
  CHECK(lesson.failure == Failure::unmet);
  CHECK(has(lesson.hint, "combinations"));

  Request request = teaching(Kind::killer, 9, Technique::innies);
  for (const Level wrong : {Level::easy, Level::hard}) {
    request.level = wrong;
    CHECK(has(only_objection(request).hint, "`level: medium`"));
  }
  request = asking(Kind::calcudoku, 6, Level::easy);
  request.max_clue = 5;
  CHECK(only_objection(request).key == "max-clue");
  request = teaching(Kind::calcudoku, 6, Technique::line_total);
  request.operations = {Operation::multiply};
  CHECK(only_objection(request).key == "operations");
}

TEST_CASE("a request that makes no sense is bad input") {
  Request stray = asking(Kind::sudoku, 9, Level::easy);
  stray.max_clue = 20;
  Request signs = asking(Kind::calcudoku, 5, Level::easy);
  signs.operations = {Operation::add, Operation::add};
  for (const Request& request :
       {stray, signs, asking(Kind::killer, 5, Level::easy), asking(Kind::sudoku, 9, Level::master),
        teaching(Kind::sudoku, 9, Technique::innies)}) {
    CHECK(only_objection(request).failure == Failure::bad_input);
    CHECK_THROWS_AS(validate(request), Error);
  }
}

TEST_CASE("a fill stays legal as it is disturbed, and says which cells changed") {
  Random random(1);
  for (const auto& [kind, side] :
       {std::pair{Kind::calcudoku, 3}, {Kind::calcudoku, 8}, {Kind::killer, 6}, {Kind::sudoku, 9}}) {
    Fill fill({.kind = kind, .rows = side, .cols = side}, random);
    int faults = 0;
    int moves = 0;
    for (int turn = 0; turn < 200; ++turn) {
      const Fill before = fill;
      const WideCells changed = fill.disturb(random.below(side * side), random);
      Grid grid;
      for (Cell cell = 0; cell < side * side; ++cell) {
        grid.push_back(static_cast<std::uint8_t>(fill[cell]));
        faults += static_cast<int>(changed.has(cell) != (fill[cell] != before[cell]));
      }
      faults += static_cast<int>(!is_solution(blank_puzzle(kind, side, side), grid));
      moves += static_cast<int>(!changed.empty());
    }
    CHECK(faults == 0);
    CHECK(moves > 50);
  }
}

TEST_CASE("fills come from the whole space: all 576 Latin squares of side 4 occur") {
  Random random(2);
  std::set<std::uint64_t> squares;
  for (int turn = 0; turn < 8000; ++turn) {
    const Fill fill({.kind = Kind::calcudoku, .rows = 4, .cols = 4}, random);
    std::uint64_t digits = 0;
    for (Cell cell = 0; cell < 16; ++cell) digits = 4 * digits + fill[cell] - 1;
    squares.insert(digits);
  }
  CHECK(squares.size() == 576);
}

TEST_CASE("every level within reach is proposed with one answer, and is felt while the grid is open") {
  for (const Kind kind : {Kind::calcudoku, Kind::killer, Kind::sudoku}) {
    for (const int side : sides_of(kind)) {
      for (const Level level : levels_within_reach(kind, {side, side})) {
        const Request request = asking(kind, side, level);
        INFO(description(request));
        const Puzzle puzzle = batch(request, 1).front();
        const logic::Grade grade = logic::grade(puzzle);
        CHECK(search::count(puzzle).solutions == std::vector<Grid>(1, grade.solution));
        CHECK(grade.level == level);
        CHECK(grade.open_percent >= (side >= 7 ? 50 : 40));
        CHECK((kind == Kind::sudoku || is_tiled(puzzle)));
        CHECK((kind == Kind::calcudoku || is_symmetric(puzzle)));
      }
    }
  }
}

TEST_CASE("a Calcudoku keeps its level's cage sizes and operations, with few one-cell cages") {
  using enum Level;
  for (const auto& [level, largest, at_six, at_nine] :
       {std::tuple{easy, 2U, 4, 9}, {medium, 3U, 2, 6}, {hard, 4U, 1, 2}, {expert, 4U, 1, 2}, {master, 5U, 1, 2}}) {
    for (const int side : {6, 9}) {
      const Request request = asking(Kind::calcudoku, side, level);
      const std::vector<Operation> operations = operations_of(request);
      for (const Puzzle& puzzle : batch(request, 6)) {
        CHECK(cages_of_size(puzzle, 1, 1) <= (side == 6 ? at_six : at_nine));
        CHECK(cages_of_size(puzzle, largest + 1, 81) == 0);
        CHECK(signs_in(puzzle) == std::set(operations.begin(), operations.end()));
      }
    }
  }
}

TEST_CASE("a Calcudoku of differences alone shows a digit that tells low from high") {
  for (const Level level : {Level::expert, Level::fiendish}) {
    Request request = asking(Kind::calcudoku, 7, level);
    request.operations = {Operation::subtract};
    for (const Puzzle& puzzle : batch(request, 5)) {
      CHECK(signs_in(puzzle) == std::set{Operation::subtract});
      CHECK(cages_of_size(puzzle, 1, 1) == 1);
      CHECK(search::count(puzzle).verdict == Verdict::unique);
    }
  }
}

TEST_CASE("a large Calcudoku of products alone can be fiendish") {
  Request request = asking(Kind::calcudoku, 9, Level::fiendish);
  request.operations = {Operation::multiply};
  CHECK(logic::grade(batch(request, 1).front()).level == Level::fiendish);
}

TEST_CASE("a Calcudoku fits what a class has learnt") {
  Request request = asking(Kind::calcudoku, 5, Level::medium);
  request.operations = {Operation::multiply, Operation::divide};
  request.max_clue = 20;
  for (const Puzzle& puzzle : batch(request, 20)) {
    CHECK(signs_in(puzzle) == std::set{Operation::multiply, Operation::divide});
    CHECK(std::all_of(puzzle.cages.begin(), puzzle.cages.end(), [](const Cage& cage) { return cage.target <= 20; }));
    CHECK(cages_of_size(puzzle, 4, 25) == 0);
  }
  request = asking(Kind::calcudoku, 6, Level::expert);
  request.hide_operations = true;
  for (const Puzzle& puzzle : batch(request, 10)) {
    CHECK(signs_in(puzzle) == std::set{Operation::hidden});
    CHECK(logic::grade(puzzle).level == Level::expert);
  }
}

TEST_CASE("every pair of digits occurs under every sign that it can take") {
  std::set<std::pair<Operation, unsigned>> seen;
  for (const Puzzle& puzzle : batch(asking(Kind::calcudoku, 9, Level::expert), 250)) {
    const Grid answer = logic::grade(puzzle).solution;
    for (const Cage& cage : puzzle.cages) {
      if (cage.cells.size() == 2)
        seen.emplace(cage.operation, Digits{answer[cage.cells[0]], answer[cage.cells[1]]}.bits());
    }
  }
  constexpr int pairs = 36;
  constexpr int pairs_that_divide = 14;
  CHECK(seen.size() == 3 * pairs + pairs_that_divide);
}

TEST_CASE("a 9×9 Killer has few cages, none of one cell, and no givens") {
  for (const auto& [level, most] : {std::pair{Level::easy, 36}, {Level::medium, 31}, {Level::hard, 29}}) {
    for (const bool symmetric : {true, false}) {
      Request request = asking(Kind::killer, 9, level);
      request.symmetric = symmetric;
      for (const Puzzle& puzzle : batch(request, 5)) {
        CHECK(std::ssize(puzzle.cages) <= most);
        CHECK(cages_of_size(puzzle, 1, 1) == 0);
        CHECK(puzzle.givens.empty());
        CHECK(is_tiled(puzzle));
        CHECK(is_symmetric(puzzle) == symmetric);
      }
    }
  }
}

TEST_CASE("the rule of 45 alone places two digits in an empty medium Killer") {
  for (const Puzzle& puzzle : batch(asking(Kind::killer, 9, Level::medium), 20)) {
    logic::Solver solver(puzzle);
    solver.run(TechniqueSet{Technique::innies, Technique::outies});
    CHECK(solver.open_cells() <= 79);
  }
}

TEST_CASE("a puzzle made to teach a technique needs it, at the lowest level that has it") {
  using enum Technique;
  const std::vector<Request> lessons{
      teaching(Kind::calcudoku, 4, hidden_single), teaching(Kind::calcudoku, 5, sharing),
      teaching(Kind::calcudoku, 6, line_total),    teaching(Kind::calcudoku, 6, wipe_out),
      teaching(Kind::killer, 4, combinations),     teaching(Kind::killer, 9, innies),
      teaching(Kind::killer, 9, outies),           teaching(Kind::killer, 9, hidden_cage),
      teaching(Kind::sudoku, 9, naked_single),     teaching(Kind::sudoku, 9, pointing),
      teaching(Kind::sudoku, 9, naked_triple),     teaching(Kind::sudoku, 9, x_wing),
      teaching(Kind::sudoku, 9, xy_wing),          teaching(Kind::calcudoku, 5, long_what_if)};
  for (const Request& request : lessons) {
    INFO(description(request));
    const Puzzle puzzle = batch(request, 1).front();
    CHECK(logic::needs(puzzle, request.teach.value_or(deep_what_if)));
    CHECK(logic::grade(puzzle).level == request.level);
  }
}

TEST_CASE("a Killer with a planted pattern needs it, and keeps its level's shape and a way in") {
  for (const Technique technique : {Technique::naked_quad, Technique::hidden_quad, Technique::xyz_wing}) {
    Request request = teaching(Kind::killer, 9, technique);
    request.symmetric = technique != Technique::hidden_quad;
    INFO(description(request));
    const Puzzle puzzle = batch(request, 1).front();
    CHECK(logic::needs(puzzle, technique));
    CHECK(is_tiled(puzzle));
    CHECK(is_symmetric(puzzle) == request.symmetric);
    CHECK(cages_of_size(puzzle, 2, request.level == Level::hard ? 5 : 6) == std::ssize(puzzle.cages));
    CHECK(puzzle.cages.size() <= 29);
    CHECK(logic::has_way_in(puzzle, techniques_of(Kind::killer, request.level), 8));
  }
}

TEST_CASE("a stalled grid is nearer to a pattern for each stray candidate that goes") {
  Random random(3);
  const Fill fill(default_request(Kind::sudoku), random);
  const Puzzle blank = blank_puzzle(Kind::sudoku, 9, 9);
  const logic::Geometry& geometry = logic::geometry_of(blank);
  Candidates candidates{};
  const auto distance = [&] { return candidates_from_pattern(Technique::naked_triple, geometry, candidates, fill); };
  CHECK(distance() == far_from_pattern);
  std::fill_n(candidates.begin(), 9, Digits::up_to(9));
  std::fill_n(candidates.begin(), 3, Digits{fill[0], fill[1], fill[2]});
  CHECK(distance() == 0);
  candidates[0].add(fill[5]);
  CHECK(distance() == 1);
}

}  // namespace cagepress::kinds::square
