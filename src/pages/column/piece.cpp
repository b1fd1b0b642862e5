#include "pages/column/piece.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/stop.hpp"
#include "graphics/draw/grid.hpp"
#include "graphics/draw/ornament.hpp"
#include "pages/layout/misfit.hpp"
#include "pages/layout/passages.hpp"
#include "pages/layout/typeset.hpp"
#include "words/explain/rules.hpp"

namespace cagepress::pages::column {
namespace {

using edition::Type;
using frame::Frame;

constexpr Length usual_width = points(234);
constexpr Length endless = inches(1000);
// The piece is cut off at its edges.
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

Pieces::Pieces(const recipe::Recipe& recipe, const recipe::Contents& contents)
    : recipe_(&recipe),
      contents_(&contents),
      puzzles_(contents.puzzles),
      scale_(std::clamp(1 + (recipe.column().width / usual_width - 1) * 0.4, 0.86, 2.0)),
      gap_(points(5) * scale_) {
  kinds_vary_ = recipe::kinds_in(puzzles_).size() > 1;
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
    stop_if_asked();
    head_height_ = std::max(head_height_, blaming(recipe.place_of("title"), [&] { return head(issue, false).height; }));
    answer_head_height_ = std::max(answer_head_height_, head(issue, true).height);
    foot_height_ = std::max(foot_height_, foot(issue).height);
  }
}

const Numbered* Pieces::owed(int issue) const {
  if (recipe_->solutions != recipe::Solutions::next) return nullptr;
  if (issue > 0) return &puzzles_[issue - 1];
  return contents_->carried ? &contents_->carried->puzzle : nullptr;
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
  const Error error(Failure::unmet,
                    fmt::format("a width of {} leaves {} under {:g}pt", width_text(recipe_->column().width), cause,
                                edition.smallest_type().pt),
                    "", recipe_->place_of("width"));
  const Remedy wider{fmt::format("`width: {}`", picas(least)),
                     [least](Draft& draft) { std::get<recipe::Column>(draft.recipe.product).width = least; }};
  const std::string note =
      fmt::format("that is {:.1f}mm, the narrowest that works", std::ceil(least.millimetres() * 10) / 10);
  throw with_seed_advice({error, {{"width", {wider}}}, note}, *contents_);
}

std::string Pieces::title(int issue) const { return recipe::title_of(*recipe_, puzzles_.subspan(issue, 1)); }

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
  Frame name = fitted_title(title(issue), heading, {width, heading.size * heading.leading * room_of_one_line},
                            frame::Align::left, std::max(edition.smallest_type(), heading.size * 0.66));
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
  return set_prose(recipe_->column().text, recipe_->edition, text_style(), width, gap_ / 2);
}

// Within a week, a weekday names the issue; after that it takes a date.
Frame Pieces::answer_caption(int issue) const {
  const words::Language& language = recipe_->edition.language;
  const Date before = issue == 0 && contents_->carried ? contents_->carried->date : date(issue - 1);
  const std::string words =
      date(issue) - before < 7
          ? language.say("sheets.column.answer-of-weekday", {{"weekday", language.weekday(before.weekday())}})
          : language.say("sheets.column.answer-of-date", {{"date", language.date(before)}});
  return frame::paragraph(words, label_style(), inset_beside_ ? inset_width_ : recipe_->column().width - text_inset * 2,
                          inset_beside_ ? frame::Align::left : frame::Align::centre);
}

Group Pieces::foot(int issue) const {
  const edition::Edition& edition = recipe_->edition;
  const recipe::Column& column = recipe_->column();
  const Length measure = inset_beside_ ? column.width - inset_width_ - gap_ * 2 : column.width - text_inset * 2;

  Group inset;
  if (const Numbered* before = owed(issue)) {
    const GridItem answer{.puzzle = issue > 0 ? issue - 1 : GridItem::carried,
                          .cell = graphics::cell_to_fit(before->verified.puzzle(), {inset_width_, endless}, edition),
                          .answer = true,
                          .repeat = true};
    inset = stacked({grouped(answer_caption(issue)), grouped(answer, *contents_, edition)}, gap_ * 0.4,
                    frame::Align::centre);
  } else if (recipe_->solutions == recipe::Solutions::next) {
    inset = grouped(frame::paragraph(edition.language.say("sheets.column.answer-follows"), label_style(),
                                     inset_beside_ ? inset_width_ - text_inset : measure));
  }

  std::vector<Group> words{grouped(rules(issue, measure))};
  if (!inset_beside_ && inset.height > Length{}) words.push_back(inset);
  Group text = stacked(std::move(words), gap_, frame::Align::centre);
  Frame credit = column.credit.empty()
                     ? Frame{}
                     : frame::paragraph(column.credit, edition.style(Type::caption, scale_ * 0.85), measure);
  const Length text_height = text.height + (column.credit.empty() ? Length{} : gap_ + credit.height);

  const Length height = std::max({foot_height_, text_height, inset.height});
  const Length credit_top = height - credit.height;
  Group result{
      column.width, height, {{std::move(text), {text_inset, {}}}, {std::move(credit), {text_inset, credit_top}}}};
  if (inset_beside_) result.items.push_back({std::move(inset), {column.width - inset_width_, {}}});
  return result;
}

// The grid is as wide as the column.
Group Pieces::under_head(int issue, bool answer) const {
  const Length width = recipe_->column().width;
  const Length cell = graphics::cell_to_fit(puzzle(issue).verified.puzzle(), {width, endless}, recipe_->edition);
  Group grid = grouped(GridItem{issue, cell, answer}, *contents_, recipe_->edition);
  const Length height = (answer ? answer_head_height_ : head_height_) + gap_ * 0.8 + grid.height;
  const frame::Point corner{(width - grid.width) / 2, height - grid.height};
  return {width, height, {{head(issue, answer)}, {std::move(grid), corner}}};
}

Group Pieces::answer_piece(int issue) const { return under_head(issue, true); }

Group Pieces::puzzle_piece(int issue) const {
  const frame::Stroke rule = recipe_->edition.rule();
  Group piece = under_head(issue, false);
  piece.items.push_back({foot(issue), {{}, piece.height + gap_}});
  // A whole number of points, which grids of different sizes then share.
  piece.height = points(std::ceil((piece.height + foot_height_ + gap_ * 2 + rule.width).pt - 0.001));
  piece.items.push_back({horizontal_rule(piece.width, rule), {{}, piece.height - rule.width}});
  return piece;
}

}  // namespace cagepress::pages::column
