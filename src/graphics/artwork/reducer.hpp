#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "graphics/artwork/decoders.hpp"

namespace cagepress::artwork {

/// Averages each pixel of a smaller image over the area that it stands for.
class Reducer {
 public:
  Reducer(int width, int height, frame::Image image, frame::Colour ground)
      : width_(width), height_(height), image_(std::move(image)), ground_(ground), sums_(image_.height) {
    image_.pixels.reserve(row_size() * image_.height);
  }

  /// Takes the pixels of row `y` from column `x` on, `step` apart.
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

  /// Says that the rows above `y` are whole, so that their sums can go.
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

}  // namespace cagepress::artwork
