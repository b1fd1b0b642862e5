// Naked subsets, hidden subsets and fish are one argument: if n things must each take one of only n places, and no two
// may share, they take them all. The things are a house's cells, its digits, or the lines that need one digit.
#include "logic/cite.hpp"
#include "logic/techniques/finders.hpp"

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
    left = left - Indices::of(thing);
    const Indices more = taken | places[thing];
    if (more.size() <= size) extend_group(places, size, left, group | Indices::of(thing), more, visit);
  }
}

/// Calls `visit(things, places)` for each `size` things that have only `size` places between them.
template <class Visit>
void for_each_locked_group(const Places& places, int size, Visit visit) {
  Indices narrow;
  int open = 0;
  for (int thing = 0; thing < largest_side; ++thing) {
    open += static_cast<int>(!places[thing].empty());
    if (places[thing].size() > 1 && places[thing].size() <= size) narrow.add(thing);
  }
  if (narrow.size() >= size && open > size) extend_group(places, size, narrow, {}, {}, visit);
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

void find_house_subsets(const Board& board, const Geometry::HouseCells& house, int size, TechniqueSet allowed,
                        Findings& out) {
  using enum Technique;
  const Technique naked = std::array{naked_pair, naked_triple, naked_quad}[size - 2];
  const Technique hidden = std::array{hidden_pair, hidden_triple, hidden_quad}[size - 2];
  Places digits_of_cell{};
  Places cells_of_digit{};
  for (int position = 0; position < std::ssize(house.cells); ++position) {
    const Cell cell = house.cells[position];
    if (!board.is_open(cell)) continue;
    digits_of_cell[position] = Indices::from_bits(board.at(cell).bits());
    for (const Digit digit : board.at(cell)) cells_of_digit[digit - 1].add(position);
  }
  if (allowed.has(naked)) {
    for_each_locked_group(digits_of_cell, size, [&](Indices positions, Indices taken) {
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
  if (allowed.has(hidden)) {
    for_each_locked_group(cells_of_digit, size, [&](Indices chosen, Indices positions) {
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

/// The base lines are the houses from `first_base` on: all rows, or all columns.
void find_fish_in(const Board& board, Digit digit, Cells homes, int first_base, TechniqueSet allowed, Findings& out) {
  const Geometry& geometry = board.geometry();
  const int first_cover = geometry.side - first_base;
  Places crossings{};
  for (const Cell cell : homes) {
    const int row = geometry.around[cell].houses.front();
    const int column = cell - row * geometry.side;
    crossings[first_base == 0 ? row : column].add(first_base == 0 ? column : row);
  }
  int size = 1;
  for (const Technique technique : {Technique::x_wing, Technique::swordfish, Technique::jellyfish}) {
    ++size;
    if (!allowed.has(technique)) continue;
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
  for (const int house : changes.houses()) {
    if (board.unplaced(house).size() <= Size) continue;
    out.work += 4;
    find_house_subsets(board, board.geometry().houses[house], Size, allowed, out);
  }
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
