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

/// Neighbouring rows, neighbouring columns, and any choice of boxes.
std::vector<CellSet> regions_of(const Puzzle& puzzle) {
  std::vector<CellSet> regions;
  const int side = puzzle.rows;
  for (const House::Shape shape : {House::Shape::row, House::Shape::column}) {
    std::vector<CellSet> lines(side);
    for (int index = 0; index < side; ++index) lines[index] = set_of(cells_of(puzzle, {shape, index}));
    for (int first = 0; first < side; ++first) {
      CellSet region;
      for (int last = first; last < side; ++last) regions.push_back(region |= lines[last]);
    }
  }
  if (!has_boxes(puzzle.kind)) return regions;
  const std::size_t start = regions.size();
  for (int index = 0; index < side; ++index) {
    const CellSet box = set_of(cells_of(puzzle, {House::Shape::box, index}));
    for (std::size_t i = start, end = regions.size(); i < end; ++i) regions.push_back(regions[i] | box);
    regions.push_back(box);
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
