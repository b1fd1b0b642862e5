// What can be generated at each size. The entries were found by trying: each is the smallest size at which the
// generator keeps finding puzzles, so a smaller one may exist where it says none.
#include <algorithm>
#include <array>

#include "puzzles/model/request.hpp"

namespace cagepress {
namespace {

Level highest_level(Kind kind, Size size) {
  if (kind == Kind::kakuro) return Level::fiendish;
  if (kind == Kind::calcudoku) return size.rows == 3 ? Level::expert : Level::fiendish;
  if (size.rows == 4) return Level::easy;
  return kind == Kind::sudoku && size.rows == 6 ? Level::expert : Level::fiendish;
}

struct SmallestSides {
  Technique technique;
  std::array<int, 3> sides;  ///< Calcudoku, Killer, Sudoku.
};

constexpr int no_side = 99;

// A triple is needed only where the rest of its house is more than a quad, so from 8×8; and a quad at 9×9.
constexpr auto smallest_sides = [] {
  using enum Technique;
  // clang-format off
  return std::to_array<SmallestSides>({
      {naked_single,    {4,       6,       6}},
      {hidden_single,   {3,       4,       6}},
      {combinations,    {3,       4,       no_side}},
      {innies,          {no_side, 6,       no_side}},
      {outies,          {no_side, 6,       no_side}},
      {line_total,      {4,       no_side, no_side}},
      {line_product,    {4,       no_side, no_side}},
      {sharing,         {4,       6,       no_side}},
      {pointing,        {no_side, 6,       9}},
      {claiming,        {no_side, 6,       9}},
      {naked_pair,      {5,       6,       9}},
      {hidden_pair,     {5,       6,       9}},
      {cage_pointing,   {4,       6,       no_side}},
      {cage_claiming,   {4,       6,       no_side}},
      {hidden_cage,     {4,       6,       no_side}},
      {naked_triple,    {8,       9,       9}},
      {hidden_triple,   {8,       9,       9}},
      {naked_quad,      {9,       9,       9}},
      {hidden_quad,     {9,       9,       9}},
      {difference,      {4,       6,       no_side}},
      {wipe_out,        {4,       9,       no_side}},
      {possible_totals, {5,       9,       no_side}},
      {x_wing,          {6,       9,       9}},
      {swordfish,       {6,       no_side, 9}},
      {jellyfish,       {8,       no_side, 9}},
      {xy_wing,         {6,       9,       6}},
      {xyz_wing,        {no_side, 9,       9}},
      {short_what_if,   {4,       6,       6}},
      {long_what_if,    {5,       9,       9}},
      {deep_what_if,    {6,       9,       no_side}},
  });
  // clang-format on
}();

bool can_be_needed(Technique technique, Kind kind, Size size) {
  // Each Kakuro technique is what one level adds to the last.
  if (kind == Kind::kakuro) return true;
  const int column = kind == Kind::calcudoku ? 0 : kind == Kind::killer ? 1 : 2;
  return std::any_of(smallest_sides.begin(), smallest_sides.end(), [&](const SmallestSides& row) {
    return row.technique == technique && row.sides[column] <= size.rows;
  });
}

}  // namespace

std::vector<Level> levels_within_reach(Kind kind, Size size) {
  std::vector<Level> levels;
  for (const Level level : levels_of(kind)) {
    if (level <= highest_level(kind, size)) levels.push_back(level);
  }
  return levels;
}

std::vector<Technique> teachable(Kind kind, Size size) {
  std::vector<Technique> techniques;
  for (const Technique technique : techniques_of(kind)) {
    if (can_be_needed(technique, kind, size)) techniques.push_back(technique);
  }
  return techniques;
}

}  // namespace cagepress
