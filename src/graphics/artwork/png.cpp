// gdk-pixbuf decodes a PNG whole before it scales it, which takes 200 MB for 50 megapixels. libpng gives rows.

#include <png.h>

#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstring>
#include <stdexcept>
#include <utility>
#include <vector>

#include "base/stop.hpp"
#include "graphics/artwork/decoders.hpp"

namespace cagepress::artwork {
namespace {

// Averages each pixel of a smaller image over the area that it stands for.
class Reducer {
 public:
  Reducer(int width, int height, frame::Image image, frame::Colour ground)
      : width_(width), height_(height), image_(std::move(image)), ground_(ground), sums_(image_.height) {
    image_.pixels.reserve(row_size() * image_.height);
  }

  // Takes the pixels of row `y` from column `x` on, `step` apart.
  void add(const unsigned char* rgba, int y, int x, int step) {
    line_.assign(row_size() + channels_, 0);
    for (; x < width_; x += step, rgba += 4) {
      const auto flat = [&](int i, int under) { return (rgba[i] * rgba[3] + under * (255 - rgba[3]) + 127) / 255; };
      std::array parts{flat(0, ground_.red), flat(1, ground_.green), flat(2, ground_.blue)};
      if (image_.grey) parts[0] = grey_of(parts[0], parts[1], parts[2]);
      const Share share = share_of(x, width_, image_.width);
      float* to = &line_[share.index * channels_];
      for (std::size_t i = 0; i < channels_; ++i) {
        to[i] += static_cast<float>(parts[i]) * share.own;
        to[i + channels_] += static_cast<float>(parts[i]) * share.next;
      }
    }
    const Share share = share_of(y, height_, image_.height);
    add_line(share.index, share.own);
    if (share.next > 0) add_line(share.index + 1, share.next);
  }

  // Says that the rows above `y` are whole, so that their sums can go.
  void close_above(int y) {
    for (; closed_ < static_cast<std::int64_t>(y) * image_.height / height_; ++closed_) {
      for (const int sum : std::exchange(sums_[closed_], {}))
        image_.pixels += static_cast<char>(std::min((sum + unit / 2) / unit, 255));
    }
  }

  frame::Image take() {
    close_above(height_);
    return std::move(image_);
  }

 private:
  static constexpr int unit = 256;

  // How much of the smaller image's pixel `index`, and of the next, a pixel covers.
  struct Share {
    std::size_t index;
    float own;
    float next;
  };

  static Share share_of(std::int64_t at, std::int64_t from, std::int64_t to) {
    const std::int64_t index = at * to / from;
    const std::int64_t over = std::max<std::int64_t>((at + 1) * to - (index + 1) * from, 0);
    return {static_cast<std::size_t>(index), static_cast<float>(to - over) / static_cast<float>(from),
            static_cast<float>(over) / static_cast<float>(from)};
  }

  std::size_t row_size() const { return channels_ * image_.width; }

  void add_line(std::size_t row, float weight) {
    std::vector<std::uint16_t>& sums = sums_[row];
    sums.resize(row_size());
    for (std::size_t i = 0; i < sums.size(); ++i)
      sums[i] =
          static_cast<std::uint16_t>(std::min(static_cast<float>(sums[i]) + line_[i] * weight * unit + 0.5F, 65535.F));
  }

  int width_;
  int height_;
  frame::Image image_;
  frame::Colour ground_;
  std::size_t channels_ = image_.grey ? 1 : 3;
  std::vector<std::vector<std::uint16_t>> sums_;
  std::vector<float> line_;
  std::int64_t closed_ = 0;
};

class PngReader {
 public:
  explicit PngReader(std::string_view bytes) : rest_(bytes) {
    if (info_ == nullptr) throw std::bad_alloc();
    png_set_read_fn(png_, this, give);
  }
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

  frame::Image read(const std::string& path, const Wanted& wanted) {
    guarded([&] {
      png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
      png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_AS_DEFAULT, reinterpret_cast<png_const_bytep>("gAMA\0sRGB"),
                                  2);
      png_read_info(png_, info_);
    });
    const auto width = static_cast<int>(png_get_image_width(png_, info_));
    const auto height = static_cast<int>(png_get_image_height(png_, info_));
    Reducer reducer(width, height, image_to_keep(width, height, path, wanted), wanted.ground);
    guarded([&] {
      png_set_alpha_mode(png_, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
      png_set_expand(png_);
      png_set_scale_16(png_);
      png_set_gray_to_rgb(png_);
      png_set_add_alpha(png_, 0xff, PNG_FILLER_AFTER);
      png_read_update_info(png_, info_);
    });
    std::vector<unsigned char> row(png_get_rowbytes(png_, info_));
    const bool interlaced = png_get_interlace_type(png_, info_) != PNG_INTERLACE_NONE;
    for (int pass = 0, passes = interlaced ? PNG_INTERLACE_ADAM7_PASSES : 1; pass < passes; ++pass) {
      const int left = interlaced ? PNG_PASS_START_COL(pass) : 0;
      const int down = interlaced ? PNG_PASS_ROW_OFFSET(pass) : 1;
      for (int y = interlaced ? PNG_PASS_START_ROW(pass) : 0; y < height && left < width; y += down) {
        stop_if_asked();
        guarded([&] { png_read_row(png_, row.data(), nullptr); });
        reducer.add(row.data(), y, left, interlaced ? PNG_PASS_COL_OFFSET(pass) : 1);
        if (pass == passes - 1) reducer.close_above(y);
      }
    }
    return reducer.take();
  }

 private:
  // libpng fails by a long jump, so `call` may own nothing.
  void guarded(const auto& call) {
    if (setjmp(png_jmpbuf(png_)) != 0) throw std::runtime_error(failure_.data());
    call();
  }

  static void fail(png_structp png, png_const_charp message) {
    auto& failure = static_cast<PngReader*>(png_get_error_ptr(png))->failure_;
    std::string_view(message).copy(failure.data(), failure.size() - 1);
    png_longjmp(png, 1);
  }

  static void give(png_structp png, png_bytep to, std::size_t size) {
    std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
    if (rest.size() < size) png_error(png, "it ends too soon");
    std::memcpy(to, rest.data(), size);
    rest.remove_prefix(size);
  }

  std::string_view rest_;
  std::array<char, 100> failure_{};
  png_structp png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, [](png_structp, png_const_charp) {});
  png_infop info_ = png_create_info_struct(png_);
};

}  // namespace

frame::Image decoded_png(std::string_view bytes, const std::string& path, const Wanted& wanted) {
  return PngReader(bytes).read(path, wanted);
}

}  // namespace cagepress::artwork
