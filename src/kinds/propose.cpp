#include "kinds/propose.hpp"

#include "kinds/kakuro/propose.hpp"
#include "kinds/square/calcudoku.hpp"

#include "kinds/square/killer.hpp"
#include "kinds/square/refine.hpp"
#include "kinds/square/sudoku.hpp"

namespace cagepress::kinds {

std::optional<Puzzle> propose(const Request& request, Random& random) {
  if (request.kind == Kind::kakuro) return propose_kakuro(request, random);
  if (request.kind == Kind::sudoku && KNOB("DIG", 1)) return square::sample_sudoku(request, random);
  if (request.kind == Kind::sudoku) return square::refine(square::SudokuDraft(request, random), request, random);
  if (request.kind == Kind::killer) return square::refine(square::KillerDraft(request, random), request, random);
  return square::refine(square::CalcudokuDraft(request, random), request, random);
}

Patience patience_for(const Request& request) {
  const bool is_cheap = request.kind != Kind::kakuro && request.rows <= 4;
  return {.failures = request.kind == Kind::sudoku ? 20000 : 200, .repeats = is_cheap ? 5000 : 200};
}

}  // namespace cagepress::kinds
