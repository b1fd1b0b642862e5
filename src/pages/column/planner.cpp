#include "pages/column/planner.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/stop.hpp"
#include "graphics/edition/paper.hpp"
#include "pages/column/calendar.hpp"
#include "pages/layout/loose_pages.hpp"
#include "pages/layout/typeset.hpp"

namespace cagepress::pages::column {
namespace {

using recipe::Solutions;

constexpr Length tile_gap = points(18);

Length tallest_of(std::span<const Group> groups) {
  return groups.empty() ? Length{} : std::ranges::max_element(groups, {}, &Group::height)->height;
}

// Enlarges the paper, if it must, to hold a body of this size.
void make_room(PageLayout& layout, Extent needed) {
  const Extent room = layout.body();
  if (needed.width > room.width) layout.trim.width += needed.width - room.width + points(0.01);
  if (needed.height > room.height) layout.trim.height += needed.height - room.height + points(0.01);
}

// A piece under its date, as that stands in the name of the file and after `--reroll`.
Group slugged(const Pieces& pieces, int issue, Group piece, std::string_view suffix = {}) {
  const frame::TextStyle style = pieces.recipe().edition.style(edition::Type::caption, 0.85);
  frame::Frame slug =
      elided_line(pieces.date(issue).iso() + std::string(suffix), style, pieces.recipe().column().width);
  slug.height += points(4);
  return stacked({grouped(std::move(slug)), std::move(piece)});
}

// Gives each tile its answer, as large as the page leaves room for.
void add_answers(std::vector<Group>& tiles, const Pieces& pieces, const recipe::Contents& contents,
                 Length page_height) {
  const edition::Edition& edition = pieces.recipe().edition;
  const Length width = pieces.recipe().column().width;
  const Length top = tallest_of(tiles) + tile_gap;
  const Length above = top + slugged(pieces, 0, {}).height;
  Length height = std::min(width, page_height - above - points(0.01));
  for (const Numbered& numbered : contents.puzzles) {
    const Length cell = graphics::smallest_cell(numbered.verified.puzzle(), graphics::Detail::answer, edition);
    height = std::max(height, graphics::grid_extent(numbered.verified.puzzle(), cell, edition).height + points(0.01));
  }
  const std::string suffix = " · " + edition.language.say("sheets.column.answer");
  for (int issue = 0; issue < pieces.count(); ++issue) {
    const Length cell = graphics::cell_to_fit(pieces.puzzle(issue).verified.puzzle(), {width, height}, edition);
    tiles[issue].items.push_back(
        {slugged(pieces, issue, grouped(GridItem{issue, cell, true}, contents, edition), suffix), {{}, top}});
    tiles[issue].height = above + height;
  }
}

// Adds pages for the tiles, in boxes of one size.
void add_tiles(DocumentPlan& document, std::vector<Group> tiles, Length width, const Furniture& furniture) {
  const Extent room = furniture.layout.body();
  const GridBox box{{width, tallest_of(tiles)}, count_that_fit(room.width, width, tile_gap)};
  const std::vector<GridSpot> spots =
      pack(std::vector(tiles.size(), box), {room, {tile_gap, tile_gap}, {tile_gap * 2}});
  add_packed(document.pages, std::move(tiles), spots, furniture);
}

// The editor's proof: a calendar, then every issue at its real size, on larger paper than the recipe's if it must be.
// `puzzles` and `answers` are the issues' pieces; there are no answers for `solutions: none`.
Plan plan_proof(const Pieces& pieces, const recipe::Contents& contents, std::span<const Group> puzzles,
                std::span<const Group> answers) {
  const recipe::Recipe& recipe = pieces.recipe();
  const words::Language& language = recipe.edition.language;
  const Length width = recipe.column().width;
  const auto tiles_of = [&](std::span<const Group> groups) {
    std::vector<Group> tiles;
    for (const Group& piece : groups) tiles.push_back(slugged(pieces, static_cast<int>(tiles.size()), piece));
    return tiles;
  };

  Furniture furniture = headed_page(recipe.edition, recipe.paper, recipe::title_of(recipe, contents.puzzles),
                                    language.say("sheets.column.proof"));
  make_room(furniture.layout, Calendar::least_room(pieces));
  std::vector<Group> tiles = tiles_of(puzzles);
  if (recipe.solutions == Solutions::next) add_answers(tiles, pieces, contents, furniture.layout.body().height);
  make_room(furniture.layout, {width, tallest_of(tiles)});

  Plan plan{recipe.edition, {{.trim = furniture.layout.trim, .title = furniture.title, .author = recipe.author}}};
  if (recipe.solutions == Solutions::separate) add_answers_document(plan);
  DocumentPlan& proof = plan.documents.front();
  const Calendar calendar(pieces, furniture.layout.body());
  proof.pages.resize(calendar.page_count(), {furniture});
  add_tiles(proof, std::move(tiles), width, furniture);
  if (recipe.solutions != Solutions::next) add_tiles(plan.documents.back(), tiles_of(answers), width, furniture);
  for (DocumentPlan& document : plan.documents) number_loose_pages(document.pages);
  locate(plan, contents);
  for (int page = 0; page < calendar.page_count(); ++page) {
    proof.pages[page].items = {{calendar.page(page, plan.locations, tallest_of(puzzles))}};
  }

  for (int issue = 0; issue < pieces.count(); ++issue) {
    const Date date = pieces.date(issue);
    if (issue > 0 && date.iso().substr(0, 7) == pieces.date(issue - 1).iso().substr(0, 7)) continue;
    const std::string month = words::capitalised(language.month(date.month()));
    proof.bookmarks.push_back({fmt::format("{} {}", month, date.year()), plan.locations[issue].page - 1});
  }
  if (proof.trim != recipe.paper) {
    plan.warnings.push_back(
        {fmt::format("the proof is larger than {}, to show each issue at its real size",
                     edition::paper_name(recipe.paper)),
         "print it shrunk to fit, or choose a larger `paper`; the issues' own files are not affected",
         recipe.place_of("paper"), true});
  }
  return plan;
}

}  // namespace

Plan plan_column(const recipe::Recipe& recipe, const recipe::Contents& contents) {
  const Pieces pieces(recipe, contents);
  std::vector<Group> puzzles;
  std::vector<Group> answers;
  for (int issue = 0; issue < pieces.count(); ++issue) {
    stop_if_asked();
    puzzles.push_back(pieces.puzzle_piece(issue));
    if (recipe.solutions != recipe::Solutions::none) answers.push_back(pieces.answer_piece(issue));
  }
  Plan plan = plan_proof(pieces, contents, puzzles, answers);

  const words::Language& language = recipe.edition.language;
  const auto add = [&](Group piece, std::string suffix, std::string title, std::string description) {
    plan.documents.push_back({.role = DocumentPlan::Role::issue,
                              .suffix = std::move(suffix),
                              .purpose = frame::Purpose::image,
                              .trim = {piece.width, piece.height},
                              .title = std::move(title),
                              .author = recipe.author,
                              .description = std::move(description)});
    plan.documents.back().pages.push_back(bare_page(std::move(piece)));
  };
  for (int issue = 0; issue < pieces.count(); ++issue) {
    const Date date = pieces.date(issue);
    const std::string title = pieces.title(issue) + ", " + language.date(date);
    add(std::move(puzzles[issue]), "-" + date.iso(), title, pieces.description(issue));
    if (answers.empty()) continue;
    add(std::move(answers[issue]), "-" + date.iso() + "-answer", title + ", " + language.say("sheets.column.answer"),
        language.say("sheets.column.answer-of-date", {{"date", language.date(date)}}));
  }
  return plan;
}

}  // namespace cagepress::pages::column
