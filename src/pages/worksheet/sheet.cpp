#include "pages/worksheet/sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "base/stop.hpp"
#include "graphics/draw/grid.hpp"
#include "graphics/edition/paper.hpp"
#include "pages/layout/cells.hpp"
#include "pages/layout/misfit.hpp"
#include "pages/layout/packer.hpp"
#include "pages/layout/typeset.hpp"

namespace cagepress::pages::worksheet {
namespace {

constexpr Extent sheet_gaps{points(22), points(12)};
constexpr int most_on_a_sheet = 24;

frame::Frame grid_number(const edition::Edition& edition, int number) {
  const frame::TextStyle style = edition.style(edition::Type::label, 0.9);
  frame::Frame label = edition.theme.design == edition::Design::playful
                           ? in_bubble(std::to_string(number), style, edition.rule())
                           : frame::line(std::to_string(number), style);
  label.height += points(4);
  return label;
}

// Equal slots, each for a numbered grid.
struct Arrangement {
  int per_page = 1;
  Table table{};
};

class Arranger {
 public:
  Arranger(const recipe::Recipe& recipe, const Handout& handout, Extent paper)
      : edition_(recipe.edition),
        puzzles_(handout.puzzles),
        furniture_(blaming(recipe.place_of("credit"),
                           [&] { return footed_page(edition_, paper, recipe.worksheets().credit); })),
        label_height_(grid_number(edition_, 1).height) {
    const Extent body = furniture_.layout.body();
    if (body.width < edition_.smallest_type() * 16) return;
    heading_ = sheet_heading(recipe, handout, body.width, false);
    room_ = {body.width, body.height - heading_.height - sheet_gaps.height};
  }

  const Furniture& furniture() const { return furniture_; }
  const frame::Frame& heading() const { return heading_; }
  Extent room() const { return room_; }

  Length cell_in(const Table& table, const Puzzle& puzzle) const {
    return graphics::cell_to_fit(puzzle, {table.slot.width, table.slot.height - label_height_}, edition_);
  }

  // The one with the largest grids, if their clues are legible and, where that is asked, they can be written in.
  std::optional<Arrangement> with(int per_page, bool writable = false) const {
    per_page = std::min(per_page, static_cast<int>(puzzles_.size()));
    const auto smallest_cell = [&](const Table& table) -> std::optional<double> {
      Length smallest = table.slot.width;
      for (const Numbered& numbered : puzzles_) {
        const Puzzle& puzzle = numbered.verified.puzzle();
        const Length cell = cell_in(table, puzzle);
        if (cell < graphics::smallest_cell(puzzle, graphics::Detail::puzzle, edition_)) return std::nullopt;
        if (writable && cell < writing_cell(puzzle, Writing::cramped, edition_)) return std::nullopt;
        smallest = std::min(smallest, cell);
      }
      return smallest.pt;
    };
    const std::optional<Table> table = best_table(per_page, room_, sheet_gaps, 0, smallest_cell);
    return table ? std::optional(Arrangement{per_page, *table}) : std::nullopt;
  }

  // On as few pages as leave room to write, shared evenly between them.
  std::optional<Arrangement> roomy() const {
    const int count = static_cast<int>(puzzles_.size());
    for (int most = std::min(count, most_on_a_sheet); most > 1; --most) {
      const int pages = (count + most - 1) / most;
      if (with(most, true)) return with((count + pages - 1) / pages);
    }
    return with(1);
  }

 private:
  const edition::Edition& edition_;
  std::span<const Numbered> puzzles_;
  Furniture furniture_;
  Length label_height_;
  frame::Frame heading_;
  Extent room_;  // What is left for the grids.
};

Misfit sheet_misfit(const recipe::Recipe& recipe, const Handout& handout, const Arranger& arranger) {
  const double floor = recipe.edition.smallest_type().pt;
  if (arranger.with(1)) {
    const int asked = std::min(recipe.worksheets().per_page.value_or(1), static_cast<int>(handout.puzzles.size()));
    Ladder fewer{"per-page"};
    for (int count = asked - 1; count > 0; --count) {
      if (!arranger.with(count)) continue;
      fewer.rungs.push_back({fmt::format("`per-page: {}`", count), [count](Draft& draft) {
                               std::get<recipe::Worksheets>(draft.recipe.product).per_page = count;
                             }});
    }
    return {{Failure::unmet, fmt::format("{} puzzles on a page leave their clues under {:g}pt", asked, floor), "",
             recipe.place_of("per-page")},
            with_more_room(recipe, {fewer})};
  }
  const Puzzle& puzzle = handout.puzzles.back().verified.puzzle();
  const edition::Edition& edition = recipe.edition;
  const Extent least =
      graphics::grid_extent(puzzle, graphics::smallest_cell(puzzle, graphics::Detail::puzzle, edition), edition);
  // A sheet of other puzzles cannot be tried, so the side is reckoned, with a cell to spare for the grid's number.
  const double side = std::min(arranger.room().width / least.width * puzzle.cols,
                               arranger.room().height / least.height * puzzle.rows - 1);
  std::vector<Ladder> ladders = with_more_room(recipe);
  const Request& request = handout.pupil->requests.back();
  const std::string who =
      std::ranges::all_of(recipe.worksheets().pupils,
                          [&](const recipe::Pupil& pupil) { return pupil.requests.back() == request; })
          ? ""
          : fmt::format(" for {}", id_of(puzzle.kind));
  ladders.push_back(smaller_sizes(puzzle.kind, static_cast<int>(side) + 1, recipe, requests_in, who));
  return {{Failure::unmet,
           fmt::format("a {}×{} {} on {} paper leaves its clues under {:g}pt", puzzle.cols, puzzle.rows,
                       id_of(puzzle.kind), edition::paper_name(recipe.paper), floor),
           recipe.worksheets().text.empty() ? "" : "shorten `text`", recipe.place_of("paper")},
          std::move(ladders)};
}

}  // namespace

std::vector<PagePlan> sheet_pages(const recipe::Recipe& recipe, const recipe::Contents& contents,
                                  const Handout& handout) {
  const Arranger arranger(recipe, handout, recipe.paper);
  const std::optional<int> asked = recipe.worksheets().per_page;
  const std::optional<Arrangement> found = asked ? arranger.with(*asked) : arranger.roomy();
  if (!found) throw with_seed_advice(sheet_misfit(recipe, handout, arranger), contents);
  const Table& table = found->table;
  std::vector<frame::Frame> headings{arranger.heading()};
  if (recipe.solutions == recipe::Solutions::next)
    headings.push_back(sheet_heading(recipe, handout, arranger.room().width, true));
  const Length top = arranger.heading().height + sheet_gaps.height;

  const int total = static_cast<int>(handout.puzzles.size());
  Furniture furniture = arranger.furniture();
  furniture.folios = (total - 1) / found->per_page + 1;
  std::vector<PagePlan> pages;
  for (int first = 0; first < total; first += found->per_page) {
    stop_if_asked();
    ++furniture.folio;
    const std::vector boxes(std::min(found->per_page, total - first), GridBox{table.slot, table.columns});
    const std::vector<GridSpot> spots = pack(boxes, {.room = arranger.room(), .gaps = sheet_gaps, .centred = true});
    for (std::size_t side = 0; side < headings.size(); ++side) {
      pages.push_back({furniture, {{headings[side]}}});
      for (int slot = 0; slot < std::ssize(spots); ++slot) {
        const Numbered& one = handout.puzzles[first + slot];
        const GridItem item{handout.first + first + slot, arranger.cell_in(table, one.verified.puzzle()), side == 1};
        Group grid =
            stacked({grouped(grid_number(recipe.edition, one.number)), grouped(item, contents, recipe.edition)});
        // Of the height that a grid leaves spare, most goes below it, for working.
        const frame::Point within{(table.slot.width - grid.width) / 2, top + (table.slot.height - grid.height) * 0.25};
        pages.back().items.push_back({std::move(grid), spots[slot].corner + within});
      }
    }
  }
  return pages;
}

}  // namespace cagepress::pages::worksheet
