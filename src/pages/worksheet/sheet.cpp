#include "pages/worksheet/sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "graphics/draw/grid.hpp"
#include "graphics/edition/paper.hpp"
#include "pages/layout/loose_page.hpp"
#include "pages/layout/typeset.hpp"
#include "pages/worksheet/heading.hpp"

namespace cagepress::pages::worksheet {
namespace {

constexpr Length grid_gap = points(22);
constexpr Length row_gap = points(12);
constexpr Length pencil_cell = millimetres(7.5);  // The least that a child can write in.
constexpr int most_on_a_sheet = 24;

frame::Frame grid_number(const edition::Edition& edition, int number) {
  const frame::TextStyle style = edition.style(edition::Type::label, 0.9);
  frame::Frame label = edition.theme.design == edition::Design::playful
                           ? in_bubble(std::to_string(number), style, edition.rule())
                           : frame::line(std::to_string(number), style);
  label.height += points(4);
  return label;
}

frame::TextStyle foot_style(const edition::Edition& edition) { return edition.style(edition::Type::caption, 0.85); }

Length heading_height(const recipe::Recipe& recipe, const Handout& handout, Length width) {
  return sheet_heading(recipe, handout, width, false).height + row_gap;
}

// What is left for the grids.
Extent grid_room(const recipe::Recipe& recipe, const Handout& handout, Extent paper) {
  const Length margins = loose_margin(recipe.edition) * 2;
  const Length width = paper.width - margins;
  if (width < recipe.edition.smallest_type() * 16) return {};
  const frame::TextStyle foot = foot_style(recipe.edition);
  return {width, paper.height - margins - heading_height(recipe, handout, width) - foot.size * foot.leading - row_gap};
}

class Arranger {
 public:
  Arranger(const recipe::Recipe& recipe, const Handout& handout, Extent paper)
      : edition_(recipe.edition),
        puzzles_(handout.puzzles),
        room_(grid_room(recipe, handout, paper)),
        label_height_(grid_number(edition_, 1).height) {
    for (const Numbered& one : puzzles_) {
      least_cells_.push_back(graphics::smallest_cell(one.verified.puzzle(), graphics::Detail::puzzle, edition_));
    }
  }

  // The one with the largest grids, if their clues are legible and their cells reach `least`.
  std::optional<Arrangement> with(int per_page, Length least = {}) const {
    per_page = std::min(per_page, static_cast<int>(puzzles_.size()));
    std::optional<Arrangement> best;
    Length best_cell;
    for (int across = 1; across <= per_page; ++across) {
      const int down = (per_page + across - 1) / across;
      const Extent box{(room_.width - grid_gap * (across - 1)) / across,
                       (room_.height - row_gap * (down - 1)) / down - label_height_};
      const std::optional<Length> cell = smallest_cell_in(box);
      if (!cell || *cell < least || *cell <= best_cell) continue;
      best = {per_page, across, box};
      best_cell = *cell;
    }
    return best;
  }

  // On as few pages as leave room to write, shared evenly between them.
  std::optional<Arrangement> roomy() const {
    const int count = static_cast<int>(puzzles_.size());
    for (int most = std::min(count, most_on_a_sheet); most > 1; --most) {
      const int pages = (count + most - 1) / most;
      if (with(most, pencil_cell)) return with((count + pages - 1) / pages);
    }
    return with(1);
  }

 private:
  std::optional<Length> smallest_cell_in(Extent box) const {
    if (box.width <= Length{} || box.height <= Length{}) return std::nullopt;
    Length smallest = box.width;
    for (std::size_t i = 0; i < puzzles_.size(); ++i) {
      const Length cell = graphics::cell_to_fit(puzzles_[i].verified.puzzle(), box, edition_);
      if (cell < least_cells_[i]) return std::nullopt;
      smallest = std::min(smallest, cell);
    }
    return smallest;
  }

  const edition::Edition& edition_;
  std::span<const Numbered> puzzles_;
  Extent room_;
  Length label_height_;
  std::vector<Length> least_cells_;
};

[[noreturn]] void refuse_sheet(const recipe::Recipe& recipe, const Handout& handout) {
  const Arranger arranger(recipe, handout, recipe.paper);
  const double floor = recipe.edition.smallest_type().pt;
  for (int fewer = recipe.worksheets().per_page.value_or(1) - 1; fewer > 0; --fewer) {
    if (!arranger.with(fewer)) continue;
    throw Error(
        Failure::unmet,
        fmt::format("{} puzzles on a page leave their clues under {:g}pt", *recipe.worksheets().per_page, floor),
        fmt::format("try `per-page: {}`, or a larger `paper`", fewer), recipe.place_of("per-page"));
  }
  std::optional<Extent> best;
  for (const edition::Paper& paper : edition::named_papers()) {
    const bool smaller = !best || paper.size.width.pt * paper.size.height.pt < best->width.pt * best->height.pt;
    if (smaller && recipe.edition.printer.offers(paper.size) && Arranger(recipe, handout, paper.size).with(1)) {
      best = paper.size;
    }
  }
  const Puzzle& puzzle = handout.puzzles.back().verified.puzzle();
  const std::string other =
      recipe.worksheets().text.empty() ? "a smaller `size`" : "a smaller `size` or a shorter `text`";
  throw Error(Failure::unmet,
              fmt::format("a {}×{} {} on {} paper leaves its clues under {:g}pt", puzzle.cols, puzzle.rows,
                          id_of(puzzle.kind), edition::paper_name(recipe.paper), floor),
              best ? fmt::format("try `paper: {}`, or {}", edition::paper_name(*best), other) : "try " + other,
              recipe.place_of("paper"));
}

}  // namespace

Sheet::Sheet(const recipe::Recipe& recipe, const Handout& handout) : recipe_(&recipe), handout_(&handout) {
  const Arranger arranger(recipe, handout, recipe.paper);
  const std::optional<Arrangement> found =
      recipe.worksheets().per_page ? arranger.with(*recipe.worksheets().per_page) : arranger.roomy();
  if (!found) refuse_sheet(recipe, handout);
  arrangement_ = *found;
  blaming(recipe.place_of("credit"),
          [&] { return frame::line(recipe.worksheets().credit, foot_style(recipe.edition)); });
}

int Sheet::page_count() const { return (static_cast<int>(handout_->puzzles.size()) - 1) / per_page() + 1; }

frame::Frame Sheet::page(int index, bool answers) const {
  const edition::Edition& edition = recipe_->edition;
  const Length margin = loose_margin(edition);
  const Length width = recipe_->paper.width - margin * 2;
  frame::Frame sheet{.width = recipe_->paper.width, .height = recipe_->paper.height};
  frame::Frame heading = sheet_heading(*recipe_, *handout_, width, answers);
  const Length top = margin + heading.height + row_gap;
  sheet.place(std::move(heading), {margin, margin});

  const auto [per_page, across, box] = arrangement_;
  const int count = std::min(per_page, static_cast<int>(handout_->puzzles.size()) - index * per_page);
  for (int i = 0; i < count; ++i) {
    const Numbered& one = handout_->puzzles[index * per_page + i];
    const Puzzle& puzzle = one.verified.puzzle();
    const Length cell = graphics::cell_to_fit(puzzle, box, edition);
    frame::Frame number = grid_number(edition, one.number);
    const Length pitch = number.height + box.height + row_gap;
    frame::Frame grid = frame::stacked(
        {std::move(number), answers ? graphics::draw_answer(puzzle, one.verified.solution(), cell, edition)
                                    : graphics::draw_puzzle(puzzle, cell, edition)});
    // A short last row is centred. Of the height that a grid leaves spare, most goes below it, for working.
    const int row = i / across;
    const int missing = across - std::min(across, count - row * across);
    const frame::Point corner{
        margin + (box.width + grid_gap) * (i % across + missing / 2.0) + (box.width - grid.width) / 2,
        top + pitch * row + (pitch - row_gap - grid.height) * 0.25};
    sheet.place(std::move(grid), corner);
  }

  const frame::TextStyle small = foot_style(edition);
  frame::Frame folio = frame::line(
      page_count() > 1 ? edition.language.say("sheets.page-of", {{"page", index + 1}, {"pages", page_count()}}) : "",
      small);
  frame::Frame credit = elided_line(recipe_->worksheets().credit, small, width - folio.width - small.size);
  const Length foot_top = sheet.height - margin - small.size * small.leading;
  sheet.place(at_both_ends(std::move(credit), std::move(folio), width, {}), {margin, foot_top});
  return sheet;
}

}  // namespace cagepress::pages::worksheet
