#pragma once

#include <string>
#include <vector>

#include "edition/edition.hpp"
#include "frame/document.hpp"
#include "output/painted.hpp"

namespace cagepress::output {

/// A PDF that has not been checked yet.
struct WrittenPdf {
  std::string bytes{};
  std::vector<std::vector<GridPlace>> grids{};  ///< For each page, in the order of placing.
};

/// Paints the pages with Cairo, and finishes the file for the edition's printer.
WrittenPdf write_pdf(const frame::Document& document, const edition::Edition& edition);

/// The paper beyond the trim on each side of the document's pages.
Length bleed_of(const frame::Document& document, const edition::Printer& printer);

/// Turns Cairo's PDF into one for a press. Greys become black ink alone, and other colours CMYK where the printer
/// wants that. Transparency groups go; trim boxes, metadata and the marks of PDF/X come; nothing depends on the clock.
std::string finished_pdf(const std::string& draft, const Swatches& swatches, const frame::Document& document,
                         const edition::Edition& edition);

}  // namespace cagepress::output
