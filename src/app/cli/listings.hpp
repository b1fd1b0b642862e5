#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "puzzles/model/names.hpp"
#include "puzzles/notation/json.hpp"

namespace cagepress::cli {

/// One answer of `list`, for a person and for a program.
struct Listing {
  std::vector<std::vector<std::string>> rows{};  ///< The first holds the headings.
  std::string footnote{};
  std::vector<notation::JsonLine> json{};  ///< Each has an `id`.
};

struct Topic {
  std::string_view name;
  Listing (*list)(std::span<const Kind> kinds);
};

std::span<const Topic> topics();

}  // namespace cagepress::cli
