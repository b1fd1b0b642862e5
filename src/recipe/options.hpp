#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "kinds/request.hpp"

namespace cagepress::recipe {

/// The requests for a number of puzzles. Ranges of size and level are spread evenly over them, easiest first.
class Ramp {
 public:
  /// `steps` are the different requests, easiest first; there is at least one.
  explicit Ramp(std::vector<kinds::Request> steps) : steps_(std::move(steps)) {}

  /// The request for puzzle `index` of `count`, from 0. With two puzzles or more, both ends of the ramp occur.
  const kinds::Request& at(std::int64_t index, std::int64_t count) const;
  std::vector<kinds::Request> spread(int count) const;
  const std::vector<kinds::Request>& steps() const { return steps_; }

 private:
  std::vector<kinds::Request> steps_;
};

/// Reads `generate`'s options exactly as a recipe's keys of the same names are read: `kind`, and those of
/// `key_names(in_generate)`, each with its value as typed (`yes` for a bare flag). Throws Error with every mistake: as
/// `unmet` if the request is well formed but out of reach.
Ramp read_options(const std::vector<std::pair<std::string, std::string>>& options);

/// A number as it stands, so that `010` is ten, or else a hash of the words. Throws Error for a number that is
/// negative, not whole or past 64 bits.
std::uint64_t parse_seed(std::string_view text, const Place& place = {});

/// From the system's random source. Short enough to retype, and exact as a JSON number.
std::uint64_t fresh_seed();

}  // namespace cagepress::recipe
