// What needs no browser. tests/browser plays the page itself.
#include "output/web/page.hpp"

#include <algorithm>
#include <set>

#include "base/random.hpp"
#include "base/stop.hpp"
#include "output/web/answer.hpp"
#include "output/web/deductions.hpp"
#include "output/web/palette.hpp"
#include "output/web/phrases.hpp"
#include "output/web/saves.hpp"
#include "output/web/script.hpp"
#include "puzzles/notation/read.hpp"
#include "puzzles/select/gate.hpp"
#include "recipe/read/recipe.hpp"
#include "support/catch.hpp"
#include "support/world.hpp"
#include "words/teach/hints.hpp"
#include "words/teach/lessons.hpp"

namespace cagepress::testing {
namespace {

// 1 2 3
// 3 1 2
// 2 3 1
Verified verified_calcudoku() {
  const std::string text = "aab\ncdb\ncde\na=3+ b=6x c=5+ d=3/ e=1\n";
  return std::get<Verified>(select::verify(notation::Reader(text).next().value().puzzle));
}

std::string page_for(const std::string& keys) {
  const recipe::Recipe recipe =
      recipe::parse_recipe(testing::disk(), "kind: calcudoku\ncount: 1\n" + keys, "book.yaml");
  const std::vector<Numbered> puzzles{{.number = 1, .verified = verified_calcudoku()}};
  return web::html(recipe, puzzles);
}

}  // namespace

TEST_CASE("the page holds an answer for each puzzle, unless the recipe has no solutions") {
  CHECK(has(page_for(""), "class=\"answer\">"));
  CHECK_FALSE(has(page_for("solutions: none\n"), "class=\"answer\">"));
}

TEST_CASE("the page embeds the font that was read, though its file is gone") {
  struct Elsewhere : World {
    std::string fetch(const std::filesystem::path& path, std::int64_t limit, std::string_view what) const override {
      return World::fetch(bundled() / "fonts" / path.filename(), limit, what);
    }
  } world;
  recipe::Recipe recipe = recipe::parse_recipe(testing::disk(), "kind: calcudoku\ncount: 1\n", "book.yaml");
  frame::Font& font = recipe.edition.theme.grid.digit_font;
  font = frame::load_font(world, "nowhere/" + frame::path_of(font));
  const std::vector<Numbered> puzzles{{.number = 1, .verified = verified_calcudoku()}};
  CHECK((web::html(recipe, puzzles) == page_for("")));
}

TEST_CASE("a user's words are neither markup nor placeholders") {
  const std::string page = page_for("title: '<b>{{script}}'\nchapters: [{title: '</script>'}]\n");
  CHECK(has(page, "<h1>&lt;b&gt;{{script}}</h1>"));
  CHECK(has(page, R"("groups":["\u003c/script>"])"));
}

TEST_CASE("the page lists the houses, so that its script need not work them out") {
  CHECK(has(page_for(""), R"("layouts":[[{"shape":"row","cells":[0,1,2],"name":"row 1"},)"));
  CHECK(has(page_for(""), R"({"shape":"column","cells":[2,5,8],"name":"column 3"}]],"puzzles")"));
}

TEST_CASE("making the page, an example or a hint stops when asked") {
  const Verified verified = verified_calcudoku();
  const recipe::Recipe recipe = recipe::parse_recipe(testing::disk(), "kind: calcudoku\ncount: 1\n", "book.yaml");
  const std::vector<Numbered> puzzles{{.number = 1, .verified = verified}};
  const StopToken token = true;
  const StopScope scope(&token);
  CHECK_THROWS_AS(web::html(recipe, puzzles), Stopped);
  CHECK_THROWS_AS(words::choose_lessons({.chapters = {{}}}, puzzles), Stopped);
  CHECK_THROWS_AS(words::choose_hints(verified, {}, words::Language()), Stopped);
}

TEST_CASE("each bundled language fills every sentence of the page") {
  for (const std::string& tag : words::Language::bundled()) {
    const std::string page = page_for("language: " + tag + "\n");
    CHECK(has(page, "<html lang=\"" + tag + "\""));
    CHECK_FALSE(has(page.substr(0, page.find("<script")), "{{"));
  }
}

TEST_CASE("the linked script needs no other file, and cannot end its element") {
  const std::string script = web::linked_script();
  for (const char* word : {"\nimport ", "\nexport ", "\n} from ", "</script", "<!--"}) CHECK_FALSE(has(script, word));
  CHECK(script.find("class Rules") < script.find("class Game"));
}

TEST_CASE("every step agrees with the answer, and every cell has its singles") {
  const Verified verified = verified_calcudoku();
  std::multiset<Technique> used;
  for (const Step& step : web::deductions(verified)) {
    used.insert(step.technique);
    if (step.place) CHECK(verified.solution()[step.place->cell] == step.place->digit);
    for (const Marks& marks : step.remove) CHECK_FALSE(marks.digits.has(verified.solution()[marks.cell]));
    for (const Marks& marks : step.because) CHECK_FALSE(marks.digits.has(verified.solution()[marks.cell]));
  }
  CHECK(used.count(Technique::naked_single) == 9);
  CHECK(used.count(Technique::hidden_single) == 18);
}

TEST_CASE("a sign is read beside either digit, whatever the order of play") {
  // 2 < 3   1
  // 1   2   3
  // 3 > 1 < 2
  Puzzle puzzle = blank_puzzle(Kind::futoshiki, 3, 3);
  puzzle.givens = {0, 0, 1, 0, 0, 0, 0, 0, 0};
  puzzle.signs = {{0, 1}, {7, 6}, {7, 8}};
  const std::vector<Step> steps = web::deductions(std::get<Verified>(select::verify(puzzle)));
  CHECK(std::ranges::any_of(steps, [](const Step& step) {
    const auto* order = std::get_if<Order>(&step.facts);
    return order != nullptr && order->cell == 7 && order->others == std::vector<Marks>{{8, Digits::of(2)}};
  }));
}

TEST_CASE("puzzles that differ only in their houses or signs are saved apart") {
  const recipe::Recipe recipe = recipe::parse_recipe(testing::disk(), "kind: sudoku\ncount: 1\n", "book.yaml");
  Puzzle plain = blank_puzzle(Kind::sudoku, 4, 4);
  plain.givens = {0, 2, 3, 4, 3, 4, 1, 2, 4, 3, 2, 1, 2, 1, 4, 3};
  Puzzle latin = blank_puzzle(Kind::futoshiki, 4, 4);
  latin.givens = plain.givens;
  Puzzle jigsaw = blank_puzzle({Kind::sudoku, Variant::jigsaw}, 4, 4);
  jigsaw.givens = plain.givens;
  std::vector puzzles{plain, plain, latin, latin, jigsaw, jigsaw};
  puzzles[1].diagonals = true;
  puzzles[2].signs = {{0, 1}};
  puzzles[3].signs = {{1, 2}};
  puzzles[5].regions = {1, 1, 2, 2, 1, 1, 2, 2, 3, 3, 4, 4, 3, 3, 4, 4};
  std::set<std::string> names;
  for (const Puzzle& puzzle : puzzles) {
    names.insert(web::SaveNames(recipe, {}).of_next({.verified = std::get<Verified>(select::verify(puzzle))}).id);
  }
  CHECK(names.size() == puzzles.size());
}

TEST_CASE("sentences that differ only in their numbers share a phrase") {
  web::Phrases phrases;
  std::string numbers;
  CHECK(phrases.encode("r1c2 is 7. r3c4 is 5. r6c7 is 2.", numbers) == std::vector{0, 1, 1});
  numbers.clear();
  CHECK(phrases.encode("1080×", numbers) == std::vector{2});
  CHECK(numbers == std::string{10, 80});
  CHECK(phrases.list() == std::vector<std::string>{"r0c0 is 0.", " r0c0 is 0.", "00×"});
}

TEST_CASE("whatever colours a theme has, every ink can be read on every ground") {
  Random random(8);
  const auto any_colour = [&] {
    const auto level = [&] { return static_cast<std::uint8_t>(random.below(256)); };
    return frame::Colour{level(), level(), level()};
  };
  for (int count = 0; count < 200; ++count) {
    const edition::WebColours colours{any_colour(), any_colour(), any_colour(), any_colour()};
    const web::Palette palette = web::palette_of(count % 2 == 0 ? colours : web::darkened(colours));
    double least = frame::contrast(palette.text, palette.block);
    for (const frame::Colour ink : {palette.text, palette.muted, palette.accent, palette.pen, palette.alarm}) {
      for (const frame::Colour ground : {palette.page, palette.paper, palette.faint, palette.soft, palette.highlight}) {
        least = std::min(least, frame::contrast(ink, ground));
      }
    }
    REQUIRE(least >= 4.5);
  }
}

TEST_CASE("a bundled theme keeps its own page, text and accent") {
  for (const std::string& id : edition::theme_ids()) {
    const edition::WebColours colours = edition::load_theme(testing::disk(), id).web;
    const web::Palette palette = web::palette_of(colours);
    CHECK(palette.page == colours.background);
    CHECK(palette.text == colours.text);
    CHECK(frame::contrast(palette.accent, colours.accent) < 1.3);
    CHECK(palette.pen.blue > palette.pen.red);
  }
}

}  // namespace cagepress::testing
