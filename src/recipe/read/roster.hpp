#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/files/world.hpp"
#include "base/yaml/document.hpp"

namespace cagepress::recipe {

/// One pupil of a roster.
struct RosterRow {
  using Work = std::map<std::string, std::string>;

  std::string name{};
  Work work{};  ///< Its filled cells, by the recipe's key that their column stands for.
  int line = 0;

  /// Empty if the column is missing or the cell is blank.
  std::string value_of(const std::string& key) const { return work.contains(key) ? work.at(key) : ""; }
};

/// Reads a list of names, one a line, a CSV as a spreadsheet saves it, or an .xlsx workbook. Warns in `mistakes` of the
/// rows that it leaves out and of columns that seem meant to set the work and do not. Throws Error, naming `file`, if
/// it holds no pupil, leaves a quotation open, or has several columns and no header that says which is the name.
std::vector<RosterRow> parse_roster(World& world, std::string bytes, const std::string& file, yaml::Mistakes& mistakes);

}  // namespace cagepress::recipe
