#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "recipe/ramp.hpp"

namespace cagepress::recipe {

/// Reads `generate`'s options exactly as a recipe's keys of the same names are read: `kind`, and those of
/// `key_names(in_generate)`, each with its value as typed (`yes` for a bare flag). Throws Error with every mistake: as
/// `unmet` if the request is well formed but out of reach. `warnings` gets the sizes that are left out.
Ramp read_options(const std::vector<std::pair<std::string, std::string>>& options, std::vector<Diagnostic>& warnings);

/// A number as it stands, so that `010` is ten, or else a hash of the words. Throws Error for a number that is
/// negative, not whole or past 64 bits.
std::uint64_t parse_seed(std::string_view text, const Place& place = {});

/// From the system's random source. Short enough to retype, and exact as a JSON number.
std::uint64_t fresh_seed();

/// An ISBN of 13 or 10 digits as it should be printed: without the word ISBN, and with a plain hyphen wherever the
/// user put a separator. Throws Error at `place` if its length or check digit is wrong.
std::string parse_isbn(std::string_view text, const Place& place = {});
/// An ISBN that `parse_isbn` gave, in its 13-digit form.
std::string isbn_13(const std::string& isbn);

}  // namespace cagepress::recipe
