#pragma once

#include "pages/book/book.hpp"

namespace cagepress::pages::book {

/// A chapter's puzzles. With `solutions: next`, each page is followed by its answers.
Pages puzzle_pages(const Book& book, int chapter, const std::string& running_head);

/// The answers to the whole book, under a title.
Pages solution_pages(const Book& book);

/// A ruled page for the reader's notes, where a blank would otherwise be needed.
Page notes_page(const Book& book);

}  // namespace cagepress::pages::book
