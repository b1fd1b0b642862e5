#include "pages/book/book.hpp"

#include <algorithm>

namespace cagepress::pages::book {

void Part::add(Part more, int deeper) {
  for (Entry& entry : more.entries) {
    entry.page += size();
    entry.depth += deeper;
    entries.push_back(std::move(entry));
  }
  for (Page& page : more.pages) pages.push_back(std::move(page));
}

Extent Book::text_room() const {
  constexpr double longest_line_in_ems = 38;
  return {std::min(body().width, edition.style(edition::Type::body).size * longest_line_in_ems), body().height};
}

const Tile& Book::tile(int index) const {
  const int chapter = puzzles[index].group;
  return tiles[chapter][index - chapters[chapter].first];
}

Page display_page(frame::Frame drawing) {
  return {.body = [held = std::move(drawing)] { return held; }, .folio = false};
}

}  // namespace cagepress::pages::book
