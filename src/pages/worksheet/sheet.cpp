#include "pages/worksheet/sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "base/stop.hpp"
#include "graphics/draw/grid.hpp"
#include "graphics/draw/symbols.hpp"
#include "graphics/edition/paper.hpp"
#include "pages/layout/cells.hpp"
#include "pages/layout/misfit.hpp"
#include "pages/layout/packer.hpp"
#include "pages/layout/typeset.hpp"
#include "pages/worksheet/two_up.hpp"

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

// One page of a handout.
struct Leaf {
  const frame::Frame* panel = nullptr;  // Above the grids.
  int first = 0;                        // Within the handout.
  int count = 0;
  Table table{};
};

class Arranger {
 public:
  Arranger(const recipe::Recipe& recipe, const recipe::Contents& contents, const Handout& handout)
      : edition_(recipe.edition),
        sheets_(recipe.worksheets()),
        puzzles_(handout.puzzles),
        furniture_(blaming(recipe.place_of("credit"),
                           [&] { return footed_page(edition_, sheet_size(recipe), sheets_.credit); })),
        label_height_(grid_number(edition_, 1).height + graphics::key_height(handout.pupil->symbols, edition_)) {
    const Extent body = furniture_.layout.body();
    if (body.width < edition_.smallest_type() * 16) return;
    heading_ = sheet_heading(recipe, handout, body.width, false);
    room_ = {body.width, body.height - heading_.height - sheet_gaps.height};
    hints_.emplace(edition_, contents, handout, body.width);
  }

  const Furniture& furniture() const { return furniture_; }
  const frame::Frame& heading() const { return heading_; }
  frame::Frame hints(const Leaf& leaf) const {
    return hints_ && leaf.count > 0 ? hints_->of(leaf.first, leaf.count) : frame::Frame{};
  }
  /// All that is under the heading.
  Extent room() const { return room_; }
  /// What is left for this many grids, under a panel of the height `taken`.
  Extent room_for(int grids, Length taken = {}) const {
    return {room_.width, room_.height - taken - (hints_ ? hints_->height_for(grids) : Length{})};
  }

  Length cell_in(const Table& table, const Puzzle& puzzle) const {
    return graphics::cell_to_fit(puzzle, {table.slot.width, table.slot.height - label_height_}, edition_);
  }

  // The one with the largest grids, if their clues are legible and, where that is asked, they can be written in.
  std::optional<Arrangement> with(int per_page, bool writable = false, Length taken = {}) const {
    per_page = std::min(per_page, total());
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
    const std::optional<Table> table = best_table(per_page, room_for(per_page, taken), sheet_gaps, 0, smallest_cell);
    return table ? std::optional(Arrangement{per_page, *table}) : std::nullopt;
  }

  // As `per-page` asks. Otherwise on as few pages as leave room to write, shared evenly between them. Halving the page
  // to save paper must not cost that room.
  std::optional<Arrangement> for_count(int count) const {
    if (sheets_.per_page) return with(*sheets_.per_page, sheets_.two_up);
    for (int most = std::min(count, most_on_a_sheet); most > 1; --most) {
      const int pages = (count + most - 1) / most;
      if (with(most, true)) return with((count + pages - 1) / pages);
    }
    return with(1, sheets_.two_up);
  }

  // The panels come first. The last shares its page with as many grids as can still be written in.
  std::vector<Leaf> leaves(std::span<const frame::Frame> panels, Arrangement usual) const {
    std::vector<Leaf> leaves;
    for (const frame::Frame& panel : panels) leaves.push_back({&panel});
    int first = 0;
    for (int count = usual.per_page; !panels.empty() && count > 0; --count) {
      const std::optional<Arrangement> below = with(count, true, panels.back().height + sheet_gaps.height);
      if (!below) continue;
      first = leaves.back().count = count;
      leaves.back().table = below->table;
      if (first < total()) usual = for_count(total() - first).value_or(usual);
      break;
    }
    for (; first < total(); first += usual.per_page)
      leaves.push_back({nullptr, first, std::min(usual.per_page, total() - first), usual.table});
    return leaves;
  }

  int total() const { return static_cast<int>(puzzles_.size()); }

 private:
  const edition::Edition& edition_;
  const recipe::Worksheets& sheets_;
  std::span<const Numbered> puzzles_;
  Furniture furniture_;
  Length label_height_;
  frame::Frame heading_;
  Extent room_;
  std::optional<FootHints> hints_;
};

recipe::Worksheets& sheets_of(Draft& draft) { return std::get<recipe::Worksheets>(draft.recipe.product); }

// `first`, and then all that would give a sheet more room.
std::vector<Ladder> with_larger_sheets(const recipe::Recipe& recipe, std::vector<Ladder> first = {}) {
  if (recipe.worksheets().two_up)
    first.push_back({"two-up", {{"`two-up: no`", [](Draft& draft) { sheets_of(draft).two_up = false; }}}});
  std::vector<Ladder> ladders = with_more_room(recipe, std::move(first));
  for (const auto& [key, flag] :
       {std::pair("hints", &recipe::Pupil::hints), std::pair("example", &recipe::Pupil::example)}) {
    if (!recipe.places.contains(key) || !std::ranges::all_of(recipe.worksheets().pupils, flag)) continue;
    const auto apply = [flag = flag](Draft& draft) {
      for (recipe::Pupil& pupil : sheets_of(draft).pupils) pupil.*flag = false;
    };
    ladders.push_back({key, {{fmt::format("`{}: no`", key), apply}}});
  }
  return ladders;
}

Misfit sheet_misfit(const recipe::Recipe& recipe, const Handout& handout, const Arranger& arranger) {
  const double floor = recipe.edition.smallest_type().pt;
  const bool halved = recipe.worksheets().two_up;
  const Puzzle& puzzle = handout.puzzles.back().verified.puzzle();
  const edition::Edition& edition = recipe.edition;
  const bool cramped = is_limited_by_writing(puzzle, edition);
  if (arranger.with(1, halved)) {
    const int asked = std::min(recipe.worksheets().per_page.value_or(1), static_cast<int>(handout.puzzles.size()));
    Ladder fewer{"per-page"};
    for (int count = asked - 1; count > 0; --count) {
      if (!arranger.with(count, halved)) continue;
      fewer.rungs.push_back(
          {fmt::format("`per-page: {}`", count), [count](Draft& draft) { sheets_of(draft).per_page = count; }});
    }
    const std::string fault =
        halved || cramped
            ? fmt::format("{} puzzles on {}a page are too small to write in", asked, halved ? "half " : "")
            : fmt::format("{} puzzles on a page leave their clues under {:g}pt", asked, floor);
    return {{Failure::unmet, fault, "", recipe.place_of("per-page")}, with_larger_sheets(recipe, {fewer})};
  }
  const Length cell = std::max(graphics::smallest_cell(puzzle, graphics::Detail::puzzle, edition),
                               halved ? writing_cell(puzzle, Writing::cramped, edition) : Length{});
  const Extent least = graphics::grid_extent(puzzle, cell, edition);
  // A sheet of other puzzles cannot be tried, so the side is reckoned, with room to spare for the grid's number and for
  // a longer hint.
  const Length spare = std::max(cell, grid_number(edition, 1).height) + (handout.pupil->hints ? cell : Length{}) +
                       graphics::key_height(handout.pupil->symbols, edition);
  const double side = std::min(arranger.room().width / least.width * puzzle.cols,
                               (arranger.room_for(1).height - spare) / least.height * puzzle.rows);
  std::vector<Ladder> ladders = with_larger_sheets(recipe);
  const Request& request = handout.pupil->requests.back();
  const std::string who =
      std::ranges::all_of(recipe.worksheets().pupils,
                          [&](const recipe::Pupil& pupil) { return pupil.requests.back() == request; })
          ? ""
          : fmt::format(" for {}", name_of(family_of(puzzle)));
  ladders.push_back(smaller_sizes(family_of(puzzle), static_cast<int>(side) + 1, recipe, requests_in, who));
  const std::string grid = grid_in_words(puzzle);
  const std::string paper = edition::paper_name(recipe.paper);
  return {{Failure::unmet,
           halved    ? fmt::format("{} on half a page of {} is too small to write in", grid, paper)
           : cramped ? fmt::format("{} on {} paper is too small to write in", grid, paper)
                     : fmt::format("{} on {} paper leaves its clues under {:g}pt", grid, paper, floor),
           recipe.worksheets().text.empty() ? "" : "shorten `text`", recipe.place_of(halved ? "two-up" : "paper")},
          std::move(ladders)};
}

std::span<const frame::Frame> panels_of(const recipe::Recipe& recipe, const Handout& handout, Extent room,
                                        Primers& primers) {
  try {
    return primers.panels(handout, room);
  } catch (const Error& error) {
    if (error.failure() != Failure::unmet) throw;
    const bool example = handout.pupil->example;
    throw Misfit({Failure::unmet, fmt::format("the {} does not fit on the sheet", example ? "example" : "lesson"), "",
                  recipe.place_of(example ? "example" : "teach")},
                 with_larger_sheets(recipe));
  }
}

}  // namespace

std::vector<PagePlan> sheet_pages(const recipe::Recipe& recipe, const recipe::Contents& contents,
                                  const Handout& handout, Primers& primers) {
  const Arranger arranger(recipe, contents, handout);
  const std::optional<Arrangement> found = arranger.for_count(arranger.total());
  if (!found) throw with_seed_advice(sheet_misfit(recipe, handout, arranger), contents);
  const std::vector<Leaf> leaves = arranger.leaves(panels_of(recipe, handout, arranger.room(), primers), *found);
  std::vector<frame::Frame> headings{arranger.heading()};
  if (recipe.solutions == recipe::Solutions::next)
    headings.push_back(sheet_heading(recipe, handout, arranger.room().width, true));
  const Length under_heading = arranger.heading().height + sheet_gaps.height;

  Furniture furniture = arranger.furniture();
  furniture.folios = static_cast<int>(leaves.size());
  std::vector<PagePlan> pages;
  for (const Leaf& leaf : leaves) {
    stop_if_asked();
    ++furniture.folio;
    const Table& table = leaf.table;
    const Length top = under_heading + (leaf.panel != nullptr ? leaf.panel->height + sheet_gaps.height : Length{});
    const std::vector boxes(leaf.count, GridBox{table.slot, table.columns});
    const std::vector<GridSpot> spots = pack(boxes, {.room = arranger.room(), .gaps = sheet_gaps, .centred = true});
    for (std::size_t side = 0; side < (leaf.count > 0 ? headings.size() : 1); ++side) {
      pages.push_back({furniture, {{headings[side]}}});
      std::vector<PlacedItem>& items = pages.back().items;
      if (leaf.panel != nullptr) items.push_back({*leaf.panel, {{}, under_heading}});
      for (int slot = 0; slot < leaf.count; ++slot) {
        const Numbered& one = handout.puzzles[leaf.first + slot];
        const GridItem item{handout.first + leaf.first + slot, arranger.cell_in(table, one.verified.puzzle()),
                            side == 1};
        Group grid =
            stacked({grouped(grid_number(recipe.edition, one.number)), grouped(item, contents, recipe.edition)});
        if (one.symbols) grid = stacked({grid, grouped(key_of(one, grid.width, recipe.edition))});
        // Of the height that a grid leaves spare, most goes below it, for working.
        const frame::Point within{(table.slot.width - grid.width) / 2, top + (table.slot.height - grid.height) * 0.25};
        items.push_back({std::move(grid), spots[slot].corner + within});
      }
      if (frame::Frame hints = arranger.hints(leaf); side == 0 && !hints.items.empty()) {
        const frame::Point corner{{}, under_heading + arranger.room().height - hints.height};
        items.push_back({std::move(hints), corner});
      }
    }
  }
  return pages;
}

}  // namespace cagepress::pages::worksheet
