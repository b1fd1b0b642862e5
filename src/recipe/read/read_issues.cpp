#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "recipe/read/dates.hpp"
#include "recipe/read/phrases.hpp"
#include "recipe/read/reading.hpp"

namespace cagepress::recipe {
namespace {

constexpr int week = 7;
constexpr std::array<std::string_view, week> day_ids{"mon", "tue", "wed", "thu", "fri", "sat", "sun"};

std::string day_list(Weekdays days) {
  std::vector<std::string> names;
  for (int day = 0; day < week; ++day) {
    if (days[day]) names.emplace_back(day_ids[day]);
  }
  return listed(names, "and");
}

std::optional<Weekdays> weekdays_at(std::string_view text, const Place& place, yaml::Mistakes& mistakes) {
  const std::optional<Weekdays> days = parse_weekdays(text);
  if (!days) {
    mistakes.add({fmt::format("{} is not a weekday", yaml::cited(text)),
                  "write mon, tue, wed, thu, fri, sat or sun, or a range such as `mon to fri`", place});
  }
  return days;
}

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

// In order and apart.
std::vector<DateRange> read_ranges(Reading& reading, const yaml::Node& node) {
  std::vector<DateRange> ranges;
  for (const yaml::Node& item : date_items(node, reading.mistakes)) {
    if (parse_weekdays(item.text)) {
      reading.mistakes.add(item, fmt::format("{} takes dates, not weekdays", yaml::cited(node.key)),
                           "choose the weekdays with `days`, as in `days: mon to sat`");
    } else {
      reading.attempt([&] { ranges.push_back(parse_date_range(item.text, item.place())); });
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

bool covered(const std::vector<DateRange>& ranges, Date date) {
  const auto range = std::partition_point(ranges.begin(), ranges.end(), [&](DateRange one) { return one.last < date; });
  return range != ranges.end() && range->first <= date;
}

Weekdays read_days(Reading& reading, Date first) {
  const yaml::Node* node = reading.root.find("days");
  if (node == nullptr) return Weekdays().set();
  Weekdays days;
  for (const yaml::Node& item : comma_items(*node, reading.mistakes)) {
    if (folded(item.text) == "weekly") {
      days.set(first.weekday());
    } else {
      days |= weekdays_at(item.text, item.place(), reading.mistakes).value_or(Weekdays());
    }
  }
  return days;
}

// Gives each weekday its value from a map such as `{mon to fri: easy, sat: hard}`. Returns the days that it names.
Weekdays share_out(const yaml::Node& map, std::string_view key, std::array<PuzzleKeys, week>& keys,
                   yaml::Mistakes& mistakes) {
  for (PuzzleKeys& of_day : keys) of_day.set(key, nullptr);
  Weekdays named;
  Weekdays waiting;  // In `{sat, sun: hard}`, YAML sees a `sat` with no value.
  for (const yaml::Node& child : map.children) {
    const Weekdays days = weekdays_at(child.key, child.key_place(), mistakes).value_or(Weekdays());
    if ((days & named).any()) {
      mistakes.add({fmt::format("`{}` is given twice for {}", key, day_list(days & named)), "name each day once",
                    child.key_place()});
    }
    named |= days;
    waiting |= days;
    const bool joined =
        child.is_empty() && &child != &map.children.back() && (&child + 1)->key_place().line == child.key_place().line;
    if (joined) continue;
    for (int day = 0; day < week; ++day) {
      if (waiting[day]) keys[day].set(key, &child);
    }
    waiting.reset();
  }
  return named;
}

// Fills `keys`, and removes from `days` those that have no kind, size or level.
void read_week(Reading& reading, std::array<PuzzleKeys, week>& keys, Weekdays& days) {
  keys.fill(PuzzleKeys().overridden_by(reading.root));
  std::vector<std::pair<const yaml::Node*, Weekdays>> calendars;
  Weekdays wanted = reading.root.find("days") != nullptr ? days : Weekdays();
  for (const yaml::Node& child : reading.root.children) {
    const Key* key = find_key(child.key, in_column);
    if (key == nullptr || !key->by_weekday || !child.is_map()) continue;
    const Weekdays named = share_out(child, key->name, keys, reading.mistakes);
    if (key->name != "kind" && key->name != "size" && key->name != "level") continue;
    calendars.emplace_back(&child, named);
    wanted |= named & days;
  }
  for (const auto& [node, named] : calendars) {
    days &= named;
    if ((wanted & ~named).none()) continue;
    reading.mistakes.warn(
        *node,
        fmt::format("{} leaves out {}, so there is no issue then", yaml::cited(node->key), day_list(wanted & ~named)),
        "name the same days everywhere");
  }
}

// A range climbs through the days that share it, so that a date's puzzle never depends on how long the run is. A day
// that has a range to itself climbs it week by week.
std::array<std::optional<Ramp>, week> ramps_of_week(Reading& reading, const std::array<PuzzleKeys, week>& keys,
                                                    Weekdays days) {
  std::array<std::optional<Ramp>, week> ramps;
  for (int day = 0; day < week; ++day) {
    if (!days[day]) continue;
    int alike = 0;
    int earlier = 0;
    for (int other = 0; other < week; ++other) {
      if (!days[other] || keys[other] != keys[day]) continue;
      ++alike;
      if (other < day) ++earlier;
    }
    std::optional<Ramp> ramp = reading.requests.read(keys[day], reading.root);
    if (ramp && alike > 1) {
      const std::vector<Request> requests = ramp->spread(alike);
      Ramp steady(1, 1, [&](int, int) { return requests[earlier]; });
      steady.listed_sizes = std::move(ramp->listed_sizes);
      ramp = std::move(steady);
    }
    ramps[day] = std::move(ramp);
  }
  return ramps;
}

void read_width(Reading& reading) {
  const yaml::Node* node = reading.root.find("width");
  if (node == nullptr) return;
  Length& width = reading.product<Column>().width;
  width = yaml::length_of(*node, reading.mistakes).value_or(width);
  if (width > inches(24)) {
    reading.mistakes.add(*node, "this is wider than the limit of 24in", "check its unit: 19p6 is 82.6mm");
  }
}

}  // namespace

void read_issues(Reading& reading) {
  Column& column = reading.product<Column>();
  read_width(reading);
  const int before = reading.mistakes.count();
  const yaml::Node& node = *reading.root.find("dates");
  const std::vector<DateRange> ranges = read_ranges(reading, node);
  const yaml::Node* skip = reading.root.find("skip");
  const bool skips = skip != nullptr && !yaml::items_of(*skip).empty();
  const std::vector<DateRange> skipped = skips ? read_ranges(reading, *skip) : std::vector<DateRange>();
  if (!ranges.empty()) {
    column.first_date = ranges.front().first;
    column.last_date = ranges.back().last;
  }
  Weekdays days = read_days(reading, column.first_date);
  std::array<PuzzleKeys, week> keys;
  read_week(reading, keys, days);
  const std::array<std::optional<Ramp>, week> ramps = ramps_of_week(reading, keys, days);
  if (reading.mistakes.count() > before) return;

  const Date a_monday = *Date::of(2001, 1, 1);
  for (const DateRange range : ranges) {
    for (Date date = range.first; date <= range.last; date = date + 1) {
      const std::optional<Ramp>& ramp = ramps[date.weekday()];
      if (!ramp || covered(skipped, date)) continue;
      if (!reading.admit(1, node)) return;
      column.issues.push_back({date, ramp->at((date - a_monday - date.weekday()) / week)});
    }
  }
  for (Date date = column.first_date + -366; date < column.first_date; date = date + 1) {
    if (covered(skipped, date)) {
      column.skipped.push_back(date);
    } else if (ramps[date.weekday()]) {
      column.eve = date;
    }
  }
  std::vector<Request> used(column.issues.size());
  std::ranges::transform(column.issues, used.begin(), &Issue::request);
  for (const std::optional<Ramp>& ramp : ramps) {
    if (ramp && !used.empty())
      reading.requests.warn_of_unused_sizes(*ramp, used, "give it a weekday, as in `size: {mon to fri: 6, sat: 9}`");
  }
  if (column.issues.empty()) {
    reading.mistakes.add(node, "none of these dates has an issue",
                         "each is skipped, or falls on a weekday that `days`, `kind`, `size` or `level` leaves out");
  }
}

std::vector<DateRange> read_date_ranges(Reading& reading, const yaml::Node& node) { return read_ranges(reading, node); }

}  // namespace cagepress::recipe
