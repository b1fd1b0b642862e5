#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/yaml/document.hpp"
#include "puzzles/model/request.hpp"

// The value of each puzzle key by itself. What is wrong in one goes to `mistakes`, and a null node is a key not set.
namespace cagepress::recipe {

using Ends = std::pair<std::string, std::string>;
/// The ends of a range as they are typed, or a single value twice.
Ends ends_of(const yaml::Node& item);
void report_backwards(const yaml::Node& item, const Ends& ends, yaml::Mistakes& mistakes);

/// Smallest first. Those that are not within a range also go to `listed`.
std::vector<Size> read_sizes(Family family, const yaml::Node* node, std::vector<std::pair<Size, Place>>& listed,
                             yaml::Mistakes& mistakes);
/// Easiest first; none if the key is not set.
std::vector<Level> read_levels(Kind kind, const yaml::Node* node, yaml::Mistakes& mistakes);
std::optional<Technique> read_teach(Family family, const yaml::Node* node, yaml::Mistakes& mistakes);
std::vector<Operation> read_operations(const yaml::Node& node, yaml::Mistakes& mistakes);
/// Whether it asks for symmetric puzzles.
bool read_symmetry(const yaml::Node& node, yaml::Mistakes& mistakes);

/// A whole number from 1 to 10, also as a spreadsheet or a page writes it: `3.0`, `3/10`, `3 of 10`.
std::optional<int> parse_difficulty(std::string_view text);

/// What a value of `difficulty` asks for.
struct AskedDifficulties {
  std::set<int> all{};
  std::set<int> listed{};  ///< Those that are named one by one, and not just within a range.
};

/// Reads a number, a range, a list of them or `none`, and reports anything else.
AskedDifficulties read_difficulties(const yaml::Node& node, yaml::Mistakes& mistakes);

}  // namespace cagepress::recipe
