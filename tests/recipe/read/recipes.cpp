#include <algorithm>
#include <map>

#include "base/files/decode.hpp"
#include "base/limits.hpp"
#include "recipe/read/dates.hpp"
#include "recipe/read/keys.hpp"
#include "recipe/read/recipe.hpp"
#include "recipe/read/roster.hpp"
#include "recipe/stored/lock.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/world.hpp"

using namespace cagepress;
using recipe::Recipe;
using testing::error_of;
using testing::has;

namespace {

// An empty one for a recipe of another use.
template <class Product>
const Product& part_of(const recipe::Recipe& read) {
  static const Product none;
  return std::holds_alternative<Product>(read.product) ? std::get<Product>(read.product) : none;
}

Recipe parsed(const std::string& text, const std::vector<std::string>& overrides = {}) {
  return recipe::parse_recipe(testing::disk(), text, "r.yaml", overrides);
}

std::string mistakes_in(const std::string& text) {
  return error_of([&] { parsed(text); });
}

// All that a recipe asks for, as text.
std::string meaning(const Recipe& read) {
  std::string text = read.title + "|" + std::to_string(read.seed.value_or(0)) + "|" +
                     std::to_string(read.paper.width.pt) + "|" + read.edition.printer.id + "|" + read.edition.theme.id +
                     "|" + read.edition.language.tag();
  for (const recipe::Chapter& chapter : part_of<recipe::Book>(read).chapters) {
    text += "\n" + std::to_string(chapter.per_page.value_or(0));
    for (const Request& request : chapter.requests) text += ";" + recipe::request_code(request);
  }
  for (const recipe::Issue& issue : part_of<recipe::Column>(read).issues)
    text += "\n" + issue.date.iso() + " " + recipe::request_code(issue.requests.at(0));
  for (const recipe::Pupil& pupil : part_of<recipe::Worksheets>(read).pupils)
    text += "\n" + pupil.name + ": " + recipe::request_code(pupil.requests[0]);
  return text;
}

std::string days_of(const std::string& keys) {
  std::string days;
  const recipe::Recipe column = parsed("kind: sudoku\n" + keys);
  for (const recipe::Issue& issue : column.column().issues) days += issue.date.iso().substr(5) + " ";
  return days;
}

std::string roster_reading(const std::string& bytes) {
  std::string text;
  World world;
  yaml::Mistakes mistakes;
  for (const recipe::RosterRow& row : recipe::parse_roster(world, bytes, "class.csv", mistakes))
    text += row.name + "/" + row.value_of("level") + ";";
  mistakes.finish();
  return text;
}

std::string as_utf16(std::string_view latin1) {
  std::string bytes = "\xFF\xFE";
  for (const char c : latin1) bytes += {c, '\0'};
  return bytes;
}

}  // namespace

TEST_CASE("an untidy recipe means what the clean one does") {
  const std::string clean = meaning(parsed(
      "title: Cages\nkind: calcudoku\nsize: 6\nlevel: easy to hard\ncount: 3\nper-page: 2\npaper: 6x9in\nseed: 10\n"
      "operations: [add, multiply]\nprinter: kdp\ntheme: modern\nlanguage: de\n"));
  const std::string untidy = GENERATE(
      "\xEF\xBB\xBFTitle: “Cages”\r\nKIND: KenKen\r\nSize: 6×6\r\nLevel: Easy To HARD\r\nCount: 3\r\nPer Page: 2\r\n"
      "paper: 6 x 9 in\r\nseed: 010\r\noperations: [+, *]\r\nprinter: KDP\r\ntheme: Modern\r\nlanguage: German",
      "title: 'Cages'\nkind: Mathdoku\nsize: 6 x 6\nlevel: easy–hard\ncount: \"3\"\nper_page: 2\npaper: 6\" × 9\"\n"
      "seed: 10\noperations: Multiply and Add\nprinter: kdp\ntheme: modern\nlanguage: DE\n",
      "{title: Cages, kind: calcudoku, size: 6X6, level: [hard, easy, medium], count: 3, per-page: 2, paper: 6x9,\n"
      " seed: 10, operations: +×, printer: kdp, theme: modern, language: de}");
  CHECK(meaning(parsed(untidy)) == clean);
}

TEST_CASE("all of a recipe's mistakes come together, each with its line and a hint") {
  const std::string errors = mistakes_in(
      "titel: A\nkind: kakuro\nlevel: stedy\ncount: lots\npaper: a44\nisbn: 978-0-306-40615-8\nwidth: 19p6\nkind: "
      "sudoku\n");
  for (const char* part : {"r.yaml:1:1", "did you mean `title`?", "r.yaml:3:8", "did you mean `steady`?", "r.yaml:4:8",
                           "r.yaml:5:8", "check digit is 8", "with `dates`", "already set on line 2"}) {
    CAPTURE(errors, part);
    CHECK(has(errors, part));
  }
  CHECK(has(mistakes_in("kind: sudoku\ndates: March 2027\npupils: 3"), "cannot share a recipe"));
  CHECK(has(mistakes_in("kind: sudoku\nmax-clue: 20"), "applies only to calcudoku"));
  CHECK(has(mistakes_in("kind: sudoku\nlevel: hard to easy"), "write `easy to hard`"));
  CHECK(has(mistakes_in("kind: sudoku\navoid: gone.lock"), "cannot find the lock"));
  CHECK(has(mistakes_in("# nothing\n"), "this recipe is empty"));
}

TEST_CASE("between braces, text runs on past a comma unless a key seems to follow") {
  const Recipe read = parsed(
      "kind: calcudoku\ncover: {blurb: 1,000 puzzles, each with one answer., stock: cream}\n"
      "chapters: [{title: Fun, fun, fun?, operations: add, divide, count: 1,000}]");
  CHECK(recipe::plain_text(read.book().cover.value().blurb.passages.at(0).words) ==
        "1,000 puzzles, each with one answer.");
  CHECK(read.stock(100).id == "cream");
  CHECK(read.book().chapters[0].title == "Fun, fun, fun?");
  CHECK(read.book().chapters[0].requests.size() == 1000);
  CHECK(read.book().chapters[0].requests[0].operations.size() == 2);
  CHECK(has(mistakes_in("kind: sudoku\nchapters: [{title: A, count 5}]"), "unknown key `count 5`"));
}

TEST_CASE("a natural guess at a key or a class is put right") {
  CHECK(has(mistakes_in("kind: sudoku\ndifficulty: hard"), "did you mean `level`?"));
  CHECK(has(mistakes_in("kind: sudoku\npupils:\n  - Ann: easy"), "{name: Ann, level: easy}"));
  CHECK(has(mistakes_in("kind: sudoku\ndates: 2027-01-04\ndepth: 90mm"), "did you mean `height`?"));
  CHECK(has(mistakes_in("kind: sudoku\npupils: 28 pupils"), "write `pupils: 28`"));
  CHECK(parsed("kind: sudoku\npupils: Ann B., Bo C.").worksheets().pupils.at(1).name == "Bo C.");
}

TEST_CASE("margins are narrow, one length, or a length for some of the sides") {
  CHECK(parsed("kind: sudoku\nmargins: Narrow").book().margins.narrow);
  const recipe::Margins even = parsed("kind: sudoku", {"margins=0.5in"}).book().margins;
  CHECK(!even.narrow);
  for (const auto& side : {even.inside, even.outside, even.top, even.bottom}) CHECK(side == inches(0.5));
  const Recipe read = parsed("kind: sudoku\nmargins:\n  Inside: 20 mm\n  bottom: 3p0");
  CHECK(read.book().margins.inside == millimetres(20));
  CHECK(read.book().margins.bottom == points(36));
  CHECK(!read.book().margins.outside);
  CHECK(!read.book().margins.top);
  CHECK(read.place_of("margins.inside").line == 3);
  CHECK(read.place_of("margins.bottom").line == 4);
}

TEST_CASE("a margin that is negative, absurd or on no side is refused") {
  CHECK(has(mistakes_in("kind: sudoku\nmargins: -1in"), "r.yaml:2:10: error: a margin is from 0 to 10in, not `-1in`"));
  CHECK(has(mistakes_in("kind: sudoku\nmargins: {top: 20in}"), "r.yaml:2:16: error: a margin is from 0 to 10in"));
  CHECK(has(mistakes_in("kind: sudoku\nmargins: 12"), "a length with its unit"));
  CHECK(has(mistakes_in("kind: sudoku\nmargins: wide"), "needs `narrow`, a length"));
  CHECK(has(mistakes_in("kind: sudoku\nmargins: {left: 1in}"), "`inside`, `outside`, `top` and `bottom`"));
  CHECK(has(mistakes_in("kind: sudoku\nmargins: {botom: 1in}"), "did you mean `bottom`?"));
  CHECK(has(mistakes_in("kind: sudoku\ntop: 1in"), "it belongs under `margins`"));
  CHECK(has(mistakes_in("kind: sudoku\npupils: 3\nmargins: 1in"), "only for a book"));
}

TEST_CASE("a request out of reach is unmet, and not bad input") {
  try {
    parsed("kind: calcudoku\nsize: 3\nlevel: fiendish");
    FAIL("it was accepted");
  } catch (const Error& error) {
    CHECK(error.failure() == Failure::unmet);
  }
}

TEST_CASE("a range is spread evenly, easiest first, and a higher count only adds") {
  std::map<std::string, int> before;
  for (int count = 1; count <= 20; ++count) {
    const Recipe read = parsed("kind: calcudoku\nsize: 4 to 7\nlevel: easy to hard\ncount: " + std::to_string(count));
    const std::vector<Request>& requests = read.book().chapters[0].requests;
    CHECK(std::is_sorted(requests.begin(), requests.end(),
                         [](const auto& a, const auto& b) { return a.level < b.level; }));
    std::map<std::string, int> now;
    std::map<Level, int> of_level;
    for (const Request& request : requests) {
      ++now[recipe::request_code(request)];
      ++of_level[request.level];
    }
    for (const auto& [code, number] : before) CHECK(now[code] >= number);
    for (const auto& [level, number] : of_level) CHECK((number == count / 3 || number == (count + 2) / 3));
    before = now;
  }
}

TEST_CASE("an override replaces, adds or removes a top-level key") {
  const Recipe read =
      parsed("kind: sudoku\ntitle: A\nauthor: B", {"Title=No. #1: Easy", "format=[png, svg]", "author="});
  CHECK(read.title == "No. #1: Easy");
  CHECK(read.author.empty());
  CHECK(read.formats == std::vector{recipe::Format::svg, recipe::Format::png});
  CHECK(has(error_of([] { parsed("kind: sudoku", {"papr=a4"}); }), "did you mean `paper`?"));
}

TEST_CASE("a time zone is one that browsers know") {
  const std::string column = "kind: sudoku\ndates: 2027-01-04\ntime-zone: ";
  for (const char* zone : {"UTC", "America/Los_Angeles", "America/Argentina/Buenos_Aires", "Etc/GMT+8"})
    CHECK(parsed(column + zone).time_zone == zone);
  for (const char* zone : {"PST", "+05:00", "ABC3", "Mars/Olympus", "America/Argentina", "posix/Europe/Paris"})
    CHECK(has(mistakes_in(column + zone), "unknown time zone"));
  CHECK(has(mistakes_in(column + "los angelos"), "did you mean `America/Los_Angeles`?"));
}

TEST_CASE("dates are read as people write them") {
  for (const char* text :
       {"2027-03-14", "2027/3/14", "14 March 2027", "Sunday, March 14th, 2027", "14.3.2027", "14/03/2027", "3/14/2027",
        "14-Mar-2027", "14. März 2027", "14 de marzo de 2027", "2027-03-14 00:00:00"}) {
    CAPTURE(text);
    CHECK(recipe::parse_date(text).iso() == "2027-03-14");
  }
  CHECK(has(error_of([] { recipe::parse_date("03/04/2027"); }), "write 2027-04-03 or 2027-03-04"));
  CHECK(has(error_of([] { recipe::parse_date("2027-02-29"); }), "February 2027 has no day 29"));
  CHECK(has(error_of([] { recipe::parse_date("Monday 14 March 2027"); }), "is a Sunday"));
  CHECK(has(error_of([] { recipe::parse_date("14/3/27"); }), "two digits"));
  for (const char* text : {"30 Jan to 1 Feb 2027", "January 30, 2027 - February 1, 2027", "2027-01-30..2027-02-01",
                           "[2027-02-01, Jan 30–31 2027]", "30/01/2027 to 01/02/2027", "30 Jan-1 Feb 2027"}) {
    CAPTURE(text);
    CHECK(days_of(std::string("dates: ") + text) == "01-30 01-31 02-01 ");
  }
}

TEST_CASE("a column has an issue on each day that is neither left out nor skipped") {
  CHECK(days_of("dates: 2028-02-28 to 2028-03-01") == "02-28 02-29 03-01 ");
  CHECK(days_of("dates: 2027-02-28 to 2027-03-01") == "02-28 03-01 ");
  CHECK(days_of("dates: 2027-01-07 to 2027-01-12\nlevel: {mon to fri: easy, sat: hard}\nskip: [2027-01-08]") ==
        "01-07 01-09 01-11 01-12 ");
  CHECK(days_of("dates: January 2027\ndays: sat\nskip: 10 to 24 January 2027") == "01-02 01-09 01-30 ");
  CHECK(days_of("dates: 2027-01-06 to 2027-01-20\ndays: weekly") == "01-06 01-13 01-20 ");
  CHECK(parsed("kind: sudoku\ndates: 2028").column().issues.size() == 366);
  CHECK(parsed("kind: sudoku\ndates: May 2027\nwidth: 19p6").column().looks.at(0).width.pt == 234);
  CHECK(has(mistakes_in("kind: sudoku\ndates: 2027-01-04\ndays: sun"), "none of these dates has an issue"));
  CHECK(has(meaning(parsed("dates: 2027-01-08 to 2027-01-09\nkind: {weekdays: sudoku, sat, sun: kakuro}\n"
                           "size: {Mon-Fri: 6, weekend: large}")),
            "2027-01-08 sudoku 6x6 medium\n2027-01-09 kakuro 13x13 steady"));
}

TEST_CASE("an untidy roster means what the clean one does") {
  const std::string bytes = GENERATE(
      std::string("Name,Level\nZoë Hart,easy\nSam Lee,hard\nSam Lee,\n"),
      std::string(
          "\xEF\xBB\xBFNAME;level;Notes\r\nZoë Hart;easy;\"a; b\"\r\n;;\r\nSam Lee;hard;\"two\r\nlines\"\r\nSam Lee;;"),
      std::string("Class 4B, spring\n\nID\tFirst name\tLast "
                  "Name\tLevel\n1\tZo\xEB\tHart\teasy\n2\tSam\tLee\thard\n3\tSam\tLee\n"),
      std::string(
          "sep=,\r\"Level\",\"Pupil name\"\r\"easy\",\" Zoë  Hart \"\r\"hard\",\"Sam\u00A0Lee\"\r\"\",\"Sam Lee\"\r"),
      std::string("Pupils,,\n,,\n,Name,Level\n,Zoë Hart,easy\n,Sam Lee,hard\n,Name,Level\n,Sam Lee,\n"),
      std::string("```csv\nName,Level\nZoe\u0308 Hart,easy\nSam Lee,hard\nSam Lee,\n```\n"),
      as_utf16("Name\tLevel\r\nZo\xEB Hart\teasy\r\nSam Lee\thard\r\nSam Lee\t\r\n"));
  CHECK(roster_reading(bytes) == "Zoë Hart/easy;Sam Lee/hard;Sam Lee/;");
}

TEST_CASE("a quotation mark within a roster's cell is text") {
  CHECK(roster_reading("Name,Level\n\"Robert \"\"Bob\"\" Lee\",easy") == "Robert \"Bob\" Lee/easy;");
  CHECK(roster_reading("Name,Height,Level\nAnn,4'2\",easy\nBo,4'5\",hard") == "Ann/easy;Bo/hard;");
  CHECK(roster_reading("Name,Level\n\"Bob\" Lee,easy\n\"Ann\",hard") == "Bob Lee/easy;Ann/hard;");
  CHECK(roster_reading("Name,Level\nRobert \"Bob\" Lee,easy") == "Robert \"Bob\" Lee/easy;");
  CHECK(roster_reading("Name,Note,Level\n\"Lee, Sam\",\"Sammy\" at home,easy\nCy") == "Lee, Sam/easy;Cy/;");
  CHECK(roster_reading("Name,Note\n\"Bob\" Lee,5\" tall\nCy,x\nDi,\"ok\"") == "Bob Lee/;Cy/;Di/;");
  CHECK(roster_reading("Name,Note,Level\nAnn,\"said \"\"hi\"\"\nand left\",easy\nBo,,hard") == "Ann/easy;Bo/hard;");
}

TEST_CASE("a roster may be a plain list, and one that is unclear is refused") {
  CHECK(roster_reading("Ann\n\nLee, Sam\n") == "Ann/;Lee, Sam/;");
  CHECK(roster_reading("Class 4\nName\n1. Ann\n2. Bo") == "Ann/;Bo/;");
  CHECK(has(error_of([] { roster_reading("Ann,easy\nBo,hard"); }), "no header"));
  CHECK(has(error_of([] { roster_reading("Name,Level\n\"Ann,easy\nBo,hard"); }), "class.csv:2"));
  CHECK(has(error_of([] { roster_reading("Name,Note\nAnn,\"shy\nBo,\nCy,\"front, left\"\nDi,"); }), "class.csv:2"));
  CHECK(has(error_of([] { roster_reading("Name,Level\n"); }), "names no pupil"));
}

TEST_CASE("a roster fits the work to each pupil, and its mistakes name its rows") {
  const testing::Scratch folder;
  const auto path = folder.write("r.yaml", "kind: calcudoku\nsize: 5\nmax-clue: 50\npupils: class.csv");
  folder.write("class.csv", "Name,Kind,Size,Level\nAnn,,,EASY\nBo,Sudoku,6x6,\n");
  CHECK(has(meaning(recipe::read_recipe(testing::disk(), path)),
            "Ann: calcudoku 5x5 easy max-clue=50\nBo: sudoku 6x6 medium"));
  folder.write("class.csv", "Name,Kind,Level\nAnn,,esay\nBo,killer,\nCy,,\n");
  const std::string errors = error_of([&] { recipe::read_recipe(testing::disk(), path); });
  CHECK(has(errors, "class.csv:2: error: calcudoku has no level `esay`"));
  CHECK(has(errors, "class.csv:3: error: killer has no size `5`"));
}

TEST_CASE("past a limit, the refusal names it") {
  CHECK(parsed("kind: sudoku\ncount: 20,000").book().chapters[0].requests.size() == 20'000);
  CHECK(has(mistakes_in("kind: sudoku\ncount: 20001"), "20000"));
  CHECK(has(mistakes_in("kind: sudoku\ncount: 15000\nchapters: [{title: A}, {title: B}]"), "limit of 20,000"));
  CHECK(has(mistakes_in("kind: sudoku\ndates: 2000-01-01 to 9999-12-31"), "limit of 20,000"));
  CHECK(has(mistakes_in("kind: sudoku\npupils: 20000\ncount: 20000"), "limit of 20,000"));
  const testing::Scratch folder;
  const auto path = folder.write("r.yaml", "kind: sudoku\n#" + std::string(limits::recipe_bytes, '-'));
  CHECK(has(error_of([&] { recipe::read_recipe(testing::disk(), path); }), "1 MB"));
  folder.write("r.yaml", "kind: sudoku\npupils: class.csv");
  folder.write("class.csv", std::string(limits::recipe_bytes + 1, 'a'));
  CHECK(has(error_of([&] { recipe::read_recipe(testing::disk(), path); }), "class list is past the limit of 1 MB"));
}

TEST_CASE("the reference describes every key") {
  const std::string reference = testing::disk().text("docs/recipes.md", limits::recipe_bytes, "page");
  for (const recipe::Key& key : recipe::all_keys()) {
    CAPTURE(key.name);
    CHECK(has(reference, "| `" + std::string(key.name) + "` |"));
  }
}
