#pragma once

#include "output/write/pdf.hpp"
#include "output/write/pdf_writer.hpp"

namespace cagepress::output {

/// The second half of `make_pdf`. Of `document` it takes the purpose, size and length; what the pages show it takes
/// from the bytes alone.
Pdf check_pdf(WrittenPdf written, const frame::Document& document, const edition::Edition& edition,
              std::span<const Expected> expected);

}  // namespace cagepress::output
