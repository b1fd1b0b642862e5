#pragma once

#include <string>

#include "pages/book/book.hpp"
#include "pages/layout/flow.hpp"
#include "pages/layout/passages.hpp"

/// Pages of running text.
namespace cagepress::pages::book {

/// As a book's running text, with its headings under the page's own.
ProseLook prose_look(const edition::Edition& edition, Extent room);

/// Blocks flowed into pages, from `first_top` down. Their sections are entries and running heads, and their topics are
/// bookmarks.
Pages flowed_pages(const Book& book, const Blocks& blocks, std::string running_head = {}, Length first_top = {});

/// The same, with blocks that fill less than a page set this share of the way down its spare height.
Pages sunken_pages(const Book& book, const Blocks& blocks, double share, std::string running_head = {});

/// An introduction or closing page, under `usual_title` if neither the user nor the text's first line gives one.
Pages own_pages(const Book& book, const recipe::OwnPage& own, const std::string& usual_title,
                std::vector<Diagnostic>& warnings);

/// A file of the author's that is a part by itself.
Pages file_pages(const Book& book, const recipe::Prose& prose);

Pages dedication_pages(const Book& book, const recipe::OwnPage& own, std::vector<Diagnostic>& warnings);

}  // namespace cagepress::pages::book
