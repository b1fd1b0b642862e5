#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/limits.hpp"
#include "graphics/artwork/jpeg_reader.hpp"
#include "graphics/artwork/packing.hpp"
#include "graphics/artwork/pdf_parts.hpp"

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
  bool readable() { return space.channels != 0 && stream.pipeStreamData(nullptr, 0, qpdf_dl_all, true); }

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
    if (Object filter = entry(stream, "/Filter"); name_of(filter) + name_of(item(filter, 0)) == "/DCTDecode") {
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
  std::optional<Packer> packer;
  if (flatten || (clean.seen && !keyed && (turn || samples.bits == 16))) {
    packer.emplace(samples.width, samples.height, channels_after(channels, inking),
                   samples.packed_by("/DCTDecode") ? Packing::jpeg : Packing::flate);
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
      if (packer) packer->add(converted(flatten ? row : pixels, channels, inking, clean.facts.greyed));
    });
    clean.ink = finder.share();
    clean.facts.heavy_pictures = heavy * 200 > std::int64_t{samples.width} * samples.height;  // More than specks.
  }

  if (packer) {
    clean.object = Object::newStream(&pdf);
    Object fresh =
        Object::parse(fmt::format("<< /Subtype /Image /Width {} /Height {} /BitsPerComponent 8 /ColorSpace {} >>",
                                  samples.width, samples.height, device_space(channels_after(channels, inking))));
    fresh.replaceKey("/Mask", keys.getKey("/Mask"));
    if (!flatten) fresh.replaceKey("/SMask", keys.getKey("/SMask"));
    clean.object.replaceDict(fresh);
    clean.object.replaceStreamData(packer->finish(),
                                   Object::newName(packer->packing() == Packing::jpeg ? "/DCTDecode" : "/FlateDecode"),
                                   Object::newNull());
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
