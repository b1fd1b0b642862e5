#include "words/teach/samples.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "puzzles/model/rules.hpp"
#include "puzzles/select/generate.hpp"

namespace cagepress::words {

Samples::Samples(std::span<const Numbered> book) {
  for (const Numbered& numbered : book) book_.add(numbered.verified.puzzle());
}

const Verified* Samples::get(const Request& request, int index) {
  Shelf& shelf = shelves_[description(request)];
  while (std::ssize(shelf.puzzles) <= index && !shelf.exhausted) {
    try {
      shelf.puzzles.push_back(select::generate_one(request, mix(shelf.puzzles.size(), "example"), book_));
    } catch (const Error&) {
      // A book of tiny grids may hold every puzzle that there is. The caller turns to another request.
      shelf.exhausted = true;
    }
  }
  return index < std::ssize(shelf.puzzles) ? &shelf.puzzles[index] : nullptr;
}

Request at_teaching_size(Request request) {
  // A Killer or Sudoku keeps its size, on which its boxes and its totals depend.
  if (has_boxes(request.kind)) return request;
  for (int side = request.kind == Kind::kakuro ? 7 : 6; side < std::max(request.rows, request.cols); ++side) {
    Request smaller = request;
    smaller.rows = smaller.cols = side;
    if (objections(smaller).empty()) return smaller;
  }
  return request;
}

}  // namespace cagepress::words
