// Naked subsets, hidden subsets and fish are one argument: if n things must each take one of only n places, and no two
// may share, they take them all. The things are a house's cells, its digits, or the lines that need one digit.
#include <algorithm>

#include "puzzles/logic/cite.hpp"
#include "puzzles/logic/techniques/finders.hpp"

namespace cagepress::logic {
namespace {

using Places = std::array<Indices, largest_side>;

template <class Visit>
void extend_group(const Places& places, int size, Indices left, Indices group, Indices taken, Visit& visit) {
  if (group.size() == size) {
    if (taken.size() == size) visit(group, taken);
    return;
  }
  for (const int thing : left) {
    if (group.size() + left.size() < size) return;
    left = left - Indices::of(thing);
    const Indices more = taken | places[thing];
    if (more.size() <= size) extend_group(places, size, left, group | Indices::of(thing), more, visit);
  }
}

/// Calls `visit(things, places)` for each `size` things that have only `size` places between them.
template <class Visit>
void for_each_locked_group(const Places& places, int size, Visit visit) {
  unsigned narrow = 0;
  for (int thing = 0; thing < largest_side; ++thing) {
    narrow |= static_cast<unsigned>(places[thing].size() > 1 && places[thing].size() <= size) << thing;
  }
  extend_group(places, size, Indices::from_bits(narrow), {}, {}, visit);
}

Digits as_digits(Indices indices) {
  Digits digits;
  for (const int index : indices) digits.add(index + 1);
  return digits;
}

Cells cells_at(const Geometry::HouseCells& house, Indices positions) {
  Cells cells;
  for (const int position : positions) cells.add(house.cells[position]);
  return cells;
}

/// The naked and hidden techniques for each size of subset, from 1.
constexpr std::array naked_by_size{Technique::naked_single, Technique::naked_pair, Technique::naked_triple,
                                   Technique::naked_quad};
constexpr std::array hidden_by_size{Technique::hidden_single, Technique::hidden_pair, Technique::hidden_triple,
                                    Technique::hidden_quad};

template <int Size>
void find_house_subsets(const Board& board, int index, TechniqueSet allowed, Findings& out) {
  const Technique naked = naked_by_size[Size - 1];
  const Technique hidden = hidden_by_size[Size - 1];
  // The other open cells of a naked subset's house make a hidden one with the same effect, and the reverse.
  // The smaller of the two is the one to tell.
  const int others = board.unplaced(index).size() - Size;
  if (others < 1) return;
  const bool seek_naked = allowed.has(naked) && (others >= Size || !allowed.has(hidden_by_size[others - 1]));
  const bool seek_hidden = allowed.has(hidden) && (others >= Size || !allowed.has(naked_by_size[others - 1]));
  if (!seek_naked && !seek_hidden) return;

  out.work += 4;
  const Geometry::HouseCells& house = board.geometry().houses[index];
  Places digits_of_cell{};
  int narrow_cells = 0;
  std::array<Digits, Size + 1> more_homes_than{};
  for (int position = 0; position < std::ssize(house.cells); ++position) {
    const Digits digits = board.at(house.cells[position]) & board.unplaced(index);
    digits_of_cell[position] = Indices::from_bits(digits.bits());
    narrow_cells += static_cast<int>(digits.size() > 1 && digits.size() <= Size);
    for (int count = Size; count > 0; --count) more_homes_than[count] |= more_homes_than[count - 1] & digits;
    more_homes_than[0] |= digits;
  }
  if (seek_naked && narrow_cells >= Size) {
    for_each_locked_group(digits_of_cell, Size, [&](Indices positions, Indices taken) {
      const Cells cells = cells_at(house, positions);
      const Digits digits = as_digits(taken);
      out.remove(board, house.mask - cells, digits);
      out.conclude(naked, [&](Step& step) {
        cite(step, house.id);
        rely_on(step, cells, board.all_digits() - digits);
        step.facts = Subset{house.id, cells.list(), digits};
      });
    });
  }
  const Digits rare = more_homes_than[1] - more_homes_than[Size];
  if (seek_hidden && rare.size() >= Size) {
    Places cells_of_digit{};
    for (const Digit digit : rare) {
      unsigned homes = 0;
      for (int position = 0; position < largest_side; ++position) {
        homes |= static_cast<unsigned>(digits_of_cell[position].has(digit - 1)) << position;
      }
      cells_of_digit[digit - 1] = Indices::from_bits(homes);
    }
    for_each_locked_group(cells_of_digit, Size, [&](Indices chosen, Indices positions) {
      const Cells cells = cells_at(house, positions);
      const Digits digits = as_digits(chosen);
      out.remove(board, cells, board.all_digits() - digits);
      out.conclude(hidden, [&](Step& step) {
        cite(step, house.id);
        rely_on(step, house.mask - cells, digits);
        step.facts = Subset{house.id, cells.list(), digits};
      });
    });
  }
}

constexpr std::array fish_by_size{Technique::hidden_single, Technique::x_wing, Technique::swordfish,
                                  Technique::jellyfish};

/// The base lines are the houses from `first_base` on: all rows, or all columns.
void find_fish_in(const Board& board, Digit digit, Cells homes, int first_base, TechniqueSet allowed, Findings& out) {
  const Geometry& geometry = board.geometry();
  const int first_cover = geometry.side - first_base;
  Places crossings{};
  for (const Cell cell : homes) {
    const int row = geometry.around[cell].houses.lowest();
    const int column = cell - row * geometry.side;
    crossings[first_base == 0 ? row : column].add(first_base == 0 ? column : row);
  }
  const auto lines =
      static_cast<int>(std::count_if(crossings.begin(), crossings.end(), [](Indices line) { return !line.empty(); }));
  for (int size = 2; size <= std::ssize(fish_by_size); ++size) {
    const Technique technique = fish_by_size[size - 1];
    // As with subsets, the other lines make a fish of the other direction with the same effect.
    const int others = lines - size;
    if (!allowed.has(technique) || others < 1 || (others < size && allowed.has(fish_by_size[others - 1]))) continue;
    for_each_locked_group(crossings, size, [&](Indices bases, Indices covers) {
      Cells base;
      Cells cover;
      for (const int line : bases) base |= geometry.houses[first_base + line].mask;
      for (const int line : covers) cover |= geometry.houses[first_cover + line].mask;
      out.remove(board, (cover - base) & homes, Digits::of(digit));
      out.conclude(technique, [&](Step& step) {
        Fish facts{.digit = digit, .cells = (base & homes).list()};
        for (const int line : bases) facts.base.push_back(geometry.houses[first_base + line].id);
        for (const int line : covers) facts.cover.push_back(geometry.houses[first_cover + line].id);
        step.houses = facts.base;
        step.houses.insert(step.houses.end(), facts.cover.begin(), facts.cover.end());
        rely_on(step, base - cover, Digits::of(digit));
        step.facts = std::move(facts);
      });
    });
  }
}

}  // namespace

template <int Size>
void find_subsets(const Board& board, const Changes& changes, TechniqueSet allowed, Findings& out) {
  for (const int house : changes.houses()) find_house_subsets<Size>(board, house, allowed, out);
}

template Finder find_subsets<2>;
template Finder find_subsets<3>;
template Finder find_subsets<4>;

void find_fish(const Board& board, const Changes& changes, TechniqueSet allowed, Findings& out) {
  Digits changed;
  for (const Change& change : changes.log())
    changed |= change.placed ? change.before : change.before - board.at(change.cell);
  const std::array<Cells, largest_side> homes = board.homes();
  for (const Digit digit : changed) {
    out.work += 8;
    find_fish_in(board, digit, homes[digit - 1], 0, allowed, out);
    find_fish_in(board, digit, homes[digit - 1], board.geometry().side, allowed, out);
  }
}

}  // namespace cagepress::logic
