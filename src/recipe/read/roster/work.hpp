#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "recipe/read/roster.hpp"
#include "recipe/read/roster/header.hpp"

namespace cagepress::recipe::roster {

/// The columns that set each pupil's kind, size and level.
class WorkColumns {
 public:
  /// A heading with other meanings counts only if its column suits: "Niveau" may be a year, and "Größe" a height.
  WorkColumns(const Header& header, const Row& headings, Rows body);

  /// A pupil with no name yet. A kind or level in one of the bundled languages is given by its id.
  RosterRow work_in(const Row& row) const;

  /// Warns of each other column that looks as if it should set the work.
  void warn_of_unused(const std::string& file, yaml::Mistakes& mistakes) const;

 private:
  bool suits(Holds holds, std::size_t column) const;
  std::optional<std::string> advice_on(std::size_t column) const;

  const Row& headings_;
  Rows body_;
  std::map<Holds, std::size_t> columns_;  // Those in use. The pupils' own is among them, since "Kind" may head it.
};

}  // namespace cagepress::recipe::roster
