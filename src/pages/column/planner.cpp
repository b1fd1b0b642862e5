#include "pages/column/planner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "graphics/edition/paper.hpp"
#include "pages/column/arrange.hpp"
#include "pages/column/calendar.hpp"
#include "pages/column/piece.hpp"
#include "pages/column/space.hpp"
#include "pages/layout/loose_pages.hpp"
#include "pages/layout/typeset.hpp"

namespace cagepress::pages::column {
namespace {

using recipe::Solutions;

constexpr Length tile_gap = points(18);

// Enlarges the paper, if it must, to hold a body of this size.
void make_room(PageLayout& layout, Extent needed) {
  const Extent room = layout.body();
  if (needed.width > room.width) layout.trim.width += needed.width - room.width + points(0.01);
  if (needed.height > room.height) layout.trim.height += needed.height - room.height + points(0.01);
}

// A piece under its date, as that stands in the name of the file and after `--reroll`.
Group slugged(const edition::Edition& edition, const Day& day, Group piece, std::string_view suffix = {}) {
  const frame::TextStyle style = edition.style(edition::Type::caption, 0.85);
  frame::Frame slug = elided_line(day.date.iso() + std::string(suffix), style, piece.width);
  slug.height += points(4);
  return stacked({grouped(std::move(slug)), std::move(piece)});
}

// A day's answers within the room's width, and within its height if they are legible there.
Group answers_within(const edition::Edition& edition, const Day& day, Extent room) {
  Demands demands{.edition = edition, .width = room.width, .gap = points(5)};
  for (const Numbered& one : day.puzzles) {
    const Puzzle& puzzle = one.verified.puzzle();
    demands.puzzles.all.push_back({&puzzle, graphics::smallest_cell(puzzle, graphics::Detail::answer, edition)});
  }
  const Arrangement arrangement = arrange_alone(demands, std::min(room.height, day.look->width));
  Group answers{demands.width, arrangement.height, {}};
  for (const Spot& spot : arrangement.puzzles)
    answers.items.push_back({GridItem{day.first + static_cast<int>(answers.items.size()), spot.size, true}, spot.at});
  return answers;
}

// Gives each tile its answers, as large as the page leaves room for: beside it, if no other tile could stand there.
void add_answers(std::vector<Group>& tiles, const edition::Edition& edition, std::span<const Day> days, Extent page) {
  const Length slug = slugged(edition, days.front(), {page.width}).height;
  for (std::size_t issue = 0; issue < days.size(); ++issue) {
    const Day& day = days[issue];
    Group& tile = tiles[issue];
    const auto answers_in = [&](Extent room) {
      return slugged(edition, day, answers_within(edition, day, room), " · " + answer_word(edition.language, day));
    };
    const Length aside = page.width - tile.width - tile_gap - points(0.01);
    if (aside >= tile.width || aside < std::max(least_width(day, edition).width, tile.width / 3)) {
      Group answers = answers_in({tile.width, page.height - tile.height - tile_gap - slug - points(0.01)});
      tile = stacked({std::move(tile), std::move(answers)}, tile_gap);
      continue;
    }
    Group answers = answers_in({aside, tile.height - slug});
    const frame::Point at{tile.width + tile_gap, {}};
    tile.width = at.x + aside;
    tile.height = std::max(tile.height, answers.height);
    tile.items.push_back({std::move(answers), at});
  }
}

// Adds pages for the tiles, in boxes as wide as the widest of those that go so many to a row.
void add_tiles(DocumentPlan& document, std::vector<Group> tiles, const Furniture& furniture) {
  const Extent room = furniture.layout.body();
  const auto across = [&](const Group& tile) { return count_that_fit(room.width, tile.width, tile_gap); };
  std::map<int, Length> widths;
  for (const Group& tile : tiles) widths[across(tile)] = std::max(widths[across(tile)], tile.width);
  std::vector<GridBox> boxes;
  boxes.reserve(tiles.size());
  for (const Group& tile : tiles) boxes.push_back({{widths[across(tile)], tile.height}, across(tile)});
  const std::vector<GridSpot> spots = pack(boxes, {room, {tile_gap, tile_gap}, {tile_gap * 2}});
  add_packed(document.pages, std::move(tiles), spots, furniture);
}

// The editor's proof: a calendar, then every issue at its real size, on larger paper than the recipe's if it must be.
// `puzzles` and `answers` are the issues' pieces; there are no answers for `solutions: none`.
Plan plan_proof(const recipe::Recipe& recipe, std::span<const Day> days, const recipe::Contents& contents,
                std::span<const Group> puzzles, std::span<const Group> answers) {
  const words::Language& language = recipe.edition.language;
  const auto tiles_of = [&](std::span<const Group> groups) {
    std::vector<Group> tiles;
    for (const Group& piece : groups) tiles.push_back(slugged(recipe.edition, days[tiles.size()], piece));
    return tiles;
  };

  Furniture furniture = headed_page(recipe.edition, recipe.paper, recipe::title_of(recipe, contents.puzzles),
                                    language.say("sheets.column.proof"));
  make_room(furniture.layout, Calendar::least_room(recipe.edition, days));
  std::vector<Group> tiles = tiles_of(puzzles);
  if (recipe.solutions == Solutions::next) add_answers(tiles, recipe.edition, days, furniture.layout.body());
  for (const Group& tile : tiles) make_room(furniture.layout, {tile.width, tile.height});

  Plan plan{recipe.edition, {{.trim = furniture.layout.trim, .title = furniture.title, .author = recipe.author}}};
  if (recipe.solutions == Solutions::separate) add_answers_document(plan);
  DocumentPlan& proof = plan.documents.front();
  const Calendar calendar(recipe.edition, days, furniture.layout.body());
  proof.pages.resize(calendar.page_count(), {furniture});
  add_tiles(proof, std::move(tiles), furniture);
  if (recipe.solutions != Solutions::next) add_tiles(plan.documents.back(), tiles_of(answers), furniture);
  for (DocumentPlan& document : plan.documents) number_loose_pages(document.pages);
  locate(plan, contents);
  for (int page = 0; page < calendar.page_count(); ++page) {
    proof.pages[page].items = {{calendar.page(page, plan.locations, puzzles)}};
  }

  for (std::size_t issue = 0; issue < days.size(); ++issue) {
    const Date date = days[issue].date;
    if (issue > 0 && date.iso().substr(0, 7) == days[issue - 1].date.iso().substr(0, 7)) continue;
    const std::string month = words::capitalised(language.month(date.month()));
    proof.bookmarks.push_back({fmt::format("{} {}", month, date.year()), plan.locations[days[issue].first].page - 1});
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
  const std::vector<Day> days = days_of(recipe, contents);
  std::vector<Group> puzzles = pieces_of(recipe, days, Side::puzzles, contents);
  std::vector<Group> answers;
  if (recipe.solutions != Solutions::none) answers = pieces_of(recipe, days, Side::answers, contents);
  Plan plan = plan_proof(recipe, days, contents, puzzles, answers);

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
  for (std::size_t issue = 0; issue < days.size(); ++issue) {
    const Day& day = days[issue];
    const std::string title = title_of(day, language) + ", " + language.date(day.date);
    add(std::move(puzzles[issue]), "-" + day.date.iso(), title, description_of(day, recipe.edition));
    if (answers.empty()) continue;
    add(std::move(answers[issue]), "-" + day.date.iso() + "-answer", title + ", " + answer_word(language, day),
        language.say(day.puzzles.size() > 1 ? "sheets.column.answers-of-date" : "sheets.column.answer-of-date",
                     {{"date", language.date(day.date)}}));
  }
  return plan;
}

}  // namespace cagepress::pages::column
