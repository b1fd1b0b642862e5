#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/limits.hpp"
#include "graphics/artwork/jpeg_reader.hpp"
#include "graphics/artwork/packing.hpp"
#include "graphics/artwork/pdf_parts.hpp"
#include "graphics/artwork/reducer.hpp"

namespace cagepress::artwork {
namespace {

// A picture of a PDF, read as rows of one byte a sample.
struct Samples {
  explicit Samples(const Object& picture) : stream(picture) {
    if (width < 1 || height < 1 || bits < 1 || 16 % bits != 0) throw std::runtime_error("a picture has no size");
    if (std::int64_t{width} * height > limits::png_pixels)
      throw PastLimit(fmt::format("a picture of over {} million pixels", limits::png_pixels / 1'000'000));
  }

  bool packed_by(const std::string& filter) const { return entry(stream, "/Filter").isOrHasName(filter); }
  // qpdf declines a JPEG with any parameters, though only an unusual colour transform changes how it is read.
  bool plain_jpeg() const {
    const Object filter = entry(stream, "/Filter");
    Object parameters = entry(stream, "/DecodeParms");
    const double usual = space.channels == 3 ? 1 : 0;
    return name_of(filter) + name_of(item(filter, 0)) == "/DCTDecode" &&
           number_of(entry(parameters.isArray() ? item(parameters, 0) : parameters, "/ColorTransform"), usual) == usual;
  }
  bool readable() {
    return space.channels != 0 && (plain_jpeg() || stream.pipeStreamData(nullptr, 0, qpdf_dl_all, true));
  }

  void read(const RowSink& look) {
    const std::size_t count = space.palette.empty() ? space.channels : 1;
    const int top = (1 << std::min(bits, 8)) - 1;
    const double scale = space.palette.empty() ? 255 : 1;
    std::vector<unsigned char> levels;
    for (int channel = 0; channel < static_cast<int>(count); ++channel) {
      const double low = number_of(item(entry(stream, "/Decode"), channel * 2));
      const double high = number_of(item(entry(stream, "/Decode"), channel * 2 + 1), space.palette.empty() ? 1 : top);
      for (int value = 0; value <= top; ++value)
        levels.push_back(std::lround(std::clamp((low + (high - low) * value / top) * scale, 0.0, 255.0)));
    }
    int left = height;
    std::string row;
    Rows rows((count * width * bits + 7) / 8, [&](std::string_view raw) {
      if (--left < -height - 8) throw std::runtime_error("a picture is larger than it says");
      if (left < 0) return;
      row.clear();
      for (std::size_t at = 0; at < count * width; ++at) {
        const std::size_t bit = at * bits;
        const int value = static_cast<unsigned char>(raw[bit / 8]) >> (8 - std::min(bits, 8) - bit % 8) & top;
        const std::size_t level = levels[at % count * (top + 1) + value];
        if (space.palette.empty()) {
          row += static_cast<char>(level);
        } else {
          row.append(space.palette, std::min(level * space.channels, space.palette.size() - space.channels),
                     space.channels);
        }
      }
      look(row);
    });
    if (plain_jpeg()) {
      // qpdf's own reader passes over damage, and trusts the size that the JPEG gives.
      const std::shared_ptr<Buffer> raw = stream.getRawStreamData();
      JpegReader jpeg({reinterpret_cast<const char*>(raw->getBuffer()), raw->getSize()});
      if (jpeg.header().width != width || jpeg.header().height > height * 2)
        throw std::runtime_error("a picture is not of the size that it says");
      jpeg.read(1, [&](std::string_view samples) { pour(samples, rows); });
    } else {
      stream.pipeStreamData(&rows, 0, qpdf_dl_all);
    }
    rows.rethrow();
    if (left > 0) throw std::runtime_error("a picture is cut short");
    require_checksum(stream);
  }

  Object stream;
  int width = static_cast<int>(number_of(entry(stream, "/Width")));
  int height = static_cast<int>(number_of(entry(stream, "/Height")));
  int bits = static_cast<int>(number_of(entry(stream, "/BitsPerComponent"), 1));
  bool stencil = entry(stream, "/ImageMask").unparseResolved() == "true";
  ColourSpace space = stencil ? ColourSpace{} : space_of(entry(stream, "/ColorSpace"));
};

// How opaque a picture is.
struct Opacity {
  std::string levels{};
  int width = 0;
  int height = 0;

  void flatten(std::string& row, int y, const Samples& of) const {
    const int paper = of.space.channels == 4 ? 0 : 255;
    const std::size_t start = static_cast<std::size_t>(std::int64_t{y} * height / of.height) * width;
    for (std::size_t at = 0; at < row.size(); ++at) {
      const int opacity = static_cast<unsigned char>(levels[start + at / of.space.channels * width / of.width]);
      row[at] =
          static_cast<char>((static_cast<unsigned char>(row[at]) * opacity + paper * (255 - opacity) + 127) / 255);
    }
  }
};

std::optional<Opacity> opacity_of(Object mask) {
  if (!mask.isStream()) return std::nullopt;
  Samples samples(mask);
  if (samples.space.channels != 1 || !samples.readable()) return std::nullopt;
  Opacity opacity{"", samples.width, samples.height};
  samples.read([&](std::string_view row) { opacity.levels += row; });
  return opacity;
}

// Packs a picture's rows again in the wanted colours. One in grey or RGB with more pixels than the largest cover has at
// 300 dpi is scaled down to that.
class Repacker {
 public:
  Repacker(const Samples& of, Inking inking, Packing packing)
      : channels_(of.space.channels),
        inking_(inking),
        size_(size_for(of)),
        packer_(size_.width, size_.height, channels_after(channels_, inking), packing) {
    if (size_.width != of.width || size_.height != of.height)
      reducer_.emplace(of.width, of.height, size_, frame::white);
  }

  void add(std::string_view row, bool& greyed) {
    if (!reducer_) return pack(row, greyed);
    std::vector<unsigned char> rgba(row.size() / channels_ * 4, 255);
    for (std::size_t x = 0; x < rgba.size() / 4; ++x) {
      for (std::size_t i = 0; i < 3; ++i) rgba[x * 4 + i] = row[channels_ == 1 ? x : x * 3 + i];
    }
    reducer_->add(rgba.data(), y_, 0, 1);
    reducer_->close_above(y_++);
  }

  Object finish(QPDF& pdf, bool& greyed) {
    if (reducer_) for_each_row(reducer_->take(), [&](std::string_view row) { pack(row, greyed); });
    Object stream = Object::newStream(&pdf);
    stream.replaceDict(
        Object::parse(fmt::format("<< /Subtype /Image /Width {} /Height {} /BitsPerComponent 8 /ColorSpace {} >>",
                                  size_.width, size_.height, device_space(channels_after(channels_, inking_)))));
    stream.replaceStreamData(packer_.finish(),
                             Object::newName(packer_.packing() == Packing::jpeg ? "/DCTDecode" : "/FlateDecode"),
                             Object::newNull());
    return stream;
  }

 private:
  void pack(std::string_view row, bool& greyed) {
    const bool to_inks = channels_ == 3 && inking_ == Inking::cmyk;
    packer_.add(to_inks ? inked(row, packer_.packing()) : converted(row, channels_, inking_, greyed));
  }

  static frame::Image size_for(const Samples& of) {
    constexpr double enough = 21e6;
    const double needed = std::sqrt(enough / of.width / of.height);
    const double scale = needed > 0.8 || of.space.channels == 4 ? 1 : needed;
    const auto scaled = [&](int side) { return static_cast<int>(std::ceil(side * scale)); };
    return {scaled(of.width), scaled(of.height), of.space.channels == 1};
  }

  int channels_;
  Inking inking_;
  frame::Image size_;
  Packer packer_;
  std::optional<Reducer> reducer_;
  int y_ = 0;
};

int heavy_pixels(std::string_view inks) {
  constexpr int most = (frame::ink_limit + 5) * 255 / 100;
  int count = 0;
  for (std::size_t at = 0; at + 4 <= inks.size(); at += 4) {
    int total = 0;
    for (const unsigned char ink : inks.substr(at, 4)) total += ink;
    count += total > most ? 1 : 0;
  }
  return count;
}

// The space of a picture whose pixels stay as they are: without a profile, and with any palette turned.
Object kept_space(const ColourSpace& space, Inking inking, PdfFacts& facts) {
  if (space.palette.empty()) {
    note_kept(space, inking, facts);
    return Object::newName(device_space(space.channels));
  }
  return Object::newArray({Object::newName("/Indexed"),
                           Object::newName(device_space(channels_after(space.channels, inking))),
                           Object::newInteger(std::ssize(space.palette) / space.channels - 1),
                           Object::newString(converted(space.palette, space.channels, inking, facts.greyed))});
}

}  // namespace

PdfPicture clean_picture(QPDF& pdf, Object picture, Inking inking, bool on_paper) {
  Samples samples(picture);
  const int channels = samples.space.channels;
  PdfPicture clean{picture.copyStream(), samples.width, samples.height, frame::box_at({}, {points(1), points(1)})};
  Object keys = clean.object.getDict();
  for (const char* key : {"/Interpolate", "/Metadata", "/Alternates", "/OC", "/OPI", "/StructParent"})
    keys.removeKey(key);
  clean.seen = samples.readable();

  std::optional<Opacity> opacity = opacity_of(keys.getKey("/SMask"));
  if (opacity && opacity->levels.find_first_not_of('\xff') == std::string::npos) keys.removeKey("/SMask");
  const bool keyed = keys.getKey("/Mask").isArray();
  const bool flatten = opacity && keys.hasKey("/SMask") && on_paper && clean.seen && !keyed;
  const bool turn = samples.space.palette.empty() && channels_after(channels, inking) != channels;
  // Only a photograph is so large when packed without loss, and each step on its way to the book would hold a copy.
  const bool bulky = !samples.packed_by("/DCTDecode") && samples.space.palette.empty() && samples.bits >= 8 &&
                     number_of(entry(picture, "/Length")) > 24 * limits::megabyte;
  std::optional<Repacker> packer;
  if (flatten || (clean.seen && !keyed && (turn || bulky || samples.bits == 16))) {
    packer.emplace(samples, inking, bulky || samples.packed_by("/DCTDecode") ? Packing::jpeg : Packing::flate);
  }
  if (clean.seen) {
    InkFinder finder(samples.width, samples.height, channels);
    int y = 0;
    std::int64_t heavy = 0;
    samples.read([&](std::string_view pixels) {
      std::string row(pixels);
      if (opacity) opacity->flatten(row, y++, samples);
      finder.add(row);
      if (channels == 4 && inking == Inking::cmyk) heavy += heavy_pixels(row);
      if (packer) packer->add(flatten ? row : pixels, clean.facts.greyed);
    });
    clean.ink = finder.share();
    clean.facts.heavy_pictures = heavy * 200 > std::int64_t{samples.width} * samples.height;  // More than specks.
  }

  if (packer) {
    clean.object = packer->finish(pdf, clean.facts.greyed);
    clean.object.getDict().replaceKey("/Mask", keys.getKey("/Mask"));
    if (!flatten) clean.object.getDict().replaceKey("/SMask", keys.getKey("/SMask"));
  } else if (channels == 0) {
    note_kept(samples.space, inking, clean.facts);
  } else if (inking != Inking::any && !samples.stencil) {
    keys.replaceKey("/ColorSpace", kept_space(samples.space, inking, clean.facts));
  }
  clean.facts.transparency = entry(clean.object, "/SMask").isStream() || number_of(keys.getKey("/SMaskInData")) != 0;
  clean.facts.new_pictures = samples.packed_by("/JPXDecode") || samples.packed_by("/JBIG2Decode");
  return clean;
}

}  // namespace cagepress::artwork
