#include "pages/book/grid_pages.hpp"

#include <algorithm>
#include <set>

#include "graphics/draw/grid.hpp"
#include "pages/layout/flow.hpp"
#include "pages/layout/typeset.hpp"

namespace cagepress::pages::book {
namespace {

// A heading over dotted lines, as many as `room` holds.
frame::Frame ruled_space(const Book& book, Extent room) {
  const Length pitch = points(book.edition.large_print ? 32 : 22);
  frame::Frame space{.width = room.width, .height = room.height};
  frame::Frame label = frame::line(book.say("book.notes"), book.edition.style(edition::Type::note));
  const Length first = label.baseline + pitch;
  space.place(std::move(label), {});
  const frame::Frame rule = dotted_rule(book.edition, room.width, points(3.5));
  for (Length y = first; y + rule.height <= room.height; y += pitch) space.place(rule, {{}, y});
  return space;
}

// A puzzle with its caption, or its answer in the very same place.
frame::Frame captioned_grid(const Book& book, int index, const Sheet& sheet, bool answer) {
  const Numbered& numbered = book.puzzles[index];
  const Puzzle& puzzle = numbered.verified.puzzle();
  const Captions& captions = book.plan.chapters[numbered.group].captions;
  const CaptionSize caption_size = captions.size(sheet.form);
  const Extent slot = slot_of(sheet, book.edition, book.body());
  const Length cell = puzzle_cell(book.tile(index), {slot.width, slot.height - caption_size.height}, book.edition);

  frame::Frame grid = answer ? graphics::draw_answer(puzzle, numbered.verified.solution(), cell, book.edition)
                             : graphics::draw_puzzle(puzzle, cell, book.edition);
  const Length width = std::max(grid.width, caption_size.width);
  const Location& location = book.locations[index];
  const Label label{numbered.number, puzzle.kind, numbered.level, location.solution_page, book.hint_pages[index]};
  Caption caption = answer ? Caption{answer_caption(book.edition, numbered.number, location.page, width)}
                           : captions.set(label, sheet.form, width);
  return frame::stacked({std::move(caption.above), std::move(grid), std::move(caption.below)}, {},
                        frame::Align::centre);
}

frame::Frame draw_sheet(const Book& book, Range shown, const Sheet& sheet, bool answers) {
  const Extent body = book.body();
  const Extent gaps = slot_gaps(book.edition, body);
  std::vector<frame::Frame> grids;
  Extent largest;
  for (int index = shown.first; index < shown.first + shown.count; ++index) {
    grids.push_back(captioned_grid(book, index, sheet, answers));
    largest = {std::max(largest.width, grids.back().width), std::max(largest.height, grids.back().height)};
  }

  // Spare width widens the gaps, up to a point. Spare height is shared among the gaps and both ends, unless there is
  // enough under a lone puzzle for sums to be worked in.
  const Length least_for_notes = points(book.edition.large_print ? 130 : 95);
  const Length spare_width = body.width - largest.width * sheet.columns - gaps.width * (sheet.columns - 1);
  const Length spare_height = body.height - largest.height * sheet.rows - gaps.height * (sheet.rows - 1);
  const bool at_top = sheet.columns * sheet.rows == 1 && spare_height > least_for_notes;
  const Length extra_across = sheet.columns > 1 ? std::min(gaps.width, spare_width / (sheet.columns - 1)) : Length{};
  const Length extra_down = at_top ? Length{} : spare_height / (sheet.rows + 0.2);
  const Extent pitch{largest.width + gaps.width + extra_across, largest.height + gaps.height + extra_down};
  const frame::Point corner{(spare_width - extra_across * (sheet.columns - 1)) / 2, extra_down * 0.4};

  frame::Frame page{.width = body.width, .height = body.height};
  for (int slot = 0; slot < shown.count; ++slot) {
    const int row = slot / sheet.columns;
    const int unfilled = std::max(0, (row + 1) * sheet.columns - shown.count);
    const Length left = pitch.width * (slot % sheet.columns + unfilled / 2.0) + (largest.width - grids[slot].width) / 2;
    page.place(std::move(grids[slot]), corner + frame::Point{left, pitch.height * row});
  }
  const int last_row = (shown.count - 1) / sheet.columns;
  const Length bottom = corner.y + pitch.height * last_row + largest.height;
  if (!answers && (at_top || last_row + 1 < sheet.rows) && body.height - bottom > least_for_notes) {
    const Length top = bottom + points(20);
    page.place(ruled_space(book, {body.width - corner.x * 2, body.height - top}), {corner.x, top});
  }
  return page;
}

Length least_cell_with_clues(const Book& book, int index) {
  return graphics::smallest_cell(*book.tile(index).puzzle, graphics::Detail::entries, book.edition);
}

// A page looks ragged if only some answers of a kind keep their clues.
std::set<Kind> kinds_without_clues(const Book& book, const Rack& rack) {
  std::set<Kind> bare;
  for (const Shelf& shelf : rack) {
    for (int index = shelf.first; index < shelf.first + shelf.count; ++index) {
      const Tile& tile = book.tile(index);
      if (answer_cell(tile, shelf.grid_room, book.edition) < least_cell_with_clues(book, index))
        bare.insert(tile.puzzle->kind);
    }
  }
  return bare;
}

frame::Frame draw_rack(const Book& book, const Rack& rack, bool titled) {
  const Extent body = book.body();
  const Length least_width = answer_caption_size(book.edition, static_cast<int>(book.puzzles.size())).width;
  frame::Frame page{.width = body.width, .height = body.height};
  if (titled) page.place(set_heading({book.say("book.solutions"), 0}, book.edition, body.width), {});
  const std::set<Kind> bare = kinds_without_clues(book, rack);
  for (const Shelf& shelf : rack) {
    for (int column = 0; column < shelf.count; ++column) {
      const int index = shelf.first + column;
      const Numbered& numbered = book.puzzles[index];
      const Tile& tile = book.tile(index);
      Length cell = answer_cell(tile, shelf.grid_room, book.edition);
      if (bare.contains(tile.puzzle->kind))
        cell = std::min(cell, std::max(tile.least_answer_cell, least_cell_with_clues(book, index) * 0.99));
      frame::Frame grid =
          graphics::draw_answer(numbered.verified.puzzle(), numbered.verified.solution(), cell, book.edition);
      const Length width = std::max(grid.width, least_width);
      frame::Frame caption = answer_caption(book.edition, numbered.number, book.locations[index].page, width);
      const Length left = (shelf.grid_room.width + shelf_gap(body)) * column + (shelf.grid_room.width - width) / 2;
      page.place(frame::stacked({std::move(caption), std::move(grid)}, {}, frame::Align::centre), {left, shelf.top});
    }
  }
  return page;
}

std::string answers_head(const Book& book, Range answers) {
  const auto shown = book.puzzles_in(answers);
  return book.say("book.solutions-to",
                  {{"count", answers.count}, {"first", shown.front().number}, {"last", shown.back().number}});
}

}  // namespace

Part puzzle_pages(const Book& book, int chapter, const std::string& running_head) {
  Part part;
  for (const Sheet& sheet : book.plan.chapters[chapter].sheets) {
    const Range shown{book.chapters[chapter].first + sheet.first, sheet.count};
    part.pages.push_back({.body = [&book, shown, sheet] { return draw_sheet(book, shown, sheet, false); },
                          .running_head = running_head,
                          .puzzles = shown});
    if (book.recipe.solutions != recipe::Solutions::next) continue;
    part.pages.push_back({.body = [&book, shown, sheet] { return draw_sheet(book, shown, sheet, true); },
                          .running_head = answers_head(book, shown),
                          .answers = shown});
  }
  return part;
}

Part solution_pages(const Book& book) {
  Part part{.entries = {{.title = book.say("book.solutions")}}};
  for (const Rack& rack : book.plan.racks) {
    const bool titled = part.pages.empty();
    Page page{.body = [&book, &rack, titled] { return draw_rack(book, rack, titled); }};
    if (!rack.empty()) page.answers = {rack.front().first, rack.back().first + rack.back().count - rack.front().first};
    if (!titled) page.running_head = answers_head(book, page.answers);
    part.pages.push_back(std::move(page));
  }
  return part;
}

Page notes_page(const Book& book) {
  return {.body = [&book] { return ruled_space(book, book.body()); }};
}

}  // namespace cagepress::pages::book
