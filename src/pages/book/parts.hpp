#pragma once

#include <span>
#include <string>

#include "pages/book/book.hpp"

/// The pages of a book that are not the user's prose or a lesson. assemble.cpp puts them in order.
namespace cagepress::pages::book {

/// Draws the design's border around a page of display type, and returns what it leaves for the words.
frame::Box draw_border(frame::Frame& page, const edition::Edition& edition);

/// Throws Error if the words do not fit on it.
Page title_page(const Book& book, const std::string& subtitle);

/// The notice, at the foot of the title page's back. A long one of the user's runs on to more pages.
Pages copyright_pages(const Book& book);

/// A bookplate for the owner's name.
Page belongs_to_page(const Book& book);

/// For whoever solves the puzzles of the book or chapter with this title.
Page certificate_page(const Book& book, const std::string& title, int puzzles);

/// The table of the listed entries. It quotes their page numbers by line, so those need not be known yet.
Pages contents_pages(const Book& book, std::span<const Entry> entries);

/// A chapter's first page: its number and title, the user's text, and what it holds. A long text runs on.
/// With `hide: openers`, only a chapter with a text has any.
Pages opener_pages(const Book& book, int chapter, const std::string& title);

/// A chapter's puzzles. With `solutions: next`, each page is followed by its answers.
Pages puzzle_pages(const Book& book, int chapter, const std::string& running_head);

/// Under a title, the answers of one chapter, or else of all those that do not print their own.
Pages solution_pages(const Book& book, std::optional<int> chapter = {});

/// A ruled page for the reader's notes, where a blank would otherwise be needed.
Page notes_page(const Book& book);

}  // namespace cagepress::pages::book
