#pragma once

#include <string>

#include "output/proof/check.hpp"

namespace cagepress::output {

/// A checked PDF imposed for folding: two trimmed pages on each side of a sheet, in the order of a saddle stitch, with
/// blank pages at the end to make a multiple of four.
std::string booklet_of(const Pdf& book);

}  // namespace cagepress::output
