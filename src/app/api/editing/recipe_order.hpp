#pragma once

#include <cstddef>

#include "app/api/editing/recipe_values.hpp"

namespace cagepress::api::editing {

/// Where a person would put a new entry among those of a map at `home`: titles first, settings near their neighbours in
/// the table of keys, and long values last.
std::size_t place_for(const yaml::Node& entry, const yaml::Node& map, const Home& home);

}  // namespace cagepress::api::editing
