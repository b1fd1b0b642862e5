#include "pages/worksheet/key.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "graphics/draw/grid.hpp"
#include "pages/layout/typeset.hpp"

namespace cagepress::pages::worksheet {
namespace {

constexpr Length answer_gap = points(6);
constexpr Length strip_gap = points(16);
// Small, yet read at arm's length beside a pupil's sheet. Cells grow or shrink from this to fill their column.
constexpr Length marking_cell = points(10.5);
constexpr int largest_cell_in_half_points = 28;

frame::TextStyle key_style(const edition::Edition& edition, double scale) {
  frame::TextStyle style = edition.style(edition::Type::caption, scale);
  style.leading = 1.4;
  return style;
}

}  // namespace

Key::Key(const recipe::Recipe& recipe, std::span<const Handout> handouts, const std::string& title)
    : recipe_(&recipe),
      furniture_(recipe.edition, recipe.paper, title, recipe.edition.language.say("sheets.worksheet.key")) {
  paginate(strips_of(handouts));
}

Length Key::cell_for(const Puzzle& puzzle, Length wanted) const {
  return std::max(wanted, graphics::smallest_cell(puzzle, graphics::Detail::answer, recipe_->edition));
}

frame::Frame Key::caption(const Numbered& puzzle) const {
  const std::string level = recipe_->edition.language.level(puzzle.verified.puzzle().kind, puzzle.level);
  return frame::line(fmt::format("{} · {}", puzzle.number, level), key_style(recipe_->edition, 0.8));
}

frame::Frame Key::head(const Strip& strip) const {
  const frame::TextStyle plain = key_style(recipe_->edition, 1);
  frame::TextStyle strong = plain;
  strong.family = recipe_->edition.theme.large_print;
  strong.emphasis = frame::Emphasis::bold;
  strong.role = frame::Role::label;
  frame::Frame code = frame::line(strip.code, strong);
  const Length room = strip.size.width - code.width - plain.size * 0.6;
  if (strip.names.empty() || room < plain.size * 2) return code;
  return frame::beside({std::move(code), elided_line(strip.names, plain, room)}, plain.size * 0.6);
}

Extent Key::answers_extent(std::span<const Numbered> puzzles, Length cell) const {
  Extent row{-answer_gap, {}};
  for (const Numbered& one : puzzles) {
    const Puzzle& puzzle = one.verified.puzzle();
    const Extent grid = graphics::grid_extent(puzzle, cell_for(puzzle, cell), recipe_->edition);
    const frame::Frame words = caption(one);
    row.width += answer_gap + std::max(grid.width, words.width);
    row.height = std::max(row.height, grid.height + words.height);
  }
  return row;
}

void Key::fit(Strip& strip, Length width) const {
  strip.size.width = width;
  const Length above = head(strip).height;
  for (int halves = largest_cell_in_half_points; halves >= 0; --halves) {
    strip.cell = points(halves / 2.0);
    const Extent answers = answers_extent(strip.puzzles, strip.cell);
    strip.size.height = above + answers.height;
    if (answers.width <= width + points(0.01) && strip.size.height <= furniture_.body().height) return;
  }
  throw Error(Failure::unmet, "an answer does not fit on a page of the key", "try a larger `paper`",
              recipe_->place_of("paper"));
}

std::vector<Key::Strip> Key::strips_of(std::span<const Handout> handouts) const {
  std::map<std::string, std::string> names;
  for (const Handout& handout : handouts) {
    std::string& list = names[handout.code];
    if (!handout.pupil->name.empty()) list += (list.empty() ? "" : ", ") + handout.pupil->name;
  }
  const Length width = furniture_.body().width;
  std::vector<Strip> strips;
  for (const Handout& handout : handouts) {
    const auto sharers = names.extract(handout.code);
    for (std::size_t begin = 0, end = 0; sharers && begin < handout.puzzles.size(); begin = end) {
      Length taken = -answer_gap;
      for (; end < handout.puzzles.size(); ++end) {
        const Length next = answer_gap + answers_extent(handout.puzzles.subspan(end, 1), marking_cell).width;
        if (end > begin && taken + next > width) break;
        taken += next;
      }
      Strip strip{handout.code, sharers.mapped(), handout.puzzles.subspan(begin, end - begin), {}, {width, {}}};
      const frame::Frame words = blaming(handout.pupil->place, [&] { return head(strip); });
      // One long name does not widen every column of the key.
      const Length for_names = recipe_->worksheets().same_sheet ? width : key_style(recipe_->edition, 1).size * 17;
      strip.size.width = std::max(taken, std::min(words.width + points(0.01), for_names));
      strips.push_back(std::move(strip));
    }
  }
  return strips;
}

// In columns as wide as most strips; a wider strip takes several.
void Key::paginate(std::vector<Strip> strips) {
  const Extent room = furniture_.body();
  std::vector<Length> widths;
  widths.reserve(strips.size());
  for (const Strip& strip : strips) widths.push_back(strip.size.width);
  std::sort(widths.begin(), widths.end());
  const int columns =
      std::max(1, static_cast<int>((room.width + strip_gap) / (widths[widths.size() * 3 / 4] + strip_gap)));
  const Length pitch = (room.width + strip_gap) / columns;

  pages_.emplace_back();
  int column = 0;
  Length top;
  Length bottom;
  for (Strip& strip : strips) {
    const Length least = answers_extent(strip.puzzles, {}).width;
    int span = 1;
    while (span < columns && pitch * span - strip_gap < least) ++span;
    fit(strip, pitch * span - strip_gap);
    if (column + span > columns) {
      column = 0;
      top = bottom + answer_gap;
    }
    if (top + strip.size.height > room.height) {
      pages_.emplace_back();
      column = 0;
      top = bottom = {};
    }
    strip.corner = {pitch * column, top};
    column += span;
    bottom = std::max(bottom, top + strip.size.height);
    for (const Numbered& puzzle : strip.puzzles) page_of_slot_[puzzle.slot] = page_count() - 1;
    pages_.back().push_back(std::move(strip));
  }
}

frame::Frame Key::page(int index) const {
  frame::Frame body;
  for (const Strip& strip : pages_[index]) {
    frame::Frame words = head(strip);
    frame::Point corner = strip.corner + frame::Point{{}, words.height};
    body.place(std::move(words), strip.corner);
    for (const Numbered& one : strip.puzzles) {
      const Puzzle& puzzle = one.verified.puzzle();
      frame::Frame answer = frame::stacked(
          {graphics::draw_answer(puzzle, one.verified.solution(), cell_for(puzzle, strip.cell), recipe_->edition),
           caption(one)});
      const Length advance = answer.width + answer_gap;
      body.place(std::move(answer), corner);
      corner.x += advance;
    }
  }
  return furniture_.page(std::move(body), index, page_count());
}

}  // namespace cagepress::pages::worksheet
