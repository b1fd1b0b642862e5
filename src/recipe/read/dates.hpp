#pragma once

#include <bitset>
#include <optional>
#include <string_view>

#include "base/date.hpp"
#include "cagepress/error.hpp"
#include "recipe/date_range.hpp"

namespace cagepress::recipe {

/// Reads a date as people write it: `2027-01-04`, `2027/1/4`, `4 Jan 2027`, `Monday, January 4th, 2027`, `4.1.2027`,
/// `25/12/2027`, with English, German, French or Spanish names. Throws Error, at `place`, if there is no such day,
/// if a weekday disagrees with it, or if it could mean two days, as `03/04/2027` does.
Date parse_date(std::string_view text, const Place& place = {});

/// `FIRST to LAST`, where FIRST may leave out the year or month that it shares with LAST; one date; or a whole month,
/// `March 2027`, or year. Throws as `parse_date` does, and if the range runs backwards.
DateRange parse_date_range(std::string_view text, const Place& place = {});

/// Bit 0 is Monday.
using Weekdays = std::bitset<7>;

/// `sat`, `Mon to Fri`, `fri-mon`, `sat, sun`, `weekdays`, `weekend` or `daily`.
std::optional<Weekdays> parse_weekdays(std::string_view text);

}  // namespace cagepress::recipe
