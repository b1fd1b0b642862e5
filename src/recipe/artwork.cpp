#include "recipe/artwork.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "graphics/artwork/picture.hpp"

namespace cagepress::recipe {
namespace {

// The share of art that is cut off when it covers `room`.
double share_lost(Extent art, Extent room) {
  const double likeness = (art.width / art.height) / (room.width / room.height);
  return 1 - std::min(likeness, 1 / likeness);
}

}  // namespace

std::string art_size(Extent size) {
  const auto pixels = [](Length length) { return std::ceil(length.inches() * artwork::sharp_dpi - 1e-6); };
  return fmt::format("{:.3f} × {:.3f}in ({:.0f} × {:.0f} pixels)", size.width.inches(), size.height.inches(),
                     pixels(size.width), pixels(size.height));
}

void place_art(frame::Frame& sheet, const ArtPage& art, frame::Box trim, frame::Box bled,
               std::vector<Diagnostic>& warnings) {
  // Art for one side may have been made with bleed on its three outer edges, or with as much on all four.
  const Length across = std::max(trim.left - bled.left, bled.right - trim.right);
  const frame::Box even{trim.left - across, bled.top, trim.right + across, bled.bottom};
  const Extent own = art.frame.extent();
  const auto lost = [&](const frame::Box& box) { return share_lost(own, {box.width(), box.height()}); };
  const frame::Box room = lost(even) < lost(bled) ? even : bled;
  const double scale = std::max(room.width() / own.width, room.height() / own.height);
  const Extent size{own.width * scale, own.height * scale};
  const frame::Box box = frame::box_at(
      {(room.left + room.right - size.width) / 2 - bled.left, (room.top + room.bottom - size.height) / 2 - bled.top},
      size);

  // Where a PDF paints nothing, its author saw white paper.
  frame::Frame window{bled.width(), bled.height()};
  window.fill(frame::Path().rectangle(frame::box_at({}, window.extent())), frame::white);
  window.items.insert(window.items.end(), art.frame.items.begin(), art.frame.items.end());
  bool resized = false;
  for (frame::Item& item : window.items) {
    if (auto* foreign = std::get_if<frame::Foreign>(&item)) {
      foreign->box = box;
      resized = std::abs(scale - 1) > 0.02;
    }
    if (auto* picture = std::get_if<frame::Picture>(&item)) {
      picture->box = box;
      warn_if_soft(*picture->image, size.width, art.name, art.place, warnings);
    }
  }
  const std::string hint = fmt::format("make it {}, which includes the bleed", art_size({bled.width(), bled.height()}));
  if (lost(room) > 0.01) {
    const double shown = (bled.width() / size.width) * (bled.height() / size.height);
    warnings.push_back({fmt::format("{} has other proportions than its place on the cover, so {:.0f}% of it is cut off",
                                    art.name, (1 - shown) * 100),
                        hint, art.place, true});
  } else if (resized) {
    // A paperback's cover can have just the proportions of the hardcover's, whose edges wrap out of sight.
    warnings.push_back({fmt::format("{} is {:.3f} × {:.3f}in, so it is printed at {:.0f}% of its size", art.name,
                                    own.width.inches(), own.height.inches(), scale * 100),
                        hint, art.place, true});
  }
  sheet.place_clipped(std::move(window), {bled.left, bled.top});
}

void warn_if_soft(const frame::Image& image, Length width, const std::string& name, const Place& place,
                  std::vector<Diagnostic>& warnings) {
  const double dpi = image.width / width.inches();
  if (dpi >= artwork::sharp_dpi - 0.5) return;
  const double more = artwork::sharp_dpi / dpi;
  warnings.push_back({fmt::format("{} prints at {:.0f} dpi, and will look soft under 300 dpi", name, dpi),
                      fmt::format("use a picture of at least {:.0f} × {:.0f} pixels",
                                  std::ceil(image.width * more - 1e-6), std::ceil(image.height * more - 1e-6)),
                      place, true});
}

}  // namespace cagepress::recipe
