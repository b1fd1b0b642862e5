#include "pages/layout/packer.hpp"

#include <algorithm>

namespace cagepress::pages {
namespace {

constexpr Length packing_tolerance = points(0.02);

// Some neighbours among the boxes.
struct Row {
  std::size_t first = 0;
  std::size_t end = 0;
  int taken = 0;  // Columns.
  int page = 0;
  Length top{};
  Length bottom{};
};

std::vector<Row> rows_of(std::span<const GridBox> boxes, const Packing& packing) {
  std::vector<Row> rows;
  for (std::size_t index = 0; index < boxes.size(); ++index) {
    const GridBox& box = boxes[index];
    if (rows.empty()) {
      rows.push_back({.top = packing.first_top});
    } else if (box.columns != boxes[index - 1].columns || rows.back().taken + box.span > box.columns) {
      rows.push_back({index, index, 0, rows.back().page, rows.back().bottom + packing.gaps.height});
    }
    if (const Row row = rows.back();
        row.top > Length{} && row.top + box.size.height > packing.room.height + packing_tolerance) {
      if (row.taken == 0) rows.pop_back();
      rows.push_back({index, index, 0, row.page + 1});
    }
    Row& row = rows.back();
    ++row.end;
    row.taken += box.span;
    row.bottom = std::max(row.bottom, row.top + box.size.height);
  }
  return rows;
}

// Shares the space at the foot of each page but the last among its gaps.
void spread(std::vector<Row>& rows, const Packing& packing) {
  for (std::size_t first = 0, last = 0; last + 1 < rows.size(); ++last) {
    if (rows[last + 1].page == rows[first].page) continue;
    const Length spare = (packing.room.height - rows[last].bottom) / std::max(1.0, static_cast<double>(last - first));
    const Length extra = std::clamp(spare, Length{}, packing.stretch.height);
    for (std::size_t row = first; row <= last; ++row) rows[row].top += extra * static_cast<double>(row - first);
    first = last + 1;
  }
}

}  // namespace

Length share_of(Length whole, int parts, Length gap) { return (whole + gap) / parts - gap; }

int count_that_fit(Length whole, Length part, Length gap) {
  return std::max(1, static_cast<int>((whole + gap) / (part + gap)));
}

std::optional<Table> best_table(int slots, Extent room, Extent gaps, double slack,
                                const std::function<std::optional<double>(const Table&)>& rate) {
  std::optional<Table> best;
  double best_rating = 0;
  for (int columns = 1; columns <= slots; ++columns) {
    const int rows = (slots + columns - 1) / columns;
    const Table table{
        columns, rows, {share_of(room.width, columns, gaps.width), share_of(room.height, rows, gaps.height)}};
    const std::optional<double> rating = (columns - 1) * rows < slots ? rate(table) : std::nullopt;
    const bool fuller = best && columns * rows < best->columns * best->rows;
    if (!rating || (best && *rating <= best_rating * (fuller ? 1 - slack : 1 + slack))) continue;
    best = table;
    best_rating = *rating;
  }
  return best;
}

std::vector<GridSpot> pack(std::span<const GridBox> boxes, const Packing& packing) {
  std::vector<Row> rows = rows_of(boxes, packing);
  spread(rows, packing);
  std::vector<GridSpot> spots;
  for (const Row& row : rows) {
    const GridBox& model = boxes[row.first];
    const int gaps = model.columns - 1;
    const Length spare = packing.room.width - model.size.width * model.columns - packing.gaps.width * gaps;
    const Length extra = gaps > 0 ? std::min(packing.stretch.width, spare / gaps) : Length{};
    const Length pitch = model.size.width + packing.gaps.width + extra;
    const Length left = packing.centred ? (spare - extra * gaps) / 2 : Length{};
    double column = packing.centred ? (model.columns - row.taken) / 2.0 : 0;
    for (const GridBox& box : boxes.subspan(row.first, row.end - row.first)) {
      spots.push_back({row.page, {left + pitch * column, row.top}});
      column += box.span;
    }
  }
  return spots;
}

}  // namespace cagepress::pages
