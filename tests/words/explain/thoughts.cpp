#include <regex>
#include <set>

#include "support/catch.hpp"
#include "support/world.hpp"
#include "words/explain/narrator.hpp"
#include "words/explain/passages.hpp"
#include "words/explain/solves.hpp"

namespace cagepress::words {
namespace {

using logic::testing::grid_of;
using logic::testing::sketch;
using testing::has;

std::string first_hint(const Puzzle& puzzle) {
  const Trace trace = logic::hint(puzzle, {}).trace;
  return reasoning(puzzle, trace.steps, Language(), " | ", trace.start);
}

std::string single_told(const Puzzle& puzzle, Placement placed, Facts facts = {}) {
  const Technique technique = facts.index() == 0 ? Technique::naked_single : Technique::hidden_single;
  const Language english;
  return Narrator(puzzle, english)
      .reason({.technique = technique, .place = placed, .facts = std::move(facts)}, Grid(cell_count(puzzle)));
}

// With the digits that are placed in a cage, which a sketch cannot draw over its letters.
Puzzle with_givens(Puzzle puzzle, const std::string& digits) {
  puzzle.givens = grid_of(digits, puzzle.rows);
  return puzzle;
}

Digits digits_named(const std::string& list) {
  Digits digits;
  for (const char letter : list) {
    if (letter >= '1' && letter <= '9') digits.add(letter - '0');
  }
  return digits;
}

std::vector<std::string_view> sentences_of(std::string_view text) {
  std::vector<std::string_view> sentences;
  for (const std::string_view part : split(text, '.')) {
    if (!trimmed(part).empty()) sentences.push_back(trimmed(part));
  }
  return sentences;
}

TEST_CASE("the last cell of a cage or a house is one short sentence") {
  const auto last = [](Kind kind, const char* cage, const char* clue, const char* digits, Placement placed) {
    return single_told(with_givens(sketch(kind, 9, cage, clue), digits), placed);
  };
  CHECK(last(Kind::killer, "a a a", "a=20+", "3 8", {2, 9}) == "The 20 cage at r1c1 leaves 20 − 3 − 8 = 9 for r1c3.");
  CHECK(last(Kind::calcudoku, "a a", "a=12*", "3", {1, 4}) == "The 12× cage at r1c1 leaves 12 ÷ 3 = 4 for r1c2.");
  CHECK(last(Kind::calcudoku, "a a", "a=3-", "2", {1, 5}) ==
        "To complete the 3− cage at r1c1, r1c2 must be 5, as 5 − 2 = 3.");
  CHECK(last(Kind::calcudoku, "a a", "a=4/", "8", {1, 2}) ==
        "To complete the 4÷ cage at r1c1, r1c2 must be 2, as 8 ÷ 2 = 4.");
  CHECK(single_told(sketch(Kind::sudoku, 4, "1 2 . 4"), {2, 3}) == "Row 1 lacks only 3, which goes in r1c3.");
}

TEST_CASE("a single says why the others are out") {
  CHECK(single_told(sketch(Kind::sudoku, 4, ". . 2 3 / . . . . / 4"), {0, 1}) ==
        "Row 1 already has 2 and 3, and column 1 has 4. The only digit left for r1c1 is 1.");
  CHECK(single_told(sketch(Kind::sudoku, 4, ". . . . / . . . 1 / . 1"), {0, 1}, InHouse{{House::Shape::row, 0}}) ==
        "Column 2 and box 2 already have their 1. In row 1, the only place left for 1 is r1c1.");
}

TEST_CASE("a cage that only a single needs is read in the same breath") {
  CHECK(first_hint(with_givens(sketch(Kind::killer, 9, "a a", "a=17+"), ". / . / . / 8")) ==
        "The 17 cage at r1c1 can only be 8+9, and column 1 already has 8. The only digit left for r1c1 is 9.");
  CHECK(first_hint(logic::testing::kakuro_of(grid_of(". . . / . 9 7 / . 8 2", 3), 3)) ==
        "The 16 across (7+9) and the 17 down (8+9) share only 9, so it goes in r2c2, where they cross.");
}

TEST_CASE("what a single says is in the grid is there, and every other digit is accounted for") {
  const std::regex holder(R"(([Rr]ow|[Cc]olumn|[Bb]ox) (\d) (?:already )?has (\d(?:(?:, | and )\d)*))");
  const std::regex other_cause("cage|ruled out|sign|region|diagonal|window");
  const Language english;
  int holders = 0;
  int complete = 0;
  for (const Solve& solve : solves()) {
    const Puzzle& puzzle = solve.sample.puzzle;
    const std::vector<std::string> texts = Narrator(puzzle, english).reasons(solve.trace.steps, solve.trace.start);
    REQUIRE(texts.size() == solve.trace.steps.size());
    Position position = position_before(puzzle, solve.trace, 0);
    for (std::size_t index = 0; index < texts.size(); apply_step(puzzle, solve.trace.steps[index++], position)) {
      const Step& step = solve.trace.steps[index];
      const std::string& text = texts[index];
      INFO(text);
      if (rung(step.technique) != 1 || !puzzle.grids.empty()) continue;
      CHECK_FALSE((text.starts_with("The only digit") || text.starts_with("In ")));
      Digits named;
      for (std::sregex_iterator match(text.begin(), text.end(), holder); match != std::sregex_iterator(); ++match) {
        const auto shape = static_cast<House::Shape>(std::string("RCBrcb").find(match->str(1).front()) % 3);
        Digits held;
        for (const Cell cell : cells_of(puzzle, {shape, std::stoi(match->str(2)) - 1})) {
          if (position.placed[cell] != 0) held.add(position.placed[cell]);
        }
        CHECK(held.covers(digits_named(match->str(3))));
        named |= digits_named(match->str(3));
        ++holders;
      }
      if (named.empty() || std::regex_search(text, other_cause)) continue;
      CHECK(named == Digits::up_to(top_digit(puzzle)).without(step.place->digit));
      ++complete;
    }
  }
  CHECK(holders > 100);
  CHECK(complete > 20);
}

TEST_CASE("no conclusion is stated twice") {
  const std::regex settled(R"(So r\dc\d is \d[.;])");
  const Language english;
  int run_on = 0;
  for (const Solve& solve : solves()) {
    const std::vector<Step>& steps = solve.trace.steps;
    const Narrator narrator(solve.sample.puzzle, english);
    const std::vector<std::string> texts = narrator.reasons(steps, solve.trace.start);
    for (std::size_t index = 0; index < steps.size(); ++index) {
      INFO(texts[index]);
      // That is for the single to say.
      if (!steps[index].place) CHECK_FALSE(std::regex_search(texts[index], settled));
    }
    for (const Thought& thought : narrator.thoughts(steps, solve.trace.start)) {
      INFO(thought.text);
      const std::vector<std::string_view> sentences = sentences_of(thought.text);
      CHECK(std::set(sentences.begin(), sentences.end()).size() == sentences.size());
      const std::optional<Placement>& placed = steps[thought.first + thought.count - 1].place;
      if (!placed || steps[thought.key].place) continue;
      ++run_on;
      const std::string claim =
          cell_name(solve.sample.puzzle, placed->cell) + " is " + std::to_string(placed->digit) + ".";
      CHECK(thought.text.find(claim) == thought.text.rfind(claim));
    }
  }
  CHECK(run_on > 20);
}

TEST_CASE("a common step is short, any but a what-if has a brief form, and none uses jargon") {
  const Language english;
  std::vector<int> lengths;
  for (const Solve& solve : solves()) {
    const Narrator narrator(solve.sample.puzzle, english);
    for (const Step& step : solve.trace.steps) {
      if (std::holds_alternative<WhatIf>(step.facts)) continue;
      const std::string brief = narrator.reason(step, {}, Detail::brief);
      INFO(brief);
      CHECK(word_count(brief) <= 80);
    }
    for (const std::string& text : narrator.reasons(solve.trace.steps, solve.trace.start)) {
      lengths.push_back(word_count(text));
    }
  }
  std::ranges::sort(lengths);
  CHECK(lengths[lengths.size() / 2] <= 25);

  for (const std::string& key : english.keys("steps.")) {
    if (key.starts_with("steps.techniques.")) continue;
    const std::string words = std::regex_replace(english.pattern(key), std::regex(R"(\{\w+\})"), "");
    INFO(key);
    for (const char* term : {"house", "innie", "outie", "dead", "candidate", "naked", "hidden", "No way"}) {
      CHECK_FALSE(has(words, term));
    }
  }
}

TEST_CASE("nudges of one sort differ from one turn to the next") {
  for (const std::string& tag : Language::bundled()) {
    const Language language = Language::load(testing::disk(), tag);
    for (const Solve& solve : solves()) {
      const Narrator narrator(solve.sample.puzzle, language);
      Position position = position_before(solve.sample.puzzle, solve.trace, 0);
      for (const Step& step : solve.trace.steps) {
        std::set<std::string> wordings;
        for (int turn = 0; turn < 4; ++turn) wordings.insert(narrator.nudge({&step, 1}, position.placed, turn));
        if (step.place && step.technique != Technique::line_product) CHECK(wordings.size() > 1);
        apply_step(solve.sample.puzzle, step, position);
      }
    }
  }
}

TEST_CASE("the nudge for a one-cell cage asks for no combinations and keeps its digit back") {
  const Puzzle puzzle = sketch(Kind::killer, 9, "a", "a=7+");
  const Language english;
  const std::vector<Step> steps = logic::hint(puzzle, {}).trace.steps;
  for (int turn = 0; turn < 2; ++turn) {
    const std::string nudge = Narrator(puzzle, english).nudge(steps, {}, turn);
    CHECK((has(nudge, "r1c1") && !has(nudge, "7") && !has(nudge, "ways")));
  }
  CHECK(first_hint(puzzle) == "r1c1 has a clue all to itself, so it is 7.");
}

}  // namespace
}  // namespace cagepress::words
