#include <utility>

#include "base/files/world.hpp"
#include "graphics/edition/edition.hpp"
#include "graphics/edition/paper.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/world.hpp"

namespace cagepress::edition::printing_tests {

using testing::error_of;
using testing::has;

constexpr Extent trade{inches(6), inches(9)};

TEST_CASE("paper is read however it is written") {
  for (const char* name : {"6x9in", "6 x 9 in", "6\" × 9\"", "6x9", "152.4x228.6mm", "Trade"}) {
    INFO(name);
    CHECK(paper_name(parse_paper(name).value()) == "6x9in");
  }
  CHECK(paper_name(*parse_paper("US Letter")) == "letter");
  CHECK(paper_name(*parse_paper("148x210")) == "a5");
  CHECK(parse_paper("A4 landscape")->width.millimetres() == Approx(297));
  for (const char* wrong : {"", "a44", "6x", "0x9in", "-6x9in", "30x30", "6x9x2in", "60x90in"})
    CHECK(!parse_paper(wrong));
}

TEST_CASE("the gutter steps up with the page count") {
  const Printer kdp = load_printer(testing::disk(), "KDP");
  CHECK(kdp.gutter(150) == inches(0.375));
  CHECK(kdp.gutter(152) == inches(0.5));
  CHECK(kdp.gutter(300) == inches(0.5));
  CHECK(kdp.gutter(302) == inches(0.625));
  CHECK(load_printer(testing::disk(), "lulu").gutter(60) == inches(0.625));
  CHECK(load_printer(testing::disk(), "office").gutter(900) == inches(0.4));
}

TEST_CASE("a spine follows its printer's formula, and Ingram has none") {
  CHECK(load_printer(testing::disk(), "kdp").spine(200)->inches() == Approx(0.4504));
  CHECK(load_printer(testing::disk(), "kdp").spine(200, "cream")->inches() == Approx(0.5));
  CHECK(load_printer(testing::disk(), "lulu").spine(444)->inches() == Approx(1.06));
  CHECK(!load_printer(testing::disk(), "ingram").spine(200));
}

TEST_CASE("the page limit depends on trim and stock") {
  const Printer kdp = load_printer(testing::disk(), "kdp");
  CHECK(kdp.most_pages(trade) == 828);
  CHECK(kdp.most_pages(*parse_paper("letter"), "cream") == 550);
}

TEST_CASE("a printer that does not exist is refused with one that does") {
  CHECK(has(error_of([] { load_printer(testing::disk(), "ingrm"); }), "`ingram`"));
  CHECK_FALSE(load_printer(testing::disk(), "lulu").offers({inches(6), inches(8.9)}));
  for (const std::string& id : printer_ids()) {
    const Printer printer = load_printer(testing::disk(), id);
    CHECK(printer.offers(printer.default_paper));
  }
}

TEST_CASE("no style of any theme goes under its edition's floor") {
  for (const std::string& theme : theme_ids()) {
    Edition edition = testing::bundled_edition(theme, "en", "kdp");
    for (const bool large : {false, true}) {
      edition.large_print = large;
      for (std::size_t step = 0; step < type_count; ++step) {
        CHECK(edition.style(static_cast<Type>(step), 0.5).size.pt >= (large ? 16 : 7));
      }
      CHECK(edition.rule().width.pt >= 0.75);
    }
    CHECK(edition.style(Type::note).emphasis == frame::Emphasis::regular);
  }
}

TEST_CASE("a user's theme changes what it names and inherits the rest") {
  const testing::Scratch folder;
  std::filesystem::copy_file(World::bundled() / "fonts/Andika-Bold.ttf", folder / "Own.ttf");
  folder.write("mine.yaml",
               "extends: modern\nfonts: {headings: Own.ttf}\ntype: {body: {size: 12pt}}\ngrid: {divide: /}\n");
  Edition edition = testing::bundled_edition("modern");
  const Theme modern = std::exchange(edition.theme, load_theme(testing::disk(), "mine.yaml", folder.path().string()));
  CHECK(edition.theme.id == "modern");
  CHECK(has(frame::path_of(edition.style(Type::title).family.bold), "Own.ttf"));
  CHECK(edition.style(Type::body).size == points(12));
  CHECK(edition.style(Type::body).family.regular == modern.type[static_cast<int>(Type::body)].family.regular);
  CHECK(edition.sign(Operation::divide) == "/");
  CHECK(edition.sign(Operation::multiply) == "×");
}

TEST_CASE("a user's theme chooses its design, whichever theme it extends") {
  const testing::Scratch folder;
  const auto design_of = [&](const std::string& text) {
    folder.write("mine.yaml", text);
    return load_theme(testing::disk(), "mine.yaml", folder.path().string()).design;
  };
  CHECK(design_of("extends: children\n") == Design::playful);
  CHECK(design_of("extends: children\ndesign: modern\n") == Design::modern);
  CHECK(design_of("extends: modern\ndesign: classic\n") == Design::classic);
  CHECK(has(error_of([&] { design_of("design: playfull\n"); }), "`playful`"));
}

TEST_CASE("every mistake in a theme is reported at once, and no font is substituted") {
  const testing::Scratch folder;
  folder.write("bad.yaml",
               "fonts: {text: Helvetica}\ngrid: {hevy: 0.05, thin: 3, divide: \"+\"}\ncover: {text: bluish}\n");
  const std::string error = error_of([&] { load_theme(testing::disk(), "bad.yaml", folder.path().string()); });
  for (const char* part :
       {"bad.yaml:1:", "no font file called `Helvetica`", "`heavy`", "0.04", "`+` cannot be told", "not a colour"}) {
    INFO(error);
    CHECK(has(error, part));
  }
  CHECK(has(error_of([] { load_theme(testing::disk(), "modren"); }), "`modern`"));
  CHECK(has(error_of([] { load_theme(testing::disk(), "absent.yaml"); }), "no theme file"));
}

}  // namespace cagepress::edition::printing_tests
