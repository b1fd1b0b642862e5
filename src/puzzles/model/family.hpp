#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "cagepress/puzzle.hpp"

namespace cagepress {

/// The houses that a Sudoku or Killer has beyond the usual ones, or in their place.
enum class Variant : std::uint8_t { classic, diagonal, jigsaw, windoku, samurai };

/// A kind with its variant: what sizes, levels, lessons and difficulties are looked up by.
struct Family {
  Kind kind = Kind::sudoku;
  Variant variant = Variant::classic;

  constexpr Family() = default;
  constexpr Family(Kind of_kind, Variant of_variant = Variant::classic) : kind(of_kind), variant(of_variant) {}
  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the comparison's own 0 for a pointer.
  auto operator<=>(const Family&) const = default;
};

/// A puzzle that was read may have several variants' houses. It goes by the one that changes it most.
inline Family family_of(const Puzzle& puzzle) {
  using enum Variant;
  if (!puzzle.grids.empty()) return {puzzle.kind, samurai};
  if (!puzzle.regions.empty()) return {puzzle.kind, jigsaw};
  return {puzzle.kind, puzzle.windows ? windoku : puzzle.diagonals ? diagonal : classic};
}

/// The name used in recipes and on the command line.
std::string_view id_of(Variant variant);
/// Accepts any letter case and the other names in use, such as `x` or `hyper`.
std::optional<Variant> parse_variant(std::string_view text);
/// For messages: "killer", "jigsaw sudoku".
std::string name_of(Family family);

}  // namespace cagepress
