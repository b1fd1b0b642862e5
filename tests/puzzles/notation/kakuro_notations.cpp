#include "puzzles/notation/puzzles.hpp"

namespace cagepress::testing {
namespace {

// 1 2 4
// 3 1 9
Puzzle small_kakuro() {
  Puzzle puzzle = blank_puzzle(Kind::kakuro, 3, 4);
  puzzle.cages = {{.target = 7, .cells = {5, 6, 7}},
                  {.target = 13, .cells = {9, 10, 11}},
                  {.target = 4, .cells = {5, 9}},
                  {.target = 3, .cells = {6, 10}},
                  {.target = 13, .cells = {7, 11}}};
  return clues_of(puzzle);
}

}  // namespace

TEST_CASE("a Kakuro reads alike in every dialect, with the down total first") {
  const std::string text = GENERATE(
      as<std::string>(), "\\ 4\\ 3\\ 13\\\n\\7 _ _ _\n\\13 __ __ __\n",
      "3 4 SPACE\n\\ 4\\ 3\\ 13\\\n\\7 x x x\n\\13 x x x\n", "3\n4\n\\\t4\\\t3\\\t13\\\t\n\\7\t\t\t\t\n\\13\t\t\t\t\n",
      "\\,4\\,3\\,13\\\n\\7,,,\n\\13,,,\n", "\\;4\\;3\\;13\\\n\\7;;;\n\\13;;;\n",
      "|.....|4\\_|3\\_|13\\_|\n-----\n|_\\7| | | |\n-----\n|_\\13| | | |\n", "3 4\n- 4, 3, 13,\n,7 0 0 0\n,13 0 0 0\n",
      "https://puzz.link/p?kakuro/3/2/p43d7d", "http://pzv.jp/p.html?kakuro_edit/v:x/3/2/p43d7d",
      "https://puzz.link/p?kakuro%2F3%2F2%2Fp43d7d 50% done");
  CHECK(clues_in(text) == small_kakuro());
}

TEST_CASE("digits in every white cell are the answer, and in some are givens") {
  const notation::Entry solved = only_entry("x,4-,3-,13-\n-7,1,2,4\n-13,3,1,9\n");
  CHECK(clues_of(solved.puzzle) == small_kakuro());
  CHECK(solved.solution == digits_of(".....124.319"));
  CHECK(clues_in("\\ 4\\ 3\\ 13\\\n\\7 _ 2 _\n\\13 _ _ _\n").givens == digits_of("......2....."));
}

TEST_CASE("a published Kakuro may have one-cell runs and missing totals") {
  const Puzzle puzzle = clues_in("\\ 4\\ 2\\\n\\3 _ _\n\\ _ \\\n");
  CHECK(puzzle.cages.size() == 3);
  CHECK(clues_in("\\ \\ 3\\\n\\3 _ _\n\\4 _ _\n").cages[1] == Cage{.target = 0, .cells = {4, 7}});
}

TEST_CASE("slips in a typed Kakuro are named") {
  CHECK(has(only_entry("\\ 4\\ 3\\ 12\\\n\\7 _ _ _\n\\13 _ _ _\n").warnings.at(0), "20, but the down totals to 19"));
  CHECK(has(refusal_of("\\ 4\\ 3\\ 13\\\n7\\ _ _ _\n\\13 _ _ _\n"), "no white cell below"));
  const notation::Entry ragged = only_entry("\\ 4\\ 3\\ 13\\\n\\7 _ _ _\n\\13 _ _\n");
  CHECK(has(ragged.error, "3 cells"));
  CHECK(ragged.line == 3);
  CHECK_FALSE(only_entry("https://puzz.link/p?kakuro/3/2/p43").ok());
  CHECK(has(refusal_of("https://puzz.link/p?nurikabe/3/2/l"), "nurikabe"));
}

}  // namespace cagepress::testing
