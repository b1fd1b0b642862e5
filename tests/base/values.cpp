#include <algorithm>

#include "base/date.hpp"
#include "base/length.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "puzzles/model/names.hpp"
#include "support/catch.hpp"

using namespace cagepress;

TEST_CASE("lengths read in every unit that printers use") {
  CHECK(parse_length("19p6") == points(234));
  CHECK(parse_length("9p4.5") == points(112.5));
  CHECK(parse_length(" 2 IN ") == points(144));
  CHECK(parse_length("2,54cm").value().pt == Approx(72));
  for (const char* text : {"", "12", "in", "-2in", "2 yards", "19p6p", "1e9mm"}) CHECK_FALSE(parse_length(text));
}

TEST_CASE("dates know leap days and weekdays") {
  CHECK((Date::of(2028, 2, 28).value() + 1).iso() == "2028-02-29");
  CHECK_FALSE(Date::of(2027, 2, 29));
  CHECK(Date::of(2027, 1, 4).value().weekday() == 0);
  CHECK(Date::of(1969, 12, 28).value().weekday() == 6);
}

TEST_CASE("Kakuro's levels answer to both sets of names") {
  CHECK(parse_level(Kind::kakuro, "Hard") == parse_level(Kind::kakuro, "tricky"));
  CHECK(parse_level(Kind::kakuro, "expert") == Level::fiendish);
  CHECK_FALSE(parse_level(Kind::sudoku, "tricky"));
  CHECK_FALSE(parse_level(Kind::killer, "master"));
  CHECK(parse_kind("KenKen") == Kind::calcudoku);
}

TEST_CASE("keys fold, numbers are decimal and slips find their word") {
  CHECK(folded(" Per _ Page") == "per-page");
  CHECK(parse_number("010") == 10);
  CHECK_FALSE(parse_number("-1"));
  CHECK_FALSE(parse_number("99999999999999999999"));
  CHECK(nearest("titel", {"kind", "title"}) == "title");
  CHECK(nearest("zebra", {"kind", "title"}).empty());
}

TEST_CASE("text is counted and cut in whole characters") {
  CHECK(characters_in("9×9 Kéké") == 8);
  CHECK(cut_to("9×9", 2) == "9");
  CHECK(cut_to("9×9", 3) == "9×");
  CHECK(cut_to("9×9", 40) == "9×9");
}

TEST_CASE("a shuffle reaches every order about equally") {
  Random random(1);
  std::array<int, 9> seen{};
  for (int i = 0; i < 6000; ++i) {
    std::array order{0, 1, 2};
    random.shuffle(order);
    ++seen[order[0] * 3 + order[1]];
  }
  CHECK(std::count_if(seen.begin(), seen.end(), [](int n) { return n > 900 && n < 1100; }) == 6);
}

TEST_CASE("an error quotes its line and points at the place") {
  const Error error(Failure::bad_input, "too many", "try 6", {"week.yaml", 6, 11, 2, "per-page: 12"});
  CHECK(std::string(error.what()) ==
        "week.yaml:6:11: error: too many\n  6 | per-page: 12\n    |           ^^\n  hint: try 6");
}
