#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/files/world.hpp"
#include "cagepress/error.hpp"
#include "puzzles/model/verified.hpp"
#include "recipe/contents.hpp"
#include "recipe/recipe.hpp"

namespace cagepress::recipe {

struct SlotOptions {
  /// Slots to make again: `2.5` (chapter 2, fifth puzzle) or a book's puzzle number, `2027-01-04`, `ann.1`.
  std::vector<std::string> rerolls{};
  int jobs = 0;  ///< 0: all that the calling arena has.
  /// Told how many of the new puzzles are ready; one call at a time, from any thread.
  std::function<void(std::int64_t done, std::int64_t total)> progress{};
};

struct Slots {
  /// In printed order. A book's and a column's are numbered from 1; each pupil's are numbered from 1.
  std::vector<Numbered> puzzles{};
  /// The issue before a column's first, if the lock has one: its answer is still owed.
  std::optional<Carried> carried{};
  /// What to write at `Recipe::lock_path`. Nothing if the lock is up to date, or if `--set` must leave it alone.
  std::optional<std::string> lock_text{};
  std::uint64_t seed = 0;
  int made = 0;  ///< How many puzzles are new.
  /// For the user, a sentence each: the seed if it was drawn, and which slots were filled, rerolled or set aside.
  std::vector<std::string> notes{};
  std::vector<Diagnostic> warnings{};
};

/// Gives every slot of the recipe a verified puzzle: the lock's if it has one, otherwise a new one. Reads the lock at
/// `Recipe::lock_path`, if there is one, and those of `avoid`; writes nothing. Throws Error for a damaged or later
/// lock, an unknown slot, a puzzle of `from` that fails the gate, or a request that cannot be met.
Slots fill_slots(World& world, const Recipe& recipe, const SlotOptions& options = {});

/// Everything that `fill_slots` checks, without making a puzzle: for `check RECIPE`. `made` counts the puzzles that a
/// build would make, `puzzles` holds the rest, and there is no `lock_text`.
Slots check_slots(World& world, const Recipe& recipe, int jobs = 0);

}  // namespace cagepress::recipe
