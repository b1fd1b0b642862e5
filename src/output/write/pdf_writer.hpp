#pragma once

#include <string>
#include <vector>

#include "graphics/edition/edition.hpp"
#include "graphics/frame/document.hpp"
#include "output/write/painted.hpp"

namespace cagepress::output {

/// Paints the pages with Cairo, and finishes the file for the edition's printer.
WrittenPdf write_pdf(const frame::Document& document, const edition::Edition& edition);

/// Turns Cairo's PDF into one for a press. Greys become black ink alone, and other colours CMYK where the printer
/// wants that. Transparency groups go; trim boxes, metadata and the marks of PDF/X come; nothing depends on the clock.
std::string finished_pdf(const std::string& draft, const Swatches& swatches, const frame::Document& document,
                         const edition::Edition& edition);

}  // namespace cagepress::output
