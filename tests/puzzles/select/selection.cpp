#include <algorithm>
#include <set>
#include <stdexcept>

#include "puzzles/model/rules.hpp"
#include "puzzles/select/generate.hpp"
#include "support/catch.hpp"

namespace cagepress::select {
namespace {

using testing::error_of;
using testing::has;

Request request_for(Kind kind, int side, Level level) {
  return {.kind = kind, .rows = side, .cols = side, .level = level};
}

std::vector<Order> orders_for(const Request& request, int count) {
  std::vector<Order> orders;
  orders.reserve(count);
  for (int index = 0; index < count; ++index) orders.push_back({request, std::to_string(index)});
  return orders;
}

std::vector<Puzzle> puzzles_for(const std::vector<Order>& orders, int jobs = 1, Seen seen = {}) {
  std::vector<Puzzle> puzzles;
  for (const Verified& verified : generate(1, orders, seen, jobs)) puzzles.push_back(verified.puzzle());
  return puzzles;
}

Puzzle small_sudoku(std::string_view digits) {
  Puzzle puzzle = blank_puzzle(Kind::sudoku, 4, 4);
  for (const char digit : digits) {
    if (digit != ' ') puzzle.givens.push_back(static_cast<std::uint8_t>(digit == '.' ? 0 : digit - '0'));
  }
  return puzzle;
}

/// A square puzzle mirrored left to right, or else about its diagonal. A Kakuro keeps its clue column.
Puzzle mirror_image(Puzzle puzzle, bool diagonal) {
  const int side = puzzle.rows;
  const int last = puzzle.kind == Kind::kakuro ? side : side - 1;
  const auto moved = [&](Cell cell) {
    return diagonal ? cell % side * side + cell / side : cell / side * side + last - cell % side;
  };
  const Grid givens = puzzle.givens;
  for (Cell cell = 0; cell < std::ssize(givens); ++cell) puzzle.givens[moved(cell)] = givens[cell];
  const Grid regions = puzzle.regions;
  // The regions are renumbered too.
  for (Cell cell = 0; cell < std::ssize(regions); ++cell) puzzle.regions[moved(cell)] = regions[cell] % side + 1;
  for (Sign& sign : puzzle.signs) sign = {moved(sign.smaller), moved(sign.larger)};
  std::reverse(puzzle.signs.begin(), puzzle.signs.end());
  for (Cage& cage : puzzle.cages) {
    for (Cell& cell : cage.cells) cell = moved(cell);
  }
  if (diagonal) std::swap(puzzle.box_rows, puzzle.box_cols);
  std::reverse(puzzle.cages.begin(), puzzle.cages.end());
  return puzzle;
}

Refusal::Reason refusal_of(const Puzzle& puzzle) { return std::get<Refusal>(verify(puzzle)).reason; }

}  // namespace

TEST_CASE("the gate passes a puzzle with one answer, and says why it refuses any other") {
  const Verified verified = std::get<Verified>(verify(small_sudoku("12.4 3.12 214. .321")));
  CHECK(verified.solution() == small_sudoku("1234 3412 2143 4321").givens);
  CHECK(verified.level() == Level::easy);
  CHECK_FALSE(verified.techniques().empty());

  CHECK(refusal_of(small_sudoku("..34 3412 ..43 4321")) == Refusal::Reason::several_answers);
  CHECK(refusal_of(small_sudoku("11.. .... .... ....")) == Refusal::Reason::no_answer);
  CHECK(refusal_of(small_sudoku("12.4")) == Refusal::Reason::malformed);
}

TEST_CASE("a puzzle keeps its fingerprint however it is turned, and loses it with a clue") {
  for (const Family family : all_families()) {
    INFO(name_of(family));
    const Kind kind = family.kind;
    Request request = request_for(kind, kind == Kind::kakuro ? 7 : sides_of(family).back(), Level::easy);
    request.variant = family.variant;
    Puzzle puzzle = generate_one(request, 1).puzzle();
    const Fingerprint print = fingerprint(puzzle);
    for (int turn = 0; turn < 8; ++turn) {
      puzzle = mirror_image(puzzle, turn % 2 == 0);
      CHECK(fingerprint(puzzle) == print);
    }
    if (kind == Kind::sudoku) {
      puzzle.givens[0] = puzzle.givens[0] == 0 ? top_digit(puzzle) : 0;
    } else if (has_signs(kind)) {
      std::swap(puzzle.signs.front().smaller, puzzle.signs.front().larger);
    } else {
      ++puzzle.cages.front().target;
    }
    CHECK(fingerprint(puzzle) != print);
  }
}

TEST_CASE("other houses make another puzzle of the same clues") {
  Seen seen;
  for (const Variant variant : variants_of(Kind::sudoku)) CHECK(seen.add(blank_puzzle({Kind::sudoku, variant}, 9, 9)));
  Puzzle jigsaw = blank_puzzle({Kind::sudoku, Variant::jigsaw}, 9, 9);
  std::swap(jigsaw.regions[0], jigsaw.regions[17]);
  CHECK(seen.add(jigsaw));
}

TEST_CASE("renaming digits makes no new Sudoku, but does make a new Killer") {
  Puzzle first = small_sudoku("12.. .... ..4. ...1");
  Puzzle renamed = small_sudoku("31.. .... ..2. ...3");
  CHECK(fingerprint(first) == fingerprint(renamed));
  CHECK(fingerprint(first) != fingerprint(small_sudoku("12.. .... ..4. ...2")));
  first.kind = renamed.kind = Kind::killer;
  CHECK(fingerprint(first) != fingerprint(renamed));
}

TEST_CASE("a seed keeps its puzzle under each option of a request") {
  const auto clues = [](const Request& request) {
    const Puzzle puzzle = generate_one(request, 1).puzzle();
    std::string text;
    for (const Cage& cage : puzzle.cages) text += std::to_string(cage.target) + sign_of(cage.operation);
    return text;
  };
  Request calcudoku = request_for(Kind::calcudoku, 4, Level::expert);
  calcudoku.operations = {Operation::add, Operation::subtract, Operation::multiply, Operation::divide};
  calcudoku.max_clue = 24;
  calcudoku.hide_operations = true;
  CHECK(clues(calcudoku) == "4?5?4?6?1?8?1=1?");
  Request killer = request_for(Kind::killer, 6, Level::medium);
  killer.symmetric = false;
  killer.teach = Technique::innies;
  CHECK(clues(killer) == "10+13+12+5+12+5+10+11+9+4+11+14+10+");
}

TEST_CASE("threads and later orders change nothing, even where most puzzles repeat") {
  for (const Request& request :
       {request_for(Kind::calcudoku, 3, Level::easy), request_for(Kind::killer, 9, Level::medium)}) {
    const std::vector<Puzzle> alone = puzzles_for(orders_for(request, 60));
    CHECK(puzzles_for(orders_for(request, 60), 2) == alone);
    CHECK(puzzles_for(orders_for(request, 5), 0) == std::vector(alone.begin(), alone.begin() + 5));
    std::set<Fingerprint> prints;
    for (const Puzzle& puzzle : alone) prints.insert(fingerprint(puzzle));
    CHECK(prints.size() == alone.size());
  }
}

TEST_CASE("threads keep every order's place among long rows of quick puzzles, up to an error") {
  std::vector<Order> orders = orders_for(request_for(Kind::sudoku, 6, Level::easy), 400);
  for (int i = 150; i < 170; ++i) orders[i].request = request_for(Kind::calcudoku, 4 + i % 2, Level::easy);
  CHECK(puzzles_for(orders, 2) == puzzles_for(orders));

  orders[333].request.rows = 5;
  Seen seen;
  std::int64_t done = 0;
  CHECK_THROWS_AS(generate(1, orders, seen, 2, [&](std::int64_t count) { done = count; }), Error);
  CHECK(done == 333);
}

TEST_CASE("a puzzle follows its slot, and changes with a reroll or when it has been used") {
  std::vector<Order> orders = orders_for(request_for(Kind::sudoku, 9, Level::easy), 3);
  const std::vector<Puzzle> first = puzzles_for(orders);
  CHECK(puzzles_for({orders[2], orders[0]}) == std::vector{first[2], first[0]});

  Seen seen;
  seen.add(first[0]);
  orders[2].attempt = 1;
  const std::vector<Puzzle> second = puzzles_for(orders, 1, seen);
  CHECK(second[0] != first[0]);
  CHECK(second[1] == first[1]);
  CHECK(second[2] != first[2]);
}

TEST_CASE("asking for more puzzles than exist delivers those that do, and says how many") {
  const Request request = request_for(Kind::calcudoku, 3, Level::easy);
  Seen seen;
  int delivered = 0;
  const std::string message = error_of([&] {
    const auto order_at = [&](std::int64_t index) { return Order{request, std::to_string(index)}; };
    generate_stream(
        1, 1000, order_at, seen, [&](std::int64_t, const Verified&) { ++delivered; }, 2);
  });
  CHECK(delivered > 80);
  CHECK(has(message, "ask for " + std::to_string(delivered) + " or fewer"));
}

TEST_CASE("options that no puzzle fits are answered with ones that some puzzle does") {
  // With every clue 1−, the digits can be counted from either end, and an even grid of pairs has no given.
  Request request = request_for(Kind::calcudoku, 4, Level::expert);
  request.operations = {Operation::subtract};
  request.max_clue = 1;
  Seen seen;
  const std::vector orders{Order{request, "a", 0, {.file = "class.yaml", .line = 3}}};
  const std::string message = error_of([&] { generate(1, orders, seen); });
  CHECK(has(message, "class.yaml:3"));
  CHECK(has(message, "within reach"));
}

TEST_CASE("an error ends the work after everything before it is delivered") {
  for (const int jobs : {1, 2}) {
    std::vector<Order> orders = orders_for(request_for(Kind::sudoku, 6, Level::easy), 20);
    orders[7].request.rows = 5;
    orders[7].place.line = 12;
    Seen seen;
    std::int64_t done = 0;
    CHECK(
        has(error_of([&] { generate(1, orders, seen, jobs, [&](std::int64_t count) { done = count; }); }), "line 12"));
    CHECK(done == 7);

    const auto give_up = [&](std::int64_t count) {
      done = count;
      if (count == 3) throw std::length_error("the disk is full");
    };
    CHECK_THROWS_AS(generate(2, orders, seen, jobs, give_up), std::length_error);
    CHECK(done == 3);
  }
}

}  // namespace cagepress::select
