// What `variant` asks for, wherever it stands.
#include "base/text.hpp"
#include "recipe/read/recipe.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/world.hpp"

namespace cagepress::recipe {
namespace {

// "9 jigsaw sudoku" for each puzzle, in order.
std::string families_asked(const std::string& text, const std::vector<std::string>& overrides = {}) {
  const Recipe read = parse_recipe(testing::disk(), "level: easy\n" + text, "r.yaml", overrides);
  std::vector<std::string> names;
  const auto add_all = [&](const auto& groups) {
    for (const auto& group : groups) {
      for (const Request& one : group.requests) names.push_back(std::to_string(one.rows) + " " + name_of(one.family()));
    }
  };
  if (read.use() == Use::book) add_all(read.book().chapters);
  if (read.use() == Use::column) add_all(read.column().issues);
  if (read.use() == Use::worksheets) add_all(read.worksheets().pupils);
  return joined(names, ", ");
}

bool is_refused_with(const std::string& text, const std::string& words) {
  const std::string said = testing::error_of([&] { families_asked(text); });
  UNSCOPED_INFO(said);
  return testing::has(said, words);
}

std::string families_for_roster(const std::string& roster, const std::string& keys = "kind: sudoku\n") {
  const testing::Scratch folder;
  return families_asked(keys + "count: 1\npupils: " + folder.write("class.csv", roster).string());
}

}  // namespace

TEST_CASE("a variant stands wherever a kind does") {
  CHECK(families_asked("kind: sudoku\nvariant: X\ncount: 1") == "9 diagonal sudoku");
  CHECK(families_asked("kind: killer\ncount: 1", {"variant=jigsaw"}) == "9 jigsaw killer");
  CHECK(families_asked("kind: sudoku\nvariant: jigsaw\ncount: 1", {"variant="}) == "9 sudoku");
  CHECK(families_asked("kind: sudoku\nvariant: {sun: samurai}\ndates: 2 to 3 January 2027") ==
        "9 sudoku, 9 samurai sudoku");
  CHECK(families_asked("kind: sudoku\ndates: 2027-01-02\npuzzles: [{variant: windoku}, futoshiki]") ==
        "9 windoku sudoku, 5 futoshiki");
  CHECK(families_asked("kind: sudoku\ncount: 1\npupils: [Ann, {name: Bo, variant: jigsaw, size: 5}]") ==
        "9 sudoku, 5 jigsaw sudoku");
}

TEST_CASE("a default variant passes over the kinds that have none, but must meet one that has") {
  CHECK(families_asked("variant: jigsaw\ncount: 1\nchapters:\n  - kind: kakuro\n  - kind: killer\n"
                       "  - {kind: sudoku, variant: classic}") == "9 kakuro, 9 jigsaw killer, 9 sudoku");
  CHECK(families_asked("kind: kakuro\nvariant: none\ncount: 1") == "9 kakuro");
  CHECK(is_refused_with("kind: kakuro\nvariant: jigsaw", "`variant` applies only to killer and sudoku"));
  CHECK(is_refused_with("variant: samurai\nchapters:\n  - kind: sudoku\n  - kind: killer", "killer has no variant"));
}

TEST_CASE("a list of variants takes turns in a book alone") {
  CHECK(families_asked("kind: [sudoku, futoshiki]\nvariant: [classic, jigsaw]\ncount: 4") ==
        "9 sudoku, 9 jigsaw sudoku, 5 futoshiki, 9 sudoku");
  CHECK(is_refused_with("kind: sudoku\nvariant: [diagonal, jigsaw]\npupils: 2", "takes one variant here"));
  CHECK(is_refused_with("kind: sudoku\nvariant: [diagonal, jigsaw]\nteach: hidden-single", "about one variant"));
}

TEST_CASE("a variant written as a kind, or a kind as a variant, is told where it belongs") {
  CHECK(is_refused_with("kind: samurai", "try `kind: sudoku` with `variant: samurai`"));
  CHECK(is_refused_with("kind: Jigsaw Killer Sudoku", "try `kind: killer` with `variant: jigsaw`"));
  CHECK(is_refused_with("kind: Sudoku-X", "try `kind: sudoku` with `variant: diagonal`"));
  CHECK(is_refused_with("kind: samurai kakuro", "unknown kind"));
  CHECK(is_refused_with("kind: sudoku\nvariant: killer", "it is a kind"));
  CHECK(is_refused_with("kind: sudoku\nvariant: jigsav", "did you mean `jigsaw`?"));
}

TEST_CASE("sizes follow the variant, and a range of Sudoku passes over 8 as in release 1.0") {
  CHECK(families_asked("kind: sudoku\nsize: 4 to 9\ncount: 3") == "4 sudoku, 6 sudoku, 9 sudoku");
  CHECK(families_asked("kind: sudoku\nsize: 6 to 8\ncount: 2") == "6 sudoku, 8 sudoku");
  CHECK(families_asked("kind: sudoku\nsize: [8, 9 to 16]\ncount: 4") == "8 sudoku, 9 sudoku, 12 sudoku, 16 sudoku");
  CHECK(families_asked("kind: sudoku\nvariant: jigsaw\nsize: 7 to 9\ncount: 3") ==
        "7 jigsaw sudoku, 8 jigsaw sudoku, 9 jigsaw sudoku");
  CHECK(families_asked("kind: sudoku\nvariant: samurai\nsize: 21\ncount: 1") == "9 samurai sudoku");
  CHECK(is_refused_with("kind: sudoku\nsize: 21", "sudoku has no size"));
  CHECK(is_refused_with("kind: sudoku\nvariant: windoku\nsize: 6", "its only size is 9"));
}

TEST_CASE("a roster's Variant column counts only if it names ours") {
  CHECK(families_for_roster("Name,Kind,Variant\nAnn,,Jigsaw\nBo,,\nCy,kakuro,none\nDi,,X\n") ==
        "9 jigsaw sudoku, 9 sudoku, 9 kakuro, 9 diagonal sudoku");
  CHECK(families_for_roster("Name,Variant\nAnn,X\nBo,Y\n") == "9 sudoku, 9 sudoku");
  CHECK(families_for_roster("Name,Variant\nAnn,none\nBo,large type\n") == "9 sudoku, 9 sudoku");
  CHECK(families_for_roster("Name,Puzzle variant\nAnn,X\n") == "9 diagonal sudoku");
  CHECK(testing::has(
      testing::error_of([] { families_for_roster("Name,Variant\nAnn,windoku\n", "kind: sudoku\nsize: 6\n"); }),
      "give this row a Size of 9"));
}

}  // namespace cagepress::recipe
