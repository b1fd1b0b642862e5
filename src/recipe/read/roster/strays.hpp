#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "recipe/read/roster.hpp"

/// What stands among a roster's names and is not a pupil.
namespace cagepress::recipe::roster {

/// A row that may be a pupil.
struct Entry {
  RosterRow pupil{};
  bool stray = false;     ///< Its place in the table already shows that it is not.
  bool apart = false;     ///< Its place hints so: above a gap at the top of a list, or thin at the foot of a table.
  bool had_note = false;  ///< One was taken out of the name.
};

/// Whether text is the heading of something other than names: "Username", "Date of birth".
bool heads_other_data(std::string_view text);

/// Whether a cell in a column of roles says that this is a teacher or a parent.
bool is_adult_role(std::string_view role);

/// The pupils among the entries, without titles, totals, test students and data. Warnings name the others,
/// and the names that were shortened or are in doubt.
std::vector<RosterRow> without_strays(std::vector<Entry> entries, const std::string& file, yaml::Mistakes& mistakes);

}  // namespace cagepress::recipe::roster
