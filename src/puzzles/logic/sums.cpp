#include "puzzles/logic/sums.hpp"

#include <algorithm>
#include <utility>

#include "puzzles/logic/cite.hpp"
#include "puzzles/logic/totals.hpp"

namespace cagepress::logic {
namespace {

bool counts_in(const Cage& cage, Operation operation) { return cage.operation == operation && cage.target != 0; }

std::int64_t made_by(Digits digits, Operation operation) {
  if (operation == Operation::add) return total_of(digits);
  std::int64_t product = 1;
  for (const Digit digit : digits) product *= digit;
  return product;
}

/// Past this, the product of the clues that meet a line is no use to a person, and could overflow.
constexpr std::int64_t largest_product = 1'000'000'000'000;

bool product_is_manageable(const Board& board, const Region& region) {
  std::int64_t product = 1;
  for (int cage = 0; cage < board.cage_count(); ++cage) {
    if (!counts_in(board.cage(cage), Operation::multiply) || !board.footprint(cage).mask.meets(region.cells)) continue;
    if (board.cage(cage).target > largest_product / product) return false;
    product *= board.cage(cage).target;
  }
  return true;
}

template <class List>
Tally tally_of_sides(const Board& board, const Position& position, const List& innies, const List& outies,
                     Operation operation, std::int64_t total) {
  Tally tally;
  for (const Cell cell : innies) tally.add(cell, position.candidates[cell]);
  for (const Cell cell : outies) {
    if (!innies.empty()) tally.minus.add(tally.size);
    tally.add(cell, position.candidates[cell]);
  }
  if (operation == Operation::multiply) {
    tally.goal.product = total;
  } else {
    tally.goal.sum = static_cast<int>(innies.empty() ? -total : total);
  }
  tally.link(board);
  return tally;
}

/// A full cage across the region's edge can be written either way; the shorter is easier to check.
bool is_counted(const Board& board, const OpenSum& sum, int cage) {
  const Cells cells = board.footprint(cage).mask;
  if (cells.meets(board.open())) return sum.counted.has(cage);
  const int inside = (cells & sum.region->cells).size();
  const int outside = cells.size() - inside;
  return counts_in(board.cage(cage), sum.operation) && (outside < inside || (outside == inside && sum.innies.empty()));
}

}  // namespace

Sums::Sums(const Board& board, Operation operation)
    : board_(board), regions_(regions_of(board.puzzle())), operation_(operation), loose_(board.open()) {
  // Cell by cell and not cage by cage, since the length of a cage cannot be predicted. Slot 0 stands for no cage.
  const int cells = cell_count(board.puzzle());
  std::array<std::int16_t, most_square_cells + 1> placed_total{};
  for (Cell cell = 0; cell < cells; ++cell) {
    std::int16_t& total = placed_total[board.cages_at(cell)[0] + 1];
    total = static_cast<std::int16_t>(total + board.placed(cell));
  }
  std::array<Cells, most_square_cells + 1> if_counted;
  for (int cage = 0; cage < board.cage_count(); ++cage) {
    const Cage& clue = board.cage(cage);
    const Cells open = board.footprint(cage).mask & board.open();
    if (!counts_in(clue, operation)) continue;
    if (operation == Operation::add) {
      left_[cage] = std::min(clue.target, past_any_sum) - placed_total[cage + 1];
    } else {
      left_[cage] = open.empty() ? 0 : goal_of(clue, board.position()).product;
    }
    const bool counts = left_[cage] != 0;
    loose_ -= open.only_if(counts);
    if_counted[cage + 1] = Cells::of(cage).only_if(counts);
  }
  // Each open cell's cage as a set, so that a house's cages come of a run of unions with no branch.
  std::array<Cells, most_square_cells> cage_of;
  for (Cell cell = 0; cell < cells; ++cell)
    cage_of[cell] = if_counted[board.cages_at(cell)[0] + 1].only_if(board.is_open(cell));
  for (std::size_t division = 0; division < regions_.divisions.size(); ++division) {
    const auto [first_house, count, rest] = regions_.divisions[division];
    const std::span threes = std::span(reaching_).subspan(3 * division, 3);
    for (int index = 0; index < count; ++index) {
      Cells cages;
      board.for_each_cell(first_house + index, [&](Cell cell) { cages |= cage_of[cell]; });
      threes[index / 3][1 << index % 3] = cages;
    }
    for (const Cell cell : rest) threes[count / 3][1 << count % 3] |= cage_of[cell];
    for (std::array<Cells, 8>& choices : threes) {
      choices[3] = choices[1] | choices[2];
      for (int others = 1; others < 4; ++others) choices[4 + others] = choices[4] | choices[others];
    }
  }
}

inline Cells Sums::reaching(int division, Indices chosen) const {
  const auto three = [&](int which) { return reaching_[3 * division + which][(chosen.bits() >> (3 * which)) & 7]; };
  return three(0) | three(1) | three(2);
}

void Sums::list(std::span<const Region> regions, int most, std::vector<OpenSum>& sums) const {
  for (const Region& region : regions) {
    const Cells inside = reaching(region.division, region.chosen);
    const Cells straddling = inside & reaching(region.division, Indices::below(largest_side) - region.chosen);
    const int fewest = (loose_ & region.cells).size() + straddling.size();
    if (fewest > 0 && fewest <= most && !inside.empty()) list(region, inside, straddling, most, sums);
  }
}

void Sums::list(const Region& region, Cells inside, Cells straddling, int most, std::vector<OpenSum>& sums) const {
  const Cells loose = loose_ & region.cells;
  // Most regions fail here: even the smaller side of each straddling cage leaves too many cells.
  int fewest = loose.size();
  for (const int cage : straddling) {
    const Cells open = board_.footprint(cage).mask & board_.open();
    fewest += std::min((open & region.cells).size(), (open - region.cells).size());
  }
  if (fewest > most) return;

  OpenSum whole{.region = &region, .operation = operation_, .counted = inside - straddling, .innies = loose};
  if (operation_ == Operation::add) {
    for (const int house : region.houses) whole.total += total_of(board_.unplaced(house));
    for (const int cage : whole.counted) whole.total -= left_[cage];
  }
  const std::size_t first = sums.size();
  sums.push_back(whole);
  for (const int cage : straddling) {
    const Cells open = board_.footprint(cage).mask & board_.open();
    for (std::size_t i = first, end = sums.size(); i < end; ++i) {
      OpenSum with_cage = sums[i];
      with_cage.counted.add(cage);
      with_cage.outies |= open - region.cells;
      if (operation_ == Operation::add) with_cage.total -= left_[cage];
      sums[i].innies |= open & region.cells;
      if (with_cage.cells().size() <= most) sums.push_back(with_cage);
    }
  }
  std::size_t kept = first;
  for (OpenSum& sum : std::span(sums).subspan(first)) {
    // With no cage counted, a sum says only that a house holds every digit.
    if (sum.cells().empty() || sum.cells().size() > most || sum.counted.empty()) continue;
    if (operation_ == Operation::add || make_product(sum)) sums[kept++] = sum;
  }
  sums.resize(kept);
}

bool Sums::make_product(OpenSum& sum) const {
  if (!sum.one_sided() || !product_is_manageable(board_, *sum.region)) return false;
  std::int64_t houses = 1;
  std::int64_t cages = 1;
  for (const int house : sum.region->houses) houses *= made_by(board_.unplaced(house), operation_);
  for (const int cage : sum.counted) cages *= left_[cage];
  if (sum.innies.empty()) std::swap(houses, cages);
  sum.total = houses / cages;
  return houses % cages == 0;
}

std::span<const OpenSum> KnownSums::of(const Board& board, Operation operation, Reach reach, int most,
                                       std::int64_t& work) {
  if (std::exchange(open_count_, board.open_count()) != board.open_count()) {
    for (ByOperation& stale : known_) {
      stale.finder.reset();
      for (auto& [lone, longer] : stale.lists) lone.most = longer.most = 0;
    }
  }
  ByOperation& known = known_[operation == Operation::add ? 0 : 1];
  if (!known.finder) known.finder.emplace(board, operation);
  const std::span<const Region> regions = known.finder->regions().of(reach);
  work += std::ssize(regions);
  List& list = known.lists[static_cast<int>(reach)][most == 1 ? 0 : 1];
  if (std::exchange(list.most, most) != most) {
    list.sums.clear();
    known.finder->list(regions, most, list.sums);
  }
  return list.sums;
}

Tally tally_of(const Board& board, const OpenSum& sum) {
  return tally_of_sides(board, board.position(), sum.innies, sum.outies, sum.operation, sum.total);
}

Tally tally_of(const Board& board, const Sum& sum, const Position& position) {
  return tally_of_sides(board, position, sum.innies, sum.outies, sum.operation, sum.total);
}

Sum cite_sum(Step& step, const Board& board, const OpenSum& sum) {
  const bool adds = sum.operation == Operation::add;
  const auto combine = [&](std::int64_t& total, std::int64_t part) { total = adds ? total + part : total * part; };
  Sum facts{.operation = sum.operation, .innies = sum.innies.list(), .outies = sum.outies.list(), .total = sum.total};
  facts.houses_total = facts.cages_total = adds ? 0 : 1;
  for (const int house : sum.region->houses) {
    facts.houses.push_back(board.geometry().houses[house].id);
    combine(facts.houses_total, made_by(board.all_digits(), sum.operation));
  }
  Cells caged;
  for (int cage = 0; cage < board.cage_count(); ++cage) {
    if (!is_counted(board, sum, cage)) continue;
    facts.cages.push_back(cage);
    combine(facts.cages_total, board.cage(cage).target);
    caged |= board.footprint(cage).mask;
  }
  const Cells region = sum.region->cells;
  for (const Cell cell : ((region - caged) | (caged - region)) - board.open()) {
    (region.has(cell) ? facts.placed_inside : facts.placed_outside).push_back({cell, board.placed(cell)});
    rely_on_candidates(step, board, cell);
  }
  if (adds) {
    cite_all(step, Step{.equations = {{facts.houses, facts.cages}}});
  } else {
    cite_all(step, Step{.houses = facts.houses, .cages = facts.cages});
  }
  cite_links(step, board, tally_of(board, sum));
  return facts;
}

}  // namespace cagepress::logic
