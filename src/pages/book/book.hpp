#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "pages/book/grid_plan.hpp"
#include "pages/publication.hpp"

namespace cagepress::pages::book {

/// Consecutive puzzles, by their positions in the book.
struct Range {
  int first = 0;
  int count = 0;
};

struct Page {
  std::function<frame::Frame()> body{};  ///< Empty for a blank page. Called from any thread, once pages are numbered.
  std::string running_head{};            ///< Empty for none.
  bool folio = true;
  Range puzzles{};
  Range answers{};
};

/// A line of the contents, or only a bookmark.
struct Entry {
  std::string title{};
  int page = 0;  ///< From 0.
  int depth = 0;
  bool listed = true;
  std::string number{};  ///< A chapter's.
};

/// Consecutive pages and the entries that point into them: a section, a chapter or a whole volume.
struct Part {
  std::vector<Page> pages{};
  std::vector<Entry> entries{};

  int size() const { return static_cast<int>(pages.size()); }
  bool ends_on_right() const { return size() % 2 == 1; }
  /// Adds `more` at the end, with its entries this much deeper.
  void add(Part more, int deeper = 0);
};

/// What a book's pages are drawn from. They point to it, so it stays where it is.
struct Book {
  const recipe::Recipe& recipe;  ///< With its edition sized for its paper.
  const recipe::Contents& contents;
  std::span<const Numbered> puzzles = contents.puzzles;
  const edition::Edition& edition = recipe.edition;
  std::vector<Range> chapters{};
  std::vector<std::string> chapter_titles{};
  std::vector<Tiles> tiles{};  ///< For each chapter.
  GridPlan plan{};
  std::vector<Location> locations{};
  std::vector<int> hint_pages{};  ///< For each puzzle, from 1; 0 if it has no hint.
  std::vector<Diagnostic> warnings{};

  Extent body() const { return plan.layout.body(); }
  /// The body, narrowed on wide paper to a line that is easy to read.
  Extent text_room() const;
  std::span<const Numbered> puzzles_in(Range range) const { return puzzles.subspan(range.first, range.count); }
  const Tile& tile(int index) const;
  std::string say(std::string_view key, std::initializer_list<words::Fill> fills = {}) const {
    return edition.language.say(key, fills);
  }
};

/// A page that is already drawn, with neither folio nor running head.
Page display_page(frame::Frame drawing);

}  // namespace cagepress::pages::book
