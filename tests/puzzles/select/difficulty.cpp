// The dial, levels that climb, the way in, and keeping to a course.
#include "puzzles/model/difficulty.hpp"

#include <algorithm>

#include "puzzles/logic/feel.hpp"
#include "puzzles/logic/slice.hpp"
#include "puzzles/model/traits.hpp"
#include "puzzles/select/generate.hpp"
#include "support/catch.hpp"

namespace cagepress::select {
namespace {

Request of_side(Kind kind, int side, Level level = Level::easy) {
  return {.kind = kind, .rows = side, .cols = side, .level = level};
}

std::vector<Verified> several(const Request& request, int count) {
  std::vector<Order> orders(count, {request});
  for (int index = 0; index < count; ++index) orders[index].slot = std::to_string(index);
  Seen seen;
  return generate(17, orders, seen, 1);
}

int givens_in(const Puzzle& puzzle) {
  return static_cast<int>(std::ranges::count_if(puzzle.givens, [](int digit) { return digit != 0; }));
}

/// By the hint itself, and not by the generators' quicker measure.
void check_way_in(const Verified& made, Repertoire known = {}) {
  const int steps = logic::steps_to_first_digit(made.puzzle(), known);
  CHECK(steps >= 1);
  CHECK(steps <= (made.level() == Level::easy || made.difficulty() <= 4 ? 3 : 8));
}

}  // namespace

TEST_CASE("difficulty rises with the score, from 1 to 10, and a larger grid may score more") {
  for (const Kind kind : all_kinds) {
    for (const int side : sides_of(kind)) {
      const Size size{side, side};
      CHECK(difficulty_of(kind, size, 0) == 1);
      for (int difficulty = 2; difficulty <= top_difficulty; ++difficulty) {
        const int least = scores_of(kind, size, difficulty).least;
        CHECK(difficulty_of(kind, size, least) == difficulty);
        CHECK(difficulty_of(kind, size, least - 1) == difficulty - 1);
      }
    }
    CHECK(scores_of(kind, {9, 9}, 5).least > scores_of(kind, {6, 6}, 5).least);
  }
}

TEST_CASE("a puzzle that the techniques cannot finish has the top difficulty") {
  const logic::Grade grade = logic::grade(blank_puzzle(Kind::sudoku, 4, 4));
  CHECK(grade.level == Level::beyond);
  CHECK(grade.difficulty == top_difficulty);
}

TEST_CASE("every difficulty can be made at each kind's default size, with a way in") {
  for (const Kind kind : all_kinds) {
    CHECK(difficulties_text(difficulties_within_reach(kind, default_size(kind))) == "1 to 10");
    for (int difficulty = 1; difficulty <= top_difficulty; ++difficulty) {
      const Request request = at_difficulty(default_request(kind), difficulty, false);
      INFO(description(request));
      const Verified made = generate_one(request, 17);
      CHECK(logic::grade(made.puzzle()).difficulty == difficulty);
      check_way_in(made);
    }
  }
}

TEST_CASE("a difficulty chooses within a level, at both ends of its reach") {
  for (const Request& level : {of_side(Kind::calcudoku, 5, Level::hard), of_side(Kind::killer, 9, Level::medium),
                               of_side(Kind::sudoku, 9), of_side(Kind::sudoku, 4), of_side(Kind::calcudoku, 3)}) {
    const std::vector<int> reach = difficulties_within_reach(level.kind, level.size(), level.level);
    for (const int difficulty : {reach.front(), reach.back()}) {
      const Verified made = generate_one(at_difficulty(level, difficulty, true), 17);
      CHECK(made.level() == level.level);
      CHECK(made.difficulty() == difficulty);
    }
  }
}

TEST_CASE("a difficulty that is out of reach is told what is within it") {
  const auto hint_for = [](const Request& request) { return objections(request).at(0).hint; };
  CHECK(hint_for(at_difficulty(of_side(Kind::sudoku, 4), 5, false)) ==
        "try `difficulty: 3`, or `size: 6`; within reach: 1 to 3");
  CHECK(testing::has(hint_for(at_difficulty(of_side(Kind::sudoku, 9), 9, true)), "leave the level out"));
  CHECK(objections(at_difficulty(of_side(Kind::sudoku, 9), 11, false)).at(0).failure == Failure::bad_input);
}

TEST_CASE("difficulty 1 has digits to start from, small sums and a choice of moves") {
  for (const auto& [kind, side, givens] :
       {std::tuple{Kind::sudoku, 9, 44}, {Kind::sudoku, 4, 9}, {Kind::killer, 9, 8}, {Kind::calcudoku, 6, 0}}) {
    for (const Verified& made : several(at_difficulty(of_side(kind, side), 1, false), 5)) {
      CHECK(givens_in(made.puzzle()) >= givens);
      CHECK(logic::shortage_of_moves(made.puzzle(), moves_for_beginners) == 0);
      for (const Cage& cage : made.puzzle().cages) CHECK(cage.target < 2 * side);
    }
  }
  CHECK(std::ranges::any_of(several(at_difficulty(of_side(Kind::sudoku, 9), 5, false), 8), [](const Verified& made) {
    return logic::shortage_of_moves(made.puzzle(), moves_for_beginners) > 0;
  }));
}

TEST_CASE("each level is harder than the last, from a first that is easy") {
  for (const Kind kind : all_kinds) {
    std::vector<int> medians;
    // The top levels are far apart, and slow to make.
    for (const Level level : levels_of(kind).first(has_operations(kind) ? 5 : 3)) {
      Request request = default_request(kind);
      request.level = level;
      INFO(description(request));
      std::vector<int> difficulties;
      for (const Verified& made : several(request, 7)) {
        difficulties.push_back(made.difficulty());
        check_way_in(made);
      }
      std::ranges::sort(difficulties);
      medians.push_back(difficulties[3]);
    }
    INFO(id_of(kind));
    CHECK(medians[0] <= 3);
    CHECK(medians[1] <= 6);
    CHECK(std::ranges::adjacent_find(medians, std::greater_equal()) == medians.end());
  }
}

TEST_CASE("levels whose own puzzles would overlap are steered apart") {
  for (const auto& [kind, side, level] : {std::tuple{Kind::killer, 9, Level::easy},
                                          {Kind::killer, 9, Level::hard},
                                          {Kind::calcudoku, 9, Level::medium},
                                          {Kind::calcudoku, 9, Level::expert},
                                          {Kind::kakuro, 9, Level::medium}}) {
    const Request request = of_side(kind, side, level);
    INFO(description(request));
    const Difficulties leaning = leaning_of(kind, request.size(), level).value();
    const auto is_within = [&](const Verified& made) { return leaning.miss(made.difficulty()) == 0; };
    CHECK(std::ranges::count_if(several(request, 30), is_within) >= 21);
  }
}

TEST_CASE("a lesson is refused a difficulty that it cannot have, and offered one that it can") {
  Request request = of_side(Kind::calcudoku, 5, Level::master);
  request.teach = Technique::difference;
  try {
    generate_one(at_difficulty(request, 5, true), 17);
    FAIL("it was made");
  } catch (const Error& error) {
    CHECK(testing::has(error.what(), "`difficulty: "));
  }
}

TEST_CASE("the puzzles of a second lesson on a sum need it over several houses") {
  for (const Technique sum : {Technique::innies, Technique::outies}) {
    Request request = of_side(Kind::killer, 9, Level::medium);
    request.teach = sum;
    request.in_several_houses = true;
    for (const Verified& made : several(request, 5))
      CHECK_FALSE(logic::finishes(made.puzzle(), {techniques_of(Kind::killer, Level::medium), TechniqueSet{sum}}));
  }
}

TEST_CASE("a puzzle keeps to what its course has taught, where it can") {
  using enum Technique;
  Request request = of_side(Kind::killer, 9, Level::medium);
  request.teach = innies;
  request.known = {TechniqueSet::all().without(outies), TechniqueSet{innies}};
  for (const Verified& made : several(request, 2)) {
    const Trace trace = logic::solve(made.puzzle(), request.known & techniques_of(Kind::killer, Level::medium));
    CHECK(trace.outcome == Outcome::finished);
    for (const Step& step : trace.steps) {
      const auto* sum = std::get_if<Sum>(&step.facts);
      CHECK((sum == nullptr || (step.technique == innies && sum->houses.size() == 1)));
    }
    check_way_in(made, request.known);
  }
  request.teach.reset();
  request.known.techniques.remove(innies);
  CHECK(generate_one(request, 17).level() == Level::medium);
}

}  // namespace cagepress::select
