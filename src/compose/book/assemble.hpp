#pragma once

#include "compose/book/book.hpp"
#include "compose/teach/teacher.hpp"

namespace cagepress::compose::book {

struct Volumes {
  Part main{};
  Part booklet{};      ///< The answers, for `solutions: separate`.
  int hint_pages = 0;  ///< How many of the main volume's pages hold hints.
  int fillers = 0;     ///< How many are there only to put another page on the right, or to please the printer.
};

/// Puts every page in order, following `book.plan`, and records in `book` where each puzzle, hint and answer fell.
Volumes assemble(Book& book, const Teacher& teacher);

}  // namespace cagepress::compose::book
