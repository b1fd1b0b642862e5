#pragma once

#include <optional>

#include "cagepress/puzzle.hpp"
#include "graphics/edition/edition.hpp"
#include "graphics/frame/document.hpp"

namespace cagepress::pages {

/// What an image shows besides the clues: at most one of the two.
struct ImageContent {
  Grid solution{};
  Grid entries{};
};

/// One tightly cropped grid, exactly `width` wide, or by default wide enough to solve on. Its title and description
/// are in the edition's language. If `width` is too narrow for the edition's smallest type, the whole picture is
/// reduced, type and lines too. Throws Error (unmet), naming the narrowest width, if cells would be mere specks.
/// Without `entries`, the grid is tagged for read-back on page 0.
frame::Document compose_image(const Puzzle& puzzle, const ImageContent& content, std::optional<Length> width,
                              const edition::Edition& edition);

}  // namespace cagepress::pages
