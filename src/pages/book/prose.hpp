#pragma once

#include <memory>
#include <string>

#include "pages/book/book.hpp"
#include "pages/layout/flow.hpp"

/// Pages of running text.
namespace cagepress::pages::book {

/// The user's paragraphs. Throws Error at their place if the fonts lack a character.
Blocks prose_blocks(const recipe::Prose& prose, const edition::Edition& edition);

/// A flow's pages. Its sections are entries and running heads, and its topics are bookmarks.
Part flowed_pages(const std::shared_ptr<const Flow>& flow, std::string running_head = {});
Part flowed_pages(const Book& book, Blocks blocks, std::string running_head = {});

/// The same, with blocks that fill less than a page set this share of the way down its spare height.
Part sunken_pages(const Book& book, Blocks blocks, double share, std::string running_head = {});

/// An introduction or closing page, under `usual_title` if the user gave none.
Part own_pages(Book& book, const recipe::OwnPage& own, const std::string& usual_title);

Part dedication_pages(Book& book, const recipe::OwnPage& own);

}  // namespace cagepress::pages::book
