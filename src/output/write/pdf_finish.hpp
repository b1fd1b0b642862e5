#pragma once

#include <string>

#include "graphics/edition/edition.hpp"
#include "graphics/frame/document.hpp"
#include "output/write/painter.hpp"

class QPDF;

namespace cagepress::output {

/// Turns Cairo's PDF into one for a press. Greys become black ink alone, and other colours CMYK where the printer
/// wants that. Transparency groups go; trim boxes, metadata and the marks of PDF/X come; nothing depends on the clock.
std::string finished_pdf(const std::string& draft, const Painter& painter, const frame::Document& document,
                         const edition::Edition& edition);

/// The same bytes on every run.
std::string bytes_of(QPDF& pdf, const std::string& version);

}  // namespace cagepress::output
