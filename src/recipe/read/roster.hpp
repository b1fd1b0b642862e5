#pragma once

#include <string>
#include <vector>

namespace cagepress::recipe {

/// One pupil of a roster. A column that is missing or blank is empty.
struct RosterRow {
  std::string name{};
  std::string kind{};
  std::string size{};
  std::string level{};
  int line = 0;
};

/// Reads a list of names, one a line, or a CSV as a spreadsheet saves it, in any usual encoding. Throws Error, naming
/// `file`, if it holds no pupil, leaves a quotation open, or has several columns and no header that says which is
/// the name.
std::vector<RosterRow> parse_roster(std::string bytes, const std::string& file);

}  // namespace cagepress::recipe
