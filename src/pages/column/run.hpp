#pragma once

#include <span>
#include <string>
#include <vector>

#include "recipe/contents.hpp"

namespace cagepress::pages::column {

/// An issue with its puzzles. It refers to the recipe and the contents, which must outlive it.
struct Day {
  Date date{};
  const recipe::IssueLook* look = nullptr;
  std::span<const Numbered> puzzles{};
  int first = 0;                     ///< Its first puzzle, as `GridItem::puzzle`.
  std::span<const Numbered> owed{};  ///< The issue before's, if it carries their answers.
  std::vector<int> owed_items{};     ///< The same, as `GridItem::puzzle`.
  bool names_kind = false;           ///< The column has other kinds on other days.
};

/// Those that have puzzles, which in a rehearsal may not be all.
std::vector<Day> days_of(const recipe::Recipe& recipe, const recipe::Contents& contents);

/// Its own title filled in, or else its kinds.
std::string title_of(const Day& day, const words::Language& language);

/// "Answer", or "Answers" if it has several puzzles.
std::string answer_word(const words::Language& language, const Day& day);

/// What a screen reader says of it.
std::string description_of(const Day& day, const edition::Edition& edition);

}  // namespace cagepress::pages::column
