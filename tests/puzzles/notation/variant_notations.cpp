#include "puzzles/notation/puzzles.hpp"
#include "puzzles/notation/typed_entries.hpp"

namespace cagepress::testing {
namespace {

const std::string futoshiki_text =
    "Futoshiki 4x4\n"
    "┌───────────────┐\n"
    "│ . < .   .   3 │\n"
    "│ ^             │\n"
    "│ .   .   .   . │\n"
    "│               │\n"
    "│ .   .   . > . │\n"
    "│         v     │\n"
    "│ .   1   .   . │\n"
    "└───────────────┘\n";

Puzzle small_futoshiki() {
  Puzzle puzzle = blank_puzzle(Kind::futoshiki, 4, 4);
  puzzle.givens = digits_of("...3.........1..");
  puzzle.signs = {{0, 1}, {0, 4}, {11, 10}, {14, 10}};
  return puzzle;
}

const std::string jigsaw_text =
    "Jigsaw Sudoku 4x4\n"
    "┌───────────┬───┐\n"
    "│ 1   .   . │ . │\n"
    "│   ┌───────┘   │\n"
    "│ . │ .   2   . │\n"
    "├───┴───┬───────┤\n"
    "│ .   . │ .   3 │\n"
    "│       │       │\n"
    "│ .   . │ .   . │\n"
    "└───────┴───────┘\n";

Puzzle small_jigsaw() {
  Puzzle puzzle = blank_puzzle({Kind::sudoku, Variant::jigsaw}, 4, 4);
  puzzle.givens = digits_of("1.....2....3....");
  puzzle.regions = digits_of("1112122233443344");
  return puzzle;
}

}  // namespace

TEST_CASE("a Futoshiki reads alike however it is typed, and each sign points at the smaller cell") {
  CHECK(notation::text_grid(small_futoshiki()) == futoshiki_text);
  const std::string text = GENERATE(
      as<std::string>(), futoshiki_text, ".<. . 3\n^\n. . . .\n\n. . .>.\n    v\n. 1 . .\n",
      "Monday's Futoshiki\n  _ < _   _   3\n  ∧\n  _   _   _   _\n  _   _   _ > _\n          ∨\n  _   1   _   _\n",
      "0<0-0-3\n^ - - -\n0-0-0-0\n- - - -\n0-0-0>0\n- - V -\n0-1-0-0\n",
      ",<,,,,,3.0\n^,,,,,,\n,,,,,,\n,,,,,,\n,,,,,>,\n,,,,v,,\n,,1,,,,\n", "4:0,0L,0,3,0U,0,0,0,0,0,0RD,0,0,1,0,0,",
      "https://example.org/unequal.html#4dk:0,0L,0,3,0U,0,0,0,0,0,0RD,0,0,1,0,0,");
  CHECK(clues_in(text) == small_futoshiki());
  CHECK(only_entry(text).warnings.empty());
  CHECK(notation::typed_entries(small_futoshiki(), futoshiki_text.substr(14), "") == small_futoshiki().givens);
}

TEST_CASE("a slip in a Futoshiki is refused at its line") {
  const notation::Entry astray = only_entry(".<. . 3\n ^\n. . . .\n. . . .\n. 1 . .\n");
  CHECK((has(astray.error, "`^`") && astray.line == 2));
  const notation::Entry doubled = only_entry(".<. . 3\n. . . .\n.<>. . .\n. 1 . .\n");
  CHECK((has(doubled.error, "not a row") && doubled.line == 3));
  CHECK(has(refusal_of(".<. 3\n.<. . .\n. . . .\n. 1 . .\n"), "3 cells"));
  CHECK(has(refusal_of("Sudoku\n.<. . 3\n. . . .\n. . . .\n. 1 . .\n"), "is a Futoshiki"));
  CHECK(has(refusal_of(".<. . 3\n. . . .\n|\n. 1 . .\n"), "3 rows of 4"));
  CHECK(has(refusal_of("3:0U,0,0,0,0,0,0,0,0,"), "out of the grid"));
  CHECK(has(refusal_of("3:0R,0,0,0,0,0,0,0,"), "8 cells"));
  CHECK(has(refusal_of("3a:0R,0L,0,0,0,0,0,0,0,"), "Adjacent"));
}

TEST_CASE("a jigsaw's regions are read from walls or from a second grid") {
  CHECK(notation::text_grid(small_jigsaw()) == jigsaw_text);
  const std::string givens = "1 . . .\n. . 2 .\n. . . 3\n. . . .\n";
  const std::string text =
      GENERATE_COPY(as<std::string>(), jigsaw_text, jigsaw_text.substr(18), notation::plain(jigsaw_text),
                    "Jigsaw\n" + givens + "aaab\nabbb\nccdd\nccdd\n", "1.....2....3....,1112122233443344",
                    "1;;;\n;;2;\n;;;3\n;;;\n;;;\nRegions;;;\na;a;a;b\na;b;b;b\nc;c;d;d\nc;c;d;d\n",
                    "|1...|\n|..2.|\n|...3|\n|....|\nRegions\n0001\n0111\n2233\n2233\n");
  const Puzzle puzzle = clues_in(text);
  CHECK(puzzle.givens == small_jigsaw().givens);
  CHECK(box_map(puzzle) == box_map(small_jigsaw()));
  CHECK(only_entry(text).warnings.empty());
}

TEST_CASE("walls that make no jigsaw are never taken for boxes in silence") {
  CHECK(has(refusal_of(replaced(jigsaw_text, ". │ .   2", ".   .   2")), "r1c1 has 8 cells"));
  CHECK(only_entry(replaced(jigsaw_text, "│ .   2", "│ .  2")).line == 5);
  CHECK(only_entry("1..|.\n.|.2.\n..|.3\n..|..\n").warnings.size() == 1);
}

TEST_CASE("a title that is a variant's name gives its rule, and one that names a missing rule warns") {
  const auto titled = [](const std::string& title) { return only_entry(title + "\n1..4\n....\n..4.\n4..1\n"); };
  for (const char* title : {"Sudoku X", "X-Sudoku", "Monday\nDiagonal Sudoku", "Sudoku 4×4 X", "Sudoku (diagonal)",
                            "Diagonal Sudoku 4x4, \"Diagonal 1\""}) {
    CHECK(titled(title).puzzle.diagonals);
    CHECK(titled(title).warnings.empty());
  }
  for (const char* title : {"Diagonal News 4", "Jigsaw Sudoku 4x4", "Samurai", "Diagonal Sudoku, \"Thermo\""}) {
    CHECK(titled(title).warnings.size() == 1);
  }
  CHECK(clues_in("Hyper Sudoku\n" + sudoku_cells).windows);
  const std::vector<notation::Entry> series =
      read_entries("Sudoku IX\n1..4\n....\n..4.\n4..1\n\nSudoku X\n1..4\n....\n..4.\n4..1\n");
  CHECK_FALSE(series.at(1).puzzle.diagonals);
  CHECK(series.at(1).warnings.size() == 1);
}

TEST_CASE("a list of puzzles under one variant's heading warns, once, that the rest lack its rule") {
  const std::string line = sudoku_cells + "\n";
  const std::string heading = GENERATE("Sudoku X\n", "Windoku 9x9\n");
  const std::vector<notation::Entry> list = read_entries(heading + line + line + line);
  CHECK(has(list.at(1).warnings.at(0), "one puzzle only"));
  CHECK(list.at(2).warnings.empty());
  CHECK(read_entries(heading + line + heading + line).at(1).warnings.empty());
  CHECK(read_entries(heading + line + "Sudoku\n" + line).at(1).warnings.empty());
}

TEST_CASE("a SudokuWiki link's page or packing gives its rule") {
  const std::string site = "https://www.sudokuwiki.org/";
  const std::string regions = "111122333111222333112222333444555666444555666444555666777888999777888999777888999";
  CHECK(clues_in(site + "sudokux.aspx?bd=" + sudoku_cells).diagonals);
  CHECK(clues_in(site + "Windoku.htm?bd=" + sudoku_cells).windows);
  CHECK(clues_in(site + "jigsaw.htm?shape=4&bd=" + sudoku_cells + "&jigmap=" + regions).regions == digits_of(regions));
  CHECK(has(refusal_of(site + "jigsaw.htm?shape=4&bd=" + sudoku_cells), "jigsaw regions"));
  CHECK(clues_in(site + "sudoku.htm?bd=X9B05" + std::string(160, '0')).diagonals);
  std::string packed = site + "jigsaw.htm?bd=J9B";
  for (const char region : regions) {
    for (const int unit : {36 * 36, 36, 1})
      packed += "0123456789abcdefghijklmnopqrstuvwxyz"[((region - '1') * 1024 + 7) / unit % 36];
  }
  CHECK(clues_in(packed).regions == digits_of(regions));
  CHECK(clues_in(packed).givens == Grid(81, 7));
}

TEST_CASE("a form that cannot hold a rule names it") {
  const auto written = [](Family family, notation::Form form) {
    return error_of([&] { notation::write_entry({.puzzle = blank_puzzle(family, 9, 9)}, form); });
  };
  CHECK(has(written({Kind::sudoku, Variant::diagonal}, notation::Form::line), "diagonals"));
  CHECK(has(written({Kind::killer, Variant::jigsaw}, notation::Form::line), "jigsaw"));
  CHECK(has(written({Kind::sudoku, Variant::windoku}, notation::Form::solo), "windoku"));
  CHECK(has(written({Kind::sudoku, Variant::samurai}, notation::Form::tatham), "Samurai"));
}

}  // namespace cagepress::testing
