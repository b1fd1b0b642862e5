#include "puzzles/kinds/square/futoshiki.hpp"

#include <algorithm>

#include "puzzles/kinds/aim.hpp"
#include "puzzles/kinds/square/sign_swaps.hpp"
#include "puzzles/model/rules.hpp"
#include "puzzles/search/count.hpp"

namespace cagepress::kinds::square {

FutoshikiDraft::Quota FutoshikiDraft::quota_for(const Request& request) {
  // From 4×4 up, as in newspapers.
  constexpr std::array<Quota, 6> usual{{{{0, 2}, {3, 6}},
                                        {{0, 3}, {5, 9}},
                                        {{0, 5}, {8, 13}},
                                        {{0, 8}, {12, 17}},
                                        {{0, 11}, {17, 24}},
                                        {{0, 16}, {23, 31}}}};
  Quota quota = usual[request.rows - 4];
  if (!is_for_beginners(request)) return quota;
  const int cells = request.rows * request.cols;
  quota.givens = request.difficulty == 1 ? Interval{cells / 3, cells / 2} : Interval{cells / 6, cells / 3 + 1};
  return quota;
}

FutoshikiDraft::FutoshikiDraft(const Request& request, Random& random)
    : fill_(request, random), quota_(quota_for(request)) {
  constexpr int most_sketches = 30;
  const bool is_easy = request.level == Level::easy;
  const int cells = fill_.cell_count();
  const int open_percent = is_easy ? 0 : aim_of(request).obstacles.front().open_percent;
  for (int sketch = 0; sketch < most_sketches; ++sketch) {
    const int givens = quota_.givens.most - random.below(2);
    const std::vector<Spot> clues = sketch_clues(fill_, givens, quota_.signs.most, is_easy, random);
    cells_ = {};
    for (const Spot spot : clues) cells_[spot.sort].add(spot.cell);
    for (int tries = 0; is_for_beginners(request) && tries < 4 * cells; ++tries) {
      if (given_count() < quota_.givens.least) add_given(random.below(cells));
      if (sign_count() < quota_.signs.least) add_sign(random.below(cells), random);
    }
    if (misfit() != 0) continue;
    if (is_easy || 100 * open_after_easy_steps(fill_, clues) >= open_percent * (cells - given_count())) return;
  }
}

// Between two givens, or beside the lowest or highest digit.
bool FutoshikiDraft::is_idle(Spot sign) const {
  const auto [smaller, larger] = sign_at(fill_, sign);
  const Cells givens = cells_[Spot::given];
  if (givens.has(smaller)) return givens.has(larger) || fill_[smaller] == 1;
  return givens.has(larger) && fill_[larger] == fill_.side();
}

bool FutoshikiDraft::add_given(Cell cell) {
  if (cells_[Spot::given].has(cell)) return false;
  cells_[Spot::given].add(cell);
  return true;
}

// On any side of the cell.
bool FutoshikiDraft::add_sign(Cell cell, Random& random) {
  const int side = fill_.side();
  const bool across = random.percent(50);
  const int back = random.below(2);
  const int place = (across ? cell % side : cell / side) - back;
  const Spot spot{across ? Spot::sign_across : Spot::sign_down, cell - back * (across ? 1 : side)};
  if (place < 0 || place == side - 1 || cells_[spot.sort].has(spot.cell) || is_idle(spot)) return false;
  cells_[spot.sort].add(spot.cell);
  return true;
}

void FutoshikiDraft::remove_any(bool given, Random& random) {
  if ((given ? given_count() : sign_count()) == 0) return;
  const bool across = !given && random.below(sign_count()) < cells_[Spot::sign_across].size();
  Cells& cells = cells_[given ? Spot::given : across ? Spot::sign_across : Spot::sign_down];
  cells -= Cells::of(any_of(cells, random));
}

bool FutoshikiDraft::change(Cell cell, Random& random) {
  const int before = misfit();
  const int way = random.below(100);
  const std::array<Cells, 3> had = cells_;
  Cells freed;
  if (way < 20) {
    freed = fill_.disturb(cell, random).narrow();
    if (freed.empty()) return false;
  } else if (way < 30) {
    remove_any(random.percent(30), random);
  } else {
    const bool given = way < 50;
    const bool is_full = given ? given_count() >= quota_.givens.most : sign_count() >= quota_.signs.most;
    if (is_full || random.percent(60)) remove_any(is_full ? given : random.percent(30), random);
    if (!(given ? add_given(cell) : add_sign(cell, random))) return false;
  }
  std::array<Sign, std::size_t{2} * most_cells> signs;
  std::size_t count = 0;
  freed |= had[Spot::given] - cells_[Spot::given];
  for (const Spot::Sort sort : {Spot::sign_across, Spot::sign_down}) {
    for (const Cell at : had[sort] - cells_[sort]) {
      const Sign gone = sign_at(fill_, {sort, at});
      freed |= Cells::of(gone.smaller) | Cells::of(gone.larger);
    }
    for (const Cell at : Cells(cells_[sort])) {
      if (is_idle({sort, at})) {
        cells_[sort] -= Cells::of(at);
      } else {
        signs[count++] = sign_at(fill_, {sort, at});
      }
    }
  }
  // Most changes leave a second answer, and every technique would be tried in vain before the solver said so.
  return misfit() <= before && !has_swap_through(freed, fill_, cells_[Spot::given], std::span(signs).first(count));
}

int FutoshikiDraft::blemish() const { return 100 * misfit() + 4 * (given_count() + sign_count()); }

Cells FutoshikiDraft::flaws() const {
  if (misfit() != 0) return Cells::below(fill_.cell_count());
  Cells idle;
  for (const Spot::Sort sort : {Spot::sign_across, Spot::sign_down}) {
    for (const Cell cell : cells_[sort]) {
      if (is_idle({sort, cell})) idle.add(cell);
    }
  }
  // Two digits that are given nowhere can be exchanged.
  Digits shown;
  for (const Cell cell : cells_[Spot::given]) shown.add(fill_[cell]);
  if (!idle.empty() || shown.size() < fill_.side() - 1) return idle;
  Puzzle unsigned_puzzle = blank_puzzle(Kind::futoshiki, fill_.side(), fill_.side());
  write(unsigned_puzzle);
  unsigned_puzzle.signs.clear();
  return search::count(unsigned_puzzle).verdict == Verdict::multiple ? Cells{} : cells_[Spot::given];
}

void FutoshikiDraft::write(Puzzle& puzzle) const {
  puzzle.givens.assign(given_count() == 0 ? 0 : fill_.cell_count(), 0);
  for (const Cell cell : cells_[Spot::given]) puzzle.givens[cell] = static_cast<std::uint8_t>(fill_[cell]);
  puzzle.signs.clear();
  for (const Cell cell : cells_[Spot::sign_across] | cells_[Spot::sign_down]) {
    for (const Spot::Sort sort : {Spot::sign_across, Spot::sign_down}) {
      if (cells_[sort].has(cell)) puzzle.signs.push_back(sign_at(fill_, {sort, cell}));
    }
  }
}

}  // namespace cagepress::kinds::square
