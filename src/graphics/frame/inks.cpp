#include "graphics/frame/inks.hpp"

#include <lcms2.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "base/files/world.hpp"
#include "base/limits.hpp"
#include "graphics/frame/colour.hpp"

namespace cagepress::frame {
namespace {

using Handle = std::unique_ptr<void, void (*)(void*)>;

// Relative colorimetric keeps paper bare and printable colours exact. With no cache, threads may share it.
Handle press_transform() {
  const std::filesystem::path path = World::bundled() / "templates" / "profiles" / "swop.icc";
  const std::string bytes = World().bytes(path, limits::recipe_bytes, "colour profile");
  const auto close = [](void* profile) { cmsCloseProfile(profile); };
  const Handle screen(cmsCreate_sRGBProfile(), close);
  const Handle press(cmsOpenProfileFromMem(bytes.data(), static_cast<cmsUInt32Number>(bytes.size())), close);
  Handle transform(screen && press ? cmsCreateTransform(screen.get(), TYPE_RGB_8, press.get(), TYPE_CMYK_8,
                                                        INTENT_RELATIVE_COLORIMETRIC,
                                                        cmsFLAGS_BLACKPOINTCOMPENSATION | cmsFLAGS_NOCACHE)
                                   : nullptr,
                   cmsDeleteTransform);
  if (!transform)
    throw Error(Failure::unmet, "the colour profile " + path.string() + " is damaged", "install cagepress again");
  return transform;
}

// Takes what is over the limit from cyan, magenta and yellow alike. `solid` is the figure for 100%.
void keep_within_limit(std::uint8_t* inks, int solid) {
  const int coloured = inks[0] + inks[1] + inks[2];
  const int room = ink_limit * solid / 100 - inks[3];
  if (coloured <= room) return;
  for (int i = 0; i < 3; ++i) inks[i] = static_cast<std::uint8_t>(inks[i] * room / coloured);
}

// Lettering in a picture blurs if it is in four inks, so greys get black alone. The change is gradual, or it would
// show as an edge.
void blacken_greys(const std::uint8_t* rgb, std::uint8_t* inks) {
  constexpr int coloured = 20;
  const int hue = std::max({rgb[0], rgb[1], rgb[2]}) - std::min({rgb[0], rgb[1], rgb[2]});
  if (hue >= coloured) return;
  const int grey = 255 - (rgb[0] + rgb[1] * 2 + rgb[2]) / 4;
  for (int i = 0; i < 4; ++i)
    inks[i] = static_cast<std::uint8_t>((inks[i] * hue + (i == 3 ? grey : 0) * (coloured - hue)) / coloured);
}

std::string separated(std::string_view pixels, bool black_greys) {
  static const Handle transform = press_transform();
  const std::size_t count = pixels.size() / 3;
  std::string converted(count * 4, '\0');
  const auto* rgb = reinterpret_cast<const std::uint8_t*>(pixels.data());
  auto* inks = reinterpret_cast<std::uint8_t*>(converted.data());
  cmsDoTransform(transform.get(), rgb, inks, static_cast<cmsUInt32Number>(count));
  for (std::size_t pixel = 0; pixel < count; ++pixel) {
    if (black_greys) blacken_greys(rgb + pixel * 3, inks + pixel * 4);
    keep_within_limit(inks + pixel * 4, 255);
  }
  return converted;
}

}  // namespace

std::string inks_of_pixels(std::string_view pixels) { return separated(pixels, true); }

std::string inks_of_photograph(std::string_view pixels) { return separated(pixels, false); }

Inks inks_of(Colour colour) {
  Inks inks = colour.inks.value_or(Inks{});
  if (!colour.inks) {
    const std::array rgb{static_cast<char>(colour.red), static_cast<char>(colour.green),
                         static_cast<char>(colour.blue)};
    std::ranges::transform(inks_of_pixels({rgb.data(), rgb.size()}), inks.begin(),
                           [](unsigned char ink) { return static_cast<std::uint8_t>(std::lround(ink / 2.55)); });
  }
  keep_within_limit(inks.data(), 100);
  return inks;
}

}  // namespace cagepress::frame
