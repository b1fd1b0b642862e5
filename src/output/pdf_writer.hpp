#pragma once

#include <string>
#include <vector>

#include "edition/edition.hpp"
#include "frame/document.hpp"
#include "frame/geometry.hpp"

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

WrittenPdf write_pdf(const frame::Document& document, const edition::Edition& edition);

/// The paper beyond the trim on each side of the document's pages.
Length bleed_of(const frame::Document& document, const edition::Printer& printer);

}  // namespace cagepress::output
