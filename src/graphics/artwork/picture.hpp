#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "graphics/frame/image.hpp"

/// The user's own pictures and PDFs.
namespace cagepress::artwork {

/// Printers ask for this many pixels to the inch.
inline constexpr double sharp_dpi = 300;

enum class Fit : std::uint8_t { within, covering };

/// How a picture will be printed.
struct Wanted {
  Extent room{};  ///< The largest that it may be given.
  frame::Tones tones = frame::Tones::grey;
  frame::Colour ground = frame::white;  ///< What shows where it is transparent.
  Fit fit = Fit::within;
};

enum class FileType : std::uint8_t { png, jpeg, pdf, other };

/// By its first bytes, whatever its name.
FileType type_of(std::string_view bytes);

/// A PNG or JPEG, upright and opaque, and with no more pixels than `wanted` needs to be sharp. The same bytes, wanted
/// alike, give an image that is in use, or lately was, without decoding it again. Throws Error, which names `path`, if
/// the file is neither, is damaged, or is past the limit on pixels.
std::shared_ptr<const frame::Image> picture_of(std::string bytes, const std::string& path, const Wanted& wanted);
std::shared_ptr<const frame::Image> load_picture(World& world, const std::string& path, const Wanted& wanted);

/// A picture as all of a page, less its white border.
struct PagePicture {
  std::shared_ptr<const frame::Image> image{};  ///< Null if all is white.
  frame::Box box{};                             ///< Its place when the whole is as large as the page allows.
  frame::Image pixels{};                        ///< Only the width and height of the whole.
  Extent whole{};
  bool bleeds = false;  ///< It was made to cover the page and its bleed, and does.
};

/// `wanted.room` is `trim` with any bleed.
PagePicture page_picture_of(std::string bytes, const std::string& path, const Wanted& wanted, Extent trim);

}  // namespace cagepress::artwork
