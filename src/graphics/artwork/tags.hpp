#pragma once

#include <memory>
#include <string_view>

#include "graphics/artwork/picture.hpp"

/// What a picture's file says of how to show its pixels. Viewers ignore a tag that they cannot read, and so do these.
namespace cagepress::artwork {

/// Which way up a camera was held.
class Orientation {
 public:
  /// `exif` starts with "Exif" and two zero bytes, or is empty.
  explicit Orientation(std::string_view exif);

  /// The same wish, for the picture as it lies in its file.
  Wanted as_stored(Wanted wanted) const;
  frame::Image upright(frame::Image stored) const;

 private:
  int code_ = 1;  // As Exif numbers them.
};

/// An ICC profile, such as a phone's Display P3 or a press's CMYK.
class Profile {
 public:
  Profile(std::string_view icc, int channels);

  /// Whether it was read, and is for such channels.
  bool known() const { return transform_ != nullptr; }
  /// Turns pixels of four bytes, which are CMYK for four channels and otherwise RGBA, into RGBA in sRGB.
  void to_srgb(unsigned char* pixels, int count) const;

 private:
  bool cmyk_;
  std::shared_ptr<void> transform_;
};

}  // namespace cagepress::artwork
