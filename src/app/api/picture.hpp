#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "base/files/world.hpp"
#include "cagepress/cagepress.hpp"
#include "graphics/edition/edition.hpp"
#include "pages/image/image.hpp"
#include "recipe/recipe.hpp"

namespace cagepress::api {

/// One page of a document as an SVG, PNG or EPS file.
std::string page_file(const frame::Document& document, int page, recipe::Format format, int dpi);

/// A theme and a language, each by name or path, for the office printer. "" is the default.
edition::Edition office_edition(World& world, const std::string& theme, const std::string& language);

/// Draws single grids, all in one style and format.
class PictureMaker {
 public:
  /// Takes the format from the extension of `file`, and the style from `options`. Throws Error for a mistake in either.
  PictureMaker(World& world, const std::filesystem::path& file, const DrawOptions& options);

  /// The bytes of the file. Safe from several threads.
  std::string paint(const Puzzle& puzzle, const pages::ImageContent& content) const;

 private:
  recipe::Format format_;
  std::optional<Length> width_;
  int dpi_;
  edition::Edition edition_;
  /// What a PDF is checked against. It is printed at whatever size it is placed, so its type and lines have no floor.
  edition::Edition any_size_;
};

}  // namespace cagepress::api
