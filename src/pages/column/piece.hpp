#pragma once

#include <span>
#include <string>

#include "pages/layout/plan.hpp"

namespace cagepress::pages::column {

/// The pieces that a newspaper places. An editor keeps one hole for the column, so every issue has the same height
/// around its grid. It refers to the recipe and the contents, which must outlive it.
class Pieces {
 public:
  /// Throws Misfit, with the narrowest width that works, if the recipe's is less.
  Pieces(const recipe::Recipe& recipe, const recipe::Contents& contents);

  int count() const { return static_cast<int>(puzzles_.size()); }
  const recipe::Recipe& recipe() const { return *recipe_; }
  const Numbered& puzzle(int issue) const { return puzzles_[issue]; }
  Date date(int issue) const { return recipe_->column().issues[puzzles_[issue].group].date; }
  /// The recipe's title, or else the issue's kind.
  std::string title(int issue) const;
  /// What a screen reader says of an issue.
  std::string description(int issue) const;

  /// Title, date, level, grid, rules, credit and, with `solutions: next`, the answer to the issue before.
  Group puzzle_piece(int issue) const;
  /// An issue's own answer under its title and date.
  Group answer_piece(int issue) const;

 private:
  const Numbered* owed(int issue) const;
  void require_width() const;
  frame::TextStyle text_style() const;
  frame::TextStyle label_style() const;
  frame::Frame head(int issue, bool answer) const;
  frame::Frame rules(int issue, Length width) const;
  frame::Frame answer_caption(int issue) const;
  Group foot(int issue) const;
  Group under_head(int issue, bool answer) const;

  const recipe::Recipe* recipe_;
  const recipe::Contents* contents_;
  std::span<const Numbered> puzzles_;
  bool kinds_vary_ = false;
  double scale_;        // Of type, which grows more slowly than the width.
  Length gap_;          // Between the parts.
  Length inset_width_;  // Of the previous answer; 0 if issues carry none.
  bool inset_beside_ = false;
  Length head_height_;
  Length answer_head_height_;
  Length foot_height_;
};

/// A width in both of the trade's units: "19p6 (82.6mm)".
std::string width_text(Length width);

}  // namespace cagepress::pages::column
