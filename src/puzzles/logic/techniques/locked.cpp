#include <bit>

#include "puzzles/logic/cite.hpp"
#include "puzzles/logic/techniques/finders.hpp"

namespace cagepress::logic {
namespace {

/// For each digit, in how many of some cells it can go.
using HomeCounts = std::int8_t __attribute__((vector_size(largest_sudoku_side)));
using HalfCounts = std::array<std::int8_t, largest_sudoku_side / 2>;

constexpr auto counts_of_byte = [] {
  std::array<HalfCounts, 256> table{};
  for (unsigned bits = 0; bits < table.size(); ++bits) {
    for (const int bit : Indices::from_bits(bits)) table[bits][bit] = 1;
  }
  return table;
}();

HomeCounts counts_of(Digits digits) {
  // Joined in a register: two halves that were stored cannot be loaded as one without a stall.
  using Halves = std::uint64_t __attribute__((vector_size(largest_sudoku_side)));
  const auto half = [](unsigned bits) { return std::bit_cast<std::uint64_t>(counts_of_byte[bits]); };
  return reinterpret_cast<HomeCounts>(Halves{half(digits.bits() & 255), half(digits.bits() >> 8)});
}

bool any_of_counts(HomeCounts counts) {
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(counts);
  return (halves[0] | halves[1]) != 0;
}

/// `locked` is not 0 for the digits that have all their homes in the first house within the second.
void lock_digits(const Board& board, int from_index, int to_index, HomeCounts locked, TechniqueSet allowed,
                 Findings& out) {
  const Geometry::HouseCells& from = board.geometry().houses[from_index];
  const Geometry::HouseCells& to = board.geometry().houses[to_index];
  const bool is_block = is_box_or_region(from.id) || from.id.shape == House::Shape::window;
  const Technique technique = is_block ? Technique::pointing : Technique::claiming;
  if (!allowed.has(technique) || !any_of_counts(locked)) return;
  for (const Digit digit : board.unplaced(from_index)) {
    if (locked[digit - 1] == 0) continue;
    for (const Cell cell : to.cells) {
      if (!from.wide.has(cell) && board.is_open(cell)) out.remove(board, cell, Digits::of(digit));
    }
    out.conclude(technique, [&](Step& step) {
      step.houses = {from.id, to.id};
      rely_on(step, from.wide - to.wide, Digits::of(digit));
      Locked facts{.digit = digit, .from = from.id, .to = to.id};
      for (const Cell cell : from.wide& to.wide) {
        if (board.at(cell).has(digit)) facts.cells.push_back(cell);
      }
      step.facts = std::move(facts);
    });
  }
}

}  // namespace

// A house must put each digit somewhere. If all its homes lie in a second house, that one has its digit too.
void find_locked_candidates(const Board& board, const Changes& /*changes*/, TechniqueSet allowed, Findings& out) {
  const Geometry& geometry = board.geometry();
  out.work += 2 * geometry.side * std::ssize(geometry.first_rows);
  std::array<HomeCounts, samurai_side * samurai_side> in_cell;
  for (Cell cell = 0; cell < std::ssize(geometry.around); ++cell) in_cell[cell] = counts_of(board.at(cell));
  std::array<HomeCounts, most_houses> in_house;
  for (int house = 0; house < std::ssize(geometry.houses); ++house) {
    HomeCounts counts{};
    board.for_each_cell(house, [&](Cell cell) { counts += in_cell[cell]; });
    in_house[house] = counts;
  }
  for (const Geometry::Crossing& crossing : geometry.crossings) {
    HomeCounts shared = in_cell[crossing.cells[0]] + in_cell[crossing.cells[1]];
    for (int at = 2; at < crossing.size; ++at) shared += in_cell[crossing.cells[at]];
    const HomeCounts all_of_first = shared == in_house[crossing.first];
    const HomeCounts all_of_second = shared == in_house[crossing.second];
    const HomeCounts locked = (all_of_first ^ all_of_second) & shared;
    if (!any_of_counts(locked)) continue;
    lock_digits(board, crossing.second, crossing.first, locked & all_of_second, allowed, out);
    lock_digits(board, crossing.first, crossing.second, locked & all_of_first, allowed, out);
  }
}

}  // namespace cagepress::logic
