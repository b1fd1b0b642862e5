#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace cagepress::artwork {

/// A JPEG's samples, a row at a time. Throws std::runtime_error, with the cause, for damage that would show.
class JpegReader {
 public:
  struct Header {
    int width = 0;
    int height = 0;
    int channels = 0;       ///< 1 for grey, 3 for RGB and 4 for CMYK.
    bool inverted = false;  ///< Whether 255 is no ink, as Adobe's programs write CMYK.
    std::string profile{};
    std::string exif{};
  };

  /// `bytes` must outlive it.
  explicit JpegReader(std::string_view bytes);
  ~JpegReader();

  const Header& header() const { return header_; }
  /// Once only. Both sides are divided by `part`, which is 1, 2, 4 or 8, and rounded up.
  void read(int part, const std::function<void(std::string_view row)>& look);

 private:
  struct Work;
  std::unique_ptr<Work> work_;
  Header header_;
};

}  // namespace cagepress::artwork
