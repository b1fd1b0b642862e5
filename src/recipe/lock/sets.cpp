#include "recipe/lock/sets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"

namespace cagepress::recipe {
namespace {

// Makes ids that need no quotes in a shell, and differ even where names do not.
class SetIds {
 public:
  std::string for_name(std::string_view name) {
    std::string plain;
    for (const char c : lower_case(name)) {
      const bool kept = (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || (c & 0x80) != 0;
      if (kept || (c != '\'' && !plain.empty() && !plain.ends_with('-'))) plain += kept ? c : '-';
    }
    if (plain.ends_with('-')) plain.pop_back();
    if (plain.empty()) plain = "pupil";
    std::string id = plain;
    while (!taken_.insert(id).second) id = fmt::format("{}-{}", plain, ++repeats_[plain] + 1);
    return id;
  }

 private:
  std::set<std::string> taken_;
  std::map<std::string, int> repeats_;
};

std::vector<SlotSet> pupil_sets(const Recipe& recipe) {
  std::vector<SlotSet> sets;
  std::map<std::string, std::size_t> by_work;
  SetIds ids;
  for (int index = 0; index < static_cast<int>(recipe.worksheets().pupils.size()); ++index) {
    const Pupil& pupil = recipe.worksheets().pupils[index];
    if (!recipe.worksheets().same_sheet) {
      const std::string id = ids.for_name(pupil.name.empty() ? std::to_string(index + 1) : pupil.name);
      sets.push_back({id, pupil.name, pupil.requests, {index}, pupil.place});
      continue;
    }
    std::string work;
    for (const Request& request : pupil.requests) work += request_code(request) + ";";
    const auto [known, fresh] = by_work.emplace(work, sets.size());
    if (fresh) sets.push_back({ids.for_name("all"), "", pupil.requests, {}, pupil.place});
    sets[known->second].groups.push_back(index);
  }
  return sets;
}

// What a set and a group can be compared by.
struct Likeness {
  std::string name{};
  std::string requests{};  // Each different one, once.
  int count = 0;           // 0 for a group that the last build did not print.
  int position = 0;
};

enum Comparison : std::uint8_t { by_name = 1, by_requests = 2, by_count = 4, by_position = 8, if_printed = 16 };

std::string joined_codes(const std::set<std::string>& codes) {
  std::string text;
  for (const std::string& code : codes) text += code + ";";
  return text;
}

Likeness likeness_of(const SlotSet& set, int position) {
  std::set<std::string> codes;
  for (const Request& request : set.requests) codes.insert(request_code(request));
  if (!set.guests.empty()) codes.insert("");
  const std::size_t count = set.guests.size() + set.requests.size();
  return {folded(set.name), joined_codes(codes), static_cast<int>(count), position};
}

Likeness likeness_of(const LockedGroup& group, int position) {
  const auto count = std::count_if(group.puzzles.begin(), group.puzzles.end(),
                                   [](const LockedPuzzle& puzzle) { return puzzle.position != 0; });
  std::set<std::string> codes;
  for (const LockedPuzzle& puzzle : group.puzzles) {
    if (count == 0 || puzzle.position != 0) codes.insert(puzzle.request);
  }
  return {folded(group.name), joined_codes(codes), static_cast<int>(count), position};
}

std::string key_of(const Likeness& likeness, unsigned by) {
  return fmt::format("{}\n{}\n{}\n{}", (by & by_name) != 0 ? likeness.name : "",
                     (by & by_requests) != 0 ? likeness.requests : "", (by & by_count) != 0 ? likeness.count : 0,
                     (by & by_position) != 0 ? likeness.position : 0);
}

// The surest likeness first.
std::vector<unsigned> passes_for(Use use) {
  if (use == Use::column) return {by_name};
  if (use == Use::worksheets) {
    return {by_name | by_requests, by_name, by_requests | by_position | if_printed, by_requests | if_printed};
  }
  return {by_requests | by_name | by_count,
          by_requests | by_name,
          by_requests | by_count | by_position,
          by_requests | by_count,
          by_requests | by_position,
          by_requests,
          by_name,
          by_position | if_printed};
}

}  // namespace

std::vector<SlotSet> slot_sets(const Recipe& recipe) {
  if (recipe.use() == Use::worksheets) return pupil_sets(recipe);
  std::vector<SlotSet> sets;
  if (recipe.use() == Use::column) {
    for (const Issue& issue : recipe.column().issues) {
      const int index = static_cast<int>(sets.size());
      sets.push_back({issue.date.iso(), issue.date.iso(), {issue.request}, {index}, recipe.place_of("dates")});
    }
    return sets;
  }
  for (const Chapter& chapter : recipe.book().chapters) {
    const int index = static_cast<int>(sets.size());
    sets.push_back({std::to_string(index + 1),
                    chapter.title,
                    chapter.requests,
                    {index},
                    chapter.place,
                    chapter.guests,
                    chapter.guest_file});
  }
  return sets;
}

std::string slot_name(Use use, const SlotSet& set, int index) {
  return use == Use::column ? set.id : fmt::format("{}.{}", set.id, index + 1);
}

std::vector<int> match_groups(Use use, const std::vector<SlotSet>& sets, const Lock& lock) {
  std::vector<Likeness> wanted;
  std::vector<Likeness> offered;
  wanted.reserve(sets.size());
  offered.reserve(lock.groups.size());
  for (const SlotSet& set : sets) wanted.push_back(likeness_of(set, static_cast<int>(wanted.size())));
  for (const LockedGroup& group : lock.groups) offered.push_back(likeness_of(group, static_cast<int>(offered.size())));

  std::vector<int> matches(sets.size(), -1);
  std::vector<bool> taken(offered.size());
  for (const unsigned by : passes_for(use)) {
    std::map<std::string, std::vector<int>> waiting;  // The first of each likeness is at the back.
    for (int group = static_cast<int>(offered.size()) - 1; group >= 0; --group) {
      const bool eligible = lock.groups[group].use == use && ((by & if_printed) == 0 || offered[group].count > 0);
      if (eligible && !taken[group]) waiting[key_of(offered[group], by)].push_back(group);
    }
    for (std::size_t set = 0; set < sets.size() && !waiting.empty(); ++set) {
      const auto found = matches[set] < 0 ? waiting.find(key_of(wanted[set], by)) : waiting.end();
      if (found == waiting.end() || found->second.empty()) continue;
      matches[set] = found->second.back();
      taken[matches[set]] = true;
      found->second.pop_back();
    }
  }
  return matches;
}

}  // namespace cagepress::recipe
