#pragma once

#include <span>

#include "pages/book/book.hpp"

namespace cagepress::pages::book {

/// The table of the listed entries. It quotes their page numbers by line, so those need not be known yet.
Pages contents_pages(const Book& book, std::span<const Entry> entries);

}  // namespace cagepress::pages::book
