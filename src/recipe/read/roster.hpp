#pragma once

#include <string>
#include <vector>

#include "base/files/world.hpp"
#include "base/yaml/document.hpp"

namespace cagepress::recipe {

/// One pupil of a roster. A column that is missing or blank is empty.
struct RosterRow {
  std::string name{};
  std::string kind{};
  std::string size{};
  std::string level{};
  int line = 0;
};

/// Reads a list of names, one a line, a CSV as a spreadsheet saves it, or an .xlsx workbook. Warns in `mistakes` of the
/// rows that it leaves out and of columns that seem meant to set the work and do not. Throws Error, naming `file`, if
/// it holds no pupil, leaves a quotation open, or has several columns and no header that says which is the name.
std::vector<RosterRow> parse_roster(World& world, std::string bytes, const std::string& file, yaml::Mistakes& mistakes);

}  // namespace cagepress::recipe
