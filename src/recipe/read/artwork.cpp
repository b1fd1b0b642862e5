#include "recipe/read/artwork.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "graphics/artwork/picture.hpp"

namespace cagepress::recipe {

std::vector<ArtPage> read_art_pages(Reading& reading, const yaml::Node& node, frame::Tones tones) {
  Recipe& recipe = reading.recipe;
  const std::optional<Picture> picture = reading.picture(&node, tones);
  if (!picture) return {};
  const Length margin = recipe.edition.printer.gutter(10'000);
  frame::Frame shown =
      frame::picture_within(picture->image, {recipe.paper.width - margin * 2, recipe.paper.height - margin * 2});
  ArtPage page{{recipe.paper.width, recipe.paper.height}, yaml::cited(node.text), node.place()};
  const frame::Point corner{(page.frame.width - shown.width) / 2, (page.frame.height - shown.height) / 2};
  page.frame.place(std::move(shown), corner);
  return {page};
}

std::optional<ArtPage> read_cover_art(Reading& reading, const yaml::Node* node, Extent largest) {
  const std::optional<std::filesystem::path> path = node == nullptr ? std::nullopt : reading.file(*node, "picture");
  std::optional<ArtPage> art;
  if (!path) return art;
  reading.attempt([&] {
    const artwork::Wanted wanted{largest, frame::Tones::colour, frame::white, artwork::Fit::covering};
    art = {frame::picture_within(artwork::load_picture(reading.world, path->string(), wanted), largest),
           yaml::cited(node->text), node->place()};
  });
  return art;
}

}  // namespace cagepress::recipe
