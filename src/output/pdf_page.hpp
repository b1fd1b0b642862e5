#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "output/pdf_fonts.hpp"
#include "output/pdf_writer.hpp"
#include "output/script.hpp"

namespace cagepress::output {

/// What pages refer to, by name. Names come from content, so that pages written at once agree on them.
struct Resources {
  std::map<std::string, UsedFont> fonts{};
  std::map<std::string, std::shared_ptr<const frame::Image>> images{};

  void add(const Resources& more);
};

struct PdfPage {
  std::string packed{};  ///< Its content stream, deflated.
  Resources resources{};
  std::vector<GridPlace> grids{};
};

PdfPage write_page(const frame::Frame& page, Extent trim, Length bleed, Inking inking);

}  // namespace cagepress::output
