#include "pages/layout/showpiece.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "puzzles/model/rules.hpp"

namespace cagepress::pages {
namespace {

// Lower is better: square, with cells that still show in a thumbnail, and then as rich in clues as its book gets.
auto plainness(const Numbered& numbered) {
  const Puzzle& puzzle = numbered.verified.puzzle();
  const int best_side = has_operations(puzzle.kind) ? 6 : 9;
  return std::tuple(std::abs(puzzle.rows - best_side) + std::abs(puzzle.cols - best_side),
                    std::abs(static_cast<int>(numbered.level) - static_cast<int>(Level::hard)));
}

// Cages, across runs or boxes: the shapes that take colour.
std::vector<std::vector<Cell>> patches_of(const Puzzle& puzzle) {
  std::vector<std::vector<Cell>> patches;
  for (int cage = 0; cage < std::ssize(puzzle.cages); ++cage) {
    if (!has_runs(puzzle.kind) || runs_across(puzzle, cage)) patches.push_back(puzzle.cages[cage].cells);
  }
  if (has_cages(puzzle.kind)) return patches;
  for (const House house : houses_of(puzzle)) {
    if (house.shape == House::Shape::box) patches.push_back(cells_of(puzzle, house));
  }
  return patches;
}

}  // namespace

std::vector<const Verified*> showpieces(std::span<const Numbered> puzzles) {
  struct Choice {
    const Numbered* best = nullptr;
    int count = 0;
  };
  std::vector<Choice> choices;
  for (const Numbered& numbered : puzzles) {
    auto choice = std::ranges::find_if(choices, [&](const Choice& made) {
      return made.best->verified.puzzle().kind == numbered.verified.puzzle().kind;
    });
    if (choice == choices.end()) choice = choices.insert(choice, {&numbered});
    ++choice->count;
    if (plainness(numbered) < plainness(*choice->best)) choice->best = &numbered;
  }
  std::ranges::stable_sort(choices, std::greater(), &Choice::count);
  std::vector<const Verified*> chosen(choices.size());
  std::ranges::transform(choices, chosen.begin(), [](const Choice& made) { return &made.best->verified; });
  for (const std::size_t index : {std::size_t{0}, puzzles.size() - 1, puzzles.size() / 2}) {
    if (chosen.size() >= 4) break;
    const Verified* extra = &puzzles[index].verified;
    if (std::ranges::find(chosen, extra) == chosen.end()) chosen.push_back(extra);
  }
  return chosen;
}

graphics::Overlay patchwork(const Verified& verified, graphics::Palette palette, frame::Colour deep,
                            frame::Colour light, bool begun) {
  const Puzzle& puzzle = verified.puzzle();
  const bool boxes = !has_cages(puzzle.kind);
  palette.cells.assign(cell_count(puzzle), palette.paper);
  graphics::Overlay position;
  if (begun && !boxes) position.entries.assign(cell_count(puzzle), 0);
  const std::vector<std::vector<Cell>> patches = patches_of(puzzle);
  for (std::size_t index = 0; index < patches.size(); ++index) {
    const bool solved = index % (boxes ? 4 : 5) == 0;
    const bool tinted = boxes ? index % 2 == 0 : index % 5 == 2;
    for (const Cell cell : patches[index]) {
      if (solved || tinted) palette.cells[cell] = solved ? deep : light;
      if (solved && !position.entries.empty()) position.entries[cell] = verified.solution()[cell];
    }
  }
  position.palette = std::move(palette);
  return position;
}

std::optional<frame::Frame> draw_showpiece(const Puzzle& puzzle, graphics::Overlay position, Length side,
                                           const edition::Edition& edition) {
  constexpr int most_cells = 13;
  const int longest = std::max(puzzle.rows, puzzle.cols);
  for (int cells = std::min(longest, most_cells); cells >= std::min(longest, 3); --cells) {
    if (cells < longest) position.window = {0, 0, std::min(cells, puzzle.rows), std::min(cells, puzzle.cols)};
    const Length cell = graphics::cell_to_fit(puzzle, position, {side, side}, edition);
    if (cell >= graphics::smallest_cell(puzzle, position, edition)) {
      return graphics::draw_position(puzzle, position, cell, edition);
    }
  }
  return std::nullopt;
}

}  // namespace cagepress::pages
