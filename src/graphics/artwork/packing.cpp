#include "graphics/artwork/packing.hpp"

#include <algorithm>
#include <array>
#include <cstdio>

// It needs <cstdio> first.
#include <jpeglib.h>

#include "base/files/deflate.hpp"
#include "base/limits.hpp"
#include "graphics/artwork/jpeg_reader.hpp"
#include "graphics/artwork/rows.hpp"
#include "graphics/frame/geometry.hpp"
#include "graphics/frame/inks.hpp"

namespace cagepress::artwork {

// qpdf's JPEG writer takes a picture whole, so this calls the libjpeg under it.
struct Packer::Work : jpeg_destination_mgr {
  void start_jpeg(int width, int height, int channels) {
    jpeg.err = jpeg_std_error(&errors);
    errors.error_exit = [](j_common_ptr) { throw std::bad_alloc(); };  // Nothing else makes writing fail.
    jpeg_create_compress(&jpeg);
    init_destination = [](j_compress_ptr of) { static_cast<Work*>(of->dest)->drain(0); };
    empty_output_buffer = [](j_compress_ptr of) {
      static_cast<Work*>(of->dest)->drain(buffer_size);
      return static_cast<boolean>(TRUE);
    };
    term_destination = [](j_compress_ptr of) {
      static_cast<Work*>(of->dest)->drain(buffer_size - of->dest->free_in_buffer);
    };
    jpeg.dest = this;
    jpeg.image_width = width;
    jpeg.image_height = height;
    jpeg.input_components = channels;
    jpeg.in_color_space = channels == 1 ? JCS_GRAYSCALE : channels == 3 ? JCS_RGB : JCS_CMYK;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, 92, TRUE);
    // Colour at full resolution, for the sake of lettering.
    jpeg.comp_info->h_samp_factor = 1;
    jpeg.comp_info->v_samp_factor = 1;
    jpeg_start_compress(&jpeg, TRUE);
  }

  void drain(std::size_t size) {
    bytes.append(reinterpret_cast<const char*>(buffer.data()), size);
    next_output_byte = buffer.data();
    free_in_buffer = buffer_size;
  }

  static constexpr std::size_t buffer_size = 1 << 14;
  std::string bytes;
  Pl_String sink{"packed", nullptr, bytes};
  std::optional<Pl_Flate> flate;
  jpeg_compress_struct jpeg{};
  jpeg_error_mgr errors{};
  std::array<JOCTET, buffer_size> buffer{};
};

Packer::Packer(int width, int height, int channels, Packing packing) : work_(std::make_unique<Work>()) {
  if (packing == Packing::jpeg && std::max(width, height) <= JPEG_MAX_DIMENSION) {
    work_->start_jpeg(width, height, channels);
  } else {
    work_->flate.emplace("pack", &work_->sink, Pl_Flate::a_deflate);
  }
}

Packer::~Packer() { jpeg_destroy_compress(&work_->jpeg); }

void Packer::add(std::string_view row) {
  auto* samples = reinterpret_cast<JSAMPLE*>(const_cast<char*>(row.data()));
  if (work_->flate) return work_->flate->write(samples, row.size());
  jpeg_write_scanlines(&work_->jpeg, &samples, 1);
}

std::string Packer::finish() {
  work_->flate ? work_->flate->finish() : jpeg_finish_compress(&work_->jpeg);
  return std::move(work_->bytes);
}

Packing Packer::packing() const { return work_->flate ? Packing::flate : Packing::jpeg; }

frame::Image packed(frame::Image image, frame::Colour ground) {
  if (std::ssize(image.pixels) <= limits::megabyte / 4) return image;
  // Drawings and lettering pack to a small part of their size, and photographs do not.
  const std::size_t row = image.pixels.size() / image.height;
  std::string sample;
  for (std::size_t at = 0; at < image.pixels.size(); at += row * 16) sample.append(image.pixels, at, row);
  const std::string bare{static_cast<char>(ground.red), static_cast<char>(ground.green),
                         static_cast<char>(ground.blue)};
  const std::array corners{std::size_t{0}, row - 3, image.pixels.size() - row, image.pixels.size() - 3};
  const bool cut_out = !image.grey && ground != frame::white && std::ranges::any_of(corners, [&](std::size_t at) {
    return image.pixels.compare(at, 3, bare) == 0;
  });
  const bool photograph = !cut_out && files::deflated(sample, files::Packing::quickest).size() * 4 > sample.size();
  Packer packer(image.width, image.height, image.grey ? 1 : 3, photograph ? Packing::jpeg : Packing::flate);
  for_each_row(image, [&](std::string_view pixels) { packer.add(pixels); });
  return {image.width, image.height, image.grey, packer.finish(), packer.packing()};
}

std::string inked(std::string_view pixels, Packing packing) {
  return packing == Packing::jpeg ? frame::inks_of_photograph(pixels) : frame::inks_of_pixels(pixels);
}

void for_each_row(const frame::Image& image, const std::function<void(std::string_view row)>& look) {
  const std::size_t size = std::size_t{image.grey ? 1U : 3U} * image.width;
  Rows rows(size, look);
  if (image.packing == Packing::jpeg) {
    JpegReader(image.pixels).read(1, look);
  } else if (image.packing == Packing::flate) {
    Pl_Flate flate("unpack", &rows, Pl_Flate::a_inflate);
    pour(image.pixels, flate);
  } else {
    for (std::size_t at = 0; at < image.pixels.size(); at += size)
      pour(std::string_view(image.pixels).substr(at, size), rows);
  }
  rows.rethrow();
}

void InkFinder::add(std::string_view row) {
  constexpr int noise = 6;  // A JPEG's white is not quite even.
  const auto inked = [&](unsigned char sample) { return channels_ == 4 ? sample > noise : sample < 255 - noise; };
  const auto first = std::ranges::find_if(row, inked) - row.begin();
  ++y_;
  if (first == std::ssize(row)) return;
  const auto last = row.rend() - std::find_if(row.rbegin(), row.rend(), inked) - 1;
  const auto column = [&](std::ptrdiff_t at) {
    const auto whole = static_cast<int>(at / channels_);
    return points(whole);
  };
  frame::include(ink_, {column(first), points(y_ - 1), column(last) + points(1), points(y_)});
}

std::optional<frame::Box> InkFinder::share() const {
  if (!ink_) return std::nullopt;
  return frame::Matrix{1.0 / width_, 0, 0, 1.0 / height_}(*ink_);
}

}  // namespace cagepress::artwork
