#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "frame/geometry.hpp"

namespace cagepress::output {

/// Page descriptions as text. Numbers take as few characters as they can, and each is followed by a space.
class Script {
 public:
  Script& operator<<(std::string_view words) {
    text_ += words;
    return *this;
  }
  /// To `places` decimal places, from 0 to 6.
  Script& number(double value, int places = 3);
  /// `units` of the last of `places` decimal places.
  Script& fixed(std::int64_t units, int places);
  /// To a hundredth of a point, which is finer than any press.
  Script& point(frame::Point point) { return number(point.x.pt, 2).number(point.y.pt, 2); }
  Script& matrix(const frame::Matrix& matrix);
  /// With PDF's operators `m`, `l`, `c` and `h`, after multiplying by `scale` and adding `shift`.
  Script& path(const frame::Path& path, frame::Point shift, double scale = 1);

  std::string& text() { return text_; }

 private:
  std::string text_;
};

/// How colours other than greys are written. Greys are always black ink alone.
enum class Inking : std::uint8_t { rgb, cmyk };

/// The graphics state of PDF, written only where it changes. EPS defines the same operators.
class Pens {
 public:
  explicit Pens(Inking inking) : inking_(inking) {}

  void fill(Script& script, frame::Colour colour);
  void stroke(Script& script, const frame::Stroke& stroke);
  /// Sets the pens, adds the path and paints it.
  void shape(Script& script, const frame::Shape& shape, frame::Point shift);
  /// `q`, the matrix and the clip. The caller restores this object at `Q`.
  static void enter(Script& script, const frame::Matrix& matrix, std::optional<Extent> clip);

 private:
  void colour(Script& script, frame::Colour colour, bool stroking) const;

  Inking inking_;
  std::optional<frame::Colour> fill_;
  std::optional<frame::Stroke> stroke_;
};

/// An image's pixels with one, three or four bytes each.
struct Samples {
  int channels = 1;
  std::string bytes{};
};
Samples samples_of(const frame::Image& image, Inking inking);

/// 32 hexadecimal digits that depend on `bytes` alone.
std::string digest_of(std::string_view bytes);

}  // namespace cagepress::output
