#pragma once

#include "pages/book/book.hpp"

namespace cagepress::pages::book {

/// A chapter's first page: its number and title, the user's text, and what it holds. A long text runs on.
Pages opener_pages(const Book& book, int chapter, const std::string& title);

}  // namespace cagepress::pages::book
