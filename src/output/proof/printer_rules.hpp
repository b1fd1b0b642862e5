#pragma once

#include <vector>

#include "graphics/edition/edition.hpp"
#include "graphics/frame/document.hpp"
#include "output/proof/pdf_reader.hpp"

namespace cagepress::output {

/// How page `index` breaks the rules of the edition and its printer: type, lines, inks and margins.
std::vector<Diagnostic> page_faults(const PageMarks& marks, int index, const frame::Document& document,
                                    const edition::Edition& edition);

/// How the file as a whole breaks them. `blank` has an element for each page.
std::vector<Diagnostic> file_faults(const FileFacts& facts, const std::vector<bool>& blank,
                                    const frame::Document& document, const edition::Printer& printer);

}  // namespace cagepress::output
