#include "puzzles/search/square/sums.hpp"

#include <algorithm>
#include <array>
#include <iterator>

#include "puzzles/model/rules.hpp"

namespace cagepress::search {
namespace {

constexpr int most_sum_cells = 9;

CellSet set_of(const std::vector<Cell>& cells) {
  CellSet set;
  for (const Cell cell : cells) set.add(cell);
  return set;
}

int cells_in(const Sum& sum) { return sum.added.size() + sum.taken.size(); }

/// Neighbouring rows, neighbouring columns, each diagonal, and any choice of boxes, regions or windows.
std::vector<CellSet> regions_of(const Puzzle& puzzle) {
  std::vector<CellSet> regions;
  std::size_t open = 0;  // The regions from here on may take the next house.
  for (const House house : houses_of(puzzle)) {
    const CellSet cells = set_of(cells_of(puzzle, house));
    const std::size_t end = regions.size();
    if (house.index == 0 || house.shape == House::Shape::diagonal) open = end;
    for (std::size_t i = open; i < end; ++i) regions.push_back(regions[i] | cells);
    regions.push_back(cells);
    if (house.shape == House::Shape::row || house.shape == House::Shape::column) open = end;
  }
  return regions;
}

}  // namespace

std::vector<Sum> derive_sums(const Puzzle& puzzle) {
  std::vector<Sum> cages;
  for (const Cage& cage : puzzle.cages) {
    const bool adds = cage.operation == Operation::add || cage.cells.size() == 1;
    if (!adds || cage.target == 0 || cage.target > 9 * most_square_cells) continue;
    cages.push_back({.added = set_of(cage.cells), .total = static_cast<int>(cage.target)});
  }
  if (cages.empty()) return {};
  std::array<std::vector<Sum>, most_sum_cells + 1> by_size;
  const auto keep = [&](const Sum& sum, CellSet region) {
    if (cells_in(sum) > most_sum_cells || sum.added == region || sum == Sum{}) return;
    const auto rank = [](CellSet cells) { return std::pair(cells.size(), cells); };
    by_size[cells_in(sum)].push_back(rank(sum.added) < rank(sum.taken) ? Sum{sum.taken, sum.added, -sum.total} : sum);
  };
  for (const CellSet region : regions_of(puzzle)) {
    // Most regions fail here: even the smaller side of each cage across the edge leaves too many cells.
    int fewest = 0;
    for (auto cage = cages.begin(); cage != cages.end() && fewest <= most_sum_cells; ++cage)
      fewest += std::min((cage->added & region).size(), (cage->added - region).size());
    if (fewest > most_sum_cells) continue;
    Sum innies{.added = region, .total = region.size() * (puzzle.rows + 1) / 2};
    Sum outies = innies;
    Sum shortest = innies;
    for (const Sum& cage : cages) {
      const int inside = (cage.added & region).size();
      if (inside == 0) continue;
      const CellSet outside = cage.added - region;
      const auto subtract = [&](Sum& sum) {
        sum = {sum.added - cage.added, sum.taken | outside, sum.total - cage.total};
      };
      subtract(outies);
      if (outside.empty()) subtract(innies);
      if (outside.size() < inside) subtract(shortest);
    }
    keep(innies, region);
    if (outies != innies) keep(outies, region);
    if (shortest != innies && shortest != outies) keep(shortest, region);
  }
  std::vector<Sum> sums;
  for (std::vector<Sum>& alike : by_size) {
    std::sort(alike.begin(), alike.end());
    std::unique_copy(alike.begin(), alike.end(), std::back_inserter(sums));
  }
  return sums;
}

}  // namespace cagepress::search
