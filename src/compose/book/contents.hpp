#pragma once

#include <span>

#include "compose/book/book.hpp"

namespace cagepress::compose::book {

/// The table of the listed entries. How many pages it takes does not depend on their page numbers.
Part contents_pages(const Book& book, std::span<const Entry> entries);

}  // namespace cagepress::compose::book
