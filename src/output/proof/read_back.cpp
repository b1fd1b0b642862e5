#include "output/proof/read_back.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

#include "puzzles/model/rules.hpp"
#include "puzzles/model/traits.hpp"

namespace cagepress::output {
namespace {

// What can be seen in one cell. Walls are those to its left and above it.
struct Square {
  std::string digit;
  std::string clue;  // A cage's, or the total above a block's diagonal.
  std::string down;
  bool block = false;
  std::array<bool, 2> heavy{};
  std::array<bool, 2> dashed{};
};

using Squares = std::vector<Square>;

// Everything here is measured in cells, from the grid's top left corner.
class GridReader {
 public:
  GridReader(const GridPlace& place, bool runs, bool tinted)
      : tag_(place.tag), runs_(runs), tinted_(tinted), squares_(tag_.rows * tag_.cols) {
    const frame::Matrix& m = place.to_page;
    const double scale = 1 / ((m.a * m.d - m.b * m.c) * tag_.cell.pt);
    to_cells_ =
        frame::Matrix{m.d * scale, -m.b * scale, -m.c * scale, m.a * scale} * frame::Matrix{.e = -m.e, .f = -m.f};
  }

  Squares read(const PageMarks& marks) {
    for (const PageMarks::Glyph& glyph : marks.glyphs) read_glyph(glyph);
    for (const PageMarks::Line& line : marks.lines) read_line(line);
    for (const frame::Box& fill : marks.fills) {
      const frame::Box box = to_cells_(fill);
      Square* square = square_at({(box.left + box.right) / 2, (box.top + box.bottom) / 2});
      if (square != nullptr && !tinted_ && std::abs(box.width().pt - 1) < 0.1) square->block = true;
    }
    weigh_rules();
    return std::move(squares_);
  }

 private:
  struct Rule {
    Cell cell = 0;
    int side = 0;
    Length width;
  };

  Square* square_at(frame::Point at) {
    if (at.x.pt < 0 || at.y.pt < 0 || at.x.pt >= tag_.cols || at.y.pt >= tag_.rows) return nullptr;
    return &squares_[static_cast<int>(at.y.pt) * tag_.cols + static_cast<int>(at.x.pt)];
  }

  void read_glyph(const PageMarks::Glyph& glyph) {
    const frame::Point foot = to_cells_(glyph.foot);
    Square* square = square_at(foot);
    if (square == nullptr) return;
    const double down = foot.y.pt - std::floor(foot.y.pt);
    if (runs_) {
      // Which of these is a digit and which a total is settled once the blocks are known.
      (down < foot.x.pt - std::floor(foot.x.pt) ? square->clue : square->down) += glyph.text;
    } else {
      (down < 0.56 ? square->clue : square->digit) += glyph.text;
    }
  }

  void read_line(const PageMarks::Line& line) {
    const frame::Point from = to_cells_(line.from);
    const frame::Point to = to_cells_(line.to);
    Square* square = square_at({(from.x + to.x) / 2, (from.y + to.y) / 2});
    if (square == nullptr) return;
    const bool level = std::abs((from.y - to.y).pt) < 0.01;
    if (!level && std::abs((from.x - to.x).pt) > 0.01) {
      square->block = true;  // A diagonal, or hatching.
      return;
    }
    const double across = (level ? from.y : from.x).pt;
    const int wall = static_cast<int>(std::lround(across));
    if (wall == 0 || wall == (level ? tag_.rows : tag_.cols) || std::abs(across - wall) > (line.dashed ? 0.3 : 0.01))
      return;
    const auto [start, end] = std::minmax({(level ? from.x : from.y).pt, (level ? to.x : to.y).pt});
    const int last = std::min(static_cast<int>(std::floor(end - 0.5)), (level ? tag_.cols : tag_.rows) - 1);
    for (int along = std::max(0, static_cast<int>(std::ceil(start - 0.5))); along <= last; ++along) {
      const Cell cell = level ? wall * tag_.cols + along : along * tag_.cols + wall;
      if (line.dashed) {
        squares_[cell].dashed[level ? 1 : 0] = true;
      } else {
        rules_.push_back({cell, level ? 1 : 0, line.width});
      }
    }
  }

  void weigh_rules() {
    if (rules_.empty()) return;
    const Length thinnest = std::ranges::min_element(rules_, {}, &Rule::width)->width;
    for (const Rule& rule : rules_) squares_[rule.cell].heavy[rule.side] |= rule.width > thinnest * 1.5;
  }

  frame::GridTag tag_;
  bool runs_;
  bool tinted_;  // A filled cell is then no block.
  frame::Matrix to_cells_;
  Squares squares_;
  std::vector<Rule> rules_;
};

void expect_runs(Squares& squares, const Puzzle& puzzle, bool clues) {
  for (Square& square : squares) square.block = true;
  for (int index = 0; index < std::ssize(puzzle.cages); ++index) {
    const Cage& run = puzzle.cages[index];
    for (const Cell cell : run.cells) squares[cell].block = false;
    if (!clues || run.target == 0) continue;
    const Cell first = *std::min_element(run.cells.begin(), run.cells.end());
    (runs_across(puzzle, index) ? squares.at(first - 1).clue : squares.at(first - puzzle.cols).down) =
        std::to_string(run.target);
  }
}

void expect_cages(Squares& squares, const Puzzle& puzzle, bool clues, const edition::Edition& edition) {
  std::vector<int> cage_of(squares.size(), -1);
  std::map<Operation, std::string> signs;
  for (int index = 0; index < std::ssize(puzzle.cages); ++index) {
    const Cage& cage = puzzle.cages[index];
    for (const Cell cell : cage.cells) cage_of[cell] = index;
    if (!clues || cage.target == 0) continue;
    std::string& clue = squares[*std::min_element(cage.cells.begin(), cage.cells.end())].clue;
    clue = std::to_string(cage.target);
    if (!has_operations(puzzle.kind) || cage.cells.size() == 1) continue;
    if (!signs.contains(cage.operation)) signs[cage.operation] = edition.sign(cage.operation);
    clue += signs[cage.operation];
  }
  bool any_light = false;
  for (Cell cell = 0; cell < std::ssize(squares); ++cell) {
    for (const int side : {0, 1}) {
      const int line = side == 0 ? column_of(puzzle, cell) : row_of(puzzle, cell);
      if (line == 0) continue;
      const bool between_cages = cage_of[cell] != cage_of[cell - (side == 0 ? 1 : puzzle.cols)];
      const bool heavy =
          has_boxes(puzzle.kind) ? line % (side == 0 ? puzzle.box_cols : puzzle.box_rows) == 0 : between_cages;
      squares[cell].heavy[side] = heavy;
      squares[cell].dashed[side] = has_sum_cages(puzzle.kind) && clues && between_cages;
      any_light = any_light || !heavy;
    }
  }
  // A line is heavy only beside a light one.
  for (Square& square : squares) square.heavy = any_light ? square.heavy : std::array<bool, 2>{};
}

std::optional<std::string> difference(const Square& seen, const Square& wanted, const Puzzle& puzzle, Cell cell) {
  const auto says = [](const std::string& text) { return text.empty() ? "nothing" : "`" + text + "`"; };
  if (seen.block != wanted.block) {
    return fmt::format("{} {} a block", cell_name(puzzle, cell), wanted.block ? "should be" : "should not be");
  }
  for (const auto& [part, name] :
       {std::pair{&Square::digit, "digit"}, {&Square::clue, "clue"}, {&Square::down, "clue"}}) {
    if (seen.*part == wanted.*part) continue;
    return fmt::format("the {} at {} reads {} and should read {}", name, cell_name(puzzle, cell), says(seen.*part),
                       says(wanted.*part));
  }
  for (const int side : {0, 1}) {
    if (seen.heavy[side] == wanted.heavy[side] && seen.dashed[side] == wanted.dashed[side]) continue;
    return fmt::format("the line {} {} is wrong", side == 0 ? "to the left of" : "above", cell_name(puzzle, cell));
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> misprint(const PageMarks& marks, const GridPlace& place, const Expected& expected,
                                    const edition::Edition& edition) {
  const Puzzle& puzzle = *expected.puzzle;
  if (place.tag.rows != puzzle.rows || place.tag.cols != puzzle.cols) return "the grid is of another size";
  const bool clues = expected.solution == nullptr || place.tag.clues;
  const bool runs = has_runs(puzzle.kind);
  Squares wanted(cell_count(puzzle));
  if (runs) {
    expect_runs(wanted, puzzle, clues);
  } else {
    expect_cages(wanted, puzzle, clues, edition);
  }
  Squares seen = GridReader(place, runs, edition.in_colour() && !runs).read(marks);
  for (Cell cell = 0; cell < cell_count(puzzle); ++cell) {
    const Digit digit = expected.solution != nullptr ? expected.solution->at(cell) : given_at(puzzle, cell);
    if (digit != 0) wanted[cell].digit = std::to_string(digit);
    Square& square = seen[cell];
    if (runs) {
      square.heavy = {};
      if (!square.block) square.digit = std::exchange(square.clue, {}) + std::exchange(square.down, {});
    }
    if (std::optional<std::string> fault = difference(square, wanted[cell], puzzle, cell)) return fault;
  }
  return std::nullopt;
}

}  // namespace cagepress::output
