#include <thread>

#include "base/files/world.hpp"
#include "graphics/artwork/picture.hpp"
#include "graphics/frame/image.hpp"
#include "graphics/frame/text.hpp"
#include "support/catch.hpp"
#include "support/frames.hpp"
#include "support/scratch.hpp"
#include "support/world.hpp"

namespace cagepress::frame {
namespace {

using testing::error_of;
using testing::has;

Font bundled_font(const std::string& name) {
  return load_font(testing::disk(), (World::bundled() / "fonts" / name).string());
}

TextStyle inter(double size = 10) {
  return {{bundled_font("Inter-Regular.otf"), bundled_font("Inter-Bold.otf"), bundled_font("Inter-Italic.otf")},
          points(size)};
}

std::string spelled(const std::vector<Span>& spans) {
  std::string text;
  for (const Span& span : spans) text += std::string(1, "rbi"[static_cast<int>(span.emphasis)]) + "[" + span.text + "]";
  return text;
}

TEST_CASE("text measures the same at any size and on any thread") {
  const Length width = line("Killer Sudoku 45", inter(10)).width;
  CHECK(line("Killer Sudoku 45", inter(30)).width.pt == Approx(3 * width.pt));
  Length elsewhere;
  std::thread([&] { elsewhere = line("Killer Sudoku 45", inter(10)).width; }).join();
  CHECK(elsewhere.pt == width.pt);
}

TEST_CASE("a missing glyph is an error that names the character, the font and the words") {
  const std::string error = error_of([] { line("Sudoku 数独 for all", inter()); });
  CHECK(has(error, "U+6570"));
  CHECK(has(error, "Inter-Regular.otf"));
  CHECK(has(error, "Sudoku 数独 for all"));
}

TEST_CASE("one loaded font does not stand in for another") {
  const Font andika = bundled_font("Andika-Regular.ttf");
  REQUIRE(line("ξ", inter()).width > Length{});
  CHECK(has(error_of([&] { line("ξ", {{andika, andika, andika}, points(10)}); }), "Andika-Regular.ttf has no `ξ`"));
}

TEST_CASE("text is never markup") {
  CHECK(testing::text_of(line("<b>6x9 &amp; more</b>", inter())) == "<b>6x9 &amp; more</b>");
}

TEST_CASE("a paragraph keeps within its measure, however long a word is") {
  const Frame set = paragraph("Every row holds each digit once. " + std::string(60, 'm'), inter(), points(90));
  CHECK(set.items.size() > 5);
  CHECK(ink_of(set)->right <= points(90.01));
  CHECK(lines("one\ntwo", inter(), points(200)).size() == 2);
}

TEST_CASE("capitals do not depend on the locale, and spell out ß") {
  TextStyle style = inter();
  style.capitals = true;
  CHECK(testing::text_of(line("größe i", style)) == "GRÖSSE I");
}

TEST_CASE("stars and underscores are emphasis only in pairs around words") {
  CHECK(spelled(emphasised("a *b* **c** _d_")) == "r[a ]i[b]r[ ]b[c]r[ ]i[d]");
  CHECK(spelled(emphasised("2 * 3 * 4, snake_case_name, *open")) == "r[2 * 3 * 4, snake_case_name, *open]");
  CHECK(spelled(emphasised("\\*kept\\*")) == "r[*kept*]");
}

TEST_CASE("a file that is no font or no picture is refused by name") {
  const testing::Scratch folder;
  const std::string path = folder.write("fake.ttf", "not what it claims").string();
  CHECK(has(error_of([&] { load_font(testing::disk(), path); }), "fake.ttf is not a TrueType or OpenType font"));
  CHECK(has(error_of([&] {
              artwork::load_picture(testing::disk(), path, {{inches(50), inches(50)}, Tones::grey});
            }),
            "`fake.ttf` is not a PNG or a JPEG"));
}

TEST_CASE("ink includes the width of strokes, follows turns and stops at a clip") {
  Frame rule{points(10), points(4)};
  rule.stroke(Path().segment({points(0), points(2)}, {points(20), points(2)}), {points(2)});
  CHECK(ink_of(rule)->top.pt == 1);
  CHECK(ink_of(rule)->right.pt == 20);
  Frame turned;
  turned.place_turned(rule, {points(50), points(0)}, 90);
  CHECK(ink_of(turned)->bottom.pt == 20);
  CHECK(ink_of(turned)->left.pt == 47);
  Frame clipped;
  clipped.place_clipped(rule, {});
  CHECK(ink_of(clipped)->right.pt == 10);
  CHECK(!ink_of(line(" ", inter())));
}

TEST_CASE("parts side by side share a baseline") {
  const Frame small = line("a", inter(8));
  const Frame row = beside({small, line("b", inter(20))}, points(3));
  CHECK((std::get<Placed>(row.items[0]).at.y + small.baseline).pt == Approx(row.baseline.pt));
}

TEST_CASE("colours are read as people write them, and keep within the ink limit") {
  CHECK(hex(*parse_colour("#FA0")) == "#ffaa00");
  CHECK(parse_colour(" Navy ") == parse_colour("16294d"));
  CHECK(parse_colour("crimson") == parse_colour("#dc143c"));
  CHECK(parse_colour("Sky Blue") == parse_colour("#87ceeb"));
  CHECK(inks_of(*parse_colour("cmyk(90, 60%, 0, 30)")) == Inks{90, 60, 0, 30});
  CHECK(inks_of(black) == Inks{0, 0, 0, 100});
  const Inks rich = inks_of(*parse_colour("cmyk(100 100 100 100)"));
  CHECK(rich[0] + rich[1] + rich[2] + rich[3] <= ink_limit);
  for (const char* wrong : {"", "#12", "#12345g", "cmyk(1 2 3)", "cmyk(1 2 3 101)", "bluish"})
    CHECK(!parse_colour(wrong));
  CHECK(contrast(black, white) == Approx(21));
}

}  // namespace
}  // namespace cagepress::frame
