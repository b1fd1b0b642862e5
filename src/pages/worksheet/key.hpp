#pragma once

#include <map>
#include <string>
#include <vector>

#include "pages/layout/loose_page.hpp"
#include "pages/worksheet/handout.hpp"

namespace cagepress::pages::worksheet {

/// The teacher's answer key: each different sheet once, in the order of the class, with its code, names and levels.
/// It refers to the recipe and the handouts' puzzles, which must outlive it.
class Key {
 public:
  /// Throws Error (unmet) if an answer does not fit the paper.
  Key(const recipe::Recipe& recipe, std::span<const Handout> handouts, const std::string& title);

  int page_count() const { return static_cast<int>(pages_.size()); }
  /// The page, from 0, with this puzzle's answer.
  int page_of(const Numbered& puzzle) const { return page_of_slot_.at(puzzle.slot); }
  frame::Frame page(int index) const;

 private:
  // One row of a sheet's answers, under its code.
  struct Strip {
    std::string code{};
    std::string names{};
    std::span<const Numbered> puzzles{};
    Length cell{};  // Or the smallest that is legible, if that is larger.
    Extent size{};
    frame::Point corner{};
  };

  Length cell_for(const Puzzle& puzzle, Length wanted) const;
  frame::Frame caption(const Numbered& puzzle) const;
  frame::Frame head(const Strip& strip) const;
  Extent answers_extent(std::span<const Numbered> puzzles, Length cell) const;
  void fit(Strip& strip, Length width) const;
  std::vector<Strip> strips_of(std::span<const Handout> handouts) const;
  void paginate(std::vector<Strip> strips);

  const recipe::Recipe* recipe_;
  LoosePages furniture_;
  std::vector<std::vector<Strip>> pages_;
  std::map<std::string, int> page_of_slot_;
};

}  // namespace cagepress::pages::worksheet
