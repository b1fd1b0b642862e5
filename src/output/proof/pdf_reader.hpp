#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "output/proof/marks.hpp"

namespace cagepress::output {

/// What a PDF is, apart from what its pages show.
struct FileFacts {
  int pages = 0;
  Extent trim{};  ///< Of every page.
  Length bleed{};
  bool transparency = false;
  bool annotations = false;
  bool bookmarks = false;
  bool metadata = false;
  std::vector<std::string> pdfx_lacks{};  ///< What PDF/X-1a asks for that it does not have.
};

/// Fonts by the bytes that they were read from, so that each is opened once however many files hold it.
using FontsRead = std::map<std::string, std::shared_ptr<const EmbeddedFont>>;

/// Opens `bytes` afresh with qpdf, and the fonts within them with FreeType, and shows each
/// page to `look`, on several threads. Throws Error if the file is damaged or a font is not embedded.
FileFacts read_pdf(std::string_view bytes, const std::function<void(int page, const PageMarks& marks)>& look,
                   FontsRead* fonts = nullptr);

}  // namespace cagepress::output
