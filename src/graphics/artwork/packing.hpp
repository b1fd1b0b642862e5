#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "graphics/frame/frame.hpp"

/// Pixels are kept packed as a PDF holds them, and handled a row at a time.
namespace cagepress::artwork {

using Packing = frame::Image::Packing;

/// Packs rows of 1, 3 or 4 bytes a pixel with Flate, or as a JPEG whose losses do not show in print.
class Packer {
 public:
  Packer(int width, int height, int channels, Packing packing);
  ~Packer();

  void add(std::string_view row);
  /// After the last row.
  std::string finish();
  /// Never `none`, and `flate` where a JPEG cannot be so large.
  Packing packing() const;

 private:
  struct Work;
  std::unique_ptr<Work> work_;
};

/// A large image packed: as a JPEG if it is like a photograph, and otherwise without loss.
/// So is one with a `ground` other than white in a corner, which must match the flat colour around it.
frame::Image packed(frame::Image image, frame::Colour ground = frame::white);

/// RGB pixels as CMYK. A picture that is packed as a JPEG is taken for a photograph.
std::string inked(std::string_view pixels, Packing packing);

void for_each_row(const frame::Image& image, const std::function<void(std::string_view row)>& look);

/// Finds the part of a picture that is not white paper.
class InkFinder {
 public:
  InkFinder(int width, int height, int channels) : width_(width), height_(height), channels_(channels) {}

  void add(std::string_view row);
  /// In pixels. Nothing if all is white.
  const std::optional<frame::Box>& ink() const { return ink_; }
  /// The same in a picture that is 1 pt square.
  std::optional<frame::Box> share() const;

 private:
  int width_;
  int height_;
  int channels_;
  int y_ = 0;
  std::optional<frame::Box> ink_;
};

}  // namespace cagepress::artwork
