#pragma once

#include <optional>
#include <span>
#include <vector>

#include "base/date.hpp"
#include "cagepress/error.hpp"
#include "graphics/frame/document.hpp"
#include "puzzles/model/verified.hpp"
#include "recipe/contents.hpp"

namespace cagepress::pages {

/// Where a numbered puzzle is printed. Pages count from 1, and 0 is nowhere. The puzzles of a page are placed in the
/// order of their Locations, and so are its answers.
struct Location {
  int page = 0;           ///< In `Publication::main`.
  int solution_page = 0;  ///< In `Publication::answers` if there is one, otherwise in `Publication::main`.
};

/// The two files of one day of a column, each of one page.
struct IssueFiles {
  Date date{};
  frame::Document puzzle{};
  frame::Document answer{};
};

/// Everything that a recipe prints. Its documents read the recipe and the puzzles, which must outlive them.
struct Publication {
  frame::Document main{};                    ///< A book, all worksheets, or a column's proof.
  std::optional<frame::Document> answers{};  ///< For `solutions: separate`.
  std::optional<frame::Document> cover{};
  std::optional<Length> spine{};      ///< Its width, if there is a cover or the printer has a formula.
  std::vector<IssueFiles> issues{};   ///< A column's, one for each puzzle.
  std::vector<Location> locations{};  ///< One for each puzzle, in the order given.
  std::vector<Diagnostic> warnings{};
};

/// Each takes the puzzles in printed order. A layout that cannot meet its printer's or edition's rules throws Error at
/// the recipe's key, naming a setting that works.
Publication compose_book(const recipe::Recipe& recipe, const recipe::Contents& contents);
Publication compose_worksheets(const recipe::Recipe& recipe, const recipe::Contents& contents);
Publication compose_column(const recipe::Recipe& recipe, const recipe::Contents& contents);

/// Throws the errors of `compose_book` that are certain before any puzzle is made. Quick.
void check_book(const recipe::Recipe& recipe);

}  // namespace cagepress::pages
