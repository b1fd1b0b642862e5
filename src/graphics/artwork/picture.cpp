#include "graphics/artwork/picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <stdexcept>
#include <tuple>

#include "base/cache.hpp"
#include "base/files/world.hpp"
#include "base/limits.hpp"
#include "base/random.hpp"
#include "cagepress/error.hpp"
#include "graphics/artwork/decoders.hpp"
#include "graphics/artwork/packing.hpp"
#include "graphics/artwork/placing.hpp"

namespace cagepress::artwork {
namespace {

// The file is let go as soon as it is read.
frame::Image decoded(std::string&& file, const std::string& path, const Wanted& wanted) {
  std::string bytes = std::move(file);
  const FileType type = type_of(bytes);
  const std::string name = std::filesystem::path(path).filename().string();
  if (type != FileType::png && type != FileType::jpeg)
    throw Error(Failure::bad_input, fmt::format("`{}` is not a PNG or a JPEG", name), "export the picture as either");
  try {
    return type == FileType::png ? decoded_png(std::move(bytes), path, wanted) : decoded_jpeg(bytes, path, wanted);
  } catch (const Error&) {
    throw;
  } catch (const std::runtime_error& error) {
    throw Error(Failure::bad_input,
                fmt::format("`{}` is not a readable {} picture: it is damaged or cut short ({})", name,
                            type == FileType::png ? "PNG" : "JPEG", error.what()),
                "copy or export it again");
  }
}

frame::Image cropped(const frame::Image& image, const frame::Box& to) {
  const std::size_t channels = image.grey ? 1 : 3;
  frame::Image part{static_cast<int>(to.width().pt), static_cast<int>(to.height().pt), image.grey};
  for (auto y = static_cast<std::size_t>(to.top.pt); y < static_cast<std::size_t>(to.bottom.pt); ++y)
    part.pixels.append(image.pixels, (y * image.width + static_cast<std::size_t>(to.left.pt)) * channels,
                       part.width * channels);
  return part;
}

struct Cut {
  frame::Image image{};
  PagePicture rest{};
};

Cut cut_for_page(frame::Image image, Extent bled, Extent trim) {
  const Length bleed = (bled.width - trim.width) / 2;
  PagePicture page{.pixels = {image.width, image.height}};
  InkFinder finder(image.width, image.height, image.grey ? 1 : 3);
  for_each_row(image, [&](std::string_view row) { finder.add(row); });
  const std::optional<frame::Box> ink = finder.ink();
  if (!ink) return {};
  if (made_with_bleed({points(image.width), points(image.height)}, trim, bleed)) {
    return {packed(std::move(image)), {nullptr, frame::box_at({-bleed, -bleed}, bled), page.pixels, bled, true}};
  }
  const Length pixel = std::min(trim.width / image.width, trim.height / image.height);
  page.whole = {pixel * image.width, pixel * image.height};
  page.box = frame::Matrix{
      pixel.pt, 0, 0, pixel.pt, (trim.width - page.whole.width).pt / 2, (trim.height - page.whole.height).pt / 2}(*ink);
  return {packed(cropped(image, *ink)), page};
}

}  // namespace

FileType type_of(std::string_view bytes) {
  constexpr std::size_t pdf_header_within = 1024;
  if (bytes.starts_with("\x89PNG")) return FileType::png;
  if (bytes.starts_with("\xff\xd8\xff")) return FileType::jpeg;
  return bytes.substr(0, pdf_header_within).find("%PDF-") != std::string_view::npos ? FileType::pdf : FileType::other;
}

frame::Image image_to_keep(std::int64_t width, std::int64_t height, const std::string& path, const Wanted& wanted) {
  if (width * height > limits::png_pixels) {
    throw Error(
        Failure::bad_input,
        fmt::format("`{}` is {} × {} pixels, past the limit of {} million",
                    std::filesystem::path(path).filename().string(), width, height, limits::png_pixels / 1'000'000),
        "scale it down; 300 pixels for each printed inch is enough");
  }
  const double across = wanted.room.width.inches() * sharp_dpi / static_cast<double>(width);
  const double down = wanted.room.height.inches() * sharp_dpi / static_cast<double>(height);
  const double needed = wanted.fit == Fit::within ? std::min(across, down) : std::max(across, down);
  // Scaling by a little would blur more than it saves.
  const double scale = needed > 0.8 ? 1 : needed;
  const auto scaled = [&](std::int64_t side) {
    return std::max(1, static_cast<int>(std::ceil(static_cast<double>(side) * scale - 1e-6)));
  };
  return {scaled(width), scaled(height), wanted.tones == frame::Tones::grey};
}

std::shared_ptr<const frame::Image> picture_of(std::string bytes, const std::string& path, const Wanted& wanted) {
  static Cache<std::tuple<std::uint64_t, Length, Length, frame::Tones, frame::Colour, Fit>, const frame::Image, 4>
      images;
  return images.get(
      {checksum(bytes), wanted.room.width, wanted.room.height, wanted.tones, wanted.ground, wanted.fit}, [&] {
        return std::make_shared<const frame::Image>(packed(decoded(std::move(bytes), path, wanted), wanted.ground));
      });
}

PagePicture page_picture_of(std::string bytes, const std::string& path, const Wanted& wanted, Extent trim) {
  static Cache<std::tuple<std::uint64_t, Extent, Extent, frame::Tones>, const Cut, 4> cuts;
  const std::shared_ptr<const Cut> cut = cuts.get({checksum(bytes), wanted.room, trim, wanted.tones}, [&] {
    // Scaled to just the pixels of a square page with its bleed, any large square picture would seem made for that.
    Wanted kept = wanted;
    if (wanted.room != trim) kept.room = {wanted.room.width + points(1), wanted.room.height + points(1)};
    return std::make_shared<const Cut>(cut_for_page(decoded(std::move(bytes), path, kept), wanted.room, trim));
  });
  PagePicture page = cut->rest;
  if (cut->image.width > 0) page.image = {cut, &cut->image};
  return page;
}

std::shared_ptr<const frame::Image> load_picture(World& world, const std::string& path, const Wanted& wanted) {
  return picture_of(world.bytes(path, limits::artwork_bytes, "picture"), path, wanted);
}

}  // namespace cagepress::artwork
