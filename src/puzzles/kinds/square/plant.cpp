#include "puzzles/kinds/square/refine.hpp"
#include "puzzles/kinds/square/sudoku.hpp"

namespace cagepress::kinds::square {
namespace {

/// Some cells, and some digits as candidates in them.
struct Marks {
  Cells cells{};
  Digits digits{};
};

/// Gives each digit outside the house until all the marked cells see it, in as few places as it can.
bool rule_out(const Marks& marks, Cells house, const logic::Geometry& geometry, SudokuDraft& draft, Random& random) {
  for (const Digit digit : marks.digits) {
    Cells homes;
    for (Cell cell = 0; cell < draft.fill().cell_count(); ++cell) {
      if (draft.fill()[cell] == digit && !draft.with_twin(cell).narrow().meets(house)) homes.add(cell);
    }
    for (Cells unseen = marks.cells; !unseen.empty();) {
      Cell best = -1;
      int best_gain = 0;
      for (const Cell home : homes) {
        const int seen = (geometry.around[home].mask & unseen).size();
        const int gain = seen == 0 ? 0 : 4 * seen + random.below(4) + (draft.givens().has(home) ? 100 : 0);
        if (gain <= best_gain) continue;
        best = home;
        best_gain = gain;
      }
      if (best < 0) return false;
      draft.give(best);
      unseen -= geometry.around[best].mask;
    }
  }
  return true;
}

/// Chooses a subset in some house, and gives the digits that form it.
bool sow(const Request& request, const logic::Geometry& geometry, SudokuDraft& draft, Random& random) {
  const bool hidden = request.teach == Technique::hidden_triple || request.teach == Technique::hidden_quad;
  const int size = request.teach == Technique::naked_triple || request.teach == Technique::hidden_triple ? 3 : 4;
  const Cells house = geometry.houses[random.below(static_cast<int>(geometry.houses.size()))].mask;
  Marks subset;
  while (subset.cells.size() < size) {
    const Cell cell = any_of(house - subset.cells, random);
    subset.cells.add(cell);
    subset.digits.add(draft.fill()[cell]);
  }
  const Marks wrong = hidden ? Marks{house - subset.cells, subset.digits}
                             : Marks{subset.cells, Digits::up_to(geometry.side) - subset.digits};
  return rule_out(wrong, house, geometry, draft, random);
}

}  // namespace

std::optional<SudokuDraft> plant_subset(const Request& request, Random& random) {
  constexpr int subsets_per_fill = 200;

  const SudokuDraft empty(Fill(request, random), request.symmetric);
  Puzzle puzzle = empty.fill().blank();
  const Judge judge(aim_of(request));
  for (int turn = 0; turn < subsets_per_fill; ++turn) {
    SudokuDraft draft = empty;
    if (!sow(request, logic::geometry_of(puzzle), draft, random)) continue;
    draft.write(puzzle);
    if (judge.rare_has_move(puzzle)) return refine(draft, request, random);
  }
  return std::nullopt;
}

}  // namespace cagepress::kinds::square
