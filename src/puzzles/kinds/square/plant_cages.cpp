#include "puzzles/kinds/square/plant_cages.hpp"

#include <vector>

#include "puzzles/kinds/square/clue_doubt.hpp"
#include "puzzles/kinds/square/refine.hpp"

namespace cagepress::kinds::square {
namespace {

/// How many digits a pattern's cells are confined to. A hidden subset is made by confining the rest of its house.
int digits_confined_to(Technique technique) {
  using enum Technique;
  return technique == hidden_triple ? 6 : technique == hidden_quad ? 5 : technique == naked_quad ? 4 : 3;
}

/// Chooses patterns among a fill's lowest few digits, or its highest, and cages whose sums allow no other digits.
class CageSower {
 public:
  CageSower(const Fill& fill, const Request& request, bool is_high)
      : fill_(fill),
        grid_(fill.side()),
        is_fish_(request.teach == Technique::x_wing),
        symmetric_(request.symmetric),
        is_high_(is_high),
        reach_(digits_confined_to(request.teach.value())) {
    for (const Cell cell : grid_.all()) {
      if (rank(cell) <= reach_) within_reach_.add(cell);
      if (rank(cell) == 1) extremes_.add(cell);
    }
  }

  /// The cages for one random pattern; usually none, since its cells have the wrong neighbours.
  std::vector<Cells> sow(Random& random) const {
    constexpr int tries_for_each_cell = 3;
    const Cells pattern = is_fish_ ? any_rectangle(random) : random.pick(fill_.geometry().houses).mask & within_reach_;
    if (!within_reach_.covers(pattern)) return {};
    std::vector<Cells> cages;
    Cells caged;
    Cells free = grid_.all();
    for (const Cell cell : pattern) {
      for (int tries = 0; !caged.has(cell); ++tries) {
        if (tries == tries_for_each_cell || !free.has(cell)) return {};
        const Cells cage = grow(cell, free, random);
        if (!is_confining(cage)) continue;
        cages.push_back(cage);
        caged |= cage;
        free -= cage | twin_of(cage);
      }
    }
    return cages;
  }

 private:
  /// A cell's digit, counted from the chosen end.
  Digit rank(Cell cell) const { return is_high_ ? fill_.side() + 1 - fill_[cell] : fill_[cell]; }

  /// The four corners of which two hold the first digit.
  Cells any_rectangle(Random& random) const {
    const Cell first = any_of(extremes_, random);
    const Cell second = any_of(extremes_ - Cells::of(first), random);
    const int across = second % fill_.side() - first % fill_.side();
    return Cells::of(first) | Cells::of(first + across) | Cells::of(second) | Cells::of(second - across);
  }

  Cells grow(Cell cell, Cells free, Random& random) const {
    Cells cage = Cells::of(cell);
    for (int more = random.percent(40) ? 2 : 1; more > 0; --more) {
      const Cells near = grid_.beside(cage) & within_reach_ & free;
      if (!near.empty()) cage.add(any_of(near, random));
    }
    return cage;
  }

  Cells twin_of(Cells cage) const {
    Cells twin;
    for (const Cell cell : symmetric_ ? cage : Cells{}) twin.add(fill_.opposite(cell));
    return twin;
  }

  Digits ranks_in(Cells cells) const {
    Digits ranks;
    for (const Cell cell : cells) ranks.add(rank(cell));
    return ranks;
  }

  /// Whether these cells and their twins can be cages, and their own sum allows no digit beyond the reach.
  bool is_confining(Cells cage) const {
    const int size = cage.size();
    const Digits ranks = ranks_in(cage);
    if (size < 2 || ranks.size() < size || ranks.sum() - Digits::up_to(size - 1).sum() > reach_) return false;
    const Cells twin = twin_of(cage);
    return !twin.meets(cage) && ranks_in(twin).size() == twin.size();
  }

  const Fill& fill_;
  Tiling grid_;
  bool is_fish_;
  bool symmetric_;
  bool is_high_;
  int reach_;
  Cells within_reach_;
  Cells extremes_;
};

/// A puzzle with these cages and no others.
void write_alone(const std::vector<Cells>& cages, const Fill& fill, Puzzle& puzzle) {
  puzzle.cages.clear();
  for (const Cells cells : cages) {
    Cage& cage = puzzle.cages.emplace_back();
    cage.cells = cells.list();
    for (const Cell cell : cells) cage.target += fill[cell];
  }
}

/// The planted cages say so much that, among random ones, easier techniques nearly always settle the pattern's cells.
/// This makes the others say less, which it can judge without the solver.
void blur(KillerDraft& draft, Puzzle& puzzle, Random& random) {
  constexpr int changes = 400;
  const auto vagueness = [&](const KillerDraft& one) {
    one.write(puzzle);
    return clue_doubt(puzzle) - one.blemish();
  };
  int vaguest = vagueness(draft);
  for (int change = 0; change < changes; ++change) {
    KillerDraft next = draft;
    if (!next.change(random.below(draft.fill().cell_count()), random)) continue;
    const int measured = vagueness(next);
    if (measured < vaguest) continue;
    draft = next;
    vaguest = measured;
  }
}

/// A whole draft with these cages, in which their pattern still has a move.
std::optional<KillerDraft> surround(const std::vector<Cells>& cages, const Fill& fill, const Request& request,
                                    const Judge& judge, Random& random) {
  constexpr int most_tilings = 6;
  Puzzle puzzle = fill.blank();
  for (int tiling = 0; tiling < most_tilings; ++tiling) {
    std::optional<KillerDraft> draft = KillerDraft::around(cages, fill, request, random);
    if (!draft) break;
    blur(*draft, puzzle, random);
    draft->write(puzzle);
    if (judge.rare_has_move(puzzle)) return draft;
  }
  return std::nullopt;
}

}  // namespace

std::optional<KillerDraft> plant_cages(const Request& request, Random& random) {
  constexpr int most_fills = 50;
  constexpr int patterns_per_fill = 100;
  const Judge judge(aim_of(request));
  for (int fills = 0; fills < most_fills; ++fills) {
    stop_if_asked();
    const Fill fill(request, random);
    const CageSower sower(fill, request, random.percent(50));
    Puzzle puzzle = fill.blank();
    for (int patterns = 0; patterns < patterns_per_fill; ++patterns) {
      const std::vector<Cells> cages = sower.sow(random);
      if (cages.empty()) continue;
      write_alone(cages, fill, puzzle);
      if (!judge.rare_has_move(puzzle)) continue;
      const std::optional<KillerDraft> draft = surround(cages, fill, request, judge, random);
      return draft ? refine(*draft, request, random) : std::nullopt;
    }
  }
  return std::nullopt;
}

}  // namespace cagepress::kinds::square
