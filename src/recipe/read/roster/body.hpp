#pragma once

#include <string>
#include <vector>

#include "recipe/read/roster/header.hpp"
#include "recipe/read/roster/strays.hpp"

namespace cagepress::recipe::roster {

/// The rows under a header, each with its name and its work. `ragged` rows were typed as text, where a stray
/// separator shifts the cells after it. Errors and warnings go to `mistakes`.
std::vector<Entry> entries_under(const Header& header, Rows rows, bool ragged, const std::string& file,
                                 yaml::Mistakes& mistakes);

}  // namespace cagepress::recipe::roster
