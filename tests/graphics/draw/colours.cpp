#include <algorithm>
#include <numeric>

#include "graphics/draw/grid.hpp"
#include "support/catch.hpp"
#include "support/random_grids.hpp"
#include "support/world.hpp"

namespace cagepress::graphics {
namespace {

TEST_CASE("no cage has the tint of one beside it") {
  for (const std::string& theme : edition::theme_ids()) {
    edition::Edition edition = testing::bundled_edition(theme, "en", "kdp");
    edition.ink = edition::Ink::colour;
    edition.theme.colours.cages.resize(edition::fewest_tints);
    for (int trial = 0; trial < 20; ++trial) {
      const Puzzle puzzle = testing::random_grid(trial % 2 == 0 ? Kind::killer : Kind::calcudoku, 9, trial).puzzle;
      const std::vector<int> cages = cage_map(puzzle);
      const std::vector<frame::Colour> tints = palette_of(puzzle, edition).cells;
      int wrong = 0;
      for (Cell cell = 0; cell < cell_count(puzzle); ++cell) {
        for (const Cell other : {column_of(puzzle, cell) > 0 ? cell - 1 : -1, cell - puzzle.cols}) {
          if (other >= 0 && (cages[cell] == cages[other]) != (tints[cell] == tints[other])) ++wrong;
        }
      }
      CHECK(wrong == 0);
    }
  }
}

TEST_CASE("colours become inks as on a press, within its limit") {
  CHECK(frame::inks_of(frame::white) == frame::Inks{});
  CHECK(frame::inks_of(frame::tint(0.4)) == frame::Inks{0, 0, 0, 40});
  // A press's magenta is redder than a screen's, so blue takes less of it than of cyan.
  const frame::Inks blue = frame::inks_of({0, 0, 255});
  CHECK(blue[0] > 90);
  CHECK(blue[1] < 85);
  CHECK(frame::inks_of(*frame::parse_colour("#c9ebfb"))[3] == 0);

  std::string pixels;
  for (int rgb = 0; rgb < 4096; ++rgb) {
    for (const int shift : {8, 4, 0}) pixels += static_cast<char>((rgb >> shift & 15) * 17);
  }
  const std::string inks = frame::inks_of_pixels(pixels);
  REQUIRE(inks.size() == 4 * 4096);
  int most = 0;
  for (auto at = inks.begin(); at != inks.end(); at += 4)
    most = std::max(most, std::accumulate(at, at + 4, 0, [](int sum, unsigned char ink) { return sum + ink; }));
  CHECK(most <= frame::ink_limit * 255 / 100);
  CHECK(most > 2 * 255);
}

}  // namespace
}  // namespace cagepress::graphics
