#include "search/clash.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace cagepress::search {
namespace {

/// A clash that takes longer than this to prove would be no help to a person.
constexpr std::int64_t guesses_per_clash = 300;

/// The puzzle with every other total and given rubbed out. The cages keep their shapes.
Puzzle with_only(const Puzzle& puzzle, std::span<const Clue> clues) {
  Puzzle bare = puzzle;
  for (Cage& cage : bare.cages) cage.target = 0;
  std::fill(bare.givens.begin(), bare.givens.end(), 0);
  for (const Clue clue : clues) {
    if (clue.type == Clue::Type::cage) {
      bare.cages[clue.index].target = puzzle.cages[clue.index].target;
    } else {
      bare.givens[clue.index] = puzzle.givens[clue.index];
    }
  }
  return bare;
}

/// Drops `clues[first, last)` if the others clash without them, and otherwise tries each half, the later first.
void drop_range(const Puzzle& puzzle, std::vector<Clue>& clues, int first, int last, Allowance& allowance) {
  if (first == last || allowance.spent()) return;
  std::vector<Clue> others = clues;
  others.erase(others.begin() + first, others.begin() + last);
  if (allowance.count(with_only(puzzle, others), guesses_per_clash).verdict == Verdict::none) {
    clues = std::move(others);
  } else if (last - first > 1) {
    const int middle = (first + last) / 2;
    drop_range(puzzle, clues, middle, last, allowance);
    drop_range(puzzle, clues, first, middle, allowance);
  }
}

/// Small for clues whose cells are close, and smaller still if they share a row or column.
int distance(const Puzzle& puzzle, Clue from, Clue to) {
  const auto cells = [&](const Clue& clue) {
    return clue.type == Clue::Type::cage ? std::span(puzzle.cages[clue.index].cells) : std::span(&clue.index, 1);
  };
  int least = std::numeric_limits<int>::max();
  for (const Cell a : cells(from)) {
    for (const Cell b : cells(to)) {
      const int rows = std::abs(row_of(puzzle, a) - row_of(puzzle, b));
      const int columns = std::abs(column_of(puzzle, a) - column_of(puzzle, b));
      least = std::min(least, rows + columns + 2 * std::min(rows, columns));
    }
  }
  return from == to ? -1 : least;
}

}  // namespace

std::vector<Clue> clues_of(const Puzzle& puzzle) {
  std::vector<Clue> clues;
  for (int index = 0; index < std::ssize(puzzle.cages); ++index) {
    if (puzzle.cages[index].target != 0) clues.push_back({Clue::Type::cage, index});
  }
  for (Cell cell = 0; cell < cell_count(puzzle); ++cell) {
    if (given_at(puzzle, cell) != 0) clues.push_back({Clue::Type::given, cell});
  }
  return clues;
}

std::vector<Clue> find_clash(const Puzzle& puzzle, const std::vector<Clue>& clues, Allowance& allowance) {
  std::vector<Clue> clash = clues;
  drop_range(puzzle, clash, 0, static_cast<int>(clash.size()), allowance);
  return clash;
}

std::vector<Clue> find_clash_near(const Puzzle& puzzle, Clue centre, Allowance& allowance) {
  constexpr std::size_t most_partners = 40;
  std::vector<Clue> clues = clues_of(puzzle);
  std::stable_sort(clues.begin(), clues.end(),
                   [&](Clue a, Clue b) { return distance(puzzle, centre, a) < distance(puzzle, centre, b); });
  // One clue, or two, that plainly cannot hold beat any longer story among nearer ones.
  for (const Clue partner : std::span(clues).first(std::min(clues.size(), most_partners))) {
    std::vector<Clue> few{centre};
    if (partner != centre) few.push_back(partner);
    if (allowance.count(with_only(puzzle, few), 0).verdict == Verdict::none) return find_clash(puzzle, few, allowance);
  }
  return find_clash(puzzle, clues, allowance);
}

}  // namespace cagepress::search
