#include <algorithm>
#include <array>

#include "graphics/artwork/decoders.hpp"
#include "graphics/artwork/packing.hpp"
#include "graphics/artwork/pdf_parts.hpp"

namespace cagepress::artwork {
namespace {

ColourSpace plain_space(const Object& space) {
  const std::string family = name_of(item(space, 0)) + name_of(space);
  if (family == "/DeviceGray" || family == "/CalGray") return {1};
  if (family == "/DeviceRGB" || family == "/CalRGB") return {3};
  if (family == "/DeviceCMYK") return {4};
  const auto channels = static_cast<int>(number_of(entry(item(space, 1), "/N")));
  if (family == "/ICCBased" && (channels == 1 || channels == 3 || channels == 4)) return {channels};
  const std::string ink = family == "/Separation" ? name_of(item(space, 1)) : "";
  const bool black = ink == "/Black" || ink == "/None";
  return {.channels = 0, .black = black, .inks = black || ink == "/Cyan" || ink == "/Magenta" || ink == "/Yellow"};
}

}  // namespace

ColourSpace space_of(const Object& space) {
  const std::string family = name_of(item(space, 0)) + name_of(space);
  if (family != "/Pattern" && family != "/Indexed") return plain_space(space);
  ColourSpace base = item(space, 1).isNull() ? ColourSpace{} : plain_space(item(space, 1));
  base.pattern = family == "/Pattern";
  if (base.pattern || base.channels == 0) return base;
  Object table = item(space, 3);
  base.palette = table.isString() ? table.getStringValue() : unpacked(table);
  base.palette.resize(base.channels * static_cast<std::size_t>(std::clamp(number_of(item(space, 2)), 0.0, 255.0) + 1));
  return base;
}

std::string device_space(int channels) {
  return channels == 1 ? "/DeviceGray" : channels == 3 ? "/DeviceRGB" : "/DeviceCMYK";
}

void note_kept(const ColourSpace& space, Inking inking, PdfFacts& facts) {
  const bool right = inking == Inking::any || space.channels == 1 || space.black ||
                     (inking == Inking::cmyk && (space.channels == 4 || space.inks));
  facts.wrong_colour = facts.wrong_colour || !right;
}

int channels_after(int channels, Inking inking) {
  return inking == Inking::grey ? 1 : inking == Inking::cmyk && channels == 3 ? 4 : channels;
}

std::string converted(std::string_view pixels, int channels, Inking inking, bool& greyed) {
  if (channels_after(channels, inking) == channels) return std::string(pixels);
  if (inking == Inking::cmyk) return frame::inks_of_pixels(pixels);
  constexpr int nearly_grey = 12;
  std::string greys;
  for (std::size_t at = 0; at + channels <= pixels.size(); at += channels) {
    const auto sample = [&](int i) -> int { return static_cast<unsigned char>(pixels[at + i]); };
    const auto light = [&](int i) { return channels == 3 ? sample(i) : (255 - sample(i)) * (255 - sample(3)) / 255; };
    const std::array rgb{light(0), light(1), light(2)};
    greyed = greyed || std::ranges::max(rgb) - std::ranges::min(rgb) > nearly_grey;
    greys += static_cast<char>(grey_of(rgb[0], rgb[1], rgb[2]));
  }
  return greys;
}

}  // namespace cagepress::artwork
