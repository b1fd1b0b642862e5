#include "base/text.hpp"
#include "support/catch.hpp"
#include "support/world.hpp"
#include "words/explain/hint_text.hpp"
#include "words/explain/names.hpp"
#include "words/explain/narrator.hpp"
#include "words/explain/passages.hpp"
#include "words/explain/rules.hpp"
#include "words/explain/solves.hpp"
#include "words/explain/walkthrough.hpp"

namespace cagepress::words {
namespace {

using logic::testing::sketch;
using testing::has;
using words::Language;

std::string said(Technique technique, const Puzzle& puzzle, const std::string& marks = "", const char* tag = "en") {
  const Language language = Language::load(testing::disk(), tag);
  const std::vector<Step> steps = logic::testing::steps_of(technique, puzzle, marks);
  REQUIRE_FALSE(steps.empty());
  return Narrator(puzzle, language).reason(steps.front());
}

std::optional<std::int64_t> number_in(std::string_view word) {
  while (word.ends_with('.') || word.ends_with(',') || word.ends_with(';') || word.ends_with(')'))
    word.remove_suffix(1);
  const auto number = parse_number(word.substr(word.starts_with('(') ? 1 : 0));
  return number ? std::optional(static_cast<std::int64_t>(*number)) : std::nullopt;
}

// Works out each "a + b − c = d" from left to right, and returns how many there were.
int check_workings(const std::string& text) {
  const std::vector<std::string_view> words = split(text, ' ');
  int checked = 0;
  std::int64_t value = 0;
  for (std::size_t at = 1; at < words.size(); ++at) {
    const std::optional<std::int64_t> number = number_in(words[at]);
    if (!number) continue;
    const std::string_view sign = words[at - 1];
    if (sign == "=") CHECK(value == *number);
    checked += sign == "=" ? 1 : 0;
    value = sign == "+"   ? value + *number
            : sign == "−" ? value - *number
            : sign == "×" ? value * *number
            : sign == "÷" ? value / *number
                          : *number;
  }
  return checked;
}

// Holds each "r1c2 is …" or "r1c2 cannot be …" that is stated as a fact to the answer, and returns how many there were.
int check_claims(const std::string& text, const logic::testing::Sample& sample) {
  const std::vector<std::string_view> words = split(text, ' ');
  int checked = 0;
  for (std::size_t at = 1; at + 2 < words.size(); ++at) {
    const std::string_view name = words[at];
    if (name.size() != 4 || name[0] != 'r' || name[2] != 'c' || words[at - 1] == "+" || words[at - 1] == "or") continue;
    const bool denied = words[at + 1] == "cannot";
    if (!denied && words[at + 1] != "is") continue;
    const Digit answer = sample.answer[(name[1] - '1') * sample.puzzle.cols + name[3] - '1'];
    std::size_t next = at + 2;
    if (words[next] == "at") {
      const std::int64_t bound = number_in(words[next + 2]).value();
      CHECK((words[next + 1] == "most" ? answer <= bound : answer >= bound));
      ++checked;
      continue;
    }
    Digits listed;
    for (next += denied ? 1 : 0; next < words.size(); ++next) {
      if (words[next] == "or") continue;
      const std::optional<std::int64_t> digit = number_in(words[next]);
      if (!digit) break;
      listed.add(static_cast<Digit>(*digit));
      if (words[next].ends_with('.') || words[next].ends_with(';')) break;
    }
    if (listed.empty()) continue;
    CHECK(listed.has(answer) != denied);
    ++checked;
  }
  return checked;
}

TEST_CASE("a cage is read by its combinations") {
  CHECK(said(Technique::combinations, sketch(Kind::killer, 9, "a a", "a=15+")) ==
        "The 15 cage at r1c1 can only be 6+9 or 7+8.");
  CHECK(said(Technique::combinations, sketch(Kind::killer, 9, "a a a a", "a=26+")) ==
        "The 26 cage at r1c1 cannot hold 1: the rest of it makes at most 24.");
  CHECK(said(Technique::combinations, sketch(Kind::calcudoku, 6, "a / a", "a=5/"), "", "de") ==
        "Käfig 5: bei Z1S1 kann nur 5:1 sein; die Reihenfolge ist noch offen.");
}

TEST_CASE("a sum shows its arithmetic") {
  const Puzzle puzzle = sketch(Kind::killer, 9, "a a a b b c c c", "a=6+ b=17+ c=15+");
  CHECK(said(Technique::innies, puzzle) ==
        "Row 1 adds up to 45. Taking away the cages wholly inside leaves 45 − 6 − 17 − 15 = 7 for r1c9.");
  CHECK(has(said(Technique::innies, puzzle, "", "fr"), "il reste 45 − 6 − 17 − 15 = 7 pour L1C9."));
  CHECK(has(said(Technique::innies, puzzle, "", "es"), "La fila 1 suma 45."));
}

TEST_CASE("a digit that the combinations leave in gets its own reason") {
  CHECK(said(Technique::sharing, sketch(Kind::killer, 9, "a a", "a=15+"), "789 6789") ==
        "Take the 15 cage at r1c1: r1c1 cannot be 6. So r1c2 cannot be 9.");
  CHECK(has(said(Technique::sharing, sketch(Kind::killer, 9, "a a a", "a=10+"), "567 1234567 1234567"),
            "Remove 5, 6 and 7 from r1c2 and r1c3: the other cells add up to at least 6."));
  CHECK(has(said(Technique::sharing, sketch(Kind::calcudoku, 6, "a a / . a", "a=17+"), "56 56 / . 56"),
            "Equal digits must go in different rows and columns."));
}

TEST_CASE("every step is whole sentences in every language") {
  TechniqueSet met;
  for (const std::string& tag : Language::bundled()) {
    const Language language = Language::load(testing::disk(), tag);
    for (const Solve& solve : solves()) {
      const Narrator narrator(solve.sample.puzzle, language);
      std::vector<std::string> texts = narrator.reasons(solve.trace.steps, solve.trace.start);
      for (const Thought& thought : narrator.thoughts(solve.trace.steps, solve.trace.start, Detail::brief)) {
        texts.push_back(thought.text);
      }
      for (const Step& step : solve.trace.steps) {
        met.add(step.technique);
        texts.push_back(narrator.nudge(step));
      }
      for (const std::string& text : texts) {
        const bool has_hole = has(text, "  ") || has(text, " .") || has(text, " ,") || has(text, "()");
        if (has_hole || has(text, "{") || !(text.ends_with('.') || text.ends_with('?'))) FAIL_CHECK(text);
        if (has(text, " de le ") || has(text, " de les ") || has(text, " de el ")) FAIL_CHECK(text);
      }
    }
    for (const Technique technique : TechniqueSet::all()) {
      CHECK(technique_summary(language, technique).size() > technique_name(language, technique).size());
    }
  }
  CHECK(met.size() >= 18);
}

TEST_CASE("the sums in a step are right, and what it says of a cell is true") {
  const Language english;
  int workings = 0;
  int claims = 0;
  for (const Solve& solve : solves()) {
    const Trace& trace = solve.trace;
    for (const Thought& thought : Narrator(solve.sample.puzzle, english).thoughts(trace.steps, trace.start)) {
      const Step& step = trace.steps[thought.key];
      const std::string& text = thought.text;
      INFO(text);
      workings += check_workings(text);
      if (!std::holds_alternative<WhatIf>(step.facts)) claims += check_claims(text, solve.sample);
    }
  }
  CHECK(workings > 100);
  CHECK(claims > 500);
}

TEST_CASE("a walkthrough tells each step once, within its width") {
  const Language english;
  const Solve& solve = solves().front();
  int told = 0;
  for (const Passage& passage : passages(solve.sample.puzzle, solve.trace.steps, english, solve.trace.start)) {
    CHECK(passage.first == told);
    told += passage.count;
  }
  CHECK(told == std::ssize(solve.trace.steps));
  const std::string text = walkthrough_text(solve.sample.puzzle, solve.trace, english, 50);
  CHECK(text.ends_with("That fills the grid.\n"));
  for (const std::string_view line : split(text, '\n')) {
    CHECK(std::ranges::count_if(line, [](char byte) { return (byte & 0xc0) != 0x80; }) <= 50);
  }
}

TEST_CASE("a walkthrough that cannot finish says so") {
  const Puzzle empty = blank_puzzle(Kind::sudoku, 4, 4);
  CHECK(has(walkthrough_text(empty, logic::walkthrough(empty, Level::beyond), Language()), "16 cells are still open"));
  CHECK(has(hint_text(empty, {}, Language()), "There is no hint"));
}

TEST_CASE("rules say whether cages repeat, and name only the operations in use") {
  const auto in_full = [](const Puzzle& puzzle) { return joined(rules_in_full(Language(), rules_of(puzzle)), " "); };
  const Puzzle calcudoku = sketch(Kind::calcudoku, 4, "a a b b", "a=3+ b=12*");
  for (const std::string& text : {in_full(calcudoku), rules_in_brief(Language(), rules_of(calcudoku))}) {
    CHECK(has(text, "may repeat"));
    CHECK((has(text, "+") && has(text, "×") && has(text, "1 to 4")));
    CHECK_FALSE((has(text, "−") || has(text, "÷")));
  }
  const Puzzle killer = sketch(Kind::killer, 6, "a a", "a=3+");
  CHECK(has(in_full(killer), "may not repeat"));
  CHECK(has(rules_in_brief(Language(), rules_of(killer)), "may not repeat"));
}

}  // namespace
}  // namespace cagepress::words
