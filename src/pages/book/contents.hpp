#pragma once

#include <span>

#include "pages/book/book.hpp"

namespace cagepress::pages::book {

/// The table of the listed entries. How many pages it takes does not depend on their page numbers.
Part contents_pages(const Book& book, std::span<const Entry> entries);

}  // namespace cagepress::pages::book
