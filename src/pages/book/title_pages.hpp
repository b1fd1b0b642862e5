#pragma once

#include <string>

#include "pages/book/book.hpp"

namespace cagepress::pages::book {

/// Throws Error if the words do not fit on it.
Page title_page(const Book& book, const std::string& subtitle);

/// The notice, at the foot of the title page's back. A long one of the user's runs on to more pages.
Pages copyright_pages(const Book& book);

}  // namespace cagepress::pages::book
