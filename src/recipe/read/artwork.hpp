#pragma once

#include <optional>
#include <vector>

#include "recipe/artwork.hpp"
#include "recipe/read/reading.hpp"

/// The PNG, JPEG or PDF that a node names, known by its content. Mistakes and warnings go to the reading, whose paper
/// and printer must have been read.
namespace cagepress::recipe {

/// As pages of the book. None if it is reported as wrong. Once the book is planned, `pages::plan` holds each to the
/// gutter of the side where it fell.
std::vector<ArtPage> read_art_pages(Reading& reading, const yaml::Node& node, frame::Tones tones);

/// As finished art, in colour, for a part of the cover that will be no larger than `largest`. Nothing if `node` is null
/// or is reported as wrong.
std::optional<ArtPage> read_cover_art(Reading& reading, const yaml::Node* node, Extent largest);

}  // namespace cagepress::recipe
