#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/length.hpp"

namespace cagepress::edition {

struct Paper {
  std::string_view id;
  Extent size;
};

/// The papers that have names, for `list papers`.
std::span<const Paper> named_papers();

/// Reads `a4`, `US Letter`, `a4 landscape`, `6x9in`, `6 x 9 in`, `6" × 9"` or `148x210mm`. Without a unit, sides of
/// up to 20 are inches and sides from 50 are millimetres. Nothing if it is no paper, or a side is outside 1 to 50 in.
std::optional<Extent> parse_paper(std::string_view text);

/// As a recipe would spell it: `a4`, `6x9in`, `150x200mm`.
std::string paper_name(Extent size);

/// Whether two sizes agree to within the rounding of printers' tables.
bool same_paper(Extent one, Extent other);

}  // namespace cagepress::edition
