#include <oneapi/tbb/task_arena.h>

#include <cmath>
#include <set>
#include <tuple>

#include "base/stop.hpp"
#include "graphics/artwork/packing.hpp"
#include "graphics/artwork/picture.hpp"
#include "graphics/draw/grid.hpp"
#include "graphics/frame/image.hpp"
#include "output/content.hpp"
#include "output/proof/check.hpp"
#include "output/proof/pdf_reader.hpp"
#include "output/write/page_image.hpp"
#include "output/write/pdf.hpp"
#include "support/catch.hpp"
#include "support/random_grids.hpp"
#include "support/scratch.hpp"
#include "support/world.hpp"

namespace cagepress::output {
namespace {

using frame::Frame;
using frame::Purpose;
using testing::error_of;
using testing::has;
using testing::random_grid;

const edition::Edition& for_printer(std::string_view printer) {
  static std::map<std::string, edition::Edition, std::less<>> known;
  if (!known.contains(printer)) known.emplace(printer, testing::bundled_edition("classic", "en", printer));
  return known.find(printer)->second;
}

frame::Document image_of(Frame frame, std::string title = "A grid") {
  return frame::single_page(std::move(frame), Purpose::image, std::move(title));
}

Frame killer() { return graphics::draw_puzzle(random_grid(Kind::killer, 4).puzzle, points(30), for_printer("kdp")); }

// A grid after `change` has been made to its items.
Frame tampered(const Frame& grid, const std::function<void(std::vector<frame::Item>&)>& change) {
  const auto& placed = std::get<frame::Placed>(grid.items.at(0));
  Frame inner = *placed.frame;
  change(inner.items);
  Frame outer{grid.width, grid.height};
  outer.place(inner, placed.at);
  return outer;
}

std::string complaint(const Frame& page, const Expected& expected) {
  return error_of([&] { make_pdf(image_of(page), for_printer("kdp"), {&expected, 1}); });
}

Frame square_at(frame::Point corner, frame::Colour colour = frame::black) {
  Frame page{inches(6), inches(9)};
  page.fill(frame::Path().rectangle(frame::box_at(corner, {points(10), points(10)})), colour);
  return page;
}

// A book whose pages hold a small square, `left` from the edge, unless they are among `blank`.
frame::Document book_of(int pages, Length left = inches(2), const std::set<int>& blank = {}) {
  return {.trim = {inches(6), inches(9)},
          .title = "Book",
          .bookmarks = {{"Größe (1)", 0}, {"Part", 1, 1}},
          .page_count = pages,
          .page = [=](int index) {
            return blank.contains(index) ? Frame{} : square_at({left, inches(2)});
          }};
}

std::string refusal(const frame::Document& document, const std::string& printer) {
  return error_of([&] { make_pdf(document, for_printer(printer)); });
}

PageMarks marks_of(const std::string& pdf) {
  PageMarks first;
  read_pdf(pdf, [&](int page, const PageMarks& marks) {
    if (page == 0) first = marks;
  });
  first.glyphs.clear();  // They point into the reader.
  return first;
}

TEST_CASE("every kind reads back in every theme, at the smallest sizes and turned") {
  std::uint64_t seed = 0;
  for (const auto& [theme, printer] : {std::pair{"classic", "office"}, {"modern", "kdp"}, {"children", "newspaper"}}) {
    const edition::Edition edition = testing::bundled_edition(theme, seed == 0 ? "en" : "de", printer);
    std::vector<testing::Solved> grids;
    for (const Kind kind : all_kinds) {
      for (const int size : {4, 6, 9}) grids.push_back(random_grid(kind, size, ++seed));
    }
    std::ranges::move(testing::random_variants(seed), std::back_inserter(grids));
    frame::Document document{
        .purpose = Purpose::sheets, .trim = {inches(14), inches(14)}, .page_count = static_cast<int>(grids.size())};
    document.page = [&](int index) {
      const auto& [puzzle, solution] = grids[index];
      const auto smallest = [&](graphics::Detail detail) {
        return graphics::smallest_cell(grids[index].puzzle, detail, edition);
      };
      Frame page;
      page.place_turned(
          frame::beside({graphics::draw_puzzle(puzzle, smallest(graphics::Detail::puzzle), edition),
                         graphics::draw_answer(puzzle, solution, smallest(graphics::Detail::entries), edition),
                         graphics::draw_answer(puzzle, solution, smallest(graphics::Detail::answer), edition)},
                        points(2)),
          {inches(index % 2 == 0 ? 1 : 6), inches(1)}, index % 2 * 90);
      return page;
    };
    std::vector<Expected> expected;
    for (int page = 0; page < document.page_count; ++page) {
      expected.push_back({&grids[page].puzzle, nullptr, page, page + 1});
      expected.insert(expected.end(), 2, {&grids[page].puzzle, &grids[page].solution, page, page + 1});
    }
    const Pdf pdf = make_pdf(document, edition, expected);
    CHECK(pdf.puzzles_read == document.page_count);
    CHECK(pdf.answers_read == 2 * document.page_count);
    CHECK(pdf.smallest_type.pt == Approx(edition.smallest_type().pt).margin(0.01));
  }
}

TEST_CASE("a swapped answer is caught") {
  const Kind kind = GENERATE(from_range(all_kinds));
  const testing::Solved one = random_grid(kind, 6, 1);
  const testing::Solved other = random_grid(kind, 6, 2);
  const auto answer = [](const Puzzle& puzzle, const Grid& digits) {
    return graphics::draw_answer(puzzle, digits, points(14), for_printer("kdp"));
  };
  const Expected expected{&one.puzzle, &one.solution, 0, 7};
  CHECK(complaint(answer(one.puzzle, one.solution), expected).empty());
  CHECK(has(complaint(answer(other.puzzle, other.solution), expected),
            "the answer to puzzle 7 on page 1 does not read back"));

  Grid slip = one.solution;
  Cell cell = 7;
  while (given_at(one.puzzle, cell) != 0) ++cell;
  slip[cell] = slip[cell] % 6 + 1;
  CHECK(has(complaint(answer(one.puzzle, slip), expected), "the digit at " + cell_name(one.puzzle, cell) + " reads"));
}

TEST_CASE("a wrong letter, shape or picture is caught") {
  const auto sort = GENERATE(SymbolSet::Sort::letters, SymbolSet::Sort::shapes, SymbolSet::Sort::pictures);
  SymbolSet set{sort};
  for (int position = 0; position < 6; ++position) {
    const std::string letter(1, static_cast<char>('Q' + position));
    set.texts.push_back(sort == SymbolSet::Sort::shapes ? bundled_shapes.at(position).character : letter);
    if (sort == SymbolSet::Sort::pictures)
      set.pictures.push_back(std::make_shared<const frame::Image>(frame::Image{1, 1, true, letter}));
  }
  const auto symbols = std::make_shared<const SymbolSet>(set);
  const testing::Solved one = random_grid(Kind::sudoku, 6, 1);
  const auto complaint_of = [&](const Grid& digits, const Symbols& printed) {
    return complaint(graphics::draw_answer(one.puzzle, digits, points(14), for_printer("kdp").with(printed)),
                     {&one.puzzle, &one.solution, 0, 7, symbols});
  };
  CHECK(complaint_of(one.solution, symbols).empty());
  CHECK(has(complaint_of(one.solution, nullptr), "the digit at r1c1 reads"));

  Grid slip = one.solution;
  Cell cell = 7;
  while (given_at(one.puzzle, cell) != 0) ++cell;
  slip[cell] = slip[cell] % 6 + 1;
  CHECK(has(complaint_of(slip, symbols), "the digit at " + cell_name(one.puzzle, cell) + " reads"));
}

TEST_CASE("a missing clue is caught") {
  const Puzzle puzzle = random_grid(GENERATE(from_range(all_kinds)), 6).puzzle;
  const Frame grid = graphics::draw_puzzle(puzzle, points(30), for_printer("kdp"));
  CHECK(complaint(grid, {&puzzle}).empty());
  CHECK(has(complaint(tampered(grid, [](auto& items) { items.pop_back(); }), {&puzzle}),
            "reads nothing and should read"));
}

TEST_CASE("a wrong sign, a cage of another shape and a missing grid are caught") {
  Puzzle puzzle = blank_puzzle(GENERATE(Kind::calcudoku, Kind::killer), 4, 4);
  puzzle.cages = {{Operation::add, 6, {0, 1, 5}}, {Operation::add, 7, {2, 3}}};
  const auto printed_as = [&](const Cage& cage) {
    Puzzle other = puzzle;
    other.cages[0] = cage;
    return complaint(graphics::draw_puzzle(other, points(30), for_printer("kdp")), {&puzzle});
  };
  CHECK(has(printed_as({Operation::add, 6, {0, 1, 4}}), "the line above r2c1 is wrong"));
  if (puzzle.kind == Kind::calcudoku)
    CHECK(has(printed_as({Operation::multiply, 6, {0, 1, 5}}), "reads `6×` and should read `6+`"));
  CHECK(has(complaint(square_at({}), {&puzzle}), "it is not there"));
}

std::string printed_instead(const Puzzle& printed, const Puzzle& meant) {
  return complaint(graphics::draw_puzzle(printed, points(30), for_printer("kdp")), {&meant});
}

TEST_CASE("a Futoshiki's sign that is turned, missing or extra is caught") {
  Puzzle puzzle = blank_puzzle(Kind::futoshiki, 4, 4);
  puzzle.signs = {{0, 1}, {15, 11}};
  const auto with = [&](std::vector<Sign> signs) {
    Puzzle other = puzzle;
    other.signs = std::move(signs);
    return printed_instead(other, puzzle);
  };
  CHECK(with({{15, 11}, {0, 1}}).empty());
  CHECK(has(with({{1, 0}, {15, 11}}), "the sign to the left of r1c2 is wrong"));
  CHECK(has(with({{0, 1}, {11, 15}}), "the sign above r4c4 is wrong"));
  CHECK(has(with({{0, 1}}), "the sign above r4c4 is wrong"));
  CHECK(has(with({{0, 1}, {15, 11}, {5, 6}}), "the sign to the left of r2c3 is wrong"));
}

TEST_CASE("a wrong wall, diagonal, window, gap or number is caught") {
  using enum Variant;
  const auto blank = [](Variant variant) { return blank_puzzle({Kind::sudoku, variant}, 9, 9); };
  Puzzle stepped = blank(jigsaw);
  std::swap(stepped.regions[8], stepped.regions[9]);
  CHECK(has(printed_instead(stepped, blank(jigsaw)), "the line to the left of r1c9 is wrong"));
  CHECK(has(printed_instead(blank(classic), blank(diagonal)), "the diagonal through r1c1 is wrong"));
  CHECK(has(printed_instead(blank(diagonal), blank(classic)), "the diagonal through r1c1 is wrong"));
  CHECK(has(printed_instead(blank(classic), blank(windoku)), "the frame round r2c2 is wrong"));
  CHECK(!printed_instead(blank(windoku), blank(classic)).empty());

  const Puzzle five = blank(samurai);
  const Frame ruled = tampered(graphics::draw_puzzle(five, points(20), for_printer("kdp")), [](auto& items) {
    std::get<frame::PaintedPath>(items.at(2)).path.segment({points(200), {}}, {points(200), points(20)});
  });
  CHECK(has(complaint(ruled, {&five}), "the line to the left of r1c11 is wrong"));

  Puzzle large = blank_puzzle(Kind::sudoku, 16, 16);
  large.givens = Grid(256);
  Puzzle other = large;
  large.givens[0] = 12;
  other.givens[0] = 2;
  CHECK(has(printed_instead(other, large), "reads `2` and should read `12`"));
}

TEST_CASE("a hairline and small type are caught") {
  const Frame hairline =
      tampered(killer(), [](auto& items) { std::get<frame::PaintedPath>(items.at(1)).stroke->width = points(0.25); });
  CHECK(has(refusal(image_of(hairline), "kdp"), "a line of 0.25pt, and the thinnest allowed is 0.75pt"));
  CHECK(refusal(image_of(hairline), "ingram").empty());
  const Frame small = tampered(killer(), [](auto& items) { std::get<frame::Text>(items.back()).size = points(6.5); });
  CHECK(has(refusal(image_of(small), "kdp"), "type of 6.5pt"));
  edition::Edition large = for_printer("office");
  large.large_print = true;
  CHECK(has(error_of([&] { make_pdf(image_of(killer()), large); }), "the smallest allowed is 16pt"));
}

TEST_CASE("the gutter is judged on ink, on the bound side, at the book's own length") {
  CHECK(refusal(book_of(150, inches(0.375)), "kdp").empty());
  CHECK(has(refusal(book_of(152, inches(0.375)), "kdp"),
            "page 1 would break the rules of `printer: kdp`: it has ink 0.375in from its left"));
  CHECK(!has(refusal(book_of(152, inches(0.375)), "kdp"), "page 2 "));

  frame::Document overhang = frame::single_page({inches(6), inches(9)}, Purpose::sheets, "");
  overhang.page = [](int) {
    Frame page;
    // Only the tail of the j is in the margin.
    page.place(frame::line("jf", for_printer("office").style(edition::Type::subtitle, 3)), {inches(0.39), inches(1)});
    return page;
  };
  CHECK(has(refusal(overhang, "office"), "from its left edge"));
}

TEST_CASE("page counts and blank pages are held to the printer's rules") {
  CHECK(has(refusal(book_of(22), "kdp"), "under the least of 24"));
  CHECK(has(refusal(book_of(25), "kdp"), "an odd number of pages"));
  CHECK(has(refusal(book_of(24, inches(2), {3, 4, 5}), "kdp"), "3 blank pages in a row before page 7"));
  CHECK(has(refusal(book_of(18), "ingram"), "its last page"));
  CHECK(refusal(book_of(18, inches(2), {17}), "ingram").empty());
}

TEST_CASE("each printer gets its own boxes, metadata and bookmarks") {
  const auto facts = [](const std::string& printer) {
    return read_pdf(make_pdf(book_of(32, inches(2), {31}), for_printer(printer)).bytes, [](int, const PageMarks&) {});
  };
  CHECK(facts("office").bookmarks);
  CHECK(facts("ingram").pdfx_lacks.empty());
  CHECK(facts("lulu").bleed == inches(0.125));
  CHECK(facts("lulu").trim == Extent{inches(6), inches(9)});
  const FileFacts kdp = facts("kdp");
  CHECK(!(kdp.bookmarks || kdp.metadata || kdp.transparency || kdp.annotations));
  const std::string plain = make_pdf(image_of(killer()), for_printer("office")).bytes;
  CHECK(!has(plain, "/StructParents"));
  CHECK(plain.starts_with("%PDF-1.4"));
  CHECK(has(error_of([&] { check_pdf(plain, {{}}, image_of(killer()), for_printer("newspaper"), {}); }), "PDF/X-1a"));
}

TEST_CASE("the proof sees only what a clip leaves of a line") {
  Frame window{inches(1), inches(1)};
  for (const Length y : {inches(0.5), inches(1.5)})
    window.stroke(frame::Path().segment({{}, y}, {inches(2), y}), {.width = points(1)});
  Frame page{inches(3), inches(3)};
  page.place_clipped(window, {});
  const PageMarks marks = marks_of(make_pdf(image_of(page), for_printer("office")).bytes);
  REQUIRE(marks.lines.size() == 1);
  CHECK((marks.lines.front().to.x - marks.lines.front().from.x).pt == Approx(72).margin(0.1));
}

TEST_CASE("an interior is black ink alone, and a cover has the inks that were asked for") {
  const PageMarks grey = marks_of(make_pdf(image_of(square_at({}, frame::tint(0.3))), for_printer("kdp")).bytes);
  CHECK(!(grey.rgb || grey.coloured_inks));
  CHECK(grey.most_ink == Approx(0.3).margin(0.01));
  CHECK(has(refusal(image_of(square_at({}, {200, 0, 0})), "office"), "ink other than black"));
  CHECK(has(refusal(image_of(square_at({}, frame::tint(0.04))), "newspaper"), "too faint"));

  Frame art = square_at({}, frame::black);
  art.place(square_at({}, *frame::parse_colour("cmyk(60 40 40 100)")), {});
  art.place(frame::picture_within(std::make_shared<frame::Image>(frame::Image{2, 1, false, "\x10\x80\xf0\xf0\x20\x20"}),
                                  {inches(1), inches(1)}),
            {});
  const frame::Document cover = frame::single_page(art, Purpose::cover, "Cover");
  const PageMarks press = marks_of(make_pdf(cover, for_printer("ingram")).bytes);
  CHECK(!press.rgb);
  CHECK(press.most_ink == Approx(2.4));
  CHECK(press.faintest_tint == 1);
  CHECK(marks_of(make_pdf(cover, for_printer("lulu")).bytes).rgb);
}

TEST_CASE("text that looks like PDF stays text") {
  const std::string words = "(1 0 0 rg) \\ ) Tj <41> Größe\u00a0office €˜ Ωж";
  const Pdf pdf = make_pdf(image_of(frame::paragraph(words, for_printer("office").style(edition::Type::body), inches(5),
                                                     frame::Align::centre),
                                    words),
                           for_printer("office"));
  std::string read;
  read_pdf(pdf.bytes, [&](int, const PageMarks& marks) {
    for (const PageMarks::Glyph& glyph : marks.glyphs) read += glyph.text;
  });
  CHECK(read == "(100rg)\\)Tj<41>Größeoffice€˜Ωж");
  CHECK(string_bytes("(a\\051\\\\\\\nb\\n)") == "a)\\b\n");
}

TEST_CASE("shapes of one outline keep their own places, pens and inks") {
  const frame::Path rule = frame::Path().segment({}, {inches(1), {}});
  const std::vector<frame::Stroke> pens{{points(1)},
                                        {.width = points(1), .dash = points(2), .gap = points(1)},
                                        {points(3), frame::tint(0.5)},
                                        {points(1), frame::white},
                                        {points(1)}};
  Frame page{inches(3), inches(6)};
  for (int index = 0; index < std::ssize(pens); ++index) {
    Frame alone;
    alone.stroke(rule, pens[index]);
    page.place(alone, {inches(1), inches(index + 1)});
  }
  std::vector<std::tuple<long, long, double, bool>> lines;
  const PageMarks marks = marks_of(make_pdf(image_of(page), for_printer("office")).bytes);
  for (const PageMarks::Line& line : marks.lines)
    lines.emplace_back(std::lround(line.to.x.pt * 100), std::lround(line.to.y.pt * 100), line.width.pt, line.dashed);
  CHECK(lines ==
        decltype(lines){
            {14400, 7200, 1, false}, {14400, 14400, 1, true}, {14400, 21600, 3, false}, {14400, 36000, 1, false}});
  CHECK(marks.faintest_tint == Approx(0.5).margin(0.01));
}

TEST_CASE("documents made together each get a file of their own, and each is read back") {
  const edition::Edition& edition = for_printer("newspaper");
  const std::vector grids{random_grid(Kind::killer, 4, 1), random_grid(Kind::killer, 6, 2),
                          random_grid(Kind::killer, 4, 3)};
  std::vector<PdfOrder> orders;
  for (const testing::Solved& grid : grids) {
    const std::string title = "Issue " + std::to_string(orders.size());
    orders.push_back({image_of(graphics::draw_puzzle(grid.puzzle, points(30), edition), title), {{&grid.puzzle}}});
  }
  const std::vector<Pdf> pdfs = make_pdfs(orders, edition);
  REQUIRE(pdfs.size() == 3);
  CHECK(has(pdfs[1].bytes, "(Issue 1)"));
  CHECK(!has(pdfs[1].bytes, "(Issue 0)"));
  CHECK(pdfs[2].bytes.find("/Contents") == pdfs[2].bytes.rfind("/Contents"));

  CHECK(make_pdfs({orders[2]}, edition).front().bytes == pdfs[2].bytes);

  FontsRead fonts;
  const auto read = [&](const std::string& bytes) {
    read_pdf(
        bytes, [](int, const PageMarks&) {}, &fonts);
  };
  for (const Pdf& pdf : pdfs) read(pdf.bytes);
  CHECK(fonts.size() == 1);
  std::string spoilt = pdfs[2].bytes;
  spoilt.replace(spoilt.find("/FontFile"), 9, "/FontFake");
  CHECK(has(error_of([&] { read(spoilt); }), "a font is not embedded"));

  orders[2].expected = orders[0].expected;
  CHECK(has(error_of([&] { make_pdfs(orders, edition); }), "does not read back"));
}

TEST_CASE("a file's bytes do not depend on the pens of those made before it") {
  const auto lines_of = [](std::initializer_list<frame::Stroke> pens) {
    Frame page{inches(2), inches(2)};
    for (const frame::Stroke& pen : pens)
      page.stroke(frame::Path().segment({points(20), points(20)}, {points(90), points(40)}), pen);
    return PdfOrder{image_of(page)};
  };
  const frame::Stroke thin{points(1)};
  const frame::Stroke round{points(2), frame::black, frame::Cap::round};
  const PdfOrder order = lines_of({thin, round});
  const edition::Edition& edition = for_printer("office");
  CHECK(make_pdfs({lines_of({round, {points(1), frame::tint(0.5)}}), order}, edition).back().bytes ==
        make_pdfs({order}, edition).front().bytes);
}

TEST_CASE("a damaged PDF does not pass") {
  std::string bytes = make_pdf(image_of(killer()), for_printer("office")).bytes;
  bytes[bytes.find("stream\n") + 40] ^= 0x55;
  CHECK(has(error_of([&] { check_pdf(bytes, {{}}, image_of(killer()), for_printer("office"), {}); }),
            "does not read back"));
}

TEST_CASE("every format stops once asked, and no stage takes that for a fault") {
  const edition::Edition& office = for_printer("office");
  frame::Document document = image_of(killer());
  const std::string bytes = make_pdf(document, office).bytes;
  StopToken token = false;
  const StopScope scope(&token);
  document.page = [&token, page = document.page](int index) {
    token = true;
    return page(index);
  };
  const auto stops = [&](const std::function<void()>& work) {
    token = false;
    CHECK_THROWS_AS(work(), Stopped);
  };
  stops([&] { make_pdf(document, office); });
  stops([&] { make_svg(document, 0); });
  stops([&] { make_eps(document, 0); });
  stops([&] { make_png(document, 0); });
  REQUIRE(token);
  CHECK_THROWS_AS(check_pdf(bytes, {{}}, document, office, {}), Stopped);
}

TEST_CASE("every format gives the same bytes again, on any number of threads") {
  frame::Document document = book_of(40);
  document.page = [](int index) {
    Frame page;
    page.place(
        graphics::draw_puzzle(random_grid(all_kinds[index % 4], 4, index).puzzle, points(30), for_printer("office")),
        {inches(1), inches(1)});
    return page;
  };
  for_printer("office");
  const auto files = [&](int threads) {
    return tbb::task_arena(threads).execute([&] {
      return make_pdf(document, for_printer("office")).bytes + make_svg(document, 1) + make_eps(document, 1) +
             make_png(document, 1, 50);
    });
  };
  const std::string alone = files(1);
  CHECK((alone == files(2)));
  CHECK(!has(alone, "CreationDate"));
}

TEST_CASE("a PNG has width times dpi pixels, records its resolution and shows the page") {
  Frame page = square_at({}, frame::tint(0.5));
  page.width = inches(2);
  page.height = inches(6);
  page.fill(frame::Path().rectangle({{}, inches(5.5), inches(1), inches(6)}), frame::black);
  const std::string png = make_png(image_of(page), 0, 600);
  CHECK(has(png, std::string("pHYs\0\0\x5c\x46\0\0\x5c\x46\1", 13)));
  const testing::Scratch folder;
  const auto image = artwork::load_picture(testing::disk(), folder.write("page.png", png).string(),
                                           {{inches(50), inches(50)}, frame::Tones::grey});
  REQUIRE(image->width == 1200);
  REQUIRE(image->height == 3600);
  std::string pixels;
  artwork::for_each_row(*image, [&](std::string_view row) { pixels += row; });
  const auto pixel = [&](int x, int y) { return static_cast<unsigned char>(pixels[y * 1200 + x]) + 0; };
  CHECK(std::vector{pixel(0, 0), pixel(599, 3299), pixel(599, 3300), pixel(599, 3599), pixel(600, 3599)} ==
        std::vector{127, 255, 0, 0, 255});
}

TEST_CASE("a PNG past the limit is refused with the resolution that would do") {
  const std::string error = error_of([] { make_png(image_of({inches(10), inches(10)}), 0, 1001); });
  CHECK(has(error, "limit of 100 million pixels"));
  CHECK(has(error, "`dpi: 1000`"));
}

std::set<std::string> names_after(const std::string& svg, const std::string& start) {
  std::set<std::string> names;
  for (std::size_t at = 0; (at = svg.find(start, at)) != std::string::npos;) {
    at += start.size();
    names.insert(svg.substr(at, svg.find('"', at) - at));
  }
  return names;
}

TEST_CASE("SVGs share no ids, and their titles stay text") {
  const std::string one = make_svg(image_of(killer(), "</title><script>\x01 & url(#a)"), 0);
  const std::string other = make_svg(
      image_of(graphics::draw_puzzle(random_grid(Kind::sudoku, 4).puzzle, points(30), for_printer("office"))), 0);
  CHECK(one.starts_with("<svg "));
  CHECK(has(one, "<title>&lt;/title&gt;&lt;script&gt;  &amp; url(#a)</title>\n<desc>"));
  const std::set<std::string> ids = names_after(one, " id=\"");
  const std::set<std::string> used = names_after(one, "href=\"#");
  REQUIRE(!used.empty());
  for (const std::string& id : used) CHECK(ids.contains(id));
  for (const std::string& id : ids) CHECK(!has(other, id));
}

TEST_CASE("an EPS has its exact size, no fonts and a title that cannot run") {
  Frame page = killer();
  page.width = points(234);
  page.height = points(150.25);
  const std::string eps = make_eps(image_of(page, "x)\n(é) print"), 0);
  CHECK(has(eps, "%%BoundingBox: 0 0 234 151\n%%HiResBoundingBox: 0 0 234.000 150.250\n"));
  CHECK(has(eps, "%%Title: (x\\051\\012\\050\\303\\251\\051 print)\n"));
  CHECK(!has(eps, "BeginResource: font"));
  CHECK(!has(eps, " rg\n"));
}

}  // namespace
}  // namespace cagepress::output
