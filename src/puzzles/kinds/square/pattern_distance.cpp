#include "puzzles/kinds/square/pattern_distance.hpp"

#include <algorithm>

namespace cagepress::kinds::square {
namespace {

using logic::Indices;

/// Things that each take a different place: a house's cells and its digits either way round, or the lines that need
/// one digit and where along them it goes. A subset or a fish is a group with no places but its own right ones.
class Matching {
 public:
  void allow(int thing, int place, bool is_right) {
    places_[thing].add(place);
    open_.add(thing);
    if (is_right) right_[thing] = Indices::of(place);
  }

  /// The least of `best` and the wrong places that stand between any `size` things and a move.
  int nearest_group(int size, bool is_fish, int best) const {
    // The other things form the opposite pattern, which must be too large to see, or else the same fish.
    const int others = open_.size() - size;
    const int lacking = is_fish && others == size ? 0 : std::max(0, 5 - others);
    if (others < 2 || 3 * lacking >= best) return best;
    return 3 * lacking + extend(size, open_, {}, {}, best - 3 * lacking);
  }

 private:
  int extend(int more, Indices left, Indices group, Indices taken, int best) const {
    if (more == 0) return std::min(best, strays(group, taken));
    for (const int thing : left) {
      left = left - Indices::of(thing);
      best = extend(more - 1, left, group | Indices::of(thing), taken | right_[thing], best);
    }
    return best;
  }

  int strays(Indices group, Indices taken) const {
    int wrong = 0;
    int victims = 0;
    for (const int thing : open_ - group) victims += (places_[thing] & taken).size();
    for (const int thing : group) {
      wrong += (places_[thing] - taken).size();
      // With only its right place left, it would be a single.
      if ((places_[thing] & taken).size() == 1) wrong += 3;
    }
    // A move that takes one candidate often goes with the last stray, and seldom frees the grid.
    return victims > 0 ? wrong + std::max(0, 5 - victims) : far_from_pattern;
  }

  std::array<Indices, largest_side> places_{};
  std::array<Indices, largest_side> right_{};
  Indices open_;
};

int from_subset(int size, bool hidden, const logic::Geometry& geometry, const Candidates& candidates,
                const Fill& fill) {
  int best = far_from_pattern;
  for (const auto& house : geometry.houses) {
    Matching matching;
    for (int position = 0; position < geometry.side; ++position) {
      const Cell cell = house.cells[position];
      for (const Digit digit : candidates[cell]) {
        matching.allow(hidden ? digit - 1 : position, hidden ? position : digit - 1, digit == fill[cell]);
      }
    }
    best = matching.nearest_group(size, false, best);
  }
  return best;
}

int from_fish(int size, const Candidates& candidates, const Fill& fill) {
  std::array<std::array<Matching, 2>, largest_side> matchings{};
  for (Cell cell = 0; cell < fill.cell_count(); ++cell) {
    const int row = cell / fill.side();
    const int column = cell % fill.side();
    for (const Digit digit : candidates[cell]) {
      matchings[digit - 1][0].allow(row, column, digit == fill[cell]);
      matchings[digit - 1][1].allow(column, row, digit == fill[cell]);
    }
  }
  int best = far_from_pattern;
  for (const auto& both_ways : matchings) {
    for (const Matching& matching : both_ways) best = matching.nearest_group(size, true, best);
  }
  return best;
}

/// The pivot's digit is x. One pincer is really z, with x as its other candidate; the other is y or z.
int from_wing(bool pivot_has_z, const logic::Geometry& geometry, const Candidates& candidates, const Fill& fill) {
  Cells open;
  std::array<Cells, largest_side + 1> homes{};
  for (Cell cell = 0; cell < fill.cell_count(); ++cell) {
    for (const Digit digit : candidates[cell]) homes[digit].add(cell);
    if (!candidates[cell].empty()) open.add(cell);
  }
  const auto seen = [&](Cell cell) { return geometry.around[cell].mask; };
  int best = far_from_pattern;
  for (const Cell pivot : open) {
    for (const Cell first : seen(pivot) & homes[fill[pivot]]) {
      const Digit z = fill[first];
      const int so_far = candidates[pivot].size() - (pivot_has_z ? 3 : 2) + candidates[first].size() - 2;
      if (so_far >= best || (pivot_has_z && !candidates[pivot].has(z))) continue;
      const Cells victims = (pivot_has_z ? seen(pivot) : open - Cells::of(pivot)) & seen(first) & homes[z];
      for (const Cell second : (seen(pivot) & homes[z]) - seen(first) - Cells::of(first)) {
        Digits ys = (candidates[pivot] & candidates[second]) - Digits{z, fill[pivot]};
        if (fill[second] != z) ys &= Digits::of(fill[second]);
        if (!ys.empty() && victims.meets(seen(second))) best = std::min(best, so_far + candidates[second].size() - 2);
      }
    }
  }
  return best;
}

}  // namespace

int candidates_from_pattern(Technique technique, const logic::Geometry& geometry, const Candidates& candidates,
                            const Fill& fill) {
  using enum Technique;
  switch (technique) {
    case naked_triple:
    case hidden_triple: return from_subset(3, technique == hidden_triple, geometry, candidates, fill);
    case naked_quad:
    case hidden_quad: return from_subset(4, technique == hidden_quad, geometry, candidates, fill);
    case x_wing: return from_fish(2, candidates, fill);
    case swordfish: return from_fish(3, candidates, fill);
    case jellyfish: return from_fish(4, candidates, fill);
    case xy_wing:
    case xyz_wing: return from_wing(technique == xyz_wing, geometry, candidates, fill);
    default: return 0;
  }
}

}  // namespace cagepress::kinds::square
