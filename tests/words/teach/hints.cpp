#include "words/teach/hints.hpp"

#include <algorithm>
#include <fstream>
#include <regex>
#include <sstream>

#include "puzzles/logic/samples.hpp"
#include "puzzles/logic/slice.hpp"
#include "puzzles/notation/read.hpp"
#include "puzzles/select/generate.hpp"
#include "support/catch.hpp"
#include "support/world.hpp"
#include "words/explain/hint_text.hpp"
#include "words/explain/narrator.hpp"
#include "words/explain/singles.hpp"

namespace cagepress::words::hint_tests {
namespace {

using testing::has;

// Most are made without the generators, so that many have no easy way in, as a guest's puzzle may not.
const std::vector<Verified>& guests() {
  static const std::vector<Verified> all = [] {
    std::vector<Verified> made;
    for (const auto& [kind, side] :
         {std::pair{Kind::calcudoku, 6}, {Kind::kakuro, 7}, {Kind::killer, 6}, {Kind::killer, 9}, {Kind::sudoku, 9}}) {
      for (const logic::testing::Sample& sample : logic::testing::make_samples(kind, side, side < 9 ? 4 : 2)) {
        const auto outcome = select::verify(sample.puzzle);
        if (const auto* verified = std::get_if<Verified>(&outcome)) made.push_back(*verified);
      }
    }
    for (const Family family : {Family{Kind::futoshiki}, {Kind::sudoku, Variant::jigsaw}}) {
      Request request = default_request(family);
      for (const Level level : {Level::easy, Level::hard}) {
        request.level = level;
        made.push_back(select::generate_one(request, 1));
      }
    }
    return made;
  }();
  return all;
}

int median_of(std::vector<int> counts) {
  std::ranges::sort(counts);
  return counts[counts.size() / 2];
}

// A single's words read the signs around its cell afresh, so they need no digit for what the signs rule out.
void read_signs(const Puzzle& puzzle, Position& position) {
  const Digits all = Digits::up_to(puzzle.rows);
  for (int round = 0; round < puzzle.rows; ++round) {
    for (const auto [smaller, larger] : puzzle.signs) {
      position.candidates[smaller] &= Digits::up_to(position.candidates[larger].highest() - 1);
      position.candidates[larger] &= all - Digits::up_to(position.candidates[smaller].lowest());
    }
  }
}

// Its candidates hold the answer, and are all that its steps need.
void check_scene(const Verified& verified, const Scene& scene) {
  const Puzzle& puzzle = verified.puzzle();
  Position position = scene.noted ? scene.position : position_before(puzzle, {.start = scene.position.placed}, 0);
  if (!scene.noted && is_single(scene.step)) read_signs(puzzle, position);
  for (const Step& step : scene.steps()) {
    for (const Marks& needed : step.because) CHECK_FALSE(position.candidates[needed.cell].meets(needed.digits));
    apply_step(puzzle, step, position);
  }
  for (const Cell cell : white_cells(puzzle)) CHECK(position.candidates[cell].has(verified.solution()[cell]));
}

Verified taught_killer(Technique technique, Repertoire known, int seed) {
  Request request{.kind = Kind::killer, .rows = 9, .cols = 9, .level = Level::medium};
  request.teach = technique;
  request.known = known;
  return select::generate_one(request, seed);
}

TEST_CASE("a printed hint has at most 120 words and 50 at the median, and its diagram holds what it needs") {
  for (const std::string& tag : Language::bundled()) {
    const Language language = Language::load(testing::disk(), tag);
    std::array<std::vector<int>, 3> counts;
    int noted = 0;
    for (const Verified& verified : guests()) {
      const std::array<Brief, 3> hints = choose_hints(verified, {}, language);
      CHECK_FALSE(hints.front().scene);
      for (std::size_t depth = 0; depth < hints.size(); ++depth) {
        const Brief& brief = hints[depth];
        INFO(brief.text << "\n" << brief.unpictured);
        counts[depth].push_back(word_count(brief.text));
        CHECK(std::max(word_count(brief.text), word_count(brief.unpictured)) <= 120);
        CHECK(brief.unpictured.empty() == !brief.scene);
        if (brief.scene) check_scene(verified, *brief.scene);
        noted += brief.scene && brief.scene->noted ? 1 : 0;
      }
    }
    CHECK(noted >= 5);
    for (const std::vector<int>& depth : counts) CHECK(median_of(depth) <= 50);
  }
}

TEST_CASE("the third hint ends in a digit, and never in the last cell of a house or cage alone") {
  const Language english;
  const std::regex digit(R"((is|for|in|=) (r\dc\d|\d)(, where they cross)?\.$)");
  for (const Verified& verified : guests()) {
    const std::string text = choose_hints(verified, {}, english).back().text;
    if (text == english.say("lessons.hints.nothing-more")) continue;
    INFO(text);
    CHECK(std::regex_search(text, digit));
    if (has(text, " single.**") || has(text, "**Crossing runs"))
      CHECK_FALSE((has(text, "lacks only") || has(text, " leaves ")));
  }
}

TEST_CASE("a pair in the third hint's diagram has both its digits in both its cells") {
  int pairs = 0;
  for (int seed = 1; seed <= 6; ++seed) {
    const Brief hint = choose_hints(select::generate_one({.level = Level::medium}, seed), {}, Language()).back();
    const auto* pair = hint.scene ? std::get_if<Subset>(&hint.scene->step.facts) : nullptr;
    if (pair == nullptr) continue;
    for (const Cell cell : pair->cells) CHECK(hint.scene->position.candidates[cell].covers(pair->digits));
    ++pairs;
  }
  CHECK(pairs > 0);
}

TEST_CASE("a title that is a question takes no stop after it") {
  for (const std::string& tag : Language::bundled()) {
    const Language language = Language::load(testing::disk(), tag);
    CHECK(language.say("lessons.hints.titled", {{"name", "Which?"}, {"text", "That."}}) == "**Which?** That.");
    CHECK(language.say("steps.titled", {{"title", "Which?"}, {"text", "That."}}) == "Which? That.");
  }
}

TEST_CASE("any step can be told within a hint, and a what-if that is cut short keeps its two ends") {
  const Language french = Language::load(testing::disk(), "fr");
  int outlined = 0;
  for (const Verified& verified : guests()) {
    const Names names(verified.puzzle(), french);
    for (const Step& step : logic::walkthrough(verified.puzzle(), verified.level()).steps) {
      CHECK(word_count(step_in_brief(names, step, {}, {})) <= 80);
      const auto* what_if = std::get_if<WhatIf>(&step.facts);
      if (what_if == nullptr) continue;
      const std::string outline = step_in_brief(names, step, {}, {.usual = 10});
      const std::string cell = names.cell(what_if->assumption.cell);
      CHECK((has(outline, "Supposons que " + cell) && has(outline, "Donc " + cell) && word_count(outline) <= 40));
      ++outlined;
    }
  }
  CHECK(outlined > 0);
}

TEST_CASE("a hint for a terminal is as short, and says how to see the steps that it leaves out") {
  std::vector<int> counts;
  int tabulated = 0;
  for (const Verified& verified : guests()) {
    const Trace hint = logic::hint(verified.puzzle(), {}).trace;
    std::string text = hint_text(verified.puzzle(), hint, Language());
    std::ranges::replace(text, '\n', ' ');
    INFO(text);
    counts.push_back(word_count(text));
    CHECK(counts.back() <= 120);
    if (hint.steps.size() > 6) CHECK(has(text, "-o hint.pdf"));
    CHECK(has(text, Names(verified.puzzle(), Language()).cell(hint.steps.back().place->cell)));
    tabulated += has(text, "Pencil marks") && has(text, "[") ? 1 : 0;
  }
  CHECK(tabulated > 0);
  CHECK(median_of(counts) <= 50);
}

bool adds_several_houses(const Brief& brief) {
  return has(brief.text, "Rows ") || has(brief.text, "Columns ") || has(brief.text, "Boxes ");
}

TEST_CASE("a course's hints keep to its lessons, and the third shows the chapter's own") {
  using enum Technique;
  const Language english;
  const Repertoire first_lesson(TechniqueSet::all().without(outies), TechniqueSet{innies});
  const Schooling first{first_lesson, innies, TechniqueSet{sharing}};
  for (int seed = 1; seed <= 3; ++seed) {
    const Verified narrow = taught_killer(innies, first_lesson, seed);
    CHECK(repertoire_for(narrow, first) == (first_lesson & techniques_up_to(Kind::killer, sharing)));
    for (const Brief& hint : choose_hints(narrow, first, english)) {
      INFO(hint.text);
      CHECK_FALSE((has(hint.text, "sticks out") || (has(hint.text, "add up to") && adds_several_houses(hint))));
    }
    CHECK(choose_hints(narrow, first, english).back().text.starts_with("**Innies."));
  }
}

TEST_CASE("the second lesson on outies shows one of several houses") {
  std::ostringstream text;
  text << std::ifstream("tests/words/teach/several-outies.jsonl").rdbuf();
  notation::Reader finals(text.str());
  for (int count = 0; count < 4; ++count) {
    const auto verified = std::get<Verified>(select::verify(finals.next().value().puzzle));
    const Brief hardest =
        choose_hints(verified, {{}, Technique::outies, TechniqueSet{Technique::outies}}, Language()).back();
    CHECK((hardest.text.starts_with("**Outies across several houses.") && adds_several_houses(hardest)));
  }
}

TEST_CASE("a puzzle that its course cannot finish still gets hints, from its level") {
  const Verified& verified = guests().front();
  const Schooling ignorant{TechniqueSet{Technique::naked_single}};
  CHECK(repertoire_for(verified, ignorant) == Repertoire(techniques_of(Kind::calcudoku, verified.level())));
  CHECK(choose_hints(verified, ignorant, Language())[1].text == choose_hints(verified, {}, Language())[1].text);
}

}  // namespace
}  // namespace cagepress::words::hint_tests
