#include <png.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

#include <array>
#include <csetjmp>
#include <cstring>
#include <memory>
#include <stdexcept>
#include <vector>

#include "base/stop.hpp"
#include "graphics/artwork/decoders.hpp"
#include "graphics/artwork/reducer.hpp"
#include "graphics/artwork/tags.hpp"

namespace cagepress::artwork {
namespace {

// Gives the system back the memory of the whole megabytes in `file` from `start` to `end`, and returns where it
// stopped. A 16-bit photograph's file is so large that the picture cannot grow beside it.
std::size_t forget_between(std::string& file, std::size_t start, std::size_t end) {
  constexpr std::size_t block = 1 << 20;
  void* first = file.data() + start;
  std::size_t left = end - start;
  if (std::align(block, block, first, left) == nullptr) return start;
#ifdef __linux__
  madvise(first, left - left % block, MADV_DONTNEED);
#endif
  return end - left % block;
}

class PngReader {
 public:
  explicit PngReader(std::string_view bytes) : rest_(bytes) {
    if (info_ == nullptr) throw std::bad_alloc();
    png_set_read_fn(png_, this, give);
  }
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

  // Empties `file`, which holds the bytes, as soon as they are read.
  frame::Image read(std::string& file, const std::string& path, const Wanted& wanted) {
    guarded([&] {
      png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
      png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_AS_DEFAULT,
                                  reinterpret_cast<png_const_bytep>("gAMA\0sRGB\0iCCP\0eXIf"), 4);
      png_read_info(png_, info_);
    });
    const auto width = static_cast<int>(png_get_image_width(png_, info_));
    const auto height = static_cast<int>(png_get_image_height(png_, info_));
    const Orientation orientation(exif());
    const Profile profile(icc(), 3);
    Reducer reducer(width, height, image_to_keep(width, height, path, orientation.as_stored(wanted)), wanted.ground);
    guarded([&] {
      if (!profile.known()) png_set_alpha_mode(png_, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
      png_set_expand(png_);
      png_set_scale_16(png_);
      png_set_gray_to_rgb(png_);
      png_set_add_alpha(png_, 0xff, PNG_FILLER_AFTER);
      png_read_update_info(png_, info_);
    });
    std::vector<unsigned char> row(png_get_rowbytes(png_, info_));
    const bool interlaced = png_get_interlace_type(png_, info_) != PNG_INTERLACE_NONE;
    std::size_t forgotten = 0;
    for (int pass = 0, passes = interlaced ? PNG_INTERLACE_ADAM7_PASSES : 1; pass < passes; ++pass) {
      const int left = interlaced ? PNG_PASS_START_COL(pass) : 0;
      const int across = interlaced ? PNG_PASS_COL_OFFSET(pass) : 1;
      const int down = interlaced ? PNG_PASS_ROW_OFFSET(pass) : 1;
      for (int y = interlaced ? PNG_PASS_START_ROW(pass) : 0; y < height && left < width; y += down) {
        stop_if_asked();
        guarded([&] { png_read_row(png_, row.data(), nullptr); });
        forgotten = forget_between(file, forgotten, file.size() - rest_.size());
        profile.to_srgb(row.data(), (width - left + across - 1) / across);
        reducer.add(row.data(), y, left, across);
        if (!interlaced) reducer.close_above(y);
      }
    }
    std::string().swap(file);
    return orientation.upright(reducer.take());
  }

 private:
  std::string exif() const {
    png_uint_32 size = 0;
    png_bytep data = nullptr;
    if (png_get_eXIf_1(png_, info_, &size, &data) == 0) return "";
    return std::string("Exif\0\0", 6).append(reinterpret_cast<const char*>(data), size);
  }

  std::string_view icc() const {
    png_charp name = nullptr;
    int packing = 0;
    png_bytep data = nullptr;
    png_uint_32 size = 0;
    png_get_iCCP(png_, info_, &name, &packing, &data, &size);
    return {reinterpret_cast<const char*>(data), size};
  }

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

frame::Image decoded_png(std::string bytes, const std::string& path, const Wanted& wanted) {
  return PngReader(bytes).read(bytes, path, wanted);
}

}  // namespace cagepress::artwork
