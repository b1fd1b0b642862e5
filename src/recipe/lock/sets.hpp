#pragma once

#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "recipe/recipe.hpp"

namespace cagepress::recipe {

/// The slots that a recipe fills together: a chapter, an issue, a pupil, or all the pupils who share a sheet.
struct SlotSet {
  std::string id{};    ///< Its slots are `ID.1`, `ID.2` and so on; an issue's only slot is its id.
  std::string name{};  ///< As in `LockedGroup`.
  std::vector<Request> requests{};
  std::vector<int> groups{};  ///< The indexes of the chapter, issue or pupils that print it. None outside a batch.
  Place place{};
  std::vector<Guest> guests{};  ///< In place of requests, if its puzzles come from a file.
  std::string guest_file{};
  bool sorted = false;         ///< As in `Chapter`.
  int per_week = 0;            ///< In a course, how many slots each week has.
  std::optional<Ramp> ramp{};  ///< What a course rises through.

  /// From 1, of the slot with this index. Outside a course, all are in week 1.
  int week_of(int index) const { return per_week == 0 ? 1 : index / per_week + 1; }

  /// Wherever they stand in their recipes.
  bool operator==(const SlotSet& other) const {
    return std::tie(id, name, requests, groups, guests, guest_file, sorted, per_week) ==
           std::tie(other.id, other.name, other.requests, other.groups, other.guests, other.guest_file, other.sorted,
                    other.per_week);
  }
};

/// In printed order.
std::vector<SlotSet> slot_sets(const Recipe& recipe);

/// What `--reroll` calls a set's slot, counted from 0.
std::string slot_name(Use use, const SlotSet& set, int index);

/// The `request_code` of a slot. From a course's second week on it also names the week, so that no edit can move a
/// puzzle that a pupil has done into a week that is still to come.
std::string slot_code(const SlotSet& set, int index);

/// The `request_code` within a `slot_code`.
inline std::string without_week(const std::string& code) { return code.substr(0, code.find(" week=")); }

/// `slot_code` for each of its slots, or else `guest_code`.
std::vector<std::string> request_codes(const SlotSet& set);

}  // namespace cagepress::recipe
