#pragma once

#include <string>
#include <vector>

#include "cagepress/puzzle.hpp"
#include "graphics/edition/printer.hpp"
#include "graphics/frame/document.hpp"
#include "graphics/frame/geometry.hpp"

/// What passes between the writers and the proof-reader.
namespace cagepress::output {

/// Where read-back is to look for a grid.
struct GridPlace {
  frame::GridTag tag{};
  frame::Matrix to_page{};  ///< From the corner of its first cell to the corner of the trim.
};

/// A PDF that has not been checked yet.
struct WrittenPdf {
  std::string bytes{};
  std::vector<std::vector<GridPlace>> grids{};  ///< For each page, in the order of placing.
};

/// A verified puzzle, or its answer, that a page must show.
struct Expected {
  const Puzzle* puzzle = nullptr;
  const Grid* solution = nullptr;  ///< Null for the puzzle itself.
  int page = 0;                    ///< From 0.
  int number = 0;                  ///< For messages.
};

/// A PDF that has passed its checks, and what they found.
struct Pdf {
  std::string bytes{};
  int pages = 0;
  int puzzles_read = 0;
  int answers_read = 0;
  Length smallest_type{};  ///< 0 if there is no type.
  Length thinnest_line{};  ///< 0 if there are no lines.
};

/// The paper beyond the trim on each side of the document's pages.
inline Length bleed_of(const frame::Document& document, const edition::Printer& printer) {
  return std::max(document.bleed, document.purpose == frame::Purpose::book ? printer.bleed : Length{});
}

}  // namespace cagepress::output
