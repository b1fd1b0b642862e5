#include "puzzles/kinds/square/plant_cages.hpp"

#include <numeric>
#include <vector>

#include "puzzles/kinds/square/refine.hpp"
#include "puzzles/kinds/square/shelter.hpp"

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
        technique_(request.teach.value()),
        symmetric_(request.symmetric),
        is_high_(is_high),
        reach_(digits_confined_to(technique_)) {
    survey();
  }

  /// The fill that the last cages were sown in. A wing renames its digits.
  const Fill& fill() const { return fill_; }

  /// The cages for one random pattern; usually none, since its cells have the wrong neighbours.
  std::vector<Cells> sow(Random& random) {
    if (technique_ == Technique::xyz_wing) return sow_wing(random);
    if (technique_ == Technique::x_wing) return confine(any_rectangle(random), grid_.all(), random);
    return confine(random.pick(fill_.geometry().houses).mask & within_reach_, grid_.all(), random);
  }

 private:
  /// A digit counted from the chosen end, or the other way about.
  Digit from_end(Digit digit) const { return is_high_ ? fill_.side() + 1 - digit : digit; }
  Digit rank(Cell cell) const { return from_end(fill_[cell]); }

  void survey() {
    within_reach_ = extremes_ = {};
    for (const Cell cell : grid_.all()) {
      if (rank(cell) <= reach_) within_reach_.add(cell);
      if (rank(cell) == 1) extremes_.add(cell);
    }
  }

  /// Exchanges two digits throughout the fill.
  void set_rank(Cell cell, Digit wanted) {
    std::array<Digit, largest_side + 1> names{};
    std::iota(names.begin(), names.end(), 0);
    std::swap(names[fill_[cell]], names[from_end(wanted)]);
    fill_.rename(names);
  }

  /// Cages among the free cells that hold all of a pattern, or none.
  std::vector<Cells> confine(Cells pattern, Cells free, Random& random) const {
    constexpr int tries_for_each_cell = 3;
    if (!within_reach_.covers(pattern)) return {};
    std::vector<Cells> cages;
    Cells caged;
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

  /// The pivot may be 123 and the pincers 12 and 13, so the two cells that see all three are not 1. That alone seldom
  /// frees a grid. But as a cage of 6 those two are then 2 and 4, which settles the wing and both pincers' cages.
  std::vector<Cells> sow_wing(Random& random) {
    const auto seen = [&](Cell cell) { return fill_.geometry().around[cell].mask; };
    const Cell pivot = any_of(grid_.all(), random);
    const Cell pincer = any_of(seen(pivot), random);
    Cells wing = Cells::of(pivot) | Cells::of(pincer);
    Cells victims = seen(pivot) & seen(pincer);
    for (const Cell other : seen(pivot) - wing) {
      if (fill_[other] != fill_[pincer] || (victims & seen(other)).size() != 2) continue;
      wing.add(other);
      victims &= seen(other);
      break;
    }
    if (wing.size() < 3 || !grid_.is_connected(victims) || !has_twin(victims)) return {};
    const Cell two = any_of(victims, random);
    set_rank(pincer, 1);
    set_rank(two, 2);
    set_rank(pivot, 3);
    set_rank((victims - Cells::of(two)).front(), 4);
    survey();
    std::vector<Cells> cages = confine(wing, grid_.all() - victims - twin_of(victims), random);
    if (cages.size() != 3) return {};
    cages.push_back(victims);
    return cages;
  }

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

  /// Whether the cells opposite can be another cage, if they need to be.
  bool has_twin(Cells cage) const {
    const Cells twin = twin_of(cage);
    return !twin.meets(cage) && ranks_in(twin).size() == twin.size();
  }

  /// Whether these cells and their twins can be cages, and their own sum allows no digit beyond the reach.
  bool is_confining(Cells cage) const {
    const int size = cage.size();
    const Digits ranks = ranks_in(cage);
    if (size < 2 || ranks.size() < size || ranks.sum() - Digits::up_to(size - 1).sum() > reach_) return false;
    return has_twin(cage);
  }

  Fill fill_;
  Tiling grid_;
  Technique technique_;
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

}  // namespace

std::optional<KillerDraft> plant_cages(const Request& request, Random& random) {
  constexpr int most_fills = 200;
  // Renaming digits lets a fill try a wing almost anywhere.
  const int patterns_per_fill = request.teach == Technique::xyz_wing ? 500 : 100;
  const Judge judge(aim_of(request));
  for (int fills = 0; fills < most_fills; ++fills) {
    stop_if_asked();
    const bool is_high = random.percent(50);
    CageSower sower(Fill(request, random), request, is_high);
    const Fill& fill = sower.fill();
    Puzzle puzzle = fill.blank();
    for (int patterns = 0; patterns < patterns_per_fill; ++patterns) {
      const std::vector<Cells> cages = sower.sow(random);
      if (cages.empty()) continue;
      write_alone(cages, fill, puzzle);
      if (!judge.rare_has_move(puzzle)) continue;
      const std::optional<KillerDraft> draft = shelter(cages, fill, request, random);
      return draft ? refine(*draft, request, random) : std::nullopt;
    }
  }
  return std::nullopt;
}

}  // namespace cagepress::kinds::square
