#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "cagepress/puzzle.hpp"
#include "puzzles/search/digit_sets.hpp"
#include "puzzles/search/square/cell_set.hpp"

/// Sums and products over cells that may repeat a digit. Each `narrow` keeps every digit that could be right, refuses
/// every wrong filling, and returns false if nothing fits.
namespace cagepress::search {

/// One way to fill a cage: each cell's digit as a mask, nine bits to a cell.
using Filling = std::uint64_t;

/// Every filling of a cage with no repeat among `peers`, which go by cell, or nothing if there are too many to list.
std::optional<std::vector<Filling>> list_fillings(const Cage& cage, int side, std::span<const CellSet> peers);

/// Moves the fillings that fit the cells to the front, and returns how many do.
int narrow_by_fillings(std::span<Filling> fillings, std::span<Mask> cells);

/// The first `added` cells, less the others, make `total`.
bool narrow_by_total(std::span<Mask> cells, int added, std::int64_t total);

/// For a cage of three cells or more whose fillings cannot be listed.
bool narrow_by_bounds(std::span<Mask> cells, Operation operation, std::int64_t target);

}  // namespace cagepress::search
