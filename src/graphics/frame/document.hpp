#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "graphics/frame/frame.hpp"

namespace cagepress::frame {

/// Which of a printer's rules apply. All four keep to its smallest type and thinnest line.
enum class Purpose : std::uint8_t {
  book,    ///< Bound pages: margins, gutter, page count and blank runs.
  sheets,  ///< Loose pages: margins.
  image,   ///< Cropped to its content.
  cover,   ///< Always in colour.
};

struct Bookmark {
  std::string title{};
  int page = 0;   ///< From 0.
  int depth = 0;  ///< 1 nests under the last bookmark of depth 0.
};

/// Pages of one size, made on demand so that a long book is never in memory at once.
struct Document {
  Purpose purpose = Purpose::book;
  Extent trim{};
  /// Paper beyond the trim on all four sides. A page's origin is the corner of the trim, so ink bleeds at negative
  /// positions. For a book, output adds the bleed that its printer asks for.
  Length bleed{};
  std::string title{};
  std::string author{};
  std::string description{};  ///< For those who cannot see an SVG.
  std::vector<Bookmark> bookmarks{};
  bool in_colour = false;    ///< A cover is, whatever this says.
  bool transparent = false;  ///< An SVG, PNG or EPS has no white behind what the page paints. A PDF never has.
  int page_count = 0;
  /// Page `index`, from 0, which is a right-hand page. Called from several threads at once, and perhaps more than
  /// once for a page, so it must own or outlive what it reads and change nothing.
  std::function<Frame(int index)> page{};
};

/// A document whose only page is `frame`, trimmed to its extent.
Document single_page(Frame frame, Purpose purpose, std::string title);

}  // namespace cagepress::frame
