#pragma once

#include <cstdint>
#include <list>
#include <mutex>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "cagepress/puzzle.hpp"
#include "puzzles/model/traits.hpp"

// The one listing of houses. A puzzle here must have a size and boxes that are well formed. What is returned by
// reference lasts as long as the program, and costs only a look-up.
namespace cagepress {

/// A row, column or box: cells that hold every digit once.
struct House {
  enum class Shape : std::uint8_t { row, column, box };
  Shape shape = Shape::row;
  int index = 0;  ///< From 0; boxes in reading order.

  bool operator==(const House&) const = default;
};

/// Rows, then columns, then boxes. Kakuro has none.
const std::vector<House>& houses_of(const Puzzle& puzzle);
/// In reading order.
const std::vector<Cell>& cells_of(const Puzzle& puzzle, House house);
/// Its position in `houses_of`.
int house_number(const Puzzle& puzzle, House house);
/// Those that hold a cell, in the order of `houses_of`.
std::span<const House> houses_at(const Puzzle& puzzle, Cell cell);
/// As in JSON and messages: "row 3".
std::string id_of(House house);

/// Whether two different cells must hold different digits: they share a house, or a cage or run that may not repeat a
/// digit.
bool are_peers(const Puzzle& puzzle, Cell one, Cell other);
/// The other cells that must differ from this one, each once: house by house, then cage by cage.
std::vector<Cell> peers_at(const Puzzle& puzzle, Cell cell);

/// All that decides a puzzle's houses. Every cache and fast path is keyed on the whole of it.
struct HouseLayout {
  int side = 0;      ///< 0 if there are no houses.
  int box_rows = 0;  ///< 0 if there are no boxes.

  bool operator==(const HouseLayout&) const = default;
};

inline constexpr HouseLayout classic_layout{9, 3};

inline HouseLayout house_layout(const Puzzle& puzzle) {
  return {has_lines(puzzle.kind) ? puzzle.rows : 0, has_boxes(puzzle.kind) ? puzzle.box_rows : 0};
}

/// `Table(puzzle)`, built once for each layout and shared between threads. It must depend on the houses alone.
template <class Table>
const Table& shared_by_layout(const Puzzle& puzzle) {
  using Entry = std::pair<HouseLayout, Table>;
  thread_local const Entry* last = nullptr;
  const HouseLayout layout = house_layout(puzzle);
  if (last != nullptr && last->first == layout) return last->second;
  static std::mutex mutex;
  static std::list<Entry> entries;
  const std::scoped_lock guard(mutex);
  auto entry = entries.begin();
  while (entry != entries.end() && entry->first != layout) ++entry;
  last = entry != entries.end() ? &*entry : &entries.emplace_back(layout, Table(puzzle));
  return last->second;
}

}  // namespace cagepress
