#include "app/api/viewing/soft_proof.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "app/api/viewing/poppler.hpp"
#include "base/cache.hpp"
#include "base/files/world.hpp"
#include "base/limits.hpp"
#include "graphics/artwork/packing.hpp"
#include "graphics/artwork/reducer.hpp"
#include "graphics/artwork/tags.hpp"
#include "graphics/frame/text.hpp"
#include "output/write/page_image.hpp"

namespace cagepress::api {
namespace {

// Turns CMYK into RGBA in place.
void show_inks(unsigned char* pixels, int count) {
  static const artwork::Profile press(
      World().bytes(World::bundled() / "templates" / "profiles" / "swop.icc", limits::recipe_bytes, "colour profile"),
      4);
  press.to_srgb(pixels, count);
}

frame::Image shrunk(const frame::Image& image, int times) {
  artwork::Reducer reducer(image.width, image.height,
                           {(image.width + times - 1) / times, (image.height + times - 1) / times, image.grey},
                           frame::white);
  std::vector<unsigned char> rgba(std::size_t{4} * image.width, 255);
  int y = 0;
  artwork::for_each_row(image, [&](std::string_view row) {
    const char* from = row.data();
    for (unsigned char *to = rgba.data(), *end = to + rgba.size(); to != end; to += 4) {
      for (int part = 0; part < 3; ++part) to[part] = from[image.grey ? 0 : part];
      from += image.grey ? 1 : 3;
    }
    reducer.add(rgba.data(), y, 0, 1);
    reducer.close_above(++y);
  });
  return reducer.take();
}

// `packing` is that of the picture that prints, which decides its inks.
frame::Image in_inks(const frame::Image& image, artwork::Packing packing) {
  frame::Image shown{image.width, image.height};
  shown.pixels.reserve(std::size_t{3} * image.width * image.height);
  artwork::for_each_row(image, [&](std::string_view row) {
    std::string inks = artwork::inked(row, packing);
    show_inks(reinterpret_cast<unsigned char*>(inks.data()), image.width);
    for (std::size_t at = 0; at < inks.size(); at += 4) shown.pixels.append(inks, at, 3);
  });
  return shown;
}

// Unpacking and scaling a picture takes far longer than the rest of its page, so the result outlasts an edit.
std::shared_ptr<const frame::Image> screen_image(const std::shared_ptr<const frame::Image>& image, double pixels_wide,
                                                 bool cmyk) {
  static Cache<std::tuple<std::shared_ptr<const frame::Image>, int, bool>, const frame::Image, 6> images;
  const int times = static_cast<int>(std::clamp(image->width / pixels_wide, 1.0, 64.0));
  const bool inked = cmyk && !image->grey;
  if (times == 1 && !inked) return image;
  return images.get({image, times, inked}, [&] {
    frame::Image small = times == 1 ? *image : shrunk(*image, times);
    if (inked) small = in_inks(small, image->packing);
    return std::make_shared<const frame::Image>(times == 1 ? artwork::packed(std::move(small)) : std::move(small));
  });
}

// Changes a frame into what the screen should show of it.
struct SoftProofer {
  int dpi = 0;
  bool cmyk = false;
  std::vector<std::pair<frame::Colour, frame::Colour>> known{};
  bool foreign = false;

  void redo(frame::Frame& drawing) {
    for (frame::Item& item : drawing.items) std::visit([this](auto& each) { this->redo(each); }, item);
  }
  void redo(frame::Placed& placed) {
    const auto copy = std::make_shared<frame::Frame>(*placed.frame);
    redo(*copy);
    placed.frame = copy;
  }
  void redo(frame::PaintedPath& shape) {
    if (shape.fill) redo(*shape.fill);
    if (shape.stroke) redo(shape.stroke->colour);
  }
  void redo(frame::Text& text) { redo(text.colour); }
  void redo(frame::Picture& picture) const {
    picture.image = screen_image(picture.image, picture.box.width().inches() * dpi, cmyk);
  }
  void redo(frame::Foreign& /*page*/) { foreign = true; }
  static void redo(frame::GridTag& /*tag*/) {}

  void redo(frame::Colour& colour) {
    if (!cmyk) return;
    auto found = std::ranges::find(known, colour, &decltype(known)::value_type::first);
    if (found == known.end()) {
      frame::Inks pixel = frame::inks_of(colour);
      for (std::uint8_t& ink : pixel) ink = static_cast<std::uint8_t>((ink * 255 + 50) / 100);
      show_inks(pixel.data(), 1);
      found = known.insert(found, {colour, {pixel[0], pixel[1], pixel[2]}});
    }
    colour = found->second;
  }
};

// Says why the page shows a crossed box.
void label_missing_pdf(frame::Frame& page, const edition::Edition& edition, std::string_view why) {
  const Length width = std::min(page.width, page.height) * 0.7;
  frame::TextStyle style = edition.in_black().style(edition::Type::body);
  style.size = width / 19;
  frame::Frame words = frame::paragraph(frame::emphasised("**Your own PDF prints here.**\n" + std::string(why)), style,
                                        width, frame::Align::centre);
  const frame::Point at{(page.width - width) / 2, (page.height - words.height) / 2};
  page.fill(frame::Path().rectangle(frame::box_at(at, words.extent()).inset(-style.size), style.size),
            frame::tint(0.08));
  page.place(std::move(words), at);
}

}  // namespace

std::string soft_proof(const frame::Document& document, int page, frame::Box part, int width,
                       const edition::Edition& edition) {
  constexpr double most_pixels = 16e6;
  const double most_dpi = std::sqrt(most_pixels / (part.width().inches() * part.height().inches()));
  const int dpi = static_cast<int>(std::max(1.0, std::min(std::ceil(width / part.width().inches()), most_dpi)));
  const bool colour = document.in_colour || document.purpose == frame::Purpose::cover;

  frame::Frame shown{.width = part.width(), .height = part.height()};
  shown.place(document.page(page), {-part.left, -part.top});
  SoftProofer proofer{dpi, colour && edition.printer.takes_cmyk()};
  proofer.redo(shown);
  if (proofer.foreign && !has_poppler()) {
    label_missing_pdf(shown, edition, "To see it in the studio, install the package poppler-utils.");
  } else if (proofer.foreign) {
    if (std::optional<std::string> png = png_by_poppler(shown, edition, dpi)) return std::move(*png);
    label_missing_pdf(shown, edition, "The studio could not draw it. Download the files to see it.");
  }
  frame::Document single = frame::single_page(std::move(shown), document.purpose, {});
  single.in_colour = colour;
  return output::make_png(single, 0, dpi);
}

}  // namespace cagepress::api
