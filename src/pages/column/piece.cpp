#include "pages/column/piece.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "graphics/draw/grid.hpp"
#include "graphics/draw/ornament.hpp"
#include "pages/layout/loose_page.hpp"
#include "pages/layout/typeset.hpp"
#include "words/explain/rules.hpp"

namespace cagepress::pages::column {
namespace {

using edition::Type;
using frame::Frame;

constexpr Length usual_width = points(234);
constexpr Length endless = inches(1000);
// The piece is cut off at its edges, and a letter may overhang its line.
constexpr Length text_inset = points(0.6);
constexpr double least_measure_in_ems = 11.5;

Length least_width(const Puzzle& puzzle, graphics::Detail detail, const edition::Edition& edition) {
  return graphics::grid_extent(puzzle, graphics::smallest_cell(puzzle, detail, edition), edition).width + points(0.01);
}

std::string picas(Length width) {
  const long hundredths = std::lround(width.pt * 100);
  return fmt::format("{}p{:g}", hundredths / 1200, static_cast<double>(hundredths % 1200) / 100);
}

// On one line if they fit, and otherwise one under the other.
Frame opposed(const std::string& text, const frame::TextStyle& style, Frame right, Length width) {
  Frame left = frame::line(text, style);
  if (left.width + style.size + right.width <= width) return at_both_ends(std::move(left), std::move(right), width, {});
  return frame::stacked({frame::paragraph(text, style, width), std::move(right)});
}

}  // namespace

std::string width_text(Length width) { return fmt::format("{} ({:.1f}mm)", picas(width), width.millimetres()); }

Pieces::Pieces(const recipe::Recipe& recipe, std::span<const Numbered> puzzles, std::optional<recipe::Carried> carried)
    : recipe_(&recipe),
      puzzles_(puzzles),
      carried_(std::move(carried)),
      scale_(std::clamp(1 + (recipe.column().width / usual_width - 1) * 0.4, 0.86, 2.0)),
      gap_(points(5) * scale_) {
  kinds_vary_ = std::any_of(puzzles.begin(), puzzles.end(), [&](const Numbered& one) {
    return one.verified.puzzle().kind != puzzles.front().verified.puzzle().kind;
  });
  require_width();
  if (recipe.solutions == recipe::Solutions::next) {
    inset_width_ = recipe.column().width * 0.38;
    for (int issue = 0; issue <= count(); ++issue) {
      if (const Numbered* before = owed(issue)) {
        inset_width_ =
            std::max(inset_width_, least_width(before->verified.puzzle(), graphics::Detail::answer, recipe.edition));
      }
    }
    inset_beside_ = recipe.column().width - inset_width_ - gap_ * 2 >= text_style().size * least_measure_in_ems;
    if (!inset_beside_) inset_width_ = std::max(inset_width_, recipe.column().width * 0.55);
  }
  blaming(recipe.place_of("credit"), [&] { return frame::line(recipe.column().credit, text_style()); });
  blaming(recipe.place_of("text"), [&] { return rules(0, recipe.column().width); });
  for (int issue = 0; issue < count(); ++issue) {
    head_height_ = std::max(head_height_, blaming(recipe.place_of("title"), [&] { return head(issue, false).height; }));
    answer_head_height_ = std::max(answer_head_height_, head(issue, true).height);
    foot_height_ = std::max(foot_height_, foot(issue, false).height);
  }
}

const Numbered* Pieces::owed(int issue) const {
  if (recipe_->solutions != recipe::Solutions::next) return nullptr;
  if (issue > 0) return &puzzles_[issue - 1];
  return carried_ ? &carried_->puzzle : nullptr;
}

void Pieces::require_width() const {
  const edition::Edition& edition = recipe_->edition;
  Length least = edition.smallest_type() * 12;
  std::string cause = "the words";
  const auto need = [&](const Puzzle& puzzle, graphics::Detail detail, std::string_view part) {
    const Length width = least_width(puzzle, detail, edition);
    if (width <= least) return;
    least = width;
    cause = fmt::format("the {} of a {}×{} {}", part, puzzle.cols, puzzle.rows, id_of(puzzle.kind));
  };
  for (const Numbered& one : puzzles_) need(one.verified.puzzle(), graphics::Detail::puzzle, "clues");
  if (const Numbered* before = owed(0)) need(before->verified.puzzle(), graphics::Detail::answer, "answer");
  if (recipe_->column().width >= least) return;
  least = points(std::ceil(least.pt));
  throw Error(Failure::unmet,
              fmt::format("a width of {} leaves {} under {:g}pt", width_text(recipe_->column().width), cause,
                          edition.smallest_type().pt),
              fmt::format("the narrowest that works is `width: {}`, which is {:.1f}mm", picas(least),
                          std::ceil(least.millimetres() * 10) / 10),
              recipe_->place_of("width"));
}

std::string Pieces::title(int issue) const { return recipe::title_of(*recipe_, puzzles_.subspan(issue, 1)); }

std::string Pieces::run_title() const { return recipe::title_of(*recipe_, puzzles_); }

std::string Pieces::description(int issue) const {
  const words::Language language = edition::language_of(recipe_->edition);
  const Puzzle& grid = puzzle(issue).verified.puzzle();
  return fmt::format("{}, {}×{}, {}. {}", language.kind(grid.kind), grid.cols, grid.rows,
                     language.level(grid.kind, puzzle(issue).level),
                     words::rules_in_brief(language, words::rules_of(grid)));
}

frame::TextStyle Pieces::text_style() const {
  frame::TextStyle style = recipe_->edition.style(Type::caption, scale_);
  style.leading = 1.25;
  return style;
}

frame::TextStyle Pieces::label_style() const {
  frame::TextStyle style = text_style();
  style.emphasis = frame::Emphasis::bold;
  style.role = frame::Role::label;
  return style;
}

Frame Pieces::head(int issue, bool answer) const {
  const edition::Edition& edition = recipe_->edition;
  const words::Language& language = edition.language;
  const Length width = recipe_->column().width - text_inset * 2;
  const Kind kind = puzzle(issue).verified.puzzle().kind;
  const frame::TextStyle text = text_style();

  const frame::TextStyle heading = edition.style(Type::heading, scale_);
  Frame name = fitted_title(title(issue), heading, {width, heading.size * heading.leading * 1.01}, frame::Align::left,
                            std::max(edition.smallest_type(), heading.size * 0.66));
  Frame label = frame::line(answer ? language.say("sheets.column.answer") : language.level(kind, puzzle(issue).level),
                            label_style());
  Frame badge = graphics::level_badge(edition, kind, puzzle(issue).level, text.size);
  if (!answer && badge.width > Length{} && label.width + badge.width + text.size <= width) {
    label = frame::beside({std::move(label), std::move(badge)}, text.size * 0.5);
  }
  std::string day = language.long_date(date(issue));
  if (kinds_vary_ && !recipe_->title.empty()) day = language.kind(kind) + " · " + day;

  Frame words = frame::stacked({std::move(name), opposed(day, text, std::move(label), width)});
  const frame::Stroke heavy{std::max(edition.thinnest_line(), points(2) * scale_)};
  return frame::stacked({horizontal_rule(recipe_->column().width, heavy), std::move(words)}, gap_ * 0.7,
                        frame::Align::centre);
}

Frame Pieces::rules(int issue, Length width) const {
  if (recipe_->column().text.empty()) {
    const std::string brief =
        words::rules_in_brief(edition::language_of(recipe_->edition), words::rules_of(puzzle(issue).verified.puzzle()));
    return frame::paragraph(brief, text_style(), width);
  }
  std::vector<Frame> paragraphs;
  paragraphs.reserve(recipe_->column().text.paragraphs.size());
  for (const std::string& text : recipe_->column().text.paragraphs) {
    paragraphs.push_back(frame::paragraph(frame::emphasised(text), text_style(), width));
  }
  return frame::stacked(std::move(paragraphs), gap_ / 2);
}

// Within a week, a weekday names the issue; after that it takes a date.
Frame Pieces::answer_caption(int issue) const {
  const words::Language& language = recipe_->edition.language;
  const Date before = issue > 0 ? date(issue - 1) : carried_->date;
  const std::string words =
      date(issue) - before < 7
          ? language.say("sheets.column.answer-of-weekday", {{"weekday", language.weekday(before.weekday())}})
          : language.say("sheets.column.answer-of-date", {{"date", language.date(before)}});
  return frame::paragraph(words, label_style(), inset_beside_ ? inset_width_ : recipe_->column().width - text_inset * 2,
                          inset_beside_ ? frame::Align::left : frame::Align::centre);
}

// Without the grid it has the same size, and is quick.
Frame Pieces::foot(int issue, bool with_grid) const {
  const edition::Edition& edition = recipe_->edition;
  const Length width = recipe_->column().width;
  const Numbered* before = owed(issue);
  const Length measure = inset_beside_ ? width - inset_width_ - gap_ * 2 : width - text_inset * 2;

  Frame inset;
  if (before != nullptr) {
    const Puzzle& grid = before->verified.puzzle();
    const Length cell = graphics::cell_to_fit(grid, {inset_width_, endless}, edition);
    const Extent size = graphics::grid_extent(grid, cell, edition);
    inset = frame::stacked(
        {answer_caption(issue), with_grid ? graphics::draw_answer(grid, before->verified.solution(), cell, edition)
                                          : Frame{size.width, size.height}},
        gap_ * 0.4, frame::Align::centre);
  } else if (recipe_->solutions == recipe::Solutions::next) {
    inset = frame::paragraph(edition.language.say("sheets.column.answer-follows"), label_style(),
                             inset_beside_ ? inset_width_ - text_inset : measure);
  }
  std::vector<Frame> words{rules(issue, measure)};
  if (!inset_beside_ && inset.height > Length{}) words.push_back(inset);
  Frame text = frame::stacked(std::move(words), gap_, frame::Align::centre);
  Frame credit = recipe_->column().credit.empty()
                     ? Frame{}
                     : frame::paragraph(recipe_->column().credit, edition.style(Type::caption, scale_ * 0.85), measure);

  const Length text_height = text.height + (recipe_->column().credit.empty() ? Length{} : gap_ + credit.height);
  Frame result{.width = width, .height = std::max({foot_height_, text_height, inset.height})};
  result.place(std::move(text), {text_inset, {}});
  const Length credit_top = result.height - credit.height;
  result.place(std::move(credit), {text_inset, credit_top});
  if (inset_beside_) result.place(std::move(inset), {width - inset_width_, {}});
  return result;
}

Length Pieces::full_cell(int issue) const {
  return graphics::cell_to_fit(puzzle(issue).verified.puzzle(), {recipe_->column().width, endless}, recipe_->edition);
}

Frame Pieces::assembled(Frame top, Length top_height, Frame grid) const {
  Frame piece{.width = recipe_->column().width, .height = top_height + gap_ * 0.8 + grid.height};
  piece.place(std::move(top), {});
  const frame::Point corner{(piece.width - grid.width) / 2, piece.height - grid.height};
  piece.place(std::move(grid), corner);
  return piece;
}

Extent Pieces::answer_extent(int issue) const {
  const Extent grid = graphics::grid_extent(puzzle(issue).verified.puzzle(), full_cell(issue), recipe_->edition);
  return {recipe_->column().width, answer_head_height_ + gap_ * 0.8 + grid.height};
}

Frame Pieces::answer_piece(int issue) const {
  const Verified& verified = puzzle(issue).verified;
  return assembled(head(issue, true), answer_head_height_,
                   graphics::draw_answer(verified.puzzle(), verified.solution(), full_cell(issue), recipe_->edition));
}

// A whole number of points, which grids of different sizes then share.
Extent Pieces::puzzle_extent(int issue) const {
  const Extent grid = graphics::grid_extent(puzzle(issue).verified.puzzle(), full_cell(issue), recipe_->edition);
  const Length height = head_height_ + grid.height + foot_height_ + gap_ * 2.8 + recipe_->edition.rule().width;
  return {recipe_->column().width, points(std::ceil(height.pt - 0.001))};
}

Frame Pieces::puzzle_piece(int issue) const {
  const edition::Edition& edition = recipe_->edition;
  Frame piece = assembled(head(issue, false), head_height_,
                          graphics::draw_puzzle(puzzle(issue).verified.puzzle(), full_cell(issue), edition));
  piece.place(foot(issue, true), {{}, piece.height + gap_});
  piece.height = puzzle_extent(issue).height;
  piece.place(horizontal_rule(piece.width, edition.rule()), {{}, piece.height - edition.rule().width});
  return piece;
}

}  // namespace cagepress::pages::column
