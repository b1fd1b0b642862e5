#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "recipe/contents.hpp"
#include "recipe/lock/slot_inputs.hpp"

namespace cagepress::recipe {

/// What to do about slots that the lock cannot fill. A rehearsal fills them too, or some if that would take long, and
/// leaves no lock to save.
enum class EmptySlots : std::uint8_t { fill, rehearse };

/// Puzzles that were made while other counts were tried, by `request_code`.
using Trials = std::map<std::string, std::vector<Verified>>;

struct SlotOptions {
  EmptySlots empty = EmptySlots::fill;
  std::uint64_t drawn_seed = 0;  ///< For a recipe with neither a seed nor a lock.
  Place seed_place{};
  /// What an earlier filling found for this very puzzle, or null. Called from several threads.
  std::function<const Verified*(const Puzzle&)> known{};
  /// Told how many of the new puzzles are ready; one call at a time, from any thread.
  std::function<void(int done, int total)> progress{};
  Trials* trials = nullptr;  ///< If given, these are used before any is made, and those that are made join them.
};

/// Gives every slot a verified puzzle: the lock's if it has one, otherwise a new one. The result has no lessons or
/// hints. Throws Error for a damaged or later lock, an unknown slot, a puzzle of `from` that fails the gate, or a
/// request that cannot be met.
Contents fill_slots(const SlotInputs& inputs, const SlotOptions& options = {});

/// The counts that the lock has had for the book's present `pages` and proportions. First come those that the last edit
/// displaced, if they would restore that book and nothing is being rerolled; then those of the latest build.
/// Throws Error for a damaged or later lock.
std::vector<std::vector<int>> locked_counts(World& world, const Recipe& recipe, bool rerolling);

}  // namespace cagepress::recipe
