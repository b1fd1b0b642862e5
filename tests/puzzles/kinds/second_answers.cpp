// What the generators tell about second answers without solving.
#include "puzzles/kinds/square/killer.hpp"
#include "puzzles/kinds/square/omissions.hpp"
#include "puzzles/kinds/square/sign_sketch.hpp"
#include "puzzles/kinds/square/sign_swaps.hpp"
#include "puzzles/search/count.hpp"
#include "support/catch.hpp"

namespace cagepress::kinds::square {
namespace {

Puzzle with_givens(const Fill& fill, Cells givens) {
  Puzzle puzzle = fill.blank();
  puzzle.givens.assign(fill.cell_count(), 0);
  for (const Cell cell : givens) puzzle.givens[cell] = static_cast<std::uint8_t>(fill[cell]);
  return puzzle;
}

bool has_several_answers(const Puzzle& puzzle) { return search::count(puzzle).verdict == Verdict::multiple; }

}  // namespace

TEST_CASE("no two digits of a Killer's draft can trade places unnoticed, however it is changed") {
  const Request request{.kind = Kind::killer, .level = Level::medium};
  Random random(1);
  int exchanges = 0;
  for (int turn = 0; turn < 10; ++turn) {
    KillerDraft draft(request, random);
    Puzzle puzzle = draft.fill().blank();
    for (int step = 0; step < 10 * cell_count(puzzle); ++step) {
      const Cell cell = step % cell_count(puzzle);
      if (KillerDraft next = draft; next.change(cell, random)) draft = next;
      draft.write(puzzle);
      Fill other = draft.fill();
      if (other.disturb(cell, random).empty()) continue;
      ++exchanges;
      const auto notices = [&](const Cage& cage) {
        std::int64_t total = 0;
        for (const Cell member : cage.cells) total += other[member];
        return total != cage.target;
      };
      REQUIRE(std::ranges::any_of(puzzle.cages, notices));
    }
  }
  CHECK(exchanges > 1000);
}

TEST_CASE("a Sudoku's given is needed if its cell is ambiguous, and is not if its cell is evident") {
  const Request request = GENERATE(Request{}, Request{.rows = 6, .cols = 6}, Request{.variant = Variant::diagonal},
                                   Request{.variant = Variant::jigsaw});
  Random random(1);
  int ambiguous = 0;
  int evident = 0;
  for (int turn = 0; turn < 4; ++turn) {
    const Fill fill(request, random);
    const Omissions omissions(fill);
    Cells givens = Cells::below(fill.cell_count());
    std::vector<Cell> cells = givens.list();
    random.shuffle(cells);
    for (const Cell cell : cells) {
      const Cells rest = givens - Cells::of(cell);
      const bool is_needed = has_several_answers(with_givens(fill, rest));
      if (omissions.is_ambiguous(fill, cell, rest)) {
        ++ambiguous;
        CHECK(is_needed);
      }
      if (omissions.is_evident(fill, cell, rest)) {
        ++evident;
        CHECK(!is_needed);
      }
      if (!is_needed) givens = rest;
    }
  }
  CHECK(ambiguous > 0);
  CHECK(evident > 0);
}

TEST_CASE("a Futoshiki with a swap has a second answer") {
  Random random(1);
  int swaps = 0;
  int with_one_answer = 0;
  for (int turn = 0; turn < 200; ++turn) {
    const Fill fill({.kind = Kind::futoshiki, .rows = 5, .cols = 5}, random);
    Cells givens;
    while (givens.size() < 5) givens.add(random.below(25));
    Puzzle puzzle = with_givens(fill, givens);
    for (Cell cell = 0; cell < 20; ++cell) {
      if (random.percent(50)) puzzle.signs.push_back(sign_at(fill, {Spot::sign_down, cell}));
    }
    const bool has_swap = has_swap_through(Cells::below(25), fill, givens, puzzle.signs);
    const bool has_several = has_several_answers(puzzle);
    CHECK((has_several || !has_swap));
    swaps += static_cast<int>(has_swap);
    with_one_answer += static_cast<int>(!has_several);
  }
  CHECK(swaps > 50);
  CHECK(with_one_answer > 5);
}

}  // namespace cagepress::kinds::square
