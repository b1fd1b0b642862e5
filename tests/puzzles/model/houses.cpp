#include "puzzles/model/houses.hpp"

#include "puzzles/model/rules.hpp"
#include "support/catch.hpp"

using namespace cagepress;

TEST_CASE("boxes honour their shape") {
  Puzzle puzzle = blank_puzzle(Kind::sudoku, 6, 6);
  CHECK(cells_of(puzzle, {House::Shape::box, 3}) == std::vector{15, 16, 17, 21, 22, 23});
  std::swap(puzzle.box_rows, puzzle.box_cols);
  CHECK(cells_of(puzzle, {House::Shape::box, 3}) == std::vector{18, 19, 24, 25, 30, 31});
  CHECK(cells_of(puzzle, {House::Shape::column, 1}) == std::vector{1, 7, 13, 19, 25, 31});
}

TEST_CASE("kinds share a listing of houses only if they have the same ones") {
  const Puzzle sudoku = blank_puzzle(Kind::sudoku, 6, 6);
  CHECK(&houses_of(blank_puzzle(Kind::killer, 6, 6)) == &houses_of(sudoku));
  CHECK(houses_of(sudoku).size() == 18);
  CHECK(houses_of(blank_puzzle(Kind::calcudoku, 6, 6)).size() == 12);
  CHECK(houses_of(blank_puzzle(Kind::kakuro, 6, 6)).empty());
  int number = 0;
  for (const House house : houses_of(sudoku)) CHECK(house_number(sudoku, house) == number++);
}

TEST_CASE("a cell lies in its row, its column and its box") {
  const Puzzle sudoku = blank_puzzle(Kind::sudoku, 6, 6);
  std::string names;
  for (const House house : houses_at(sudoku, 16)) names += id_of(house) + ";";
  CHECK(names == "row 3;column 5;box 4;");
  CHECK(houses_at(blank_puzzle(Kind::kakuro, 6, 6), 16).empty());
}

TEST_CASE("a cell's peers share a house with it, or a cage that may not repeat a digit") {
  const auto caged = [](Kind kind) {
    Puzzle puzzle = blank_puzzle(kind, 4, 4);
    puzzle.cages = {{Operation::add, 9, {5, 6, 10}}};
    return puzzle;
  };
  CHECK(peers_at(caged(Kind::killer), 5) == std::vector{4, 6, 7, 1, 9, 13, 0, 10});
  CHECK(peers_at(caged(Kind::calcudoku), 5) == std::vector{4, 6, 7, 1, 9, 13});
  CHECK(are_peers(caged(Kind::killer), 10, 5));
  CHECK_FALSE(are_peers(caged(Kind::calcudoku), 10, 5));

  Puzzle kakuro = blank_puzzle(Kind::kakuro, 4, 4);
  kakuro.cages = {{Operation::add, 3, {5, 6}}, {Operation::add, 4, {5, 9}}};
  CHECK(peers_at(kakuro, 5) == std::vector{6, 9});
}
