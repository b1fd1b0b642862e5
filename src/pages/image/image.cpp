#include "pages/image/image.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "graphics/draw/grid.hpp"
#include "pages/layout/cells.hpp"
#include "puzzles/model/rules.hpp"

namespace cagepress::pages {
namespace image {
namespace {

Length smallest_cell(const Puzzle& puzzle, const ImageContent& content, const edition::Edition& edition) {
  if (!content.solution.empty()) return graphics::smallest_cell(puzzle, graphics::Detail::answer, edition);
  if (!content.entries.empty()) return graphics::smallest_cell(puzzle, {.entries = content.entries}, edition);
  return graphics::smallest_cell(puzzle, graphics::Detail::puzzle, edition);
}

void require_width(const Puzzle& puzzle, Length width) {
  const Length narrowest = points(2) * puzzle.cols;
  if (width >= narrowest) return;
  throw Error(
      Failure::unmet,
      fmt::format("{:.3g}in is too narrow to show a {}×{} {}", width.inches(), puzzle.cols, puzzle.rows,
                  id_of(puzzle.kind)),
      fmt::format("the narrowest that works is `--width {:g}pt`; for fewer pixels, lower `--dpi`", narrowest.pt));
}

// "5 3 – – 7; 6 – – 1 9; …"
std::string rows_of(const Puzzle& puzzle, const Grid& digits) {
  std::string rows;
  for (Cell cell = 0; cell < cell_count(puzzle); ++cell) {
    if (cell > 0) rows += column_of(puzzle, cell) == 0 ? "; " : " ";
    const Digit digit = given_at(puzzle, cell) != 0 ? given_at(puzzle, cell) : digits[cell];
    rows += digit != 0 ? std::to_string(digit) : "–";
  }
  return rows;
}

// "12+ (r1c1 r1c2); 3− (r1c3 r2c3); …"
std::string cages_of(const Puzzle& puzzle, const edition::Edition& edition) {
  std::string cages;
  for (const Cage& cage : puzzle.cages) {
    if (!cages.empty()) cages += "; ";
    cages += cage.target != 0 ? std::to_string(cage.target) : "?";
    if (has_operations(puzzle.kind) && cage.cells.size() > 1) cages += edition.sign(cage.operation);
    for (const Cell cell : cage.cells) {
      cages += cell == cage.cells.front() ? " (" : " ";
      cages += edition.language.say("terms.cell",
                                    {{"row", row_of(puzzle, cell) + 1}, {"column", column_of(puzzle, cell) + 1}});
    }
    cages += ")";
  }
  return cages;
}

// Everything that the picture shows, so that it can be solved without being seen.
std::string description_of(const Puzzle& puzzle, const ImageContent& content, const edition::Edition& edition) {
  const words::Language& language = edition.language;
  std::string text = language.say(
      "image.grid", {{"kind", language.kind(puzzle.kind)}, {"rows", puzzle.rows}, {"columns", puzzle.cols}});
  if (content.solution.empty() && !puzzle.cages.empty()) {
    text += " " +
            language.say(has_runs(puzzle.kind) ? "image.runs" : "image.cages", {{"clues", cages_of(puzzle, edition)}});
  }
  const Grid& written = content.solution.empty() ? content.entries : content.solution;
  const Grid& digits = written.empty() ? puzzle.givens : written;
  if (!digits.empty()) text += " " + language.say("image.digits", {{"digits", rows_of(puzzle, digits)}});
  return text;
}

std::string title_of(const Puzzle& puzzle, const ImageContent& content, const words::Language& language) {
  const std::string name = !puzzle.name.empty()
                               ? puzzle.name
                               : fmt::format("{} {}×{}", language.kind(puzzle.kind), puzzle.cols, puzzle.rows);
  if (!content.solution.empty()) return language.say("image.solution", {{"puzzle", name}});
  return content.entries.empty() ? name : language.say("image.position", {{"puzzle", name}});
}

// The frame with every length, type size and line width multiplied by `factor`.
frame::Frame reduced(frame::Frame frame, double factor) {
  const auto reduce = [factor](std::initializer_list<Length*> lengths) {
    for (Length* length : lengths) *length = *length * factor;
  };
  reduce({&frame.width, &frame.height, &frame.baseline});
  for (frame::Item& item : frame.items) {
    if (auto* shape = std::get_if<frame::PaintedPath>(&item)) {
      for (frame::Point& point : shape->path.points) reduce({&point.x, &point.y});
      if (auto& pen = shape->stroke) reduce({&pen->width, &pen->dash, &pen->gap, &pen->phase});
    } else if (auto* text = std::get_if<frame::Text>(&item)) {
      reduce({&text->at.x, &text->at.y, &text->size});
    } else if (auto* picture = std::get_if<frame::Picture>(&item)) {
      reduce({&picture->box.left, &picture->box.top, &picture->box.right, &picture->box.bottom});
    } else if (auto* tag = std::get_if<frame::GridTag>(&item)) {
      reduce({&tag->corner.x, &tag->corner.y, &tag->cell});
    } else {
      auto& placed = std::get<frame::Placed>(item);
      reduce({&placed.at.x, &placed.at.y});
      placed.frame = std::make_shared<const frame::Frame>(reduced(*placed.frame, factor));
    }
  }
  return frame;
}

}  // namespace
}  // namespace image

frame::Document compose_image(const Puzzle& puzzle, const ImageContent& content, std::optional<Length> width,
                              const edition::Edition& edition) {
  const Length smallest = image::smallest_cell(puzzle, content, edition);
  Length cell = std::max(smallest, writing_cell(puzzle, Writing::roomy, edition));
  if (width) {
    image::require_width(puzzle, *width);
    // A picture may be meant for a screen, where points mean nothing. One too narrow to print is drawn larger and
    // reduced.
    const Length fitting = graphics::cell_to_fit(puzzle, {*width, *width * (puzzle.rows + 1)}, edition);
    if (fitting >= smallest) cell = fitting;
  }
  frame::Frame grid = !content.solution.empty() ? graphics::draw_answer(puzzle, content.solution, cell, edition)
                      : !content.entries.empty()
                          ? graphics::draw_position(puzzle, {.entries = content.entries}, cell, edition)
                          : graphics::draw_puzzle(puzzle, cell, edition);
  if (width) {
    const double factor = *width / grid.width;
    grid = image::reduced(std::move(grid), factor);
    grid.width = *width;
  }
  frame::Document document =
      frame::single_page(std::move(grid), frame::Purpose::image, image::title_of(puzzle, content, edition.language));
  document.description = image::description_of(puzzle, content, edition);
  return document;
}

}  // namespace cagepress::pages
