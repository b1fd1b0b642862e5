#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/files/world.hpp"
#include "recipe/lock/sets.hpp"

namespace cagepress::recipe {

/// A lock as it lies on the disk.
struct LockFile {
  std::string name{};                  ///< As messages give it.
  std::optional<std::string> bytes{};  ///< Nothing if there is none yet.

  bool operator==(const LockFile&) const = default;
};

/// A column's dates, as in `Column` but in ISO form.
struct Calendar {
  std::string first{};
  std::string last{};
  std::vector<std::string> skipped{};
  std::string eve{};        ///< Empty if there is none, or if no issue prints the answer to another.
  bool overridden = false;  ///< `dates` comes from `--set`.
  bool numbered = false;    ///< Its issues have serial numbers.
  std::map<std::string, int> restarts{};
  std::set<std::string> settled{};  ///< The issues outside a batch that the lock already has. They have no slots.
  /// Dates before a batch that the recipe now adds or drops, and that stay as the lock has them.
  std::set<std::string> held_back{};

  bool operator==(const Calendar&) const = default;
};

/// All that decides which puzzles a recipe gets. Filling sees nothing else, so equal inputs need not be filled twice.
struct SlotInputs {
  Use use = Use::book;
  std::vector<SlotSet> sets{};
  LockFile lock{};
  std::vector<LockFile> avoid{};
  std::optional<std::uint64_t> seed{};
  bool overridden = false;  ///< `--set` was given, so an existing lock stays as it is.
  bool seed_overridden = false;
  /// Slots to make again: `2.5` (chapter 2, fifth puzzle) or a book's puzzle number, `2027-01-04`, `ann.1`.
  std::vector<std::string> rerolls{};
  Calendar calendar{};
  int first_number = 1;  ///< As in `Book` or `Column`.
  std::optional<Date> first_date{};
  std::string budget{};

  bool operator==(const SlotInputs&) const = default;
};

/// Reads the lock at `Recipe::lock_path`, if there is one, and those of `avoid`.
SlotInputs slot_inputs(World& world, const Recipe& recipe, std::vector<std::string> rerolls = {});

}  // namespace cagepress::recipe
