#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "puzzles/logic/geometry.hpp"
#include "puzzles/model/step.hpp"

namespace cagepress::logic {

/// A cell lost candidates, or took its digit.
struct Change {
  std::uint16_t cell = 0;
  Digits before{};
  bool placed = false;
};

/// A puzzle being solved. Its log of changes tells each technique where to look again, and undoes a what-if.
class Board {
 public:
  /// What a cage's cells imply. `mask` and `houses` are empty in Kakuro.
  struct Footprint {
    Cells mask{};
    Houses houses{};
    bool distinct = true;  ///< No two of its cells may hold one digit.
    /// Equal for cages with the same clue and the same cells kept apart; 0 where that does not fit in a number.
    std::uint64_t signature = 0;
  };

  /// The digits that a house can put in at least one cell, and in at least two.
  struct Spread {
    Digits once{};
    Digits twice{};
  };

  Board() = default;
  explicit Board(const Puzzle& puzzle, const Grid& entries = {}) { load(puzzle, entries); }

  /// Places the givens and entries, and logs every cell as newly placed. The puzzle must outlive the board.
  void load(const Puzzle& puzzle, const Grid& entries = {});

  const Puzzle& puzzle() const { return *puzzle_; }
  const Geometry& geometry() const { return *geometry_; }
  bool has_houses() const { return side_ != 0; }
  /// Whether it has houses and is at most 9×9, so that `Cells` holds its cells. Cages and signs come only with such.
  bool is_small() const { return small_; }
  Digits all_digits() const { return all_digits_; }
  int cage_count() const { return static_cast<int>(footprints_.size()); }
  const Cage& cage(int index) const { return puzzle_->cages[index]; }
  const Footprint& footprint(int cage) const { return footprints_[cage]; }
  /// A cell's cage, or its two runs; -1 where it has fewer.
  const std::array<std::int16_t, 2>& cages_at(Cell cell) const { return cages_at_[cell]; }
  /// Whether there are at most 64 cages, none with more than nine cells.
  bool is_compact() const { return compact_; }
  /// For each cell, the marks of its cage or of its signs. For a compact board with houses.
  const std::uint64_t* clue_marks() const { return clue_marks_.data(); }
  /// The cells that signs put this one above, or below, directly or along a chain. For a board with signs.
  Cells passed_by(Cell cell, bool is_above) const { return passed_[cell][is_above ? 1 : 0]; }
  /// The cells that pass two or more in that way.
  Cells chain_ends(bool is_above) const { return chain_ends_[is_above ? 1 : 0]; }
  /// The other cells that may not repeat this one's digit. For a small board.
  Cells seen_from(Cell cell) const {
    const Cells in_houses = geometry_->around[cell].mask;
    const int index = cages_at_[cell][0];
    return repeats_ || index < 0 ? in_houses : in_houses | (footprints_[index].mask - Cells::of(cell));
  }
  /// The same for any board with houses.
  WideCells wide_seen_from(Cell cell) const { return small_ ? WideCells(seen_from(cell)) : geometry_->peers[cell]; }

  const Position& position() const { return position_; }
  Digits at(Cell cell) const { return position_.candidates[cell]; }
  Digit placed(Cell cell) const { return position_.placed[cell]; }
  bool is_open(Cell cell) const { return placed(cell) == 0; }
  int open_count() const { return open_count_; }
  /// For a small board.
  Cells open() const { return open_; }
  /// For any board with houses.
  WideCells wide_open() const { return small_ ? WideCells(open_) : wide_open_; }
  Digits unplaced(int house) const { return all_digits_ - placed_in_[house]; }
  [[gnu::flatten]] Spread spread(int house) const {
    Spread spread;
    for_each_cell(house, [&](Cell cell) {
      spread.twice |= spread.once & at(cell);
      spread.once |= at(cell);
    });
    return spread;
  }
  /// For a digit that the house can put in exactly one cell.
  [[gnu::flatten]] Cell only_home(int house, Digit digit) const {
    Cell home = 0;
    for_each_cell(house, [&](Cell cell) { home += static_cast<int>(at(cell).has(digit)) * cell; });
    return home;
  }
  /// The open cells that may hold each digit, from 1 at index 0. For a small board.
  std::array<Cells, largest_side> homes() const;
  /// The digits that placed digits alone rule out of a cell.
  Digits excluded(Cell cell) const;
  /// Whether the starting digits repeat where they may not, or a cage is too long to avoid it.
  bool clashes() const { return clashes_; }

  /// Puts a candidate in an open cell, and takes it from the cells that may not repeat it.
  void place(Cell cell, Digit digit);
  void remove(Cell cell, Digits digits) {
    const Digits before = at(cell);
    // Always written and seldom kept: a branch here would be mispredicted half the time.
    log_[time_] = {static_cast<std::uint16_t>(cell), before, false};
    time_ += static_cast<int>(before.meets(digits));
    position_.candidates[cell] = before - digits;
  }

  /// The number of changes so far.
  int time() const { return time_; }
  std::span<const Change> changes_since(int time) const { return {log_.data() + time, log_.data() + time_}; }
  /// Takes back every change since a `time()` after loading.
  void undo(int time);

  /// Calls `visit` for a house's cells. Unrolled for the usual size, since looking for hidden singles is much of every
  /// solve.
  template <class Visit>
  void for_each_cell(int house, Visit visit) const {
    const Cell* const cells = geometry_->houses[house].cells.data();
    if (side_ == largest_side) {
      [&]<int... At>(std::integer_sequence<int, At...>) { (visit(cells[At]), ...); }
      (std::make_integer_sequence<int, largest_side>{});
    } else {
      for (int at = 0; at < side_; ++at) visit(cells[at]);
    }
  }

  /// Calls `visit` for the cells that may not repeat this one's digit; for some, twice.
  template <class Visit>
  void for_each_peer(Cell cell, Visit visit) const {
    if (has_houses()) {
      for (const Cell peer : geometry_->peers[cell]) visit(peer);
    }
    if (repeats_) return;
    for (const int index : cages_at_[cell]) {
      if (index < 0) break;
      for (const Cell peer : cage(index).cells) {
        if (peer != cell) visit(peer);
      }
    }
  }

 private:
  void load_cages();
  void load_signs();
  void load_digits(const Grid& entries);
  void load_white_cells();
  void mark_placed(Cell cell, Digit digit);
  std::uint64_t signature_of(const Cage& cage, bool distinct) const;

  const Puzzle* puzzle_ = nullptr;
  std::shared_ptr<const Geometry> geometry_;
  int side_ = 0;
  bool small_ = false;
  Digits all_digits_;
  bool repeats_ = false;  ///< Whether cages may repeat a digit.
  std::vector<Footprint> footprints_;
  std::vector<std::array<std::int16_t, 2>> cages_at_;
  std::vector<std::uint64_t> clue_marks_;
  bool compact_ = true;
  std::vector<std::array<Cells, 2>> passed_;
  std::array<Cells, 2> chain_ends_{};

  Position position_;
  std::array<Digits, most_houses> placed_in_{};
  WideCells wide_open_;  ///< Unless the board is small. The next three are only if it is.
  Cells open_;
  /// For each digit, the cells that see it placed; and for each placed cell, what that was for its digit before.
  std::array<Cells, largest_side> seeing_{};
  std::array<Cells, most_square_cells> seeing_before_{};
  int open_count_ = 0;
  bool clashes_ = false;
  std::vector<Placement> starting_;  ///< Scratch for loading.
  std::vector<Change> log_;
  int time_ = 0;
};

class KnownSums;

/// What has changed on a board since a technique last looked. Whatever has not changed has nothing new to give it.
class Changes {
 public:
  Changes(const Board& board, int since, KnownSums* sums = nullptr)
      : board_(board), log_(board.changes_since(since)), sums_(sums) {}

  std::span<const Change> log() const { return log_; }
  bool any_placed() const;
  /// Empty in Kakuro.
  Houses houses() const;
  /// For a small board.
  Cells cells() const;
  /// Only for those that were given some, as a ladder's are.
  KnownSums& sums() const { return *sums_; }

  /// Calls `visit` once for each changed cage, in order; with `placements_only`, for those that gained a digit.
  template <class Visit>
  void for_each_cage(bool placements_only, Visit visit) const {
    // Slot 0 stands for "no cage", which saves a branch.
    std::array<std::uint64_t, 2 * largest_kakuro_side + 1> changed;
    const int words = board_.cage_count() / 64 + 1;
    for (int word = 0; word < words; ++word) changed[word] = 0;
    for (const Change& change : log_) {
      const std::uint64_t counts = change.placed || !placements_only ? 1 : 0;
      for (const int cage : board_.cages_at(change.cell)) changed[(cage + 1) >> 6] |= counts << ((cage + 1) & 63);
    }
    changed[0] &= ~std::uint64_t{1};
    for (int word = 0; word < words; ++word) {
      for (std::uint64_t left = changed[word]; left != 0; left &= left - 1) {
        visit(64 * word + std::countr_zero(left) - 1);
      }
    }
  }

 private:
  const Board& board_;
  std::span<const Change> log_;
  KnownSums* sums_;
};

}  // namespace cagepress::logic
