#pragma once

#include <span>
#include <string>
#include <vector>

#include "pages/book/grid_plan.hpp"
#include "pages/layout/plan.hpp"

namespace cagepress::pages::book {

/// Consecutive puzzles, by their positions in the book.
struct Range {
  int first = 0;
  int count = 0;
};

/// A line of the contents, or only a bookmark.
struct Entry {
  std::string title{};
  int page = 0;  ///< From 0.
  int depth = 0;
  bool listed = true;
  std::string number{};  ///< A chapter's.
};

/// A page that does not yet know its place in the book.
struct Page {
  std::vector<PlacedItem> items{};
  std::string running_head{};  ///< Empty for none.
  bool folio = true;
  const recipe::ArtPage* art = nullptr;  ///< If it is the author's own, and its items stand from the trim's corner.
};

/// Consecutive pages and the entries that point into them: a part, a chapter or a whole volume.
struct Pages {
  std::vector<Page> pages{};
  std::vector<Entry> entries{};

  int size() const { return static_cast<int>(pages.size()); }
  bool ends_on_right() const { return size() % 2 == 1; }

  /// Adds `more` at the end, with its entries this much deeper.
  void add(Pages more, int deeper = 0) {
    for (Entry& entry : more.entries) {
      entry.page += size();
      entry.depth += deeper;
      entries.push_back(std::move(entry));
    }
    for (Page& page : more.pages) pages.push_back(std::move(page));
  }
};

/// What is settled before any of a book's pages is planned.
struct Book {
  const recipe::Recipe& recipe;
  const recipe::Contents& contents;
  const edition::Edition& edition;  ///< Sized for the paper.
  const GridPlan& grids;
  std::vector<Range> chapters{};
  std::span<const Numbered> puzzles = contents.puzzles;

  Extent body() const { return grids.layout.body(); }
  /// The body, narrowed on wide paper to a line that is easy to read.
  Extent text_room() const {
    constexpr double longest_line_in_ems = 38;
    return {std::min(body().width, edition.style(edition::Type::body).size * longest_line_in_ems), body().height};
  }
  std::span<const Numbered> puzzles_in(Range range) const { return puzzles.subspan(range.first, range.count); }
  std::string say(std::string_view key, std::initializer_list<words::Fill> fills = {}) const {
    return edition.language.say(key, fills);
  }
};

}  // namespace cagepress::pages::book
