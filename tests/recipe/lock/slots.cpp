#include "recipe/lock/slots.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <set>

#include "cagepress/cagepress.hpp"
#include "desk.hpp"
#include "puzzles/notation/json.hpp"
#include "recipe/read/recipe.hpp"
#include "recipe/stored/lock.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/world.hpp"

using namespace cagepress;
using namespace cagepress::testing;

namespace {

std::string two_chapters() { return small("count: 4\nchapters: [{title: A}, {title: B}]\n"); }

Puzzle mirrored(Puzzle puzzle) {
  for (Cage& cage : puzzle.cages) {
    for (Cell& cell : cage.cells) cell = cell % puzzle.cols * puzzle.cols + cell / puzzle.cols;
    std::sort(cage.cells.begin(), cage.cells.end());
  }
  return puzzle;
}

}  // namespace

TEST_CASE("an omitted seed is drawn once and locked") {
  const Desk mine;
  const recipe::Contents first = mine.fill(two_chapters());
  CHECK(has(first.notes.at(0), std::to_string(first.unsaved_seed.value())));
  CHECK(prints_of(Desk().fill(two_chapters())) != prints_of(first));
  CHECK(prints_of(Desk().fill(two_chapters() + "seed: " + std::to_string(first.unsaved_seed.value()))) ==
        prints_of(first));
  const recipe::Contents again = mine.fill(two_chapters() + "title: New\npaper: a5\nlanguage: fr\ntheme: modern");
  CHECK(prints_of(again) == prints_of(first));
  CHECK(!again.lock_text);
  const recipe::Contents reseeded = mine.fill(two_chapters() + "seed: 1");
  CHECK(prints_of(reseeded) == prints_of(first));
  CHECK(has(reseeded.warnings.at(0).hint, "delete"));
}

TEST_CASE("renaming, reordering, inserting or removing chapters keeps every puzzle") {
  const Desk desk;
  const recipe::Contents first = desk.fill(two_chapters() + "seed: 1");
  CHECK(prints_of(desk.fill(small("count: 4\nchapters: [{title: C}, {title: D}]"))) == prints_of(first));
  CHECK(prints_of(desk.fill(small("count: 4\nchapters: [{title: D}, {title: C}]")), 1) == prints_of(first, 0));
  const recipe::Contents inserted = desk.fill(small("count: 4\nchapters: [{title: New}, {title: C}, {title: D}]"));
  CHECK(prints_of(inserted, 1) == prints_of(first, 0));
  CHECK(prints_of(inserted, 2) == prints_of(first, 1));
  CHECK(shared_between(prints_of(inserted, 0), prints_of(first)) == 0);
  CHECK(has(inserted.notes.at(0), "1.1 to 1.4"));
  CHECK(has(desk.fill(small("count: 4\nchapters: [{title: D}]")).notes.back(), "Set aside 8 puzzles"));
  CHECK(prints_of(desk.fill(small("count: 4\nchapters: [{title: New}, {title: C}, {title: D}]"))) ==
        prints_of(inserted));
}

TEST_CASE("a changed count or level changes only the slots that it must, and can be undone") {
  const Desk desk;
  const Prints first = prints_of(desk.fill(small("seed: 2\ncount: 6")));
  const recipe::Contents longer = desk.fill(small("count: 9"));
  CHECK(shared_between(first, prints_of(longer)) == 6);
  CHECK(std::is_sorted(longer.puzzles.begin(), longer.puzzles.end(),
                       [](const auto& a, const auto& b) { return a.verified.score() < b.verified.score(); }));
  CHECK(shared_between(first, prints_of(desk.fill(small("count: 6\nlevel: medium to hard")))) == 3);
  CHECK(prints_of(desk.fill(small("count: 6"))) == first);
  CHECK(shared_between(first, prints_of(desk.fill(small("count: 3\nchapters: [{title: A}, {title: B}]")))) == 6);
}

TEST_CASE("a title that is typed a letter at a time leaves the edits before it to be undone and redone") {
  const Desk desk;
  const auto book = [&](const std::string& title, int first, int second) {
    return prints_of(desk.fill(small("seed: 2\nchapters: [{title: " + title + ", count: " + std::to_string(first) +
                                     "}, {title: B, count: " + std::to_string(second) + "}]")));
  };
  const auto history = [&] { return recipe::parse_lock(desk.folder.read("r.lock"), "r.lock"); };
  const Prints first = book("A", 5, 1);
  const Prints second = book("A", 2, 3);
  std::string title = "A";
  for (int letter = 0; letter < 25; ++letter) CHECK(book(title += "a", 2, 3) == second);
  const Prints third = book(title, 1, 6);
  CHECK(history().undo.size() == 3);

  CHECK(book(title, 2, 3) == second);
  CHECK(book("Aaa", 2, 3) == second);
  CHECK(book("A", 2, 3) == second);
  CHECK(book("A", 5, 1) == first);
  CHECK(history().undo.empty());

  CHECK(book("A", 2, 3) == second);
  CHECK(book(title, 2, 3) == second);
  CHECK(book(title, 1, 6) == third);
  CHECK(history().redo.empty());
}

TEST_CASE("a rerolled puzzle takes its predecessor's number, and nothing else moves") {
  const Desk desk;
  Prints before = prints_of(desk.fill(two_chapters() + "seed: 3"));
  std::set<select::Fingerprint> all(before.begin(), before.end());
  for (const char* name : {"2.2", "6", "2.2"}) {
    const Prints after = prints_of(desk.fill(two_chapters(), {name}));
    CHECK(all.insert(after[5]).second);
    before[5] = after[5];
    CHECK(after == before);
    CHECK(prints_of(desk.fill(two_chapters())) == before);
  }
  CHECK(has(error_of([&] { desk.fill(two_chapters(), {"3.1"}); }), "from 1.1 to 2.4"));
}

TEST_CASE("an override never changes an existing lock") {
  const Desk desk;
  const Prints first = prints_of(desk.fill(small("seed: 4\ncount: 3")));
  const std::string lock = desk.folder.read("r.lock");
  CHECK(prints_of(desk.fill(small("count: 3"), {}, {"paper=a5"})) == first);
  CHECK(shared_between(first, prints_of(desk.fill(small("count: 3"), {}, {"count=5"}))) == 3);
  CHECK(shared_between(first, prints_of(desk.fill(small("count: 3"), {}, {"seed=5"}))) == 0);
  CHECK(has(error_of([&] { desk.fill(small("count: 3"), {"1"}, {"paper=a5"}); }), "would be lost"));
  CHECK(desk.folder.read("r.lock") == lock);
}

TEST_CASE("a column keeps what it has issued, repeats nothing, and carries its answer across") {
  const Desk desk;
  const recipe::Contents first = desk.fill(small("seed: 5\ndays: mon to sat\ndates: 2027-01-04 to 2027-01-09"));
  CHECK(first.carried.empty());
  const Prints extended = prints_of(desk.fill(small("days: mon to sat\ndates: 2027-01-04 to 2027-01-12")));
  CHECK(Prints(extended.begin(), extended.begin() + 6) == prints_of(first));

  const recipe::Contents moved = desk.fill(small("days: mon to sat\ndates: 2027-01-11 to 2027-01-16"));
  CHECK(prints_of(moved, 0).at(0) == extended[6]);
  CHECK(shared_between(prints_of(moved), prints_of(first)) == 0);
  CHECK(moved.carried.at(0).slot == "2027-01-09");
  CHECK(moved.carried.at(0).verified.puzzle() == first.puzzles.back().verified.puzzle());

  desk.fill(small("days: mon to sat\ndates: 2027-01-11 to 2027-01-16\nskip: 2027-01-16"));
  CHECK(desk.fill(small("dates: 2027-02-01")).carried.at(0).slot == "2027-01-15");
  CHECK(prints_of(desk.fill(small("days: mon to sat\ndates: 2027-01-04 to 2027-01-12"))) == extended);
  CHECK(shared_between(prints_of(desk.fill(small("days: mon to sat\ndates: 2027-01-04 to 2027-01-12"), {"5 Jan 2027"})),
                       extended) == 7);
}

TEST_CASE("adding, renaming, reordering or removing pupils leaves the others' puzzles") {
  const Desk desk;
  const recipe::Contents first = desk.fill(small("seed: 6\npupils: [Ann, Sam, Sam]"));
  const recipe::Contents added = desk.fill(small("pupils: [Sam, Abe, Sam, Ann]"));
  CHECK(prints_of(added, 0) == prints_of(first, 1));
  CHECK(prints_of(added, 2) == prints_of(first, 2));
  CHECK(prints_of(added, 3) == prints_of(first, 0));
  CHECK(shared_between(prints_of(added, 1), prints_of(first)) == 0);
  CHECK(added.puzzles[4].slot == "sam-2.1");
  CHECK(prints_of(desk.fill(small("pupils: [Sam, Abe, Sam, Anne]"))) == prints_of(added));
  CHECK(prints_of(desk.fill(small("pupils: [Anne]"))) == prints_of(first, 0));
  const recipe::Contents rerolled = desk.fill(small("pupils: [Sam, Abe, Sam, Anne]"), {"Abe"});
  CHECK(shared_between(prints_of(rerolled), prints_of(added)) == 6);
  CHECK(shared_between(prints_of(rerolled, 1), prints_of(added)) == 0);

  const Desk counted;
  const Prints two = prints_of(counted.fill(small("seed: 6\npupils: 2")));
  const Prints three = prints_of(counted.fill(small("pupils: 3")));
  CHECK(Prints(three.begin(), three.begin() + 4) == two);
}

TEST_CASE("of two pupils with one name, each keeps their own work when a third joins") {
  const Desk desk;
  const recipe::Contents first =
      desk.fill(small("seed: 6\npupils: [{name: Sam, level: easy}, {name: Sam, level: hard}]"));
  const recipe::Contents turned = desk.fill(small("pupils: [Sam, {name: Sam, level: hard}, {name: Sam, level: easy}]"));
  CHECK(prints_of(turned, 1) == prints_of(first, 1));
  CHECK(prints_of(turned, 2) == prints_of(first, 0));
}

TEST_CASE("pupils who are set the same work can share a sheet") {
  const recipe::Contents slots =
      Desk().fill(small("seed: 7\nsame-sheet: yes\npupils: [Ann, {name: Bo, level: hard}, Cy]"));
  CHECK(prints_of(slots, 0) == prints_of(slots, 2));
  CHECK(shared_between(prints_of(slots, 0), prints_of(slots, 1)) == 0);
}

TEST_CASE("avoid keeps out another book's puzzles, mirrored ones too") {
  const Desk earlier;
  const Prints first = prints_of(earlier.fill(two_chapters() + "seed: 8"));
  recipe::Lock lock = earlier.lock();
  for (recipe::LockedGroup& group : lock.groups) {
    for (recipe::LockedPuzzle& locked : group.puzzles) locked.puzzle = mirrored(locked.puzzle);
  }
  const Desk desk;
  desk.folder.write("one.lock", recipe::lock_text(lock));
  SECTION("from the start") {}
  SECTION("when it is added later") { CHECK(prints_of(desk.fill(two_chapters() + "seed: 8")) == first); }
  CHECK(shared_between(prints_of(desk.fill(two_chapters() + "seed: 8\navoid: [one.lock]")), first) == 0);

  desk.folder.write("guest.jsonl", notation::JsonLine(mirrored(lock.groups[0].puzzles[0].puzzle)).str());
  CHECK(has(error_of([&] { desk.fill("from: guest.jsonl\navoid: one.lock"); }), "which is to be avoided"));
}

TEST_CASE("guests pass the same gate, and keep their file's order") {
  const recipe::Contents made = Desk().fill(small("seed: 9\ncount: 2"));
  const auto line = [&](int index) { return notation::JsonLine(made.puzzles[index].verified.puzzle()).str() + "\n"; };
  const Desk desk;
  desk.folder.write("g.jsonl", line(1) + line(0));
  CHECK(prints_of(desk.fill("from: g.jsonl")) == Prints{prints_of(made)[1], prints_of(made)[0]});
  CHECK(has(error_of([&] { desk.fill("from: g.jsonl", {"1"}); }), "cannot be replaced here"));
  desk.folder.write("g.jsonl", line(0) + line(0));
  CHECK(has(error_of([&] { desk.fill("from: g.jsonl"); }), "repeats the one on line 1"));
  desk.folder.write(
      "g.jsonl",
      line(0) +
          R"({"kind": "sudoku", "rows": 4, "cols": 4, "box": [2, 2], "givens": [[1,0,0,0], [0,0,0,0], [0,0,0,0], [0,0,0,0]]})");
  CHECK(has(error_of([&] { desk.fill("from: g.jsonl"); }), "g.jsonl:2: error: this puzzle has more than one answer"));
}

TEST_CASE("a damaged or later lock is refused") {
  const Desk desk;
  const Prints first = prints_of(desk.fill(two_chapters() + "seed: 10"));
  const std::string sound = desk.folder.read("r.lock");
  const auto refusal = [&](const std::string& lock) {
    desk.folder.write("r.lock", lock);
    return error_of([&] { desk.fill(two_chapters()); });
  };
  for (std::size_t length = 0; length + 1 < sound.size(); length += 131) {
    CHECK(has(refusal(sound.substr(0, length)), "this lock is damaged"));
  }
  CHECK(has(refusal(sound.substr(0, sound.rfind('{'))), "cut short"));
  CHECK(has(refusal(std::string(sound.size(), '\0')), "this lock is damaged"));
  CHECK(has(refusal("A note\n" + sound), "r.lock:1"));
  for (const char* history : {R"(1)", R"([{"shape":"0"}])", R"([{"shape":"0","puzzles":[9]}])"}) {
    const std::string damaged = std::string(sound).insert(sound.size() - 2, std::string(",\"undo\":") + history);
    CHECK(has(refusal(damaged), "this lock is damaged"));
  }
  CHECK(has(refusal(std::string(sound).insert(sound.find("\"target\":") + 9, "1")), "this lock is damaged"));
  CHECK(has(refusal(replaced(sound, "\"version\":1", "\"version\":3")), "from a later version"));

  desk.folder.write("r.lock", "\xEF\xBB\xBF" + replaced(sound, "\n", "\r\n"));
  CHECK(prints_of(desk.fill(two_chapters())) == first);
}

TEST_CASE("locked puzzles are verified again") {
  const Desk desk;
  desk.fill(small("seed: 11\ncount: 2\nlevel: easy"));
  recipe::Lock lock = desk.lock();
  recipe::LockedPuzzle& locked = lock.groups[0].puzzles[0];
  SECTION("a changed grade warns, and keeps the label") {
    locked.level = locked.grade = Level::hard;
    desk.folder.write("r.lock", recipe::lock_text(lock));
    const recipe::Contents slots = desk.fill(small("count: 2\nlevel: easy"));
    CHECK(has(slots.warnings.at(0).message, "now grades as easy"));
    CHECK(slots.puzzles[locked.position - 1].level == Level::hard);
  }
  SECTION("one that fails is refused until it is rerolled") {
    ++locked.puzzle.cages[0].target;
    desk.folder.write("r.lock", recipe::lock_text(lock));
    const std::string slot = "1." + std::to_string(locked.position);
    CHECK(has(error_of([&] { desk.fill(small("count: 2\nlevel: easy")); }), "--reroll " + slot));
    CHECK(has(desk.fill(small("count: 2\nlevel: easy"), {slot}).notes.at(0), "Replaced"));
  }
}

TEST_CASE("advice after a failed first build names the seed that it holds for") {
  const testing::Scratch folder;
  const std::string text = "kind: calcudoku\nlevel: hard\ndates: 2027-01-04\n";
  const auto built = [&](const std::string& keys) {
    return error_of([&] { build(folder.write("r.yaml", text + keys), {.output = folder / "out"}); });
  };
  const std::string error = built("width: 5p0");
  const auto advised = [&](const std::string& key) {
    const std::size_t start = error.find('`' + key) + 1;
    return error.substr(start, error.find('`', start) - start) + "\n";
  };
  REQUIRE(has(error, "`seed: "));
  CHECK(built(advised("width") + advised("seed")).empty());
}

// These two files never change: users hold locks like this one.
TEST_CASE("a lock of format 1 still opens, and gives its puzzles in their order") {
  const recipe::Recipe old = recipe::read_recipe(testing::disk(), "tests/recipe/lock/formats/format-1.yaml");
  const recipe::Contents slots = recipe::fill_slots(recipe::slot_inputs(testing::disk(), old));
  CHECK(slots.notes.empty());
  std::string second_rows;
  for (const Numbered& one : slots.puzzles) {
    const int cols = one.verified.puzzle().cols;
    for (int column = 0; column < cols; ++column) second_rows += std::to_string(one.verified.solution()[cols + column]);
    second_rows += ' ';
  }
  CHECK(second_rows == "3124 1423 1324 3241 00059 531642 4123 ");
}
