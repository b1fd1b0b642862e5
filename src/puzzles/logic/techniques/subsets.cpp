// Naked subsets, hidden subsets and fish are one argument: if n things must each take one of only n places, and no two
// may share, they take them all. The things are a house's cells, its digits, or the lines that need one digit.
#include <array>

#include "puzzles/logic/cite.hpp"
#include "puzzles/logic/techniques/finders.hpp"

namespace cagepress::logic {
namespace {

using Places = std::array<Indices, largest_sudoku_side>;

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

/// Whether a thing with these places can be one of `size` that have only `size` places between them.
bool is_narrow(Indices places, int size) { return static_cast<unsigned>(places.size() - 2) < size - 1U; }

/// Calls `visit(things, places)` for each `size` of the `narrow` things that have only `size` places between them.
template <class Visit>
void for_each_locked_group(const Places& places, Indices narrow, int size, Visit visit) {
  if (narrow.size() >= size) extend_group(places, size, narrow, {}, {}, visit);
}

Digits as_digits(Indices indices) {
  Digits digits;
  for (const int index : indices) digits.add(index + 1);
  return digits;
}

WideCells cells_at(const Geometry::HouseCells& house, Indices positions) {
  WideCells cells;
  for (const int position : positions) cells.add(house.cells[position]);
  return cells;
}

void remove_at(const Board& board, const Geometry::HouseCells& house, Indices positions, Digits digits, Findings& out) {
  for (const int position : positions) out.remove(board, house.cells[position], digits);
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
  const int side = board.geometry().side;
  Places digits_of_cell{};
  unsigned narrow_cells = 0;
  std::array<Digits, Size + 1> more_homes_than{};
  int next = 0;
  board.for_each_cell(index, [&](Cell cell) {
    const Digits digits = board.at(cell) & board.unplaced(index);
    digits_of_cell[next] = Indices::from_bits(digits.bits());
    narrow_cells |= static_cast<unsigned>(is_narrow(digits_of_cell[next], Size)) << next;
    ++next;
    for (int count = Size; count > 0; --count) more_homes_than[count] |= more_homes_than[count - 1] & digits;
    more_homes_than[0] |= digits;
  });
  if (seek_naked) {
    for_each_locked_group(digits_of_cell, Indices::from_bits(narrow_cells), Size,
                          [&](Indices positions, Indices taken) {
                            const Digits digits = as_digits(taken);
                            remove_at(board, house, Indices::below(side) - positions, digits, out);
                            out.conclude(naked, [&](Step& step) {
                              const WideCells cells = cells_at(house, positions);
                              cite(step, house.id);
                              rely_on(step, cells, board.all_digits() - digits);
                              step.facts = Subset{house.id, cells.list(), digits};
                            });
                          });
  }
  const Indices rare = Indices::from_bits((more_homes_than[1] - more_homes_than[Size]).bits());
  if (seek_hidden && rare.size() >= Size) {
    Places cells_of_digit{};
    for (int position = 0; position < side; ++position) {
      for (const int digit : digits_of_cell[position] & rare) cells_of_digit[digit].add(position);
    }
    for_each_locked_group(cells_of_digit, rare, Size, [&](Indices chosen, Indices positions) {
      const Digits digits = as_digits(chosen);
      remove_at(board, house, positions, board.all_digits() - digits, out);
      out.conclude(hidden, [&](Step& step) {
        const WideCells cells = cells_at(house, positions);
        cite(step, house.id);
        rely_on(step, house.wide - cells, digits);
        step.facts = Subset{house.id, cells.list(), digits};
      });
    });
  }
}

constexpr std::array fish_by_size{Technique::hidden_single, Technique::x_wing, Technique::swordfish,
                                  Technique::jellyfish};

/// One digit's homes in one grid: for each row, and for each column, the crossing lines that it has a home in.
struct Homes {
  Places in_rows{};
  Places in_columns{};
};

/// The same for eight digits side by side, which are sorted into their lines at once and with no branch.
class EightHomes {
 public:
  /// For the digits from `first`, in the grid with this first row.
  EightHomes(const Board& board, int first_row, Digit first) : side_(board.geometry().side), first_(first) {
    const Lanes own = Lanes{1, 2, 4, 8, 16, 32, 64, 128} << (first - 1);
    for (int row = 0; row < side_; ++row) {
      const Cell* const cells = board.geometry().houses[first_row + row].cells.data();
      const Lanes wanted = own & static_cast<std::uint16_t>(board.unplaced(first_row + row).bits());
      const Lanes in_row = Lanes{} + static_cast<std::uint16_t>(1U << row);
      Lanes in_column = Lanes{} + 1;
      Lanes columns{};
      for (int column = 0; column < side_; ++column, in_column += in_column) {
        const auto here =
            reinterpret_cast<Lanes>((wanted & static_cast<std::uint16_t>(board.at(cells[column]).bits())) == own);
        columns |= here & in_column;
        in_columns_[column] |= here & in_row;
      }
      in_rows_[row] = columns;
    }
  }

  Homes of(Digit digit) const {
    Homes homes;
    for (int line = 0; line < side_; ++line) {
      homes.in_rows[line] = Indices::from_bits(in_rows_[line][digit - first_]);
      homes.in_columns[line] = Indices::from_bits(in_columns_[line][digit - first_]);
    }
    return homes;
  }

 private:
  using Lanes = std::uint16_t __attribute__((vector_size(16)));

  int side_;
  Digit first_;
  std::array<Lanes, largest_sudoku_side> in_rows_{};
  std::array<Lanes, largest_sudoku_side> in_columns_{};
};

void find_fish_in(const Board& board, Digit digit, const Homes& homes, int first_row, bool in_rows,
                  TechniqueSet allowed, Findings& out) {
  const Geometry& geometry = board.geometry();
  const int side = geometry.side;
  const Geometry::HouseCells* const rows = &geometry.houses[first_row];
  const Geometry::HouseCells* const base_lines = in_rows ? rows : rows + side;
  const Geometry::HouseCells* const cover_lines = in_rows ? rows + side : rows;
  const Places& crossings = in_rows ? homes.in_rows : homes.in_columns;
  int lines = 0;
  for (int line = 0; line < side; ++line) lines += static_cast<int>(!crossings[line].empty());
  for (int size = 2; size <= std::ssize(fish_by_size); ++size) {
    const Technique technique = fish_by_size[size - 1];
    // As with subsets, the other lines make a fish of the other direction with the same effect.
    const int others = lines - size;
    if (!allowed.has(technique) || others < 1 || (others < size && allowed.has(fish_by_size[others - 1]))) continue;
    unsigned narrow = 0;
    for (int line = 0; line < side; ++line) narrow |= static_cast<unsigned>(is_narrow(crossings[line], size)) << line;
    for_each_locked_group(crossings, Indices::from_bits(narrow), size, [&](Indices bases, Indices covers) {
      for (const int row : in_rows ? Indices::below(side) - bases : covers) {
        remove_at(board, rows[row], in_rows ? homes.in_rows[row] & covers : homes.in_rows[row] - bases,
                  Digits::of(digit), out);
      }
      out.conclude(technique, [&](Step& step) {
        Fish facts{.digit = digit};
        WideCells cells;
        WideCells rest;
        for (const int line : bases) {
          facts.base.push_back(base_lines[line].id);
          cells |= cells_at(base_lines[line], crossings[line]);
          rest |= cells_at(base_lines[line], Indices::below(side) - covers);
        }
        for (const int line : covers) facts.cover.push_back(cover_lines[line].id);
        facts.cells = cells.list();
        step.houses = facts.base;
        step.houses.insert(step.houses.end(), facts.cover.begin(), facts.cover.end());
        rely_on(step, rest, Digits::of(digit));
        step.facts = std::move(facts);
      });
    });
  }
}

}  // namespace

template <int Size>
void find_subsets(const Board& board, const Changes& changes, TechniqueSet allowed, Findings& out) {
  board.geometry().for_each_house(changes.houses(),
                                  [&](int house) { find_house_subsets<Size>(board, house, allowed, out); });
}

template Finder find_subsets<2>;
template Finder find_subsets<3>;
template Finder find_subsets<4>;

void find_fish(const Board& board, const Changes& changes, TechniqueSet allowed, Findings& out) {
  Digits changed;
  for (const Change& change : changes.log())
    changed |= change.placed ? change.before : change.before - board.at(change.cell);
  const Geometry& geometry = board.geometry();
  for (const int first_row : geometry.first_rows) {
    for (Digits left = changed; !left.empty();) {
      const Digit first = left.lowest() <= 8 ? 1 : 9;
      const EightHomes eight(board, first_row, first);
      for (const Digit digit : left& Digits::up_to(first + 7)) {
        left.remove(digit);
        out.work += 8;
        const Homes homes = eight.of(digit);
        for (const bool in_rows : {true, false}) find_fish_in(board, digit, homes, first_row, in_rows, allowed, out);
      }
    }
  }
}

}  // namespace cagepress::logic
