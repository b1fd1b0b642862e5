// What must hold of every row of the table, a new one included.
#include "puzzles/model/traits.hpp"

#include "puzzles/model/request.hpp"
#include "support/catch.hpp"

using namespace cagepress;

TEST_CASE("each name of a kind, or of one of its levels, means that one") {
  for (const Kind kind : all_kinds) {
    CHECK(parse_kind(id_of(kind)) == kind);
    for (const std::string_view name : traits_of(kind).other_ids) CHECK(parse_kind(name) == kind);
    for (const Level level : levels_of(kind)) CHECK(parse_level(kind, id_of(kind, level)) == level);
    CHECK_FALSE(parse_level(kind, ""));
  }
  CHECK(parse_kind("Killer Sudoku") == Kind::killer);
  CHECK(parse_level(Kind::kakuro, "easy") == parse_level(Kind::kakuro, "gentle"));
  CHECK(parse_level(Kind::kakuro, "expert") == Level::fiendish);
  CHECK_FALSE(parse_level(Kind::sudoku, "master"));
}

TEST_CASE("a kind's defaults are within reach at each of its sizes, and so is all that it can teach") {
  for (const Kind kind : all_kinds) {
    CHECK(objections(default_request(kind)).empty());
    for (const int side : sides_of(kind)) {
      CAPTURE(id_of(kind), side);
      CHECK(side <= traits_of(kind).side_limit);
      CHECK(objections({kind, side, side, default_level(kind, {side, side})}).empty());
      for (const Technique technique : teachable(kind, {side, side})) {
        CAPTURE(id_of(technique));
        CHECK(objections({kind, side, side, lowest_level(kind, technique), technique}).empty());
      }
    }
  }
}

TEST_CASE("a kind's levels rise, no two add the same technique, and every technique has a kind") {
  TechniqueSet used;
  for (const Traits& traits : kind_traits) {
    TechniqueSet below;
    int last = -1;
    for (const Traits::KindLevel& row : traits.levels) {
      CHECK(static_cast<int>(row.level) > last);
      CHECK_FALSE(row.adds.meets(below));
      last = static_cast<int>(row.level);
      below |= row.adds;
    }
    used |= below;
  }
  CHECK(used == TechniqueSet::all());
}
