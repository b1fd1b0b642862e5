#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "cagepress/puzzle.hpp"
#include "puzzles/model/request.hpp"
#include "recipe/recipe.hpp"

namespace cagepress::recipe {

/// The format that this version writes. It reads this one and all before it.
inline constexpr int lock_version = 1;

struct LockedPuzzle {
  Puzzle puzzle{};
  std::string request{};      ///< What it was made for, as `request_code` writes it; empty for a puzzle of `from`.
  Level level = Level::easy;  ///< Its printed label.
  Level grade = Level::easy;  ///< What the gate called it when it was chosen.
  int position = 0;           ///< In its group as printed, from 1; 0 for a spare, which waits until there is room.
  bool rerolled = false;      ///< It never comes back.
  int line = 0;               ///< In the lock that it was read from.
};

/// A chapter, an issue or a pupil.
struct LockedGroup {
  Use use = Use::book;
  std::string name{};                   ///< The chapter's title, the issue's ISO date or the pupil's name.
  std::vector<LockedPuzzle> puzzles{};  ///< Oldest first, so that a lower count sets aside what a higher one added.
};

/// Every puzzle that a recipe has ever had.
struct Lock {
  std::uint64_t seed = 0;
  std::vector<LockedGroup> groups{};  ///< Those of the latest build first, in its order.
};

/// A request in the lock's own words, which never change: `calcudoku 6x6 hard operations=*/ max-clue=100`.
std::string request_code(const Request& request);

std::string lock_text(const Lock& lock);

/// Throws Error, naming `file`, if the lock is damaged, cut short or from a later version. Its puzzles are well formed
/// but not yet verified.
Lock parse_lock(std::string bytes, const std::string& file);

}  // namespace cagepress::recipe
