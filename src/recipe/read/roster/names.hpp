#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "recipe/read/roster/header.hpp"

namespace cagepress::recipe::roster {

/// The columns that make up each pupil's name, in the order in which they are printed.
class NameColumns {
 public:
  /// `body` is the rows under the header, which settle what an unclear heading means.
  NameColumns(const Header& header, const Row& headings, Rows body);

  /// Without any note beside it. Empty if the row has none.
  std::string name_in(const Row& row) const;
  bool has_note(const Row& row) const;
  /// Whether these columns mostly hold names, and not those of the `other` columns.
  bool names_others_than(const NameColumns& other, Rows body) const;
  /// Whether a row holds headings where its name should be.
  bool is_header(const Row& row) const;
  bool has_line_break(const Row& row) const;
  std::size_t leftmost() const;

 private:
  std::vector<Heading> parts_;
  std::vector<Heading> spare_;  // For a row in which those are blank.
};

}  // namespace cagepress::recipe::roster
