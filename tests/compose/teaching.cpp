#include <algorithm>

#include "compose/teach/guide.hpp"
#include "compose/teach/teacher.hpp"
#include "compose/teach/walkthrough.hpp"
#include "logic/slice.hpp"
#include "select/generate.hpp"
#include "support/catch.hpp"

namespace cagepress::testing::teaching {
namespace {

using compose::Blocks;
using logic::Technique;
namespace teach = compose::teach;

constexpr Extent text_block{inches(4.7), inches(7.4)};

std::vector<selection::Numbered> puzzles_of(const recipe::Recipe& recipe) {
  std::vector<selection::Numbered> puzzles;
  for (int chapter = 0; chapter < std::ssize(recipe.chapters); ++chapter) {
    for (const kinds::Request& request : recipe.chapters[chapter].requests) {
      const int number = static_cast<int>(puzzles.size()) + 1;
      puzzles.push_back({"", number, chapter, selection::generate_one(request, number), request.level});
    }
  }
  return puzzles;
}

struct Course {
  explicit Course(const std::string& text)
      : recipe(recipe::parse_recipe(text, "course.yaml")), puzzles(puzzles_of(recipe)), teacher(recipe, puzzles) {}

  std::vector<std::string> pages(Blocks blocks, Extent room = text_block) const {
    const compose::Flow flow(std::move(blocks), recipe.edition, room);
    std::vector<std::string> texts;
    for (int page = 0; page < flow.page_count(); ++page) {
      std::string text = frame::text_of(flow.page(page));
      for (std::size_t at = 0; (at = text.find("\u00a0", at)) != std::string::npos;) text.replace(at, 2, " ");
      texts.push_back(std::move(text));
    }
    return texts;
  }
  std::string text(Blocks blocks, Extent room = text_block) const {
    return explaining::joined(pages(std::move(blocks), room), " ");
  }
  std::string guide(Kind kind) const { return text(teacher.guide(kind, text_block)); }

  recipe::Recipe recipe;
  std::vector<selection::Numbered> puzzles;
  compose::Teacher teacher;
};

const std::string all_kinds_recipe = R"(
count: 1
hints: yes
chapters:
  - {kind: calcudoku, size: 5, level: hard}
  - {kind: kakuro, size: 7, level: steady}
  - {kind: killer, teach: innies}
  - {kind: sudoku, size: 6, level: easy}
)";

const Course& all_kinds_course() {
  static const Course course(all_kinds_recipe);
  return course;
}

TEST_CASE("each kind's guide covers its techniques, mistakes, order and forced combinations") {
  const Course& course = all_kinds_course();
  const auto covers = [&](Kind kind, std::initializer_list<const char*> topics) {
    const std::string text = course.guide(kind);
    for (const char* topic : topics) {
      INFO(topic);
      CHECK(has(text, topic));
    }
    CHECK((has(text, "When to use it.") && has(text, "Common mistakes") && has(text, "A good solving order")));
    CHECK(has(text, "at a glance") == (kind != Kind::sudoku));
  };
  covers(Kind::calcudoku, {"Reading a cage", "Bent cages", "Hidden single", "Naked single", "Line total", "to 15."});
  covers(Kind::kakuro, {"Forced combinations", "Crossing runs", "Dead combinations", "17 8+9"});
  covers(Kind::killer,
         {"Naked single", "Innies", "Outies", "Two-cell innies", "Several houses at once", "rule of 45", "23 6+8+9"});
  covers(Kind::sudoku, {"Hidden single", "Naked single"});
}

TEST_CASE("a guide suits its book's levels, sizes and operations") {
  const Course easy("{kind: killer, size: 6, level: easy, count: 1}");
  CHECK_FALSE(has(easy.guide(Kind::killer), "nnies"));
  CHECK(has(easy.guide(Kind::killer), "11 5+6"));
  const Course adding("{kind: calcudoku, size: 4, level: easy, count: 1}");
  for (const char* absent : {"×", "÷", "Bent cages"}) CHECK_FALSE(has(adding.guide(Kind::calcudoku), absent));
}

TEST_CASE("without technique pages the rules and the table stay") {
  const std::string text = Course("{kind: kakuro, size: 7, count: 1, techniques: no}").guide(Kind::kakuro);
  CHECK((has(text, "may not repeat within a run") && has(text, "In the shaded run") && has(text, "at a glance")));
  CHECK_FALSE(has(text, "When to use it."));
}

TEST_CASE("a lesson's examples are true, follow from what they show, and are not in the book") {
  const Course& course = all_kinds_course();
  teach::Samples samples(course.puzzles);
  const teach::Lesson lesson = teach::make_lesson(course.recipe, 2, course.puzzles, samples);
  REQUIRE(lesson.examples.size() == 3);
  std::vector<teach::Example> examples = lesson.examples;
  for (const Kind kind : {Kind::calcudoku, Kind::kakuro}) {
    for (const auto& shown : teach::make_guide(kind, course.recipe, course.puzzles, samples).examples)
      examples.push_back(shown.second);
  }
  for (const teach::Example& example : examples) {
    for (const selection::Numbered& numbered : course.puzzles) CHECK(numbered.verified.puzzle() != example.puzzle);
    const Grid answer = logic::grade(example.puzzle).solution;
    const teach::Scene& scene = example.scene;
    logic::Position position =
        scene.noted ? scene.position : logic::position_before(example.puzzle, {.start = scene.position.placed}, 0);
    for (const logic::Step& step : scene.steps()) {
      for (const logic::Marks& needed : step.because)
        CHECK_FALSE(position.candidates[needed.cell].meets(needed.digits));
      logic::apply(example.puzzle, step, position);
    }
    for (const Cell cell : white_cells(example.puzzle)) CHECK(position.candidates[cell].has(answer[cell]));
  }
  CHECK(lesson.examples.front().scene.step.technique == Technique::innies);
  const std::string text = course.text(course.teacher.lesson(2, text_block));
  CHECK((has(text, "Lesson: Innies") && has(text, "Your turn") && has(text, "Answer.")));
  CHECK(course.teacher.lesson(0, text_block).empty());
}

TEST_CASE("a puzzle that would have been an example is not one once it is in the book") {
  const kinds::Request request{.kind = Kind::killer, .rows = 6, .cols = 6, .level = Level::easy};
  teach::Samples unhindered({});
  const std::vector<selection::Numbered> book{{"", 1, 0, *unhindered.get(request, 0)}};
  CHECK(teach::Samples(book).get(request, 0)->puzzle() != book.front().verified.puzzle());
}

TEST_CASE("a technique taught twice goes on to several houses") {
  const Course course("{kind: killer, count: 1, techniques: no, chapters: [{teach: outies}, {teach: outies}]}");
  CHECK(has(course.text(course.teacher.lesson(0, text_block)), "Lesson: Outies"));
  CHECK(has(course.text(course.teacher.lesson(1, text_block)), "× 45 ="));
}

TEST_CASE("every technique has the words for a lesson") {
  const edition::Language english;
  for (const Kind kind : all_kinds) {
    for (const Technique technique : logic::techniques_of(kind)) {
      for (const bool again : {false, true}) {
        const teach::Topic topic = teach::lesson_topic(kind, technique, again);
        const std::string key = "lessons.topics." + std::string(topic.words);
        INFO(key);
        CHECK((english.has(key + ".idea") && english.has(key + ".when") && english.has(key + ".mistake")));
        CHECK(english.has(key + ".title") == topic.own_title);
      }
    }
  }
}

TEST_CASE("no page holds two depths of hint") {
  const Course& course = all_kinds_course();
  const std::vector<std::string> pages = course.pages(course.teacher.hints(std::vector{11, 12, 13, 14}, text_block));
  REQUIRE(pages.size() == 3);
  CHECK((has(pages[0], "Hint 1") && has(pages[0], "(page 13)") && !has(pages[0], " = ")));
  CHECK(has(pages[1], "Hint 2"));
  CHECK((has(pages[2], "Hint 3") && has(pages[2], "45")));
  CHECK(Course("{kind: sudoku, size: 4, count: 1, techniques: no}").teacher.hints({}, text_block).empty());
}

TEST_CASE("the pages that teach are translated throughout") {
  const Course german("language: de\n" + all_kinds_recipe);
  std::string text =
      german.text(german.teacher.hints({}, text_block)) + german.text(german.teacher.lesson(2, text_block));
  for (const Kind kind : all_kinds) text += german.guide(kind);
  CHECK(has(text, "Innenfelder"));
  for (const char* english : {" the ", " and ", " of ", " is ", "cage", "cell", "r1c", "r2c"}) {
    INFO(english);
    CHECK_FALSE(has(text, english));
  }
}

TEST_CASE("in large print, what a diagram cannot show is said in words") {
  const Course course("{kind: sudoku, level: easy, count: 1, large-print: yes, paper: letter}");
  const Extent narrow{inches(1.6), inches(7)};
  CHECK(has(course.text(course.teacher.guide(Kind::sudoku, narrow), narrow), "The grid already has"));
}

TEST_CASE("a printed walkthrough starts each puzzle on a page and ends with its grid") {
  const selection::Verified& killer = all_kinds_course().puzzles[2].verified;
  Puzzle named = killer.puzzle();
  named.name = "*Monday*";
  const frame::Document document =
      compose::compose_walkthroughs({{killer.puzzle(), logic::walkthrough(killer.puzzle(), killer.level())},
                                     {named, logic::hint(named, {}).trace, true}},
                                    edition::bundled_edition(), {millimetres(210), millimetres(297)});
  REQUIRE(document.bookmarks.size() == 2);
  const int second = document.bookmarks[1].page;
  CHECK(has(frame::text_of(document.page(0)), "Killer Sudoku, step by step"));
  CHECK(has(frame::text_of(document.page(second - 1)), "That fills the grid."));
  CHECK(has(frame::text_of(document.page(second)), "*Monday*: a hint"));
  std::string text;
  for (int page = 0; page < second; ++page) text += frame::text_of(document.page(page));
  CHECK(has(text, "Outlined:"));
}

}  // namespace
}  // namespace cagepress::testing::teaching
