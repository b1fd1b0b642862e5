#include "kinds/square/sudoku.hpp"

#include "kinds/square/knob.hpp"

namespace cagepress::kinds::square {
namespace {

int givens_for(const Request& request, Random& random) {
  if (request.rows == 4) return random.between(4, 8);
  const bool is_easy = request.level == Level::easy && !request.teach;
  if (request.rows == 6) return is_easy ? random.between(12, 16) : random.between(10, 12);
  if (is_easy) return random.between(32, 38);
  return KNOB("GIVENS", 0) + (request.level <= Level::medium ? random.between(28, 31) : random.between(26, 29));
}

}  // namespace

SudokuDraft::SudokuDraft(const Request& request, Random& random)
    : fill_(Kind::sudoku, request.rows, random), symmetric_(request.symmetric), quota_(givens_for(request, random)) {
  while (givens_.size() < quota_) givens_ |= with_opposite(random.below(fill_.cell_count()));
}

Cells SudokuDraft::with_opposite(Cell cell) const {
  return Cells::of(cell) | Cells::of(symmetric_ ? fill_.opposite(cell) : cell);
}

bool SudokuDraft::change(Cell cell, Random& random) {
  if (random.percent(KNOB("SCHAIN", 20))) return fill_.disturb(cell, random).meets(givens_);
  if (givens_.has(cell)) return false;
  const Cells added = with_opposite(cell);
  while (givens_.size() + added.size() > quota_ + static_cast<int>(symmetric_)) {
    givens_ -= with_opposite(any_of(givens_, random));
  }
  givens_ |= added;
  return true;
}

void SudokuDraft::write(Puzzle& puzzle) const {
  puzzle.givens.assign(fill_.cell_count(), 0);
  for (const Cell cell : givens_) puzzle.givens[cell] = static_cast<std::uint8_t>(fill_[cell]);
}

}  // namespace cagepress::kinds::square
