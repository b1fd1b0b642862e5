#include <regex>
#include <set>

#include "support/catch.hpp"
#include "support/world.hpp"
#include "words/explain/mistake.hpp"
#include "words/explain/narrator.hpp"
#include "words/explain/passages.hpp"
#include "words/explain/rules.hpp"
#include "words/explain/solves.hpp"

namespace cagepress::words::variant_tests {
namespace {

using logic::testing::grid_of;
using testing::has;
using enum House::Shape;

Puzzle futoshiki(std::vector<Sign> signs, const std::string& givens = "") {
  Puzzle puzzle = blank_puzzle(Kind::futoshiki, 5, 5);
  puzzle.signs = std::move(signs);
  puzzle.givens = grid_of(givens, 5);
  return puzzle;
}

// Its first two regions fill the top two rows, but for r2c5, and have r3c1 instead.
Puzzle jigsaw() {
  Puzzle puzzle = blank_puzzle({Kind::sudoku, Variant::jigsaw}, 5, 5);
  puzzle.regions = grid_of("1 1 2 2 2 / 1 1 2 2 3 / 1 3 3 3 3 / 4 4 4 5 5 / 4 4 5 5 5", 5);
  return puzzle;
}

std::string reason_of(Technique technique, const Puzzle& puzzle, const std::string& marks = "") {
  const Language english;
  const std::vector<Step> steps = logic::testing::steps_of(technique, puzzle, marks);
  REQUIRE_FALSE(steps.empty());
  return Narrator(puzzle, english).reason(steps.front());
}

std::string hint_of(const Puzzle& puzzle) {
  const Trace trace = logic::hint(puzzle, {}).trace;
  return reasoning(puzzle, trace.steps, Language(), " | ", trace.start);
}

TEST_CASE("every family, and every house of each, has a name of its own in every language") {
  for (const std::string& tag : Language::bundled()) {
    for (const Audience audience : {Audience::adults, Audience::children}) {
      const Language language = Language::load(testing::disk(), tag).addressing(audience);
      std::set<std::string> families;
      for (const Family family : all_families()) {
        CHECK(families.insert(language.kind(family)).second);
        const int side = sides_of(family).back();
        const Puzzle puzzle = blank_puzzle(family, side, side);
        std::set<std::string> houses;
        for (const House house : houses_of(puzzle)) houses.insert(Names(puzzle, language).house(house));
        CHECK(houses.size() == houses_of(puzzle).size());
      }
    }
  }
  CHECK(Language().kind({Kind::killer, Variant::diagonal}) == "Diagonal Killer Sudoku");
}

TEST_CASE("a region goes by a cell, and a Samurai's lines by the numbers of their cells") {
  const Language english;
  const Puzzle pieces = jigsaw();
  CHECK(Names(pieces, english).house({region, 2}) == "the region at r2c5");
  const Puzzle samurai = blank_puzzle({Kind::sudoku, Variant::samurai}, 9, 9);
  const Names names(samurai, english);
  CHECK(names.house({row, 1, 4}) == "row 14 of the bottom left grid");
  CHECK(names.cell(cells_of(samurai, {row, 1, 4}).front()) == "r14c1");
  CHECK(names.houses(std::vector<House>{{box, 4, 3}, {column, 0, 3}, {row, 2, 2}}) ==
        "row 3 of the top right grid and column 7 and box 5 of the middle grid");
}

TEST_CASE("the rules name every house that a puzzle has, and no other") {
  const Language english;
  Puzzle puzzle = jigsaw();
  puzzle.diagonals = true;
  Rules rules = rules_of(puzzle);
  for (const std::string& text : {joined(rules_in_full(english, rules), " "), rules_in_brief(english, rules)}) {
    CHECK((has(text, "region") && has(text, "diagonals")));
    CHECK_FALSE((has(text, "box") || has(text, "window") || has(text, "some puzzles")));
  }
  rules.add(jigsaw());
  CHECK(has(rules_in_brief(english, rules), "In some puzzles only: Each of the two marked diagonals"));
  CHECK(has(rules_in_brief(english, rules_of(blank_puzzle(Kind::sudoku, 16, 16))), "the numbers 1 to 16"));
}

TEST_CASE("no sentence speaks of boxes to the reader of a jigsaw") {
  const std::regex elsewhere(R"(^(terms|book|player|image|variants)|legend|shared-boxes|\.(diagonal|windoku|samurai))");
  const std::regex boxes(R"(\bbox|Bl[oö]ck|\b(bloc|bloque)s?[ .,])");
  const std::initializer_list<Fill> fills{{"digits", ""}, {"top", 9}, {"total", 45}, {"double", 90}, {"triple", 135}};
  for (const std::string& tag : Language::bundled()) {
    for (const Audience audience : {Audience::adults, Audience::children}) {
      const Language language = Language::load(testing::disk(), tag).addressing(audience);
      for (const std::string& key : language.keys()) {
        if (!std::regex_search(language.pattern(key), boxes) || std::regex_search(key, elsewhere)) continue;
        INFO(tag << " " << key);
        CHECK_FALSE(std::regex_search(language.say({Kind::killer, Variant::jigsaw}, key, fills), boxes));
      }
    }
  }
}

TEST_CASE("a single follows the signs for itself") {
  CHECK(hint_of(futoshiki({{0, 1}}, "4")) ==
        "A sign makes r1c2 greater than the 4 in r1c1. The only digit left for r1c2 is 5.");
  const Language english;
  const Puzzle chained = futoshiki({{0, 5}, {5, 6}}, "2 / . . 5");
  CHECK(Narrator(chained, english).reason({.place = Placement{6, 4}}, chained.givens) ==
        "A chain of 2 signs makes r2c2 greater than the 2 in r1c1 (so at least 4), and row 2 already has 5. The only "
        "digit left for r2c2 is 4.");
  CHECK(hint_of(futoshiki({{5, 0}, {6, 1}, {7, 2}, {8, 3}})) ==
        "The signs make r1c1, r1c2, r1c3 and r1c4 greater than 1. In row 1, the only place left for 1 is r1c5.");
}

TEST_CASE("a chain, a claim and leftovers each say why") {
  CHECK(reason_of(Technique::sign_chain, futoshiki({{0, 1}, {2, 1}})) ==
        "The signs make r1c2 greater than r1c1 and r1c3. They share row 1, so they differ, and one of them is at "
        "least 2. So r1c2 is at least 3.");
  CHECK(reason_of(Technique::sign_claiming, futoshiki({{0, 1}, {2, 1}}), ". ~3 . ~3 ~3") ==
        "The 3 of row 1 must go in r1c1 or r1c3, and the signs make r1c2 greater than each of those. So r1c2 is at "
        "least 4.");
  CHECK(reason_of(Technique::leftovers, jigsaw(), ". / . . . . ~4") ==
        "Rows 1 and 2 hold the same digits as the regions at r1c1 and r1c3. Leave out the cells that they share: r3c1 "
        "must match r2c5, which cannot be 4. Remove 4 from r3c1.");
}

TEST_CASE("a broken sign is named with its two digits") {
  const Puzzle puzzle = futoshiki({{1, 0}});
  CHECK(mistake_text(puzzle, 1, 4, breaches_of(puzzle, grid_of("2 4", 5)), Language())
            .starts_with("A sign makes r1c2 less than r1c1, but 4 is not less than 2."));
}

}  // namespace
}  // namespace cagepress::words::variant_tests
