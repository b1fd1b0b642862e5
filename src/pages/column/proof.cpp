#include "pages/column/proof.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "graphics/draw/grid.hpp"
#include "graphics/edition/paper.hpp"
#include "pages/column/calendar.hpp"
#include "pages/layout/loose_page.hpp"
#include "pages/layout/typeset.hpp"

namespace cagepress::pages::column {
namespace {

using recipe::Solutions;

constexpr Length tile_gap = points(18);

// Boxes of one size, in rows, on as many pages as they take.
struct Tiling {
  Tiling(Extent tile, Extent room, int tiles)
      : size(tile),
        across(std::max(1, static_cast<int>((room.width + tile_gap) / (tile.width + tile_gap)))),
        per_page(across * std::max(1, static_cast<int>((room.height + tile_gap) / (tile.height + tile_gap)))),
        count(tiles),
        pitch(across > 1 ? std::min((room.width - tile.width) / (across - 1), tile.width + tile_gap * 3) : Length{}) {}

  int page_count() const { return (count + per_page - 1) / per_page; }

  frame::Frame page(int index, const std::function<frame::Frame(int)>& draw) const {
    frame::Frame sheet;
    for (int i = 0; i < per_page && index * per_page + i < count; ++i) {
      const int row = i / across;
      sheet.place(draw(index * per_page + i), {pitch * (i % across), (size.height + tile_gap) * row});
    }
    return sheet;
  }

  Extent size;
  int across;
  int per_page;
  int count;
  Length pitch;
};

// Each answer is read back once in a document. The one that an issue carries is read back in that issue's own file.
frame::Frame without_answer_tags(frame::Frame drawing) {
  std::erase_if(drawing.items, [](const frame::Item& item) {
    const auto* tag = std::get_if<frame::GridTag>(&item);
    return tag != nullptr && tag->answer;
  });
  for (frame::Item& item : drawing.items) {
    if (auto* placed = std::get_if<frame::Placed>(&item)) {
      placed->frame = std::make_shared<const frame::Frame>(without_answer_tags(*placed->frame));
    }
  }
  return drawing;
}

class Proof {
 public:
  explicit Proof(std::shared_ptr<const Pieces> pieces)
      : pieces_(std::move(pieces)),
        recipe_(pieces_->recipe()),
        pages_(recipe_.edition, recipe_.paper, pieces_->run_title(),
               recipe_.edition.language.say("sheets.column.proof")),
        slug_height_(slug(0, "").height),
        issues_(measure_issues(), pages_.body(), pieces_->count()),
        answers_({recipe_.column().width, slug_height_ + answer_height_}, pages_.body(),
                 apart() ? pieces_->count() : 0),
        calendar_(*pieces_, pages_.body()) {
    const int before_answers = recipe_.solutions == Solutions::back ? before_answer_pages() : 0;
    for (int issue = 0; issue < pieces_->count(); ++issue) {
      Location location{calendar_.page_count() + issue / issues_.per_page + 1};
      if (recipe_.solutions == Solutions::next) location.solution_page = location.page;
      if (apart()) location.solution_page = before_answers + issue / answers_.per_page + 1;
      locations_.push_back(location);
    }
  }

  Extent trim() const { return pages_.trim(); }
  const std::vector<Location>& locations() const { return locations_; }
  int answer_pages() const { return answers_.page_count(); }
  int main_pages() const { return before_answer_pages() + (recipe_.solutions == Solutions::back ? answer_pages() : 0); }

  frame::Frame main_page(int index) const { return pages_.page(main_body(index), index, main_pages()); }
  frame::Frame answer_page(int index) const { return pages_.page(answer_body(index), index, answer_pages()); }

 private:
  bool apart() const { return recipe_.solutions == Solutions::back || recipe_.solutions == Solutions::separate; }
  int before_answer_pages() const { return calendar_.page_count() + issues_.page_count(); }

  // Also settles the paper, and how large an answer is under its issue.
  Extent measure_issues() {
    Length least_answer;
    for (int issue = 0; issue < pieces_->count(); ++issue) {
      const Puzzle& puzzle = pieces_->puzzle(issue).verified.puzzle();
      const Length cell = graphics::smallest_cell(puzzle, graphics::Detail::answer, recipe_.edition);
      least_answer = std::max(least_answer, graphics::grid_extent(puzzle, cell, recipe_.edition).height + points(0.01));
      piece_height_ = std::max(piece_height_, pieces_->puzzle_extent(issue).height);
      answer_height_ = std::max(answer_height_, pieces_->answer_extent(issue).height);
    }
    pages_.make_room(Calendar::least_room(*pieces_));
    Extent tile{recipe_.column().width, slug_height_ + piece_height_};
    if (recipe_.solutions == Solutions::next) {
      tile.height += tile_gap + slug_height_;
      under_height_ =
          std::max(least_answer, std::min(recipe_.column().width, pages_.body().height - tile.height - points(0.01)));
      tile.height += under_height_;
    }
    pages_.make_room(tile);
    return tile;
  }

  // The date as it stands in the name of the file and after `--reroll`.
  frame::Frame slug(int issue, std::string_view suffix) const {
    const frame::TextStyle style = recipe_.edition.style(edition::Type::caption, 0.85);
    frame::Frame words = elided_line(pieces_->date(issue).iso() + std::string(suffix), style, recipe_.column().width);
    words.height += points(4);
    return words;
  }

  frame::Frame issue_tile(int issue) const {
    frame::Frame tile = frame::stacked({slug(issue, ""), without_answer_tags(pieces_->puzzle_piece(issue))});
    if (recipe_.solutions != Solutions::next) return tile;
    const Verified& verified = pieces_->puzzle(issue).verified;
    const Length cell =
        graphics::cell_to_fit(verified.puzzle(), {recipe_.column().width, under_height_}, recipe_.edition);
    tile.place(frame::stacked({slug(issue, " · " + recipe_.edition.language.say("sheets.column.answer")),
                               graphics::draw_answer(verified.puzzle(), verified.solution(), cell, recipe_.edition)}),
               {{}, slug_height_ + piece_height_ + tile_gap});
    return tile;
  }

  frame::Frame answer_body(int index) const {
    return answers_.page(index, [&](int issue) {
      return frame::stacked({slug(issue, ""), pieces_->answer_piece(issue)});
    });
  }

  frame::Frame main_body(int index) const {
    if (index < calendar_.page_count()) return calendar_.page(index, locations_);
    if (index >= before_answer_pages()) return answer_body(index - before_answer_pages());
    return issues_.page(index - calendar_.page_count(), [&](int issue) { return issue_tile(issue); });
  }

  std::shared_ptr<const Pieces> pieces_;
  const recipe::Recipe& recipe_;
  LoosePages pages_;
  Length slug_height_;
  Length piece_height_{};
  Length answer_height_{};
  Length under_height_{};
  Tiling issues_;
  Tiling answers_;
  Calendar calendar_;
  std::vector<Location> locations_;
};

}  // namespace

Publication proof_of(const std::shared_ptr<const Pieces>& pieces) {
  const recipe::Recipe& recipe = pieces->recipe();
  const auto proof = std::make_shared<const Proof>(pieces);
  Publication publication{.main = {.purpose = frame::Purpose::sheets,
                                   .trim = proof->trim(),
                                   .title = pieces->run_title(),
                                   .author = recipe.author,
                                   .page_count = proof->main_pages(),
                                   .page = [proof](int index) { return proof->main_page(index); }},
                          .locations = proof->locations()};
  if (recipe.solutions == Solutions::separate) {
    frame::Document answers = publication.main;
    answers.page_count = proof->answer_pages();
    answers.page = [proof](int index) { return proof->answer_page(index); };
    publication.answers = std::move(answers);
  }
  for (int issue = 0; issue < pieces->count(); ++issue) {
    const Date date = pieces->date(issue);
    if (issue > 0 && date.iso().substr(0, 7) == pieces->date(issue - 1).iso().substr(0, 7)) continue;
    const std::string month = words::capitalised(recipe.edition.language.month(date.month()));
    publication.main.bookmarks.push_back(
        {fmt::format("{} {}", month, date.year()), proof->locations()[issue].page - 1});
  }
  if (proof->trim() != recipe.paper) {
    publication.warnings.push_back(
        {fmt::format("the proof is larger than {}, to show each issue at its real size",
                     edition::paper_name(recipe.paper)),
         "print it shrunk to fit, or choose a larger `paper`; the issues' own files are not affected",
         recipe.place_of("paper"), true});
  }
  return publication;
}

}  // namespace cagepress::pages::column
