#pragma once

#include <string>
#include <string_view>

/// What a teacher types beside a name, in the same cell.
namespace cagepress::recipe::roster {

/// Whether text holds what no name does: a date, a long number, an address, a label, several columns, or a word for a
/// child's health or needs.
bool is_data(std::string_view text);

/// Without what stands in brackets or after a dash, if that is data, a code or words in lower case. "Sam (B)" and
/// "Robert (Bob) Lee" are kept whole.
std::string without_note(std::string_view cell);

/// Whether anything stands in brackets or after a dash.
bool has_aside(std::string_view name);

/// Not counting the one before "Jr.".
int commas_in(std::string_view name);

}  // namespace cagepress::recipe::roster
