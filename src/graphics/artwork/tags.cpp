#include "graphics/artwork/tags.hpp"

#include <lcms2.h>
#include <libexif/exif-data.h>

#include <algorithm>
#include <utility>

#include "base/stop.hpp"

namespace cagepress::artwork {

Orientation::Orientation(std::string_view exif) {
  if (exif.empty()) return;
  const std::unique_ptr<ExifData, decltype(&exif_data_unref)> data(
      exif_data_new_from_data(reinterpret_cast<const unsigned char*>(exif.data()), exif.size()), exif_data_unref);
  const ExifEntry* tag = data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  if (tag == nullptr || tag->format != EXIF_FORMAT_SHORT || tag->size < 2) return;
  const int code = exif_get_short(tag->data, exif_data_get_byte_order(data.get()));
  if (code >= 1 && code <= 8) code_ = code;
}

Wanted Orientation::as_stored(Wanted wanted) const {
  if (code_ > 4) std::swap(wanted.room.width, wanted.room.height);
  return wanted;
}

frame::Image Orientation::upright(frame::Image stored) const {
  if (code_ == 1) return stored;
  const bool on_its_side = code_ > 4;
  const bool from_right = code_ == 2 || code_ == 3 || code_ >= 7;
  const bool from_foot = code_ == 3 || code_ == 4 || code_ == 6 || code_ == 7;
  frame::Image image{stored.width, stored.height, stored.grey};
  if (on_its_side) std::swap(image.width, image.height);
  const std::size_t channels = image.grey ? 1 : 3;
  image.pixels.reserve(stored.pixels.size());
  for (int y = 0; y < image.height; ++y) {
    stop_if_asked();
    for (int x = 0; x < image.width; ++x) {
      const auto [across, down] = on_its_side ? std::pair(y, x) : std::pair(x, y);
      const std::size_t column = from_right ? stored.width - 1 - across : across;
      const std::size_t row = from_foot ? stored.height - 1 - down : down;
      image.pixels.append(stored.pixels, (row * stored.width + column) * channels, channels);
    }
  }
  return image;
}

Profile::Profile(std::string_view icc, int channels) : cmyk_(channels == 4) {
  if (icc.empty()) return;
  using Opened = std::unique_ptr<void, decltype(&cmsCloseProfile)>;
  const Opened own(cmsOpenProfileFromMem(icc.data(), icc.size()), cmsCloseProfile);
  if (!own || cmsGetColorSpace(own.get()) != (cmyk_ ? cmsSigCmykData : cmsSigRgbData)) return;
  const Opened srgb(cmsCreate_sRGBProfile(), cmsCloseProfile);
  if (cmsHTRANSFORM transform =
          cmsCreateTransform(own.get(), cmyk_ ? TYPE_CMYK_8 : TYPE_RGBA_8, srgb.get(), TYPE_RGBA_8,
                             INTENT_RELATIVE_COLORIMETRIC, cmsFLAGS_BLACKPOINTCOMPENSATION))
    transform_.reset(transform, cmsDeleteTransform);
}

void Profile::to_srgb(unsigned char* pixels, int count) const {
  if (known()) cmsDoTransform(transform_.get(), pixels, pixels, count);
  for (; cmyk_ && count > 0; --count, pixels += 4) {
    for (int i = 0; i < 3 && !known(); ++i) pixels[i] = (255 - pixels[i]) * (255 - pixels[3]) / 255;
    pixels[3] = 255;
  }
}

}  // namespace cagepress::artwork
