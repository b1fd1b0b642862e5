#include "graphics/artwork/jpeg_reader.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <stdexcept>
#include <vector>

// These need <cstdio> first, and the second needs the first.
// clang-format off
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

#include "base/stop.hpp"

namespace cagepress::artwork {
namespace {

// A progressive JPEG is complete only after its last scan, so libjpeg would hold two bytes for every sample: 300 MB for
// 50 megapixels. Nearly all are small or zero, so this holds them packed, and lends libjpeg a few rows at a time.
class Coefficients {
 public:
  Coefficients(std::size_t blocks_in_row, std::size_t rows) : row_size_(blocks_in_row * DCTSIZE2), packed_(rows) {}

  JBLOCKARRAY lend(std::size_t first, std::size_t count, bool writable) {
    for (std::size_t i = 0; writable_ && i < lent_.size(); ++i) pack(&window_[i * row_size_], packed_[first_ + i]);
    window_.assign(count * row_size_, 0);
    lent_.clear();
    for (std::size_t i = 0; i < count; ++i) {
      unpack(packed_.at(first + i), &window_[i * row_size_]);
      lent_.push_back(reinterpret_cast<JBLOCKROW>(&window_[i * row_size_]));
    }
    first_ = first;
    writable_ = writable;
    return lent_.data();
  }

 private:
  // Each eight are a byte that marks those that are not zero, and then a byte for each of those; or for a large one,
  // `escape` and its two bytes.
  static constexpr int group = 8;
  static constexpr std::int8_t escape = -128;
  using Bytes = std::vector<std::int8_t>;

  void pack(const JCOEF* from, Bytes& into) {
    scratch_.resize(row_size_ * 4);
    std::int8_t* to = scratch_.data();
    for (const JCOEF* end = from + row_size_; from < end; from += group) {
      std::int8_t& marks = *to++ = 0;
      constexpr std::array<JCOEF, group> zeros{};
      if (std::memcmp(from, zeros.data(), sizeof zeros) == 0) continue;
      for (int i = 0; i < group; ++i) {
        if (from[i] == 0) continue;
        marks = static_cast<std::int8_t>(marks | 1 << i);
        if (std::abs(from[i]) < -escape) {
          *to++ = static_cast<std::int8_t>(from[i]);
        } else {
          *to++ = escape;
          std::memcpy(to, &from[i], sizeof(JCOEF));
          to += sizeof(JCOEF);
        }
      }
    }
    into = Bytes(scratch_.data(), to);
  }

  static void unpack(const Bytes& bytes, JCOEF* to) {
    for (const std::int8_t *from = bytes.data(), *end = from + bytes.size(); from < end; to += group) {
      for (unsigned marks = static_cast<std::uint8_t>(*from++); marks != 0; marks &= marks - 1) {
        JCOEF& value = to[std::countr_zero(marks)] = *from++;  // NOLINT(bugprone-signed-char-misuse): it is a number.
        if (value != escape) continue;
        std::memcpy(&value, from, sizeof value);
        from += sizeof value;
      }
    }
  }

  std::size_t row_size_;
  std::vector<Bytes> packed_;
  Bytes scratch_;
  std::vector<JCOEF> window_;
  std::vector<JBLOCKROW> lent_;
  std::size_t first_ = 0;
  bool writable_ = false;
};

[[noreturn]] void throw_jpeg_error(j_common_ptr jpeg) {
  if (jpeg->err->msg_code == JWRN_JPEG_EOF) throw std::runtime_error("it ends too soon");
  std::array<char, JMSG_LENGTH_MAX> message{};
  jpeg->err->format_message(jpeg, message.data());
  throw std::runtime_error(message.data());
}

// libjpeg only warns of lost data, and paints grey or shifted bands in its place.
void judge_jpeg_warning(j_common_ptr jpeg, int level) {
  const int code = jpeg->err->msg_code;
  const auto* reader = reinterpret_cast<j_decompress_ptr>(jpeg);
  // Some cameras pad a scan with zeros.
  const bool harmless = code == JWRN_EXTRANEOUS_DATA
                            ? reader->input_scan_number == 0 || reader->src->next_input_byte[-1] == 0
                            : code == JWRN_JFIF_MAJOR || code == JWRN_NOT_SEQUENTIAL || code == JWRN_BOGUS_ICC;
  if (level < 0 && !harmless) throw_jpeg_error(jpeg);
}

}  // namespace

struct JpegReader::Work {
  Work() {
    jpeg.err = jpeg_std_error(&errors);
    errors.error_exit = throw_jpeg_error;
    errors.emit_message = judge_jpeg_warning;
    jpeg_create_decompress(&jpeg);
    jpeg.client_data = this;
    jpeg.mem->request_virt_barray = [](j_common_ptr of, int, boolean, JDIMENSION blocks, JDIMENSION rows, JDIMENSION) {
      return reinterpret_cast<jvirt_barray_ptr>(&static_cast<Work*>(of->client_data)->held.emplace_back(blocks, rows));
    };
    jpeg.mem->access_virt_barray = [](j_common_ptr, jvirt_barray_ptr array, JDIMENSION first, JDIMENSION count,
                                      boolean writable) {
      return reinterpret_cast<Coefficients*>(array)->lend(first, count, writable != FALSE);
    };
    jpeg.progress = &progress;
    progress.progress_monitor = [](j_common_ptr of) {
      constexpr int most_scans = 64;  // Each takes a pass over the whole picture, and ten is usual.
      if (reinterpret_cast<j_decompress_ptr>(of)->input_scan_number > most_scans)
        throw std::runtime_error("it has over 64 scans");
      stop_if_asked();
    };
  }
  Work(const Work&) = delete;
  Work& operator=(const Work&) = delete;
  ~Work() { jpeg_destroy_decompress(&jpeg); }

  jpeg_decompress_struct jpeg{};
  jpeg_error_mgr errors{};
  jpeg_progress_mgr progress{};
  std::deque<Coefficients> held;
};

JpegReader::JpegReader(std::string_view bytes) : work_(std::make_unique<Work>()) {
  jpeg_decompress_struct& jpeg = work_->jpeg;
  jpeg_mem_src(&jpeg, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
  for (const int marker : {JPEG_APP0 + 1, JPEG_APP0 + 2}) jpeg_save_markers(&jpeg, marker, 0xffff);
  jpeg_read_header(&jpeg, TRUE);
  if (jpeg.out_color_space == JCS_UNKNOWN) throw std::runtime_error("its colours are not grey, RGB or CMYK");
  header_ = {static_cast<int>(jpeg.image_width), static_cast<int>(jpeg.image_height), jpeg.num_components,
             jpeg.saw_Adobe_marker != FALSE};
  for (jpeg_saved_marker_ptr marker = jpeg.marker_list; marker != nullptr; marker = marker->next) {
    const std::string_view data(reinterpret_cast<const char*>(marker->data), marker->data_length);
    if (header_.exif.empty() && data.starts_with("Exif")) header_.exif = data;
  }
  JOCTET* profile = nullptr;
  unsigned size = 0;
  if (jpeg_read_icc_profile(&jpeg, &profile, &size) == FALSE) return;
  const std::unique_ptr<JOCTET, decltype(&std::free)> guard(profile, std::free);
  header_.profile.assign(reinterpret_cast<const char*>(profile), size);
}

JpegReader::~JpegReader() = default;

void JpegReader::read(int part, const std::function<void(std::string_view row)>& look) {
  jpeg_decompress_struct& jpeg = work_->jpeg;
  jpeg.scale_num = 1;
  jpeg.scale_denom = part;
  jpeg_start_decompress(&jpeg);
  std::string row(std::size_t{jpeg.output_width} * jpeg.output_components, 0);
  auto* samples = reinterpret_cast<JSAMPLE*>(row.data());
  while (jpeg.output_scanline < jpeg.output_height) {
    jpeg_read_scanlines(&jpeg, &samples, 1);
    look(row);
  }
  jpeg_finish_decompress(&jpeg);
  work_->held.clear();
}

}  // namespace cagepress::artwork
