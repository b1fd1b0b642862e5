#include "graphics/frame/frame.hpp"

#include <utility>

#include "graphics/frame/document.hpp"
#include "graphics/frame/geometry.hpp"

namespace cagepress::frame {
namespace {

std::optional<Box> ink_under(const Frame& frame, const Matrix& matrix) {
  std::optional<Box> all;
  for (const Item& item : frame.items) {
    std::optional<Box> ink;
    if (const auto* shape = std::get_if<PaintedPath>(&item)) {
      const Stroke pen = shape->stroke.value_or(Stroke{});
      ink = path_ink(shape->path, matrix, pen.width, pen.cap);
    } else if (const auto* text = std::get_if<Text>(&item); text != nullptr && text->run->ink.width() > Length{}) {
      ink = (matrix * Matrix{text->size.pt, 0, 0, text->size.pt, text->at.x.pt, text->at.y.pt})(text->run->ink);
    } else if (const auto* picture = std::get_if<Picture>(&item)) {
      ink = matrix(picture->box);
    } else if (const auto* foreign = std::get_if<Foreign>(&item)) {
      ink = matrix(foreign->box);
    } else if (const auto* placed = std::get_if<Placed>(&item)) {
      const Matrix inner = matrix * matrix_of(*placed);
      ink = ink_under(*placed->frame, inner);
      if (ink && placed->clipped) ink = overlap(*ink, inner(box_at({}, placed->frame->extent())));
    }
    if (ink) include(all, *ink);
  }
  return all;
}

Length indent(Length spare, Align align) {
  if (align == Align::centre) return spare / 2;
  return align == Align::right ? spare : Length{};
}

}  // namespace

void Frame::place(Frame child, Point at) { place_turned(std::move(child), at, 0); }

void Frame::place_turned(Frame child, Point at, double degrees) {
  items.emplace_back(Placed{std::make_shared<const Frame>(std::move(child)), at, degrees});
}

void Frame::place_clipped(Frame child, Point at) {
  items.emplace_back(Placed{std::make_shared<const Frame>(std::move(child)), at, 0, true});
}

void Frame::fill(Path path, Colour colour, Role role) {
  if (!path.verbs.empty()) items.emplace_back(PaintedPath{.path = std::move(path), .fill = colour, .role = role});
}

void Frame::stroke(Path path, Stroke stroke, Role role) {
  if (!path.verbs.empty()) items.emplace_back(PaintedPath{.path = std::move(path), .stroke = stroke, .role = role});
}

Frame stacked(std::vector<Frame> parts, Length gap, Align align) {
  Frame stack;
  for (const Frame& part : parts) stack.width = std::max(stack.width, part.width);
  for (Frame& part : parts) {
    if (!stack.items.empty()) stack.height += gap;
    const Point at{indent(stack.width - part.width, align), stack.height};
    if (stack.baseline == Length{} && part.baseline > Length{}) stack.baseline = at.y + part.baseline;
    stack.height += part.height;
    stack.place(std::move(part), at);
  }
  return stack;
}

Frame beside(std::vector<Frame> parts, Length gap) {
  Length above;
  Length below;
  Frame row;
  for (const Frame& part : parts) {
    row.height = std::max(row.height, part.height);
    if (part.baseline == Length{}) continue;
    above = std::max(above, part.baseline);
    below = std::max(below, part.height - part.baseline);
  }
  row.height = std::max(row.height, above + below);
  if (above > Length{}) row.baseline = above + (row.height - above - below) / 2;
  for (Frame& part : parts) {
    if (!row.items.empty()) row.width += gap;
    const Point at{row.width, part.baseline > Length{} ? row.baseline - part.baseline : (row.height - part.height) / 2};
    row.width += part.width;
    row.place(std::move(part), at);
  }
  return row;
}

Frame aligned(Frame part, Length width, Align align) {
  Frame wider{width, part.height, part.baseline};
  const Point at{indent(width - part.width, align), {}};
  wider.place(std::move(part), at);
  return wider;
}

std::optional<Box> ink_of(const Frame& frame) { return ink_under(frame, {}); }

Document single_page(Frame frame, Purpose purpose, std::string title) {
  Document document{.purpose = purpose, .trim = frame.extent(), .title = std::move(title), .page_count = 1};
  document.page = [page = std::move(frame)](int) { return page; };
  return document;
}

}  // namespace cagepress::frame
