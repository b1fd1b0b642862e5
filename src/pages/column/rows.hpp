#pragma once

#include <cstdint>
#include <vector>

#include "pages/column/arrange.hpp"

/// Grids in rows, at any size.
namespace cagepress::pages::column {

/// How many grids each row has.
using RowCounts = std::vector<int>;

/// The even ways to put `grids` in `rows` rows: with the longer rows first, and last.
std::vector<RowCounts> even_rows(int grids, int rows);

/// What grids of different sizes have in common.
enum class Alike : std::uint8_t { cell, height, row_width };

/// No cell is under its grid's least, whatever size is asked for.
class Rows {
 public:
  /// As wide as `width`, give or take their borders.
  Rows(const Demands& demands, const Grids& grids, RowCounts counts, Alike alike, Length width);
  /// Each grid as large as `side`; or if they are of one kind, the largest, and the others in step with it.
  Rows(const Demands& demands, const Grids& grids, RowCounts counts, Length side);

  Extent size() const { return size_; }
  /// Of each row, with its labels.
  const std::vector<Extent>& rows() const { return rows_; }
  Length gap_down() const { return gaps_.height; }
  /// The geometric means.
  Length usual_cell() const;
  Length usual_side() const;
  Length least_cell() const;
  /// The share of the rows' area that lies empty under their shorter grids.
  double holes() const;
  /// Of each grid, without its label.
  const std::vector<Extent>& extents() const { return extents_; }
  Length label() const { return grids_->label; }

  /// With `air` more between the rows. Given room `across`, each row is spread a little and centred in that.
  std::vector<Spot> spots(frame::Point corner, Length air = {}, Length across = {}) const;

 private:
  void measure(const edition::Edition& edition);

  const Grids* grids_;
  RowCounts counts_;
  Extent gaps_;
  std::vector<Length> cells_;
  std::vector<Extent> extents_;
  std::vector<Extent> rows_;
  Extent size_;
};

}  // namespace cagepress::pages::column
