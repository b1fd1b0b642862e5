#include "output/png_file.hpp"

#include <png.h>
#include <zlib.h>

#include <memory>

namespace cagepress::output {
namespace {

std::string big_endian(std::uint32_t value) {
  return {static_cast<char>(value >> 24), static_cast<char>(value >> 16), static_cast<char>(value >> 8),
          static_cast<char>(value)};
}

std::string resolution_chunk(int dpi) {
  const std::string per_metre = big_endian(static_cast<std::uint32_t>((dpi * std::int64_t{10'000} + 127) / 254));
  const std::string chunk = "pHYs" + per_metre + per_metre + '\1';
  return big_endian(9) + chunk + big_endian(crc32_z(0, reinterpret_cast<const Bytef*>(chunk.data()), chunk.size()));
}

}  // namespace

std::string png_file(const frame::Image& image, int dpi) {
  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  png.width = image.width;
  png.height = image.height;
  png.format = image.grey ? PNG_FORMAT_GRAY : PNG_FORMAT_RGB;
  png.flags = PNG_IMAGE_FLAG_FAST;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
  const auto room = std::make_unique_for_overwrite<char[]>(size);
  if (png_image_write_to_memory(&png, room.get(), &size, 0, image.pixels.data(), 0, nullptr) == 0)
    throw std::bad_alloc();
  std::string bytes(room.get(), size);
  constexpr std::size_t after_header = 33;
  if (dpi != 0) bytes.insert(after_header, resolution_chunk(dpi));
  return bytes;
}

}  // namespace cagepress::output
