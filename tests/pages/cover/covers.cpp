#include <algorithm>
#include <array>
#include <map>
#include <string>

#include "base/text.hpp"
#include "pages/cover/cover.hpp"
#include "pages/layout/render.hpp"
#include "pages/layout/showpiece.hpp"
#include "puzzles/select/generate.hpp"
#include "recipe/read/recipe.hpp"
#include "support/catch.hpp"
#include "support/frames.hpp"
#include "support/lettering.hpp"
#include "support/world.hpp"

namespace cagepress::testing::covers {
namespace {

constexpr std::array designs{"pencil", "bold", "elegant", "bands", "tiles", "notebook"};

recipe::Recipe recipe_of(const std::string& text) { return recipe::parse_recipe(disk(), text, "book.yaml"); }

// The cover of a book that is taken to have `pages`, without the cost of laying them out.
struct Cover {
  explicit Cover(const std::string& text, int pages = 200) : recipe(recipe_of(text)) {
    static std::map<std::string, Verified> made;
    const std::vector<recipe::Chapter>& chapters = recipe.book().chapters;
    for (int chapter = 0; chapter < std::ssize(chapters); ++chapter) {
      for (const Request& request : chapters[chapter].requests) {
        const std::string key = description(request);
        if (!made.contains(key)) made.emplace(key, select::generate_one(request, 1));
        contents.puzzles.push_back(
            {"", static_cast<int>(contents.puzzles.size()) + 1, chapter, made.at(key), request.level});
      }
    }
    spine = pages::cover::spine_width(recipe, pages, warnings).value();
    plan = pages::cover::plan_cover(recipe, contents.puzzles, pages, spine, warnings);
    sheet = pages::render({.edition = recipe.edition}, contents, plan, 0);
  }

  const edition::CoverRules& rules() const { return recipe.edition.printer.cover; }
  Length fold() const { return (plan.trim.width - spine) / 2; }
  frame::Box back() const { return {{}, {}, fold() - rules().hinge, plan.trim.height}; }
  frame::Box backbone() const { return {fold(), {}, fold() + spine, plan.trim.height}; }
  frame::Box front() const { return {fold() + spine + rules().hinge, {}, plan.trim.width, plan.trim.height}; }
  frame::Box barcode() const {
    const frame::Point end{back().right - rules().barcode_margin,
                           back().bottom - std::max(rules().barcode_margin, rules().barcode_foot)};
    return {end.x - rules().barcode.width, end.y - rules().barcode.height, end.x, end.y};
  }
  std::vector<Lettering> runs_in(const frame::Box& box) const {
    std::vector<Lettering> runs = lettering_of(sheet);
    std::erase_if(runs, [&](const Lettering& run) { return !within(run.ink, box); });
    return runs;
  }
  // In lower case, as some designs use capitals.
  std::string words_in(const frame::Box& box) const {
    std::string words;
    for (const Lettering& run : runs_in(box)) words += std::string(trimmed(run.text)) + " ";
    return lower_case(words);
  }

  recipe::Recipe recipe;
  recipe::Contents contents;
  std::vector<Diagnostic> warnings;
  Length spine;
  pages::DocumentPlan plan;
  frame::Frame sheet;
};

std::string in_design(const std::string& design, const std::string& keys, const std::string& more = "") {
  return keys + "cover: {design: " + design + more + "}\n";
}

const char* const sudoku = "kind: sudoku\nlevel: easy\ncount: 3\n";
const char* const in_series = "title: Killer Weekends\nseries: Weekend Puzzles\nauthor: Ägy Quick\nprinter: kdp\n";

TEST_CASE("in every design, words keep clear of the trim, the folds, the barcode and each other") {
  const std::string design = GENERATE(from_range(designs));
  const std::string keys =
      GENERATE("printer: kdp\npaper: 8.25x6in\ntheme: children\nlanguage: de\ntitle: Das große Buch der Rechenrätsel\n",
               "printer: lulu\npaper: 4.25x6.875in\nlanguage: fr\ntitle: Jolly Long Title\n",
               "printer: lulu\npaper: 9x7in\ntheme: modern\nlanguage: es\n",
               "printer: kdp\npaper: 8.5x11in\nlarge-print: yes\ntheme: modern\ntitle: Q\n",
               "printer: kdp\npaper: 5x8in\nlarge-print: yes\nlanguage: fr\ntitle: Jolly Long Title\n",
               "printer: kdp\npaper: 8.5x8.5in\ntheme: children\ntitle: 1000 Jolly Puzzles\n",
               "printer: kdp\nbinding: hardcover\npaper: 5.5x8.5in\n"
               "title: The Very Long and Rather Wordy Book of Puzzles for Every Day of a Rainy Year\n");
  const Cover cover(in_design(design,
                              sudoku + keys +
                                  "author: Ägy Quick\npublisher: A Press\nisbn: 9780306406157\n"
                                  "series: Jolly Puzzles\nvolume: 12\n",
                              ", barcode: no"));
  const edition::CoverRules& rules = cover.rules();
  const frame::Box back = cover.back().inset(rules.safety);
  const frame::Box spine{cover.backbone().left + rules.spine_clearance, back.top,
                         cover.backbone().right - rules.spine_clearance, back.bottom};
  std::vector<Lettering> runs = lettering_of(cover.sheet);
  std::string faults;
  for (const Lettering& run : runs) {
    if (!within(run.ink, back) && !within(run.ink, cover.front().inset(rules.safety)) &&
        !within(run.ink, spine.inset(points(-0.01))))
      faults += "too near an edge: " + run.text + "\n";
    if (frame::overlap(run.ink, cover.barcode())) faults += "under the barcode: " + run.text + "\n";
  }
  // A seal may lie on a grid.
  std::erase_if(runs,
                [](const Lettering& run) { return run.role == frame::Role::digit || run.role == frame::Role::clue; });
  for (std::size_t one = 0; one < runs.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      const auto core = [&](std::size_t run) {
        return runs[run].ink.inset(std::min(runs[run].size * 0.2, runs[run].ink.width() / 3));
      };
      if (frame::overlap(core(one), core(other))) faults += runs[one].text + " is over " + runs[other].text + "\n";
    }
  }
  INFO(design << "\n" << keys);
  INFO(faults);
  CHECK(faults.empty());
  CHECK(!cover.runs_in(spine.inset(points(-0.01))).empty());
}

TEST_CASE("every design takes the longest title, and breaks no word of an ordinary one") {
  const std::string design = GENERATE(from_range(designs));
  INFO(design);
  std::string longest = "title:";
  while (longest.size() < 295) longest += " a puzzle";
  CHECK(has(lower_case(text_of(Cover(in_design(design, sudoku + longest + "\n")).sheet)), "a puzzle a puzzle"));
  const Cover cover(in_design(design, std::string(sudoku) + "title: Lunchtime Kakuro\ntheme: modern\npaper: 6x9in\n"));
  CHECK(has(cover.words_in(cover.front()), "lunchtime kakuro"));
}

TEST_CASE("a bold title has capitals a dozen pixels high in a thumbnail of 160") {
  const std::string theme = GENERATE("classic", "modern", "children");
  const Cover cover(in_design("bold", std::string(sudoku) + in_series + "theme: " + theme + "\n"));
  int words = 0;
  for (const Lettering& run : cover.runs_in(cover.front())) {
    if (run.text != "KILLER" && run.text != "WEEKENDS") continue;
    ++words;
    CHECK(run.ink.height() / cover.plan.trim.height * 160 >= 12);
    CHECK(run.ink.width() / cover.front().width() > 0.85);
  }
  CHECK(words == 2);
}

TEST_CASE("the series and volume are on the front and the spine, and volumes match") {
  const std::string design = GENERATE(from_range(designs));
  INFO(design);
  const Cover thin(in_design(design, std::string(sudoku) + in_series + "volume: 2\n"), 120);
  const Cover thick(in_design(design, std::string(sudoku) + in_series + "volume: 3\n"), 400);
  CHECK(has(thin.words_in(thin.front()), "weekend puzzles volume 2"));
  CHECK(has(thin.words_in(thin.backbone()), "2 weekend puzzles killer weekends"));
  const auto number_height = [](const Cover& cover) {
    const frame::Box ink = cover.runs_in(cover.backbone()).at(0).ink;
    return (ink.top + ink.bottom).pt / 2;
  };
  CHECK(number_height(thin) == Approx(number_height(thick)).margin(0.1));
  const auto title = [](const Cover& cover) {
    const std::vector<Lettering> runs = cover.runs_in(cover.front());
    const auto run =
        std::ranges::find_if(runs, [](const Lettering& one) { return has(lower_case(one.text), "weekends"); });
    REQUIRE(run != runs.end());
    return std::array{(run->ink.left - cover.front().left).pt, run->ink.top.pt, run->size.pt};
  };
  for (int measure = 0; measure < 3; ++measure)
    CHECK(title(thin)[measure] == Approx(title(thick)[measure]).margin(0.5));
}

TEST_CASE("a series starts at one height on every spine, and an author's name does not crush the title") {
  const auto spine_run = [](const std::string& keys, const std::string& text) {
    const Cover cover(sudoku + keys + "printer: kdp\nseries: Weekends\nvolume: 2\ncover: yes\n", 300);
    const std::vector<Lettering> runs = cover.runs_in(cover.backbone());
    const auto run = std::ranges::find_if(runs, [&](const Lettering& one) { return has(one.text, text); });
    REQUIRE(run != runs.end());
    return *run;
  };
  CHECK(spine_run("title: Fun\n", "Weekends").ink.top.pt ==
        Approx(spine_run("title: Rather More Fun\n", "Weekends").ink.top.pt).margin(0.1));
  CHECK(spine_run("title: Puzzles for a Rainy Afternoon\nauthor: The Editors of the Rainy Day Puzzle Press and Their "
                  "Many Friends\n",
                  "Afternoon")
            .size >= points(16));
}

TEST_CASE("the back names the first and the last label of a level, and keeps its samples on a large page") {
  const Cover cover(
      "kind: sudoku\nlevel: easy\nprinter: kdp\npaper: 8.5x11in\ncover: {design: bands}\n"
      "chapters: [{count: 2, label: Warm-up}, {count: 2, label: Stretch}]\n");
  CHECK(has(cover.words_in(cover.back()), "4 sudoku puzzles: warm-up to stretch"));
  CHECK(std::ranges::any_of(cover.runs_in(cover.back()), [](const Lettering& run) {
    return run.role == frame::Role::digit || run.role == frame::Role::clue;
  }));
}

TEST_CASE("a blurb that cannot be cut by words is not told a number of them") {
  const std::string message =
      error_of([] { Cover(in_design("pencil", sudoku, ", blurb: " + std::string(9000, 'x'))); });
  CHECK(has(message, "the blurb does not fit on the back cover"));
  CHECK_FALSE(has(message, "words"));
}

TEST_CASE("the lozenge of `bands` does not repeat the title") {
  const auto front = [](const std::string& title) {
    const Cover cover(in_design("bands", sudoku + ("title: " + title + "\n")));
    return cover.words_in(cover.front());
  };
  CHECK(front("Evenings").starts_with("sudoku "));
  CHECK(front("Evening Sudoku").starts_with("3 logic puzzles "));
}

TEST_CASE("the motto breaks between its sentences in a narrow corner") {
  const Cover cover(in_design("bold", std::string(sudoku) + "paper: 6x9in\n"));
  CHECK(std::ranges::count(cover.runs_in(cover.front()), "No guessing.", &Lettering::text) == 1);
}

TEST_CASE("a bold count is not set in near black on a dark colour") {
  const Cover cover(in_design("bold", std::string(sudoku) + "theme: modern\n", ", colours: [teal]"));
  const std::vector<Lettering> runs = cover.runs_in(cover.front());
  const auto noun = std::ranges::find(runs, "PUZZLES", &Lettering::text);
  REQUIRE(noun != runs.end());
  CHECK(frame::contrast(noun->colour, frame::parse_colour("teal").value()) >= 4);
}

TEST_CASE("a cover shows whole grids, and no digit of an answer") {
  const std::string design = GENERATE(from_range(designs));
  const std::string keys = GENERATE("kind: killer\n", "kind: kakuro\n", "kind: calcudoku\n", "kind: sudoku\n");
  INFO(design << "\n" << keys);
  const Cover cover(in_design(design, keys + "level: easy\ncount: 3\nprinter: kdp\n"));
  const Puzzle& puzzle = cover.contents.puzzles.front().verified.puzzle();
  const auto givens = std::ranges::count_if(puzzle.givens, [](int digit) { return digit != 0; });
  const auto figures_in = [&](const frame::Box& side) {
    return std::ranges::count_if(cover.runs_in(side), [](const Lettering& run) {
      return run.role == frame::Role::digit || run.role == frame::Role::clue;
    });
  };
  // A grid that was cut off would have too few, and one that was begun too many.
  const auto clues = givens + std::ssize(puzzle.cages);
  CHECK(figures_in(cover.front()) == clues);
  CHECK(figures_in(cover.back()) % clues == 0);
  CHECK(figures_in(cover.back()) <= clues * 2);
}

TEST_CASE("a grid too fine for its clues is shown as its whole pattern") {
  const Cover cover("kind: kakuro\nsize: 13\nlevel: gentle\ncount: 1\npaper: 4x6in\nprinter: kdp\ncover: yes\n");
  CHECK(text_of(cover.sheet, frame::Role::clue).empty());
  const Verified& shown = cover.contents.puzzles.front().verified;
  const graphics::Overlay position = pages::patchwork(shown, {}, frame::tint(0.2), frame::tint(0.1));
  const frame::Frame emblem = pages::draw_emblem(shown.puzzle(), position, inches(2), cover.recipe.edition).value();
  CHECK(std::ranges::count_if(emblem.items, [](const frame::Item& item) {
          return std::get<frame::PaintedPath>(item).fill.has_value();
        }) == 13 * 13);
  CHECK(within(frame::ink_of(emblem).value(), frame::box_at({}, {inches(2), inches(2)}).inset(points(-0.01))));
}

TEST_CASE("a cover names no level that the book hides, and claims no part that it leaves out") {
  const std::string design = GENERATE(from_range(designs));
  const std::string keys = "kind: sudoku\nlevel: easy\ncount: 3\n";
  const std::string usual = lower_case(text_of(Cover(in_design(design, keys)).sheet));
  const std::string bare =
      lower_case(text_of(Cover(in_design(design, keys + "hide: levels\nparts: [title, puzzles]\n")).sheet));
  for (const char* const words : {"easy", "lessons", "full solutions"}) {
    CHECK(has(usual, words));
    CHECK_FALSE(has(bare, words));
  }
  CHECK_FALSE(has(usual, "hints"));
  CHECK(has(bare, "3 sudoku puzzles"));
}

TEST_CASE("a hardcover has the measurements of KDP's calculator") {
  const std::string keys = std::string(sudoku) + "printer: kdp\nbinding: hardcover\n";
  const Cover cover(keys + "paper: 6x9in\ncover: yes\n", 200);
  CHECK((cover.plan.trim.width + cover.plan.bleed * 2).inches() == Approx(14.214).margin(0.0005));
  CHECK((cover.plan.trim.height + cover.plan.bleed * 2).inches() == Approx(10.417).margin(0.0005));
  CHECK(Cover(keys + "paper: 5.5x8.5in\ncover: {stock: cream}\n", 116).spine.inches() == Approx(0.479).margin(0.0005));
  CHECK(Cover(keys + "paper: 5.5x8.5in\ncover: yes\n", 128).spine.inches() == Approx(0.477).margin(0.0005));
  CHECK((cover.fold() - cover.barcode().right).inches() == Approx(0.25 + 10 / 25.4));
  CHECK((cover.plan.trim.height - cover.barcode().bottom).inches() == Approx(0.375));

  const edition::Printer& printer = cover.recipe.edition.printer;
  CHECK(cover.recipe.book().binding == recipe::Binding::hardcover);
  CHECK(printer.fewest_pages == 76);
  CHECK(printer.most_pages(cover.recipe.paper) == 550);
  CHECK(printer.gutter(200) == inches(0.5));
  CHECK_FALSE(printer.offers({inches(8.5), inches(11)}));
  CHECK(has(error_of([&] { recipe_of(keys + "cover: {stock: groundwood}\n"); }), "groundwood"));
  CHECK(has(error_of([&] { recipe_of(std::string(sudoku) + "printer: lulu\nbinding: hardback\n"); }),
            "no hardcover rules for `printer: lulu`"));
}

TEST_CASE("a barcode has the 13-digit ISBN and a price in dollars, in black, within the printer's space") {
  const auto printed = [](const std::string& keys) {
    const Cover cover(sudoku + keys);
    for (const Lettering& run : cover.runs_in(cover.barcode())) CHECK(run.colour == frame::black);
    return cover.words_in(cover.barcode());
  };
  const std::string isbn = "isbn: 978-0-306-40615-7\n";
  const std::string bars = "isbn 978-0-306-40615-7 9 780306 406157 ";
  const std::string kdp = "printer: kdp\ncover: {barcode: yes}\n";
  CHECK(printed(isbn + kdp + "price: $12.99\n") == bars + "51299 ");
  CHECK(printed(isbn + kdp + "price: 120 USD\n") == bars + "59999 ");
  CHECK(printed(isbn + kdp + "price: £7.99\n") == bars);
  CHECK(printed("isbn: 0-306-40615-2\n" + kdp) == bars);
  CHECK(printed(isbn + "printer: kdp\ncover: yes\n").empty());
  CHECK(printed(isbn + "printer: lulu\ncover: yes\n") == bars);
  CHECK(printed(isbn + "printer: ingram\nprice: 5 USD\ncover: {spine: 0.45in}\n") == bars + "50500 ");
  CHECK(printed(isbn + "printer: lulu\ncover: {barcode: no}\n").empty());
  CHECK(printed("printer: lulu\ncover: yes\n").empty());
  CHECK(Cover(std::string(sudoku) + "printer: lulu\ncover: yes\n").barcode().width().inches() == Approx(3.622));
  CHECK(has(error_of([&] { recipe_of(sudoku + kdp); }), "add `isbn`"));
}

TEST_CASE("a price is read in its ordinary spellings, and never guessed at") {
  using recipe::Currency;
  const auto price = [](const std::string& text) { return recipe_of(sudoku + ("price: " + text)).book().price; };
  for (const char* const text : {"19.99 USD", "$19.99", "US$ 19.99", "usd19,99", "$19.99 USD"})
    CHECK(price(text) == recipe::Price{Currency::usd, 1999});
  CHECK(price("£7.5") == recipe::Price{Currency::gbp, 750});
  CHECK(price("9,99\u00a0€") == recipe::Price{Currency::eur, 999});
  CHECK(price("10 euros") == recipe::Price{Currency::eur, 1000});
  for (const char* const text : {"9.99", "9.99 CAD", "CA$9.99", "$9.99 EUR", "9.99 USD, 7.99 GBP", "-5 USD"})
    CHECK(has(error_of([&] { price(text); }), "does not name one of USD, GBP and EUR"));
  for (const char* const text : {"free", "0 USD", "1,299 USD", "9.9.9 USD", "1000 USD"})
    CHECK(has(error_of([&] { price(text); }), "is not a price from 0.01 to 999.99"));
}

TEST_CASE("Ingram's thin spines are lettered nearer to the folds, and its small black type is black ink alone") {
  const std::string keys = std::string(sudoku) + "theme: modern\ntitle: Jolly\nauthor: Ägy Quick\n";
  const Cover thin(keys + "printer: ingram\ncover: {spine: 0.16in}\n", 70);
  const std::vector<Lettering> runs = thin.runs_in(thin.backbone());
  REQUIRE_FALSE(runs.empty());
  for (const Lettering& run : runs) CHECK(within(run.ink, thin.backbone().inset(inches(0.03125) - points(0.01))));
  const Cover thick(keys + "printer: ingram\ncover: {spine: 0.35in}\n", 150);
  for (const Lettering& run : thick.runs_in(thick.backbone()))
    CHECK(within(run.ink, thick.backbone().inset(inches(0.0625) - points(0.01))));

  const auto rich_blacks = [](const Cover& cover) {
    return std::ranges::count_if(lettering_of(cover.sheet), [](const Lettering& run) {
      return run.size <= points(24) && run.colour != frame::black && frame::contrast(run.colour, frame::black) < 1.3;
    });
  };
  CHECK(rich_blacks(thick) == 0);
  CHECK(rich_blacks(Cover(keys + "printer: kdp\ncover: yes\n")) > 0);
}

}  // namespace
}  // namespace cagepress::testing::covers
