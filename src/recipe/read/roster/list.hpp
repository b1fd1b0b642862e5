#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "recipe/read/roster/rows.hpp"
#include "recipe/read/roster/strays.hpp"

/// A roster of one column. Each of these throws Error, naming `file`, at a row that seems to have more.
namespace cagepress::recipe::roster {

/// The lines of text after `header_line`. A line is one name, even "Lee, Sam".
std::vector<Entry> list_in_text(std::string_view text, int header_line, const std::string& file,
                                yaml::Mistakes& mistakes);

std::vector<Entry> list_in_sheet(Rows rows, const std::string& file);

}  // namespace cagepress::recipe::roster
