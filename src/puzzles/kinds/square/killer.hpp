#pragma once

#include <optional>
#include <span>

#include "puzzles/kinds/aim.hpp"
#include "puzzles/kinds/square/tiling.hpp"
#include "puzzles/logic/regions.hpp"

namespace cagepress::kinds::square {

/// A fill cut into cages with no repeated digit. No change alters the number of cages or of givens.
class KillerDraft {
 public:
  KillerDraft(const Request& request, Random& random);
  /// With these cages, which no change touches. Nothing if the other cells could not be cut into cages.
  static std::optional<KillerDraft> around(std::span<const Cells> cages, const Fill& fill, const Request& request,
                                           Random& random);

  const Fill& fill() const { return fill_; }
  bool change(Cell cell, Random& random);
  int blemish() const;
  Cells flaws() const { return missing_openings_ == 0 ? Cells{} : tiling_.all(); }
  void write(Puzzle& puzzle) const;

 private:
  /// Every cell is in a cage of its own.
  KillerDraft(const Fill& fill, const Request& request);

  Cells opposite(Cells cells) const;
  Cells with_twins(Cells cells) const;
  bool can_be_cage(Cells cells) const;
  void draw(Cells cage);

  bool plant_door(Random& random);
  bool give(Cell cell);
  bool tile(Interval cages, int triples, Random& random);
  void add_lone_cell(Cell cell, Cells lone, Random& random);
  bool join_to_neighbour(Cell cell, Random& random);
  Cells find_trades() const;
  bool change_freely(Cell cell, Random& random);
  bool move_cell(Cell cell, Cell neighbour);
  bool split_again(Cell cell, Cell neighbour, Random& random);
  bool change_digits(Cell cell, Random& random);
  void count_openings();

  Fill fill_;
  const logic::Regions* regions_ = nullptr;
  Tiling tiling_;
  Cells givens_;
  Cells door_;    ///< The cages that make the way in or a planted pattern, which no change touches.
  Cells trades_;  ///< Where two digits could trade places for a second answer. No change makes them more.
  Repertoire allowed_;
  bool symmetric_;
  bool small_sums_;  ///< Every sum is under twice the side.
  int largest_cage_;
  int opening_cells_;  ///< The most innies or outies in an opening; 0 if none is asked for.
  int missing_openings_ = 0;
};

}  // namespace cagepress::kinds::square
