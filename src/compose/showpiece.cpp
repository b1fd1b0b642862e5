#include "compose/showpiece.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "model/names.hpp"

namespace cagepress::compose {
namespace {

// Lower is better: square, with cells that still show in a thumbnail, and then as rich in clues as its book gets.
auto plainness(const selection::Numbered& numbered) {
  const Puzzle& puzzle = numbered.verified.puzzle();
  const int best_side = puzzle.kind == Kind::calcudoku ? 6 : 9;
  return std::tuple(std::abs(puzzle.rows - best_side) + std::abs(puzzle.cols - best_side),
                    std::abs(static_cast<int>(numbered.level) - static_cast<int>(Level::hard)));
}

}  // namespace

std::vector<const selection::Verified*> showpieces(std::span<const selection::Numbered> puzzles) {
  struct Choice {
    const selection::Numbered* best = nullptr;
    int count = 0;
  };
  std::vector<Choice> choices;
  for (const selection::Numbered& numbered : puzzles) {
    auto choice = std::find_if(choices.begin(), choices.end(), [&](const Choice& made) {
      return made.best->verified.puzzle().kind == numbered.verified.puzzle().kind;
    });
    if (choice == choices.end()) choice = choices.insert(choice, {&numbered});
    ++choice->count;
    if (plainness(numbered) < plainness(*choice->best)) choice->best = &numbered;
  }
  std::stable_sort(choices.begin(), choices.end(), [](const Choice& a, const Choice& b) { return a.count > b.count; });
  std::vector<const selection::Verified*> chosen(choices.size());
  std::transform(choices.begin(), choices.end(), chosen.begin(),
                 [](const Choice& made) { return &made.best->verified; });
  return chosen;
}

std::optional<frame::Frame> draw_showpiece(const Puzzle& puzzle, drawing::Position position, Length side,
                                           int most_cells, const edition::Edition& edition) {
  const int longest = std::max(puzzle.rows, puzzle.cols);
  for (int cells = std::min(longest, most_cells); cells >= std::min(longest, 3); --cells) {
    if (cells < longest) position.window = {0, 0, std::min(cells, puzzle.rows), std::min(cells, puzzle.cols)};
    const Length cell = drawing::cell_to_fit(puzzle, position, {side, side}, edition);
    if (cell >= drawing::smallest_cell(puzzle, position, edition)) {
      return drawing::draw_position(puzzle, position, cell, edition);
    }
  }
  return std::nullopt;
}

}  // namespace cagepress::compose
