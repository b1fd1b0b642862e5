#pragma once

#include <span>
#include <string>
#include <vector>

#include "graphics/edition/edition.hpp"
#include "graphics/frame/document.hpp"
#include "output/proof/pdf_reader.hpp"
#include "output/proof/read_back.hpp"

namespace cagepress::output {

/// A PDF that has passed its checks, and what they found.
struct Pdf {
  std::string bytes{};
  int pages = 0;
  int puzzles_read = 0;
  int answers_read = 0;
  Length smallest_type{};  ///< 0 if there is no type.
  Length thinnest_line{};  ///< 0 if there are no lines.
};

/// Holds `bytes` to the printer's rules, and reads `expected` back at `grids`, which has a list for each page. Of
/// `document` it takes the purpose, size and length, and never a page. Throws Error (unmet) with what is wrong.
Pdf check_pdf(std::string bytes, const std::vector<std::vector<GridPlace>>& grids, const frame::Document& document,
              const edition::Edition& edition, std::span<const Expected> expected, FontsRead* fonts = nullptr);

}  // namespace cagepress::output
