#pragma once

#include "pages/book/book.hpp"

namespace cagepress::pages::book {

struct Volumes {
  Part main{};
  Part booklet{};      ///< The answers, for `solutions: separate`.
  int hint_pages = 0;  ///< How many of the main volume's pages hold hints.
  int fillers = 0;     ///< How many are there only to put another page on the right, or to please the printer.
};

/// Puts every page in order, following `book.plan`, and records in `book` where each puzzle, hint and answer fell.
Volumes assemble(Book& book);

}  // namespace cagepress::pages::book
