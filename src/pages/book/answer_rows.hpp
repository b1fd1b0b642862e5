#pragma once

#include <optional>
#include <span>
#include <vector>

#include "pages/book/tile.hpp"
#include "pages/layout/packer.hpp"

/// How a book's answers are sized and packed.
namespace cagepress::pages::book {

struct AnswerSpot {
  GridSpot spot{};
  Length width{};  ///< Of its column.
  Length cell{};
};

/// `per_page` to a page, or else as many as stay easy to read. The first page leaves `first_top` for a title, and takes
/// fewer if it must. `caption` is what each answer's caption needs. Nothing if an answer fits on no page.
std::optional<std::vector<AnswerSpot>> answer_rows(std::span<const Tile> tiles, std::optional<int> per_page,
                                                   Extent caption, const edition::Edition& edition, Extent body,
                                                   Length first_top);

}  // namespace cagepress::pages::book
