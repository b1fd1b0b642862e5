#pragma once

#include "pages/worksheet/handout.hpp"

namespace cagepress::pages::worksheet {

/// Rows and columns of equal boxes, each for a numbered grid.
struct Arrangement {
  int per_page = 1;
  int across = 1;
  Extent box{};  ///< The room for one grid, without its number.
};

/// One pupil's pages. They depend on nobody else's, and say nothing of the level. It refers to the recipe and the
/// handout, which must outlive it.
class Sheet {
 public:
  /// Throws Error (unmet), naming a setting that works, if the grids would not be legible.
  Sheet(const recipe::Recipe& recipe, const Handout& handout);

  /// Without the pages of answers that `solutions: next` adds.
  int page_count() const;
  int per_page() const { return arrangement_.per_page; }
  /// Page `index`, from 0, or the same page with its answers filled in.
  frame::Frame page(int index, bool answers) const;

 private:
  const recipe::Recipe* recipe_;
  const Handout* handout_;
  Arrangement arrangement_;
};

}  // namespace cagepress::pages::worksheet
