#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "puzzles/model/verified.hpp"
#include "recipe/recipe.hpp"

namespace cagepress::web {

/// The names that players' saves are filed under in their browsers. They must not change between versions.
class SaveNames {
 public:
  /// A puzzle's names. Each is a hash of its clues, perhaps followed by `-` and more.
  struct Filed {
    std::string id{};
    std::string was{};  ///< What release 1.0 called it, which told the copies of a shared puzzle apart by their order.
  };

  SaveNames(const recipe::Recipe& recipe, std::span<const Numbered> puzzles);

  const std::string& of_edition() const { return edition_; }
  /// What tells each pupil from the others, and links to them: `Ann`, `Ann-2` for her namesake, `sheet-3` for no name.
  /// Empty but for worksheets.
  const std::vector<std::string>& pupils() const { return pupils_; }
  /// Call it once for each puzzle, in printed order.
  Filed of_next(const Numbered& numbered);

 private:
  std::string edition_;
  std::vector<std::string> pupils_;
  bool by_pupil_ = false;
  std::map<std::string, int> copies_;
};

}  // namespace cagepress::web
