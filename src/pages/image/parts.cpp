#include "pages/image/parts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "pages/layout/cells.hpp"
#include "pages/lesson/worked.hpp"

namespace cagepress::pages::image {

void require_more_than_specks(const Puzzle& puzzle, const Look& look) {
  const Length unit = look.on_screen ? points(0.75) : points(1);
  const auto require = [&](const std::optional<Length>& side, int lines, const char* option, const char* small) {
    if (!side || *side / unit > lines * 2 - 0.001) return;
    const char* name = look.on_screen ? "px" : "pt";
    throw Error(Failure::unmet,
                fmt::format("{:.3g}{} is too {} to show {}", *side / unit, name, small, grid_in_words(puzzle)),
                fmt::format("the least that works is `--{} {}{}`", option, lines * 2, name));
  };
  require(look.width, puzzle.cols, "width", "narrow");
  require(look.height, puzzle.rows, "height", "low");
}

frame::Frame scaled(frame::Frame frame, double factor) {
  const auto scale = [factor](std::initializer_list<Length*> lengths) {
    for (Length* length : lengths) *length = *length * factor;
  };
  scale({&frame.width, &frame.height, &frame.baseline});
  for (frame::Item& item : frame.items) {
    if (auto* shape = std::get_if<frame::PaintedPath>(&item)) {
      for (frame::Point& point : shape->path.points) scale({&point.x, &point.y});
      if (auto& pen = shape->stroke) scale({&pen->width, &pen->dash, &pen->gap, &pen->phase});
    } else if (auto* text = std::get_if<frame::Text>(&item)) {
      scale({&text->at.x, &text->at.y, &text->size});
    } else if (auto* picture = std::get_if<frame::Picture>(&item)) {
      scale({&picture->box.left, &picture->box.top, &picture->box.right, &picture->box.bottom});
    } else if (auto* tag = std::get_if<frame::GridTag>(&item)) {
      scale({&tag->corner.x, &tag->corner.y, &tag->cell});
    } else {
      auto& placed = std::get<frame::Placed>(item);
      scale({&placed.at.x, &placed.at.y});
      placed.frame = std::make_shared<const frame::Frame>(scaled(*placed.frame, factor));
    }
  }
  return frame;
}

frame::Frame scaled_to_fit(frame::Frame frame, Extent room) {
  const double factor = std::min(room.width / frame.width, room.height / frame.height);
  return scaled(std::move(frame), factor);
}

void place_centred(frame::Frame& page, frame::Frame part, const frame::Box& room) {
  const frame::Point corner{room.left + (room.width() - part.width) / 2, room.top + (room.height() - part.height) / 2};
  page.place(std::move(part), corner);
}

graphics::Overlay framed(const Puzzle& puzzle, graphics::Overlay position) {
  constexpr int most_lines_shown = 16;
  // Sixteen candidates to a cell could not be read in a whole grid.
  const bool crowded = top_digit(puzzle) > 9 && !(position.candidates.empty() && position.struck.empty());
  if (std::max(puzzle.rows, puzzle.cols) <= most_lines_shown && !crowded) position.window.reset();
  if (const std::optional<Window> part = position.window) {
    constexpr int fewest_lines_shown = 9;
    const Cell first = part->row * puzzle.cols + part->column;
    const Cell last = first + (part->rows - 1) * puzzle.cols + part->cols - 1;
    position.window = window_around(puzzle, {first, last}, fewest_lines_shown);
  }
  position.from_afar = true;
  return position;
}

edition::Edition for_enlarging(edition::Edition edition) {
  edition.printer.smallest_type = points(2);
  edition.printer.thinnest_line = points(0.45);
  return edition;
}

// An outline adds as much to each side, and the scale ignores it.
frame::Frame steady_grid(const Puzzle& puzzle, const graphics::Overlay& position, Extent room,
                         const edition::Edition& edition) {
  const graphics::Overlay plain{.labels = true, .window = position.window};
  const Length shown = graphics::cell_to_fit(puzzle, plain, room, edition);
  const Length cell = std::max({points(28), shown * 0.45, graphics::smallest_cell(puzzle, position, edition)});
  const Extent size = graphics::grid_extent(puzzle, plain, cell, edition);
  return scaled(graphics::draw_position(puzzle, position, cell, edition),
                std::min(room.width / size.width, room.height / size.height));
}

frame::TextStyle style_at(const edition::Edition& edition, edition::Type type, Length size) {
  // A theme whose text face is large for its size says so by setting its paragraphs smaller.
  const double face =
      std::clamp(edition.theme.type[static_cast<int>(edition::Type::body)].size / points(10.5), 0.9, 1.0);
  frame::TextStyle style = edition.style(type);
  style.size = size * face;
  style.leading = std::min(style.leading, 1.32);
  return style;
}

frame::Frame set_commentary(const Commentary& said, Length size, Length width, const edition::Edition& edition) {
  std::vector<frame::Frame> parts;
  const auto add = [&](const std::string& text, const frame::TextStyle& style) {
    if (text.empty()) return;
    std::vector<frame::Frame> paragraphs;
    for (const std::string_view paragraph : split(text, '\n'))
      paragraphs.push_back(frame::paragraph(lesson::step_paragraph(paragraph).text, style, width));
    parts.push_back(frame::stacked(std::move(paragraphs), size * 0.35));
  };
  frame::TextStyle key = style_at(edition, edition::Type::caption, size * 0.74);
  key.colour = frame::tint(0.72);
  add(said.heading, style_at(edition, edition::Type::heading, size * 1.12));
  add(said.body, style_at(edition, edition::Type::body, size));
  add(said.key, key);
  return frame::stacked(std::move(parts), size * 0.5);
}

}  // namespace cagepress::pages::image
