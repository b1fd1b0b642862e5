#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "cagepress/puzzle.hpp"
#include "graphics/edition/edition.hpp"
#include "graphics/frame/frame.hpp"

/// Where the parts of an issue go. The puzzles stand in rows, in their order. The rules and the answers take the room
/// that is left: under the rows, beside them all, or beside one. This knows the parts by their sizes alone.
namespace cagepress::pages::column {

/// The height of some words at a width. Nothing if the issue has none.
using HeightAt = std::function<Length(Length width)>;

struct Grids {
  struct One {
    const Puzzle* puzzle = nullptr;
    Length least_cell{};
    Length most_cell = inches(100);  ///< Of an answer.
  };

  std::vector<One> all{};
  Length label{};  ///< The room above each.
};

struct Demands {
  const edition::Edition& edition;
  Length width{};
  Length gap{};
  Length least_measure{};  ///< Of words that stand beside something.
  Grids puzzles{};
  Grids answers{};
  HeightAt head{};
  HeightAt text{};
  HeightAt credit{};
  HeightAt caption{};      ///< Over the answers,
  Length caption_width{};  ///< which are given at least this width.
};

/// A top left corner, and the measure of the words or the cell of the grid that goes there.
struct Spot {
  frame::Point at{};
  Length size{};
};

struct Arrangement {
  Length height{};
  Spot head{};
  Spot text{};
  Spot credit{};
  Spot caption{};
  std::vector<Spot> puzzles{};  ///< Their labels stand above these.
  std::vector<Spot> answers{};
};

/// With puzzles as large as they can be in a space of this height. Unless it is `tight`, the answers stay easy to read
/// as well.
std::optional<Arrangement> arrange_in(const Demands& demands, Length height, bool tight);

/// What the words and answers need under puzzles that fill the width. Nothing if an answer is too wide.
std::optional<Length> foot_needed(const Demands& demands);

/// With puzzles that fill the width, and a foot at least `least_foot` high. Nothing if a grid is too wide.
std::optional<Arrangement> arrange_down(const Demands& demands, Length least_foot);

/// The puzzles and nothing else, ranged left, and no taller than `height` unless they must be. Each fits the width.
Arrangement arrange_alone(const Demands& demands, Length height);

}  // namespace cagepress::pages::column
