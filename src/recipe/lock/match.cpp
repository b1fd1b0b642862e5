#include "recipe/lock/match.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <map>

#include "base/text.hpp"

namespace cagepress::recipe {
namespace {

// What a set and a group can be compared by.
struct Likeness {
  int position = 0;
  std::string name{};
  std::string slots{};     // Each slot's request, in order.
  std::string requests{};  // Each different one, once.
  bool printed = true;     // False for a group that the last build did not print.
};

enum Comparison : std::uint8_t {
  by_name = 1,
  by_slots = 2,
  by_requests = 4,
  by_position = 8,
  if_named = 16,
  or_retired = 32,  // Groups that the last build did not print take part too.
  at_ends = 64,     // Only what comes before the first difference or after the last, as in a diff.
  by_title = by_name | if_named,
};

// The surest likeness first.
std::vector<unsigned> passes_for(Use use) {
  if (use == Use::column) return {by_name | or_retired};
  if (use == Use::worksheets) {
    return {by_name | by_requests,     by_name,     by_title | by_requests | or_retired, by_title | or_retired,
            by_requests | by_position, by_requests, by_name | by_requests | or_retired};
  }
  return {by_name | by_slots | at_ends,
          by_title | by_slots,
          by_title | by_requests,
          by_slots | at_ends,
          by_slots,
          by_requests | by_position,
          by_requests,
          by_title | by_requests | or_retired,
          by_title | or_retired,
          by_position,
          by_requests | or_retired};
}

Likeness likeness_of(std::size_t position, const std::string& name, std::vector<std::string> codes) {
  Likeness likeness{static_cast<int>(position), folded(name), joined(codes, ";")};
  for (std::string& code : codes) code = without_week(code);
  std::ranges::sort(codes);
  codes.erase(std::unique(codes.begin(), codes.end()), codes.end());
  likeness.requests = joined(codes, ";");
  return likeness;
}

Likeness likeness_of(std::size_t position, const LockedGroup& group) {
  const std::vector<const LockedPuzzle*> printed = printed_in(group);
  Likeness likeness =
      likeness_of(position, group.name,
                  printed.empty() ? words_for(group.puzzles, [](const LockedPuzzle& spare) { return spare.request; })
                                  : words_for(printed, [](const LockedPuzzle* locked) { return locked->request; }));
  likeness.printed = !printed.empty();
  return likeness;
}

std::string key_of(const Likeness& likeness, unsigned by) {
  return fmt::format("{}\n{}\n{}\n{}", (by & by_name) != 0 ? likeness.name : "",
                     (by & by_slots) != 0 ? likeness.slots : "", (by & by_requests) != 0 ? likeness.requests : "",
                     (by & by_position) != 0 ? likeness.position : 0);
}

class Matcher {
 public:
  Matcher(Use use, const std::vector<SlotSet>& sets, const Lock& lock)
      : matches_(sets.size(), -1), taken_(lock.groups.size()) {
    for (const SlotSet& set : sets) wanted_.push_back(likeness_of(wanted_.size(), set.name, request_codes(set)));
    for (std::size_t group = 0; group < lock.groups.size(); ++group) {
      if (lock.groups[group].use == use) offered_.push_back(likeness_of(group, lock.groups[group]));
    }
  }

  void pass(unsigned by) {
    std::erase_if(wanted_, [&](const Likeness& set) { return matches_[set.position] >= 0; });
    std::vector<const Likeness*> groups;
    for (const Likeness& group : offered_) {
      if (taken_[group.position] || (!group.printed && (by & or_retired) == 0)) continue;
      if (!group.name.empty() || (by & if_named) == 0) groups.push_back(&group);
    }
    if (!wanted_.empty()) (by & at_ends) != 0 ? match_ends(groups, by) : match_in_order(groups, by);
  }

  const std::vector<int>& matches() const { return matches_; }

 private:
  void match(const Likeness& set, const Likeness& group) {
    matches_[set.position] = group.position;
    taken_[group.position] = true;
  }

  void match_ends(const std::vector<const Likeness*>& groups, unsigned by) {
    std::size_t left = std::min(wanted_.size(), groups.size());
    const auto walk = [&](auto set, auto group) {
      for (; left > 0 && key_of(*set, by) == key_of(**group, by); --left) match(*set++, **group++);
    };
    walk(wanted_.begin(), groups.begin());
    walk(wanted_.rbegin(), groups.rbegin());
  }

  void match_in_order(const std::vector<const Likeness*>& groups, unsigned by) {
    std::multimap<std::string, const Likeness*> waiting;
    for (const Likeness* group : groups) waiting.emplace(key_of(*group, by), group);
    for (const Likeness& set : wanted_) {
      const std::string key = key_of(set, by);
      const auto first = waiting.lower_bound(key);
      if (first == waiting.end() || first->first != key) continue;
      match(set, *first->second);
      waiting.erase(first);
    }
  }

  std::vector<Likeness> wanted_;
  std::vector<Likeness> offered_;
  std::vector<int> matches_;
  std::vector<bool> taken_;
};

}  // namespace

std::vector<int> match_groups(Use use, const std::vector<SlotSet>& sets, const Lock& lock) {
  Matcher matcher(use, sets, lock);
  for (const unsigned by : passes_for(use)) matcher.pass(by);
  return matcher.matches();
}

}  // namespace cagepress::recipe
