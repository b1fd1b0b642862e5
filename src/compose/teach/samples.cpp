#include "compose/teach/samples.hpp"

#include <algorithm>

#include "model/random.hpp"
#include "model/rules.hpp"
#include "select/generate.hpp"

namespace cagepress::compose::teach {

Samples::Samples(std::span<const selection::Numbered> book) {
  for (const selection::Numbered& numbered : book) book_.add(numbered.verified.puzzle());
}

const selection::Verified* Samples::get(const kinds::Request& request, int index) {
  Shelf& shelf = shelves_[kinds::description(request)];
  while (std::ssize(shelf.puzzles) <= index && !shelf.exhausted) {
    try {
      shelf.puzzles.push_back(selection::generate_one(request, mix(shelf.puzzles.size(), "example"), book_));
    } catch (const Error&) {
      // A book of tiny grids may hold every puzzle that there is. The caller turns to another request.
      shelf.exhausted = true;
    }
  }
  return index < std::ssize(shelf.puzzles) ? &shelf.puzzles[index] : nullptr;
}

kinds::Request at_teaching_size(kinds::Request request) {
  // A Killer or Sudoku keeps its size, on which its boxes and its totals depend.
  if (has_boxes(request.kind)) return request;
  for (int side = request.kind == Kind::kakuro ? 7 : 6; side < std::max(request.rows, request.cols); ++side) {
    kinds::Request smaller = request;
    smaller.rows = smaller.cols = side;
    if (kinds::objections(smaller).empty()) return smaller;
  }
  return request;
}

}  // namespace cagepress::compose::teach
