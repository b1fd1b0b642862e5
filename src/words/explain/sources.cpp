#include "words/explain/sources.hpp"

#include <algorithm>
#include <utility>

#include "words/explain/narrator.hpp"
#include "words/explain/open_part.hpp"

namespace cagepress::words {
namespace {

void drop_empty(std::vector<Marks>& list) {
  std::erase_if(list, [](const Marks& marks) { return marks.digits.empty(); });
}

// Cells that may not repeat a digit.
struct Group {
  std::string name{};
  std::span<const Cell> cells{};
  std::optional<House> house{};
};

std::vector<Group> groups_around(const Names& names, std::span<const Marks> list) {
  const Puzzle& puzzle = names.puzzle();
  std::vector<Group> groups;
  for (const Marks& marks : list) {
    for (const House house : houses_at(puzzle, marks.cell))
      groups.push_back({names.house(house), cells_of(puzzle, house), house});
    if (cages_may_repeat(puzzle.kind)) continue;
    for (const int cage : cages_holding(puzzle, marks.cell))
      groups.push_back({names.cage(cage), puzzle.cages[cage].cells});
  }
  return groups;
}

}  // namespace

Digits digits_placed(const Grid& placed, std::span<const Cell> cells) {
  Digits digits;
  for (const Cell cell : cells) {
    if (placed[cell] != 0) digits.add(placed[cell]);
  }
  return digits;
}

std::vector<Holder> holders_of(const Names& names, const Grid& placed, std::vector<Marks>& gone) {
  const std::vector<Group> groups = groups_around(names, gone);
  const auto barred = [&](const Group& group, const Marks& marks) {
    return std::ranges::count(group.cells, marks.cell) > 0 ? marks.digits & digits_placed(placed, group.cells)
                                                           : Digits{};
  };
  const auto reach = [&](const Group& group) {
    int count = 0;
    for (const Marks& marks : gone) count += barred(group, marks).size();
    return count;
  };
  std::vector<Holder> holders;
  while (true) {
    const auto best = std::ranges::max_element(groups, {}, reach);
    if (best == groups.end() || reach(*best) == 0) break;
    Holder& holder = holders.emplace_back(Holder{.name = best->name, .house = best->house});
    for (Marks& marks : gone) {
      const Digits digits = barred(*best, marks);
      holder.digits |= digits;
      marks.digits -= digits;
    }
  }
  drop_empty(gone);
  return holders;
}

std::vector<std::string> holder_clauses(const Names& names, std::span<const Holder> holders) {
  std::vector<std::string> clauses;
  int grid = 0;
  for (const Holder& holder : holders) {
    const int last_grid = std::exchange(grid, holder.house ? holder.house->grid : 0);
    const std::string place = grid != 0 && grid == last_grid ? names.house_in_own_grid(*holder.house) : holder.name;
    clauses.push_back(names.say(clauses.empty() ? "single.has" : "single.has-too",
                                {{"place", place}, {"digits", names.all_digits(holder.digits)}}));
  }
  return clauses;
}

std::string clauses_joined(const Names& names, std::span<const std::string> clauses) {
  if (clauses.size() != 2) return joined(clauses, names.say("clause-joint"));
  return names.say("single.both", {{"first", clauses.front()}, {"second", clauses.back()}});
}

std::optional<std::vector<std::string>> places_behind(const Names& names, std::span<const Step> before,
                                                      std::vector<Marks> gone) {
  std::vector<std::string> places;
  for (auto step = before.rbegin(); step != before.rend() && !gone.empty(); ++step) {
    bool used = false;
    for (Marks& marks : gone) {
      const Digits taken = marks_in(step->remove, marks.cell);
      used = used || marks.digits.meets(taken);
      marks.digits -= taken;
    }
    if (!used) continue;
    // The place of a what-if is the very cell.
    if (std::holds_alternative<WhatIf>(step->facts)) return std::nullopt;
    drop_empty(gone);
    const std::string place = place_of(names, *step);
    if (std::ranges::count(places, place) == 0) places.insert(places.begin(), place);
  }
  return gone.empty() ? std::optional(places) : std::nullopt;
}

std::string limits_with_sources(const Names& names, const Step& step, std::span<const Marks> limits, Digits in_play) {
  constexpr int longest_brief_limits = 10;
  std::string text = names.limits(limits, in_play);
  if (text.empty() || names.overruns(text, longest_brief_limits)) return "";
  const Story& story = names.story();
  if (story.placed.empty()) return names.brief() ? names.say("limit.noted", {{"limits", text}}) : text;

  const Digits every = in_play.empty() ? Digits::up_to(top_digit(names.puzzle())) : in_play;
  std::vector<Marks> gone;
  bool by_loss = true;
  for (const Marks& marks : limits) {
    gone.push_back({marks.cell, every - marks.digits});
    by_loss = by_loss && is_told_by_loss(marks.digits & every, every, !in_play.empty());
  }
  std::vector<std::string> places =
      words_for(holders_of(names, story.placed, gone), [](const Holder& holder) { return holder.name; });
  if (!gone.empty()) {
    const auto behind = places_behind(names, story.before, gone);
    if (!behind || behind->size() > most_steps_recalled || std::ranges::count(*behind, place_of(names, step)) > 0) {
      places.push_back(names.say("single.earlier"));
    } else {
      const auto is_new = [&](const std::string& place) { return std::ranges::count(places, place) == 0; };
      std::ranges::copy_if(*behind, std::back_inserter(places), is_new);
    }
  }
  return names.say(gone.empty() && by_loss ? "limit.taken" : "limit.see",
                   {{"limits", text}, {"places", names.language().all_of(places)}});
}

}  // namespace cagepress::words
