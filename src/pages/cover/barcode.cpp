#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "base/text.hpp"
#include "graphics/draw/codes.hpp"
#include "pages/cover/art.hpp"
#include "pages/cover/design.hpp"

namespace cagepress::pages::cover {
namespace {

// The trade's code for a price is 5 and the US cents, which stop at "more than 99.98".
std::string price_add_on(const std::optional<recipe::Price>& price) {
  if (!price || price->currency != recipe::Currency::usd) return "";
  return fmt::format("5{:04}", std::min(price->cents, 9999));
}

}  // namespace

void draw_barcode(frame::Frame& sheet, const Wrap& wrap) {
  const std::string& isbn = wrap.cover.barcode;
  frame::Box space = wrap.barcode();
  // A printer's own label may need more room than any barcode.
  if (!isbn.empty()) space.left = std::max(space.left, space.right - inches(2.3));
  sheet.fill(frame::Path().rectangle(space.inset(points(-2))), frame::white);
  if (isbn.empty()) return;

  const recipe::Book& book = wrap.recipe.book();
  const frame::Family& plain = wrap.edition.theme.large_print;
  const frame::TextStyle style{.family = plain, .size = points(9), .leading = 1.4};
  frame::Frame heading = frame::line("ISBN " + isbn, style);
  const Extent room{space.width(), space.height() - heading.height - points(4)};
  frame::Frame bars = graphics::ean13(replaced(isbn, "-", ""), price_add_on(book.price), room, plain.regular);
  place_about(sheet, frame::stacked({std::move(heading), std::move(bars)}, {}, frame::Align::centre), centre_of(space));
}

}  // namespace cagepress::pages::cover
