#include <array>
#include <cmath>

#include "base/random.hpp"
#include "pages/cover/wrap.hpp"

namespace cagepress::pages::cover {
namespace {

constexpr int shade_count = 4;

// For each cell, one of the shades. Most copy a neighbour's, which gathers them into shapes like cages.
std::vector<int> mosaic(int rows, int columns) {
  Random random(45);
  std::vector<int> shades(rows * columns);
  for (int cell = 0; cell < rows * columns; ++cell) {
    const int choice = random.below(10);
    shades[cell] = random.below(shade_count);
    if (choice < 3 && cell % columns > 0) shades[cell] = shades[cell - 1];
    if (choice >= 7 && cell >= columns) shades[cell] = shades[cell - columns];
  }
  return shades;
}

}  // namespace

void draw_ground(frame::Frame& sheet, const Wrap& wrap) {
  const frame::Box all = wrap.sheet();
  const frame::Colour ground = wrap.colours.background;
  sheet.fill(frame::Path().rectangle(all), ground);
  // The clear parts of a user's art are flattened on to this colour, and would show against a pattern.
  if (wrap.recipe.book().cover->art) return;

  const bool playful = wrap.design() == edition::Design::playful;
  const Length cell = wrap.recipe.paper.width / (wrap.design() == edition::Design::modern ? 6 : playful ? 8 : 12);
  // Cells are counted from the front's corner, so that the front is the same whatever the spine.
  const int before = static_cast<int>(std::ceil((wrap.front().left - all.left) / cell));
  const int columns = before + static_cast<int>(std::ceil((all.right - wrap.front().left) / cell));
  const int rows = 1 + static_cast<int>(std::ceil(all.bottom / cell));
  constexpr int widest = 128;
  const std::vector<int> shades = mosaic(rows, widest);
  std::array<frame::Path, shade_count> paths;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const frame::Point corner{wrap.front().left - all.left + cell * (column - before), cell * (row - 1) - all.top};
      const frame::Box box = frame::box_at(corner, {cell, cell});
      const int shade = shades[row * widest + (columns - 1 - column) % widest];
      paths[shade].rectangle(box.inset(playful ? cell * 0.06 : wrap.unit() * 0.5), playful ? cell * 0.2 : Length{});
    }
  }
  frame::Frame pattern{.width = all.width(), .height = all.height()};
  const bool dark = frame::contrast(ground, frame::white) > 6;
  const bool pale = frame::contrast(ground, frame::white) < 1.25;
  const frame::Colour towards = pale ? wrap.colours.accent : frame::white;
  const double step = playful && !dark && !pale ? 0.085 : dark || pale ? 0.016 : 0.022;
  for (int shade = 0; shade < shade_count; ++shade)
    pattern.fill(std::move(paths[shade]), mixed(ground, towards, step * (shade + 1)));
  sheet.place_clipped(std::move(pattern), {all.left, all.top});
}

}  // namespace cagepress::pages::cover
