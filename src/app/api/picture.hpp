#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>

#include "cagepress/cagepress.hpp"
#include "graphics/edition/edition.hpp"
#include "output/write/pdf.hpp"
#include "pages/image/image.hpp"
#include "recipe/recipe.hpp"

namespace cagepress::api {

/// One page of a document as an SVG, PNG or EPS file.
std::string page_file(const frame::Document& document, int page, recipe::Format format, int dpi);

/// The format that a file's extension names. Throws Error unless it is SVG, PNG, PDF or EPS.
recipe::Format picture_format(const std::filesystem::path& file);

/// A theme and a language, each by name or path, for the office printer. "" is the default.
edition::Edition desk_edition(const std::string& theme, const std::string& language);

/// Draws single grids, all in one style and format.
class Painter {
 public:
  /// Takes the style from `options`. Throws Error for a mistake in it.
  Painter(recipe::Format format, const DrawOptions& options);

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
