#pragma once

#include "pages/book/book.hpp"

namespace cagepress::pages::book {

struct Volumes {
  Plan plan{};         ///< The book and, for `solutions: separate`, its booklet.
  int hint_pages = 0;  ///< How many of the book's pages hold hints.
  int fillers = 0;     ///< How many are there only to put another page on the right, or to please the printer.
  int padding = 0;     ///< How many of those are at the end, where they also make up `pages`.
  std::vector<int> short_chapters{};  ///< Those for which another page of puzzles would spare a filler.
};

/// Puts every page in order.
Volumes assemble(const Book& book);

}  // namespace cagepress::pages::book
