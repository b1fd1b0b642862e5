#pragma once

#include <string>

#include "base/yaml/document.hpp"

namespace cagepress::recipe {

/// `yaml::parse` for a recipe, whose keys tell where a comma or a colon is part of the user's words.
yaml::Node parse_keys(const std::string& bytes, const std::string& file, yaml::Mistakes& mistakes);

/// The same for the value of one key, in brackets.
yaml::Node parse_value(const std::string& key, const std::string& value, const std::string& where,
                       yaml::Mistakes& mistakes);

/// Gives a cover's `colors` the table's spelling.
void respell_colours(yaml::Node& root);

}  // namespace cagepress::recipe
