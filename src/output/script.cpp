#include "output/script.hpp"

#include <glib.h>

#include <array>
#include <memory>

namespace cagepress::output {

Script& Script::number(double value, int places) {
  constexpr std::array<double, 7> powers{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6};
  const double scaled = value * powers[places];
  return fixed(static_cast<std::int64_t>(scaled + (scaled < 0 ? -0.5 : 0.5)), places);
}

Script& Script::fixed(std::int64_t units, int places) {
  std::uint64_t rest = units < 0 ? -units : units;
  for (; places > 0 && rest % 10 == 0; --places) rest /= 10;
  std::array<char, 24> digits;
  char* const end = digits.data() + digits.size();
  char* at = end;
  *--at = ' ';
  do {
    *--at = static_cast<char>('0' + rest % 10);
    rest /= 10;
    if (--places == 0) *--at = '.';
  } while (rest != 0 || places > 0);
  if (units < 0) *--at = '-';
  text_.append(at, end - at);
  return *this;
}

Script& Script::matrix(const frame::Matrix& matrix) {
  return number(matrix.a, 6)
      .number(matrix.b, 6)
      .number(matrix.c, 6)
      .number(matrix.d, 6)
      .number(matrix.e)
      .number(matrix.f);
}

Script& Script::path(const frame::Path& path, frame::Point shift, double scale) {
  const frame::Point* next = path.points.data();
  const auto add = [&](int count, std::string_view verb) {
    for (; count > 0; --count, ++next) point({next->x * scale + shift.x, next->y * scale + shift.y});
    text_ += verb;
  };
  for (const frame::Path::Verb verb : path.verbs) {
    switch (verb) {
      case frame::Path::Verb::move: add(1, "m "); break;
      case frame::Path::Verb::line: add(1, "l\n"); break;
      case frame::Path::Verb::curve: add(3, "c\n"); break;
      case frame::Path::Verb::close: add(0, "h\n"); break;
    }
  }
  return *this;
}

void Pens::colour(Script& script, frame::Colour colour, bool stroking) const {
  if (inking_ == Inking::cmyk && (colour.inks || !colour.is_grey())) {
    for (const int ink : frame::inks_of(colour)) script.fixed(ink, 2);
    script << (stroking ? "K\n" : "k\n");
  } else if (colour.is_grey()) {
    script.number(colour.red / 255.0) << (stroking ? "G\n" : "g\n");
  } else {
    script.number(colour.red / 255.0).number(colour.green / 255.0).number(colour.blue / 255.0)
        << (stroking ? "RG\n" : "rg\n");
  }
}

void Pens::fill(Script& script, frame::Colour colour) {
  if (fill_ != colour) this->colour(script, colour, false);
  fill_ = colour;
}

void Pens::stroke(Script& script, const frame::Stroke& stroke) {
  if (!stroke_ || stroke_->colour != stroke.colour) colour(script, stroke.colour, true);
  if (!stroke_ || stroke_->width != stroke.width) script.number(stroke.width.pt) << "w\n";
  if (!stroke_ || stroke_->cap != stroke.cap) {
    script.fixed(static_cast<int>(stroke.cap), 0) << (stroke.cap == frame::Cap::round ? "J 1 j\n" : "J 0 j\n");
  }
  if (stroke.dash > Length{}) {
    (script << "[").number(stroke.dash.pt).number(stroke.gap.pt) << "] ";
    script.number(stroke.phase.pt) << "d\n";
  } else if (!stroke_ || stroke_->dash > Length{}) {
    script << "[] 0 d\n";
  }
  stroke_ = stroke;
}

void Pens::shape(Script& script, const frame::Shape& shape, frame::Point shift) {
  if (shape.fill) fill(script, *shape.fill);
  if (shape.stroke) stroke(script, *shape.stroke);
  script.path(shape.path, shift) << (!shape.stroke ? "f\n" : shape.fill ? "B\n" : "S\n");
}

void Pens::enter(Script& script, const frame::Matrix& matrix, std::optional<Extent> clip) {
  (script << "q ").matrix(matrix) << "cm\n";
  if (clip) script.path(frame::Path().rectangle(frame::box_at({}, *clip)), {}) << "W n\n";
}

Samples samples_of(const frame::Image& image, Inking inking) {
  if (image.grey || inking == Inking::rgb) return {image.grey ? 1 : 3, image.pixels};
  Samples samples{4};
  samples.bytes.reserve(image.pixels.size() / 3 * 4);
  for (std::size_t at = 0; at < image.pixels.size(); at += 3) {
    const auto part = [&](int i) { return static_cast<std::uint8_t>(image.pixels[at + i]); };
    for (const int ink : frame::inks_of({part(0), part(1), part(2)}))
      samples.bytes += static_cast<char>(ink * 255 / 100);
  }
  return samples;
}

std::string digest_of(std::string_view bytes) {
  const std::unique_ptr<gchar, decltype(&g_free)> digest(
      g_compute_checksum_for_data(G_CHECKSUM_MD5, reinterpret_cast<const guchar*>(bytes.data()), bytes.size()), g_free);
  return digest.get();
}

}  // namespace cagepress::output
