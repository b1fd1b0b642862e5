#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "recipe/read/dates.hpp"
#include "recipe/read/phrases.hpp"
#include "recipe/read/reading.hpp"

namespace cagepress::recipe {
namespace {

bool is_year(std::string_view word) { return word.size() == 4 && parse_number(word); }

// Of the last date, if it is a range.
bool has_year(std::string_view text) {
  return is_year(split(text, ' ').back()) || is_year(split(split(text, ' ').back(), '-').front());
}

// The commas in "Friday, March 26, 2027" also separate a list's items, so put such pieces back together.
std::vector<yaml::Node> date_items(const yaml::Node& node, yaml::Mistakes& mistakes) {
  std::vector<yaml::Node> items;
  bool after_weekday = false;
  for (yaml::Node& item : comma_items(node, mistakes)) {
    const std::string_view first_word = split(item.text, ' ').front();
    const bool year = is_year(first_word) && !items.empty() && !has_year(items.back().text);
    const bool weekday = parse_weekdays(split(item.text, ' ').back()).has_value();
    if (year || after_weekday) {
      items.back().text += ", " + item.text;
    } else {
      items.push_back(std::move(item));
    }
    after_weekday = weekday;
  }
  return items;
}

}  // namespace

std::vector<DateRange> read_date_ranges(const yaml::Node& node, yaml::Mistakes& mistakes) {
  std::vector<DateRange> ranges;
  for (const yaml::Node& item : date_items(node, mistakes)) {
    if (parse_weekdays(item.text)) {
      mistakes.add(item, fmt::format("{} takes dates, not weekdays", yaml::cited(node.key)),
                   "choose the weekdays with `days`, as in `days: mon to sat`");
      continue;
    }
    try {
      ranges.push_back(parse_date_range(item.text, item.place()));
    } catch (const Error& error) {
      mistakes.add(error);
    }
  }
  std::sort(ranges.begin(), ranges.end(), [](DateRange a, DateRange b) { return a.first < b.first; });
  std::vector<DateRange> apart;
  for (const DateRange range : ranges) {
    if (apart.empty() || apart.back().last < range.first) apart.push_back(range);
    apart.back().last = std::max(apart.back().last, range.last);
  }
  return apart;
}

}  // namespace cagepress::recipe
