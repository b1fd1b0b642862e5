#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cagepress/error.hpp"
#include "cagepress/puzzle.hpp"
#include "puzzles/model/family.hpp"
#include "puzzles/model/names.hpp"
#include "puzzles/model/technique.hpp"

namespace cagepress {

/// As a recipe gives it. A Samurai's is that of each of its grids.
struct Size {
  int rows = 0;
  int cols = 0;

  bool operator==(const Size&) const = default;
};

/// What a puzzle must be, with every default filled in.
struct Request {
  Kind kind = Kind::sudoku;
  int rows = 9;
  int cols = 9;
  Level level = Level::medium;
  /// With this technique left out, the others up to its rung must stall.
  std::optional<Technique> teach{};
  /// Calcudoku: replaces the level's operations, unless empty. Some of add, subtract, multiply, divide, in that order.
  std::vector<Operation> operations{};
  std::int64_t max_clue = 0;     ///< Calcudoku: the largest target, or 0 for no limit.
  bool hide_operations = false;  ///< Calcudoku: cages show a target and no sign.
  bool symmetric = true;         ///< Killer cages and Sudoku givens. A Kakuro always is, and a Calcudoku never.
  int difficulty = 0;            ///< 1 to 10, or 0 if it is asked for by level alone. See `at_difficulty`.
  bool any_level = false;        ///< Asked for by difficulty alone, so `level` is only the usual one.
  /// What a course has taught so far. The puzzle needs nothing else, unless the rest of the request cannot do without.
  Repertoire known{};
  /// A course's second lesson on a sum. The puzzle needs it over several houses, unless that cannot be done.
  bool in_several_houses = false;
  Variant variant = Variant::classic;

  Family family() const { return {kind, variant}; }
  Size size() const { return {rows, cols}; }
  bool operator==(const Request&) const = default;
};

Size size_of(const Puzzle& puzzle);

/// Those that can be generated, `classic` first.
std::vector<Variant> variants_of(Kind kind);
/// Every kind in order, each followed by its variants.
std::vector<Family> all_families();

/// Reads `9`, `9x9` or `9×9`; for Kakuro also `WIDTHxHEIGHT`, `quick`, `standard` and `large`. Checks no range.
std::optional<Size> parse_size(Kind kind, std::string_view text);
/// Whether puzzles of this size can be generated.
bool size_allowed(Family family, Size size);
/// The sides of the square sizes that can be generated, smallest first.
std::vector<int> sides_of(Family family);
/// Whether a side is a step of a range such as `4 to 9`, and worth suggesting. Few would expect an 8×8 Sudoku there,
/// and the ranges of release 1.0 had none.
inline bool is_usual_side(Family family, int side) { return family != Kind::sudoku || side != 8; }
/// For messages and lists: "4, 6 or 9".
std::string sizes_text(Family family);
Size default_size(Kind kind);

/// The lowest level that includes `teach`, if given. Otherwise that of a size written by name, such as `quick`;
/// or `medium`, if it is within reach.
Level default_level(Family family, Size size, std::optional<Technique> teach = {}, std::string_view size_text = {});
/// The kind at its default size and level.
Request default_request(Family family);

/// The levels that can be generated at an allowed size, easiest first.
std::vector<Level> levels_within_reach(Family family, Size size);
/// The techniques that `teach` takes at an allowed size, easiest first.
std::vector<Technique> teachable(Family family, Size size);

/// The operations that a Calcudoku request's cages use: its own, or else its level's.
std::vector<Operation> operations_of(const Request& request);
/// Whether it allows only subtraction or division, and so no cage of three cells.
bool has_only_pairs(const Request& request);

/// For hints: "`operations: [add, multiply]`".
std::string operations_setting(const std::vector<Operation>& operations);

/// One reason to refuse a request.
struct Objection {
  /// The recipe key at fault: `size`, `level`, `difficulty`, `teach`, `operations` and so on.
  std::string key{};
  std::string message{};
  std::string hint{};
  /// `unmet` for a well-formed request that is out of reach, such as a fiendish 3×3.
  Failure failure = Failure::bad_input;
};

/// Everything that is known to be wrong with a request without generating. Quick.
std::vector<Objection> objections(const Request& request);
/// Throws the objections, if there are any, at `place`: as `unmet` if they all are.
void validate(const Request& request, const Place& place = {});

/// For messages: "9×9 medium killer", with any options. Different requests have different descriptions.
std::string description(const Request& request);

}  // namespace cagepress
