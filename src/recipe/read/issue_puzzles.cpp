#include "recipe/read/issue_puzzles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"

namespace cagepress::recipe {
namespace {

bool describes_puzzle(const Key& key) { return key.by_weekday; }

}  // namespace

IssuePuzzles::IssuePuzzles(Reading& reading, Weekdays days) : reading_(reading) {
  const yaml::Node& root = reading.root;
  for (int day = 0; day < week; ++day) {
    usual_[day] = on_weekday({}, root, day, describes_puzzle, reading.mistakes);
    if (days[day]) week_[day] = items_in(value_on(root.find("puzzles"), day, reading.mistakes), usual_[day], root, day);
  }
  for (int day = 0; day < week; ++day) {
    for (Item& item : week_[day]) {
      for (int other = 0; other < week; ++other) {
        if (other == day || std::ranges::count(week_[other], item.keys, &Item::keys) == 0) continue;
        ++item.alike;
        if (other < day) ++item.earlier;
      }
      read_ramp(item);
    }
  }
}

// With no list, one puzzle.
std::vector<IssuePuzzles::Item> IssuePuzzles::items_in(const yaml::Node* list, const PuzzleKeys& usual,
                                                       const yaml::Node& owner, int weekday) {
  if (list == nullptr) return {{usual, &owner}};
  const std::vector<const yaml::Node*> nodes = yaml::items_of(*list);
  if (nodes.empty() || parse_number(trimmed(list->text))) {
    reading_.mistakes.add(*list, "`puzzles` needs a list, with an item for each puzzle of an issue",
                          "write `puzzles: [{size: 4, level: easy}, {size: 6, level: hard}]`, or `[sudoku, kakuro]`");
    return {};
  }
  if (std::ssize(nodes) > limits::puzzles_in_issue) {
    reading_.mistakes.add(*list, too_many_for_issue(std::ssize(nodes)), "give the others a recipe of their own");
    return {};
  }
  std::vector<Item> items;
  for (const yaml::Node* node : nodes) {
    if (node->is_text()) {
      items.emplace_back(Item{usual, node}).keys.set("kind", node);
    } else if (reading_.check_keys(*node, in_issue) && days_with_puzzles(*node, reading_.mistakes)[weekday]) {
      items.push_back({on_weekday(usual, *node, weekday, describes_puzzle, reading_.mistakes), node});
    }
  }
  return items;
}

// A range climbs through the days that share it, so that a date's puzzle never depends on how long the run is. A day
// that has a range to itself climbs it week by week.
void IssuePuzzles::read_ramp(Item& item) {
  item.ramp = reading_.requests.read(item.keys, *item.owner);
  if (!item.ramp || item.alike == 1) return;
  const std::vector<Request> requests = item.ramp->spread(item.alike);
  Ramp steady(1, 1, [&](int, int) { return requests[item.earlier]; });
  steady.listed_sizes = std::move(item.ramp->listed_sizes);
  item.ramp = std::move(steady);
}

std::vector<Request> IssuePuzzles::requests_on(Date date, const yaml::Node* special) {
  const int day = date.weekday();
  std::vector<Item> own;
  if (special != nullptr) {
    const auto overridden = [&](const PuzzleKeys& keys) {
      return on_weekday(keys, *special, day, describes_puzzle, reading_.mistakes);
    };
    const yaml::Node* list = value_on(special->find("puzzles"), day, reading_.mistakes);
    if (list == nullptr) {
      own = has_issue(day)
                ? week_[day]
                : items_in(value_on(reading_.root.find("puzzles"), day, reading_.mistakes), usual_[day], *special, day);
      for (Item& item : own) item.keys = overridden(item.keys);
    }
    if (own.empty()) own = items_in(list, overridden(usual_[day]), *special, day);
    for (Item& item : own) read_ramp(item);
  }
  const Date a_monday = *Date::of(2001, 1, 1);
  std::vector<Request> requests;
  for (const Item& item : special != nullptr ? own : week_[day]) {
    if (item.ramp) requests.push_back(item.ramp->at((date - a_monday - day) / week));
  }
  return requests;
}

void IssuePuzzles::warn_of_unused_sizes(const std::vector<Request>& used) const {
  for (const std::vector<Item>& items : week_) {
    for (const Item& item : items) {
      if (!item.ramp || used.empty()) continue;
      reading_.requests.warn_of_unused_sizes(*item.ramp, used,
                                             "give it a weekday, as in `size: {mon to fri: 6, sat: 9}`");
    }
  }
}

std::string too_many_for_issue(std::int64_t puzzles) {
  return fmt::format("{} puzzles are past the limit of {} in one issue", puzzles, limits::puzzles_in_issue);
}

}  // namespace cagepress::recipe
