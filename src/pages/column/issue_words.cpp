#include "pages/column/issue_words.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "pages/layout/passages.hpp"
#include "pages/layout/plan.hpp"
#include "pages/layout/rating_mark.hpp"
#include "pages/layout/typeset.hpp"
#include "words/explain/rules.hpp"

namespace cagepress::pages::column {
namespace {

using edition::Type;
using frame::Frame;
using recipe::Hidden;

constexpr double least_scale = 0.86;
// The piece is cut off at its edges.
constexpr Length text_inset = points(0.6);

// Type grows more slowly than the column.
double scale_at(Length width) { return std::clamp(1 + (width / points(234) - 1) * 0.4, least_scale, 2.0); }

// A low space counts as a narrower one.
Length bulk_of(const recipe::IssueLook& look) {
  return look.height ? std::min(look.width, points(std::sqrt(look.width.pt * look.height->pt / 1.4))) : look.width;
}

// On one line if they fit, and otherwise one under the other.
Frame opposed(const std::string& text, const frame::TextStyle& style, Frame right, Length width) {
  if (text.empty()) return right;
  Frame left = frame::line(text, style);
  if (left.width + style.size + right.width <= width) return at_both_ends(std::move(left), std::move(right), width, {});
  return frame::stacked({frame::paragraph(text, style, width), std::move(right)});
}

Frame inset(Frame words, Length width) {
  Frame whole{.width = width, .height = words.height};
  whole.place(std::move(words), {text_inset, {}});
  return whole;
}

bool has_twin(std::span<const Numbered> puzzles, const Numbered& one) {
  const Puzzle& grid = one.verified.puzzle();
  return std::ranges::any_of(puzzles, [&](const Numbered& other) {
    const Puzzle& its = other.verified.puzzle();
    return family_of(its) == family_of(grid) && its.rows == grid.rows && its.cols == grid.cols &&
           recipe::rating_of(other) != recipe::rating_of(one);
  });
}

}  // namespace

IssueWords::IssueWords(const recipe::Recipe& recipe, const Day& day, Side side, bool small)
    : recipe_(recipe),
      day_(day),
      side_(side),
      facts_(recipe::facts_of(day.puzzles, language_)),
      title_scale_(small ? least_scale : scale_at(bulk_of(*day.look))),
      text_scale_(title_scale_) {
  // Several puzzles share the width, and their words are read together.
  if (const auto count = static_cast<double>(day.puzzles.size()); count > 1)
    text_scale_ = std::min(text_scale_, std::clamp(scale_at(bulk_of(*day.look) / std::sqrt(count)), 1.0, 1.2));
}

frame::TextStyle IssueWords::text_style() const {
  frame::TextStyle style = edition_.style(Type::caption, text_scale_);
  style.leading = 1.25;
  return style;
}

frame::TextStyle IssueWords::label_style() const {
  frame::TextStyle style = text_style();
  style.emphasis = frame::Emphasis::bold;
  style.role = frame::Role::label;
  return style;
}

Frame IssueWords::level(const Numbered& puzzle, const frame::TextStyle& style, Length width) const {
  return hides(Hidden::levels) ? Frame{} : rating_line(edition_, puzzle, style, width);
}

std::string IssueWords::date_line() const {
  std::vector<std::string> parts;
  const bool unnamed = day_.names_kind && recipe::families_in(day_.puzzles).size() == 1 && !hides(Hidden::title) &&
                       folded(title_of(day_, language_)).find(folded(facts_.kind)) == std::string::npos;
  if (unnamed) parts.push_back(facts_.kind);
  if (!hides(Hidden::date)) parts.push_back(language_.long_date(day_.date));
  return joined(parts, " · ");
}

Frame IssueWords::head(Length width) const {
  if (day_.look->is_bare()) return {};
  const Length measure = width - text_inset * 2;
  std::vector<Frame> lines;
  if (!hides(Hidden::title)) {
    const frame::TextStyle heading = edition_.style(Type::heading, title_scale_);
    lines.push_back(blaming(day_.look->place_of("title"), [&] {
      return fitted_title(title_of(day_, language_), heading,
                          {measure, heading.size * heading.leading * room_of_one_line}, frame::Align::left,
                          std::max(edition_.smallest_type(), heading.size * 0.66));
    }));
  }
  const bool several = day_.puzzles.size() > 1;
  Frame right;
  if (side_ == Side::answers) {
    right = frame::line(answer_word(language_, day_), label_style());
  } else if (!several) {
    right = level(day_.puzzles.front(), label_style(), measure);
  }
  lines.push_back(opposed(date_line(), text_style(), std::move(right), measure));
  Frame words = frame::stacked(std::move(lines));
  if (words.height == Length{}) return {};
  const frame::Stroke heavy{std::max(edition_.thinnest_line(), points(2) * title_scale_)};
  return frame::stacked({horizontal_rule(width, heavy), inset(std::move(words), width)}, gap() * 0.7);
}

Frame IssueWords::label(const Numbered& puzzle, Length width) const {
  Frame words = label_words(puzzle, width);
  if (!puzzle.symbols || side_ == Side::answers) return words;
  return frame::stacked({std::move(words), key_of(puzzle, width, edition_)});
}

Frame IssueWords::label_words(const Numbered& puzzle, Length width) const {
  if (day_.puzzles.size() == 1) return {};
  const Length measure = width - text_inset * 2;
  if (hides(Hidden::title) || recipe::families_in(day_.puzzles).size() == 1)
    return inset(level(puzzle, label_style(), measure), width);
  const Family family = family_of(puzzle.verified.puzzle());
  // A scale has a line of its own, whatever the width, since room is left for a label before that is known.
  if (!hides(Hidden::levels) && recipe::any_by_difficulty(day_.puzzles)) {
    return inset(frame::stacked({elided_line(language_.kind(family), label_style(), measure),
                                 level(puzzle, text_style(), measure)}),
                 width);
  }
  // Over a narrow grid the level comes first, since the rules name the kinds in order.
  const Length least =
      hides(Hidden::levels)
          ? Length{}
          : frame::line(language_.level(family.kind, puzzle.level), text_style()).width + text_size() * 0.5;
  Frame name = elided_line(language_.kind(family), label_style(), measure - least);
  Frame grade = level(puzzle, text_style(), measure - name.width - text_size() * 0.4);
  return inset(at_both_ends(std::move(name), std::move(grade), measure, {}), width);
}

// One paragraph for each family.
Frame IssueWords::rules(Length width) const {
  if (!day_.look->text.empty()) {
    return blaming(day_.look->text.place, [&] {
      return set_prose(recipe::filled(day_.look->text, facts_), edition_, text_style(), width, gap() / 2);
    });
  }
  const std::vector<Family> families = recipe::families_in(day_.puzzles);
  std::vector<Frame> paragraphs;
  for (const Family family : families) {
    words::Rules rules;
    for (const Numbered& one : day_.puzzles) {
      if (family_of(one.verified.puzzle()) == family) rules.add(one.verified.puzzle());
    }
    std::vector<frame::Span> spans{{words::rules_in_brief(
        edition::language_of(edition_).with_symbols(recipe::common_symbols(day_.puzzles, family)), rules)}};
    if (families.size() > 1) spans.insert(spans.begin(), {language_.kind(family) + ". ", frame::Emphasis::bold});
    paragraphs.push_back(frame::paragraph(spans, text_style(), width));
  }
  return frame::stacked(std::move(paragraphs), gap() / 2);
}

Frame IssueWords::text(Length width) const {
  if (side_ == Side::answers || hides(Hidden::rules)) return {};
  const Length measure = width - text_inset * 2;
  std::vector<Frame> parts{rules(measure)};
  if (recipe_.solutions == recipe::Solutions::next && day_.owed.empty()) {
    const bool several = day_.puzzles.size() > 1;
    parts.push_back(
        frame::paragraph(language_.say(several ? "sheets.column.answers-follow" : "sheets.column.answer-follows"),
                         label_style(), measure));
  }
  return inset(frame::stacked(std::move(parts), gap() / 2), width);
}

Frame IssueWords::credit(Length width) const {
  if (side_ == Side::answers || hides(Hidden::credit) || day_.look->credit.empty()) return {};
  return blaming(day_.look->place_of("credit"), [&] {
    return inset(frame::paragraph(recipe::filled(day_.look->credit, facts_),
                                  edition_.style(Type::caption, text_scale_ * 0.85), width - text_inset * 2),
                 width);
  });
}

// Within a week, a weekday names the issue; after that it takes a date.
std::string IssueWords::caption_words() const {
  const Date before = day_.owed.front().date.value_or(day_.date);
  const bool several = day_.owed.size() > 1;
  if (day_.date - before < 7) {
    return language_.say(several ? "sheets.column.answers-of-weekday" : "sheets.column.answer-of-weekday",
                         {{"weekday", language_.weekday(before.weekday())}});
  }
  return language_.say(several ? "sheets.column.answers-of-date" : "sheets.column.answer-of-date",
                       {{"date", language_.date(before)}});
}

Frame IssueWords::caption(Length width) const {
  if (side_ == Side::answers || day_.owed.empty()) return {};
  return inset(frame::paragraph(caption_words(), label_style(), width - text_inset * 2), width);
}

Length IssueWords::caption_width() const {
  if (day_.owed.empty()) return {};
  return std::min(frame::line(caption_words(), label_style()).width + text_inset * 4, text_size() * 12);
}

Frame IssueWords::answer_label(const Numbered& puzzle, Length width) const {
  const Family family = family_of(puzzle.verified.puzzle());
  std::vector<std::string> parts;
  if (!hides(Hidden::title) && recipe::families_in(day_.owed).size() > 1) parts.push_back(language_.kind(family));
  if (!hides(Hidden::levels) && has_twin(day_.owed, puzzle))
    parts.push_back(recipe::rating_name(language_, puzzle, recipe::Spelling::figures));
  if (parts.empty()) return {};
  const frame::TextStyle style = edition_.style(Type::caption, text_scale_ * 0.85);
  return inset(elided_line(joined(parts, " · "), style, width - text_inset * 2), width);
}

}  // namespace cagepress::pages::column
