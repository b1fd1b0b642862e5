#pragma once

#include <string>

/// The text of a new recipe, from one of the gallery's.
namespace cagepress::api {

/// A starting point as it suits today: with this year, with next month for a column and, if `letter`, with the US
/// sizes in place of A4 and A5.
std::string made_current(const std::string& text, bool letter);

/// With a seed that nobody else has.
std::string reseeded(const std::string& text);

}  // namespace cagepress::api
