#include "output/proof/read_back.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>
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
  std::vector<EmbeddedImage> pictures;
  bool block = false;
  std::array<bool, 2> ruled{};
  std::array<bool, 2> heavy{};
  std::array<bool, 2> dashed{};
  std::array<std::string, 2> sign{};  // For each of its arms, `<` if this cell is the larger and otherwise `>`.
  std::array<bool, 4> framed{};       // By a line just inside its left, top, right and bottom.
  std::array<bool, 2> diagonal{};     // Falling, and rising.
};

using Squares = std::vector<Square>;

// Everything here is measured in cells, from the grid's top left corner.
class GridReader {
 public:
  GridReader(const GridPlace& place, Kind kind, bool tinted)
      : tag_(place.tag),
        runs_(has_runs(kind)),
        signs_(has_signs(kind)),
        tinted_(tinted),
        squares_(tag_.rows * tag_.cols) {
    const frame::Matrix& m = place.to_page;
    const double scale = 1 / ((m.a * m.d - m.b * m.c) * tag_.cell.pt);
    around_ = m(frame::box_at({}, {tag_.cell * tag_.cols, tag_.cell * tag_.rows})).inset(-tag_.cell / 8);
    to_cells_ =
        frame::Matrix{m.d * scale, -m.b * scale, -m.c * scale, m.a * scale} * frame::Matrix{.e = -m.e, .f = -m.f};
  }

  Squares read(const PageMarks& marks) {
    for (const PageMarks::Glyph& glyph : marks.glyphs) {
      if (is_near(glyph.foot)) read_glyph(glyph);
    }
    for (const PageMarks::Picture& picture : marks.pictures) {
      if (Square* square = square_at(to_cells_(picture.middle))) square->pictures.push_back(picture.image);
    }
    for (const PageMarks::Line& line : marks.lines) {
      if (is_near({(line.from.x + line.to.x) / 2, (line.from.y + line.to.y) / 2})) read_line(line);
    }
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

  // On the page. Most of a page's marks belong to its other grids.
  bool is_near(frame::Point at) const {
    return at.y > around_.top && at.y < around_.bottom && at.x > around_.left && at.x < around_.right;
  }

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
    if (level || std::abs((from.x - to.x).pt) <= 0.01) {
      read_straight(line, from, to, level);
    } else if (signs_) {
      read_arm(from, to);
    } else if (runs_ || !read_diagonal(from, to)) {
      square->block = true;  // A block's diagonal, or hatching.
    }
  }

  void read_straight(const PageMarks::Line& line, frame::Point from, frame::Point to, bool level) {
    const int side = level ? 1 : 0;
    const double across = (level ? from.y : from.x).pt;
    const int wall = static_cast<int>(std::lround(across));
    const double off = std::abs(across - wall);
    const bool inside = !line.dashed && off > std::max(0.01, line.width / tag_.cell / 2);
    if (off > (line.dashed ? 0.3 : 0.45) || (!inside && (wall == 0 || wall == (level ? tag_.rows : tag_.cols)))) return;
    const int row = inside ? static_cast<int>(across) : wall;
    const auto [start, end] = std::minmax({(level ? from.x : from.y).pt, (level ? to.x : to.y).pt});
    const int last = std::min(static_cast<int>(std::floor(end - 0.5)), (level ? tag_.cols : tag_.rows) - 1);
    for (int along = std::max(0, static_cast<int>(std::ceil(start - 0.5))); along <= last; ++along) {
      const Cell cell = level ? row * tag_.cols + along : along * tag_.cols + row;
      if (inside) {
        squares_.at(cell).framed[across < wall ? side + 2 : side] = true;
      } else if (line.dashed) {
        squares_[cell].dashed[side] = true;
      } else {
        rules_.push_back({cell, side, line.width});
      }
    }
  }

  // A sign lies across a wall, and its arms meet on the line between the middles of its two cells.
  void read_arm(frame::Point from, frame::Point to) {
    const auto off_wall = [](Length at) { return std::abs(at.pt - std::round(at.pt)); };
    const frame::Point middle{(from.x + to.x) / 2, (from.y + to.y) / 2};
    const bool in_row = off_wall(middle.x) < off_wall(middle.y);
    const auto along = in_row ? &frame::Point::x : &frame::Point::y;
    const auto aside = in_row ? &frame::Point::y : &frame::Point::x;
    if (off_wall(from.*aside) < off_wall(to.*aside)) std::swap(from, to);
    frame::Point after = middle;
    after.*along = points(std::round((middle.*along).pt) + 0.5);
    if (Square* square = square_at(after)) square->sign[in_row ? 0 : 1] += from.*along < to.*along ? '<' : '>';
  }

  // False unless it runs along the corners of cells.
  bool read_diagonal(frame::Point from, frame::Point to) {
    if (to.x < from.x) std::swap(from, to);
    const bool rising = to.y < from.y;
    const auto offset = [&](frame::Point at) { return (rising ? at.y + at.x : at.y - at.x).pt; };
    const double line = std::round(offset(from));
    if (std::abs(offset(from) - line) > 0.02 || std::abs(offset(to) - line) > 0.02) return false;
    for (int column = static_cast<int>(from.x.pt + 0.02); column < to.x.pt - 0.02; ++column) {
      const double x = column + 0.5;
      if (Square* square = square_at({points(x), points(rising ? line - x : line + x)}))
        square->diagonal[rising ? 1 : 0] = true;
    }
    return true;
  }

  void weigh_rules() {
    if (rules_.empty()) return;
    const Length thinnest = std::ranges::min_element(rules_, {}, &Rule::width)->width;
    for (const Rule& rule : rules_) {
      squares_[rule.cell].ruled[rule.side] = true;
      squares_[rule.cell].heavy[rule.side] |= rule.width > thinnest * 1.5;
    }
  }

  frame::GridTag tag_;
  bool runs_;
  bool signs_;
  bool tinted_;  // A filled cell is then no block.
  frame::Box around_;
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
  const std::vector<int> box_of = box_map(puzzle);
  bool any_light = false;
  for (Cell cell = 0; cell < std::ssize(squares); ++cell) {
    for (const int side : {0, 1}) {
      const int line = side == 0 ? column_of(puzzle, cell) : row_of(puzzle, cell);
      if (line == 0) continue;
      const Cell before = cell - (side == 0 ? 1 : puzzle.cols);
      const bool between_cages = cage_of[cell] != cage_of[before];
      const bool heavy = has_boxes(puzzle.kind) ? box_of[cell] != box_of[before] : between_cages;
      squares[cell].ruled[side] = box_of[cell] >= 0 || box_of[before] >= 0;
      squares[cell].heavy[side] = heavy;
      squares[cell].dashed[side] = has_sum_cages(puzzle.kind) && clues && between_cages;
      any_light = any_light || !heavy;
    }
  }
  // A line is heavy only beside a light one.
  for (Square& square : squares) square.heavy = any_light ? square.heavy : std::array<bool, 2>{};
}

void expect_signs(Squares& squares, const Puzzle& puzzle) {
  for (Square& square : squares) square.framed.fill(true);
  for (const auto [smaller, larger] : puzzle.signs) {
    const bool in_row = row_of(puzzle, smaller) == row_of(puzzle, larger);
    squares[std::max(smaller, larger)].sign[in_row ? 0 : 1] = smaller < larger ? "<<" : ">>";
  }
}

void expect_houses(Squares& squares, const Puzzle& puzzle) {
  for (const House house : houses_of(puzzle)) {
    const std::vector<Cell>& cells = cells_of(puzzle, house);
    for (const Cell cell : cells) {
      if (house.shape == House::Shape::diagonal) squares[cell].diagonal[house.index] = true;
      if (house.shape != House::Shape::window) continue;
      const auto outside = [&](int step) { return !std::ranges::binary_search(cells, cell + step); };
      squares[cell].framed = {outside(-1), outside(-puzzle.cols), outside(1), outside(puzzle.cols)};
    }
  }
}

// A picture is known by its size in pixels, and from there on by its place in the file: the same digit must always have
// the same picture, and no other digit may.
void name_pictures(Squares& seen, const Squares& wanted, const SymbolSet& symbols) {
  std::map<int, std::string> names;
  std::set<std::string> named;
  for (std::size_t cell = 0; cell < seen.size(); ++cell) {
    const std::string& name = wanted[cell].digit;
    const auto position = std::ranges::find(symbols.texts, name) - symbols.texts.begin();
    const frame::Image* own = position < symbols.size() ? symbols.pictures[position].get() : nullptr;
    for (const EmbeddedImage& image : seen[cell].pictures) {
      const bool alike = own != nullptr && own->width == image.width && own->height == image.height;
      if (alike && !names.contains(image.object) && named.insert(name).second) names[image.object] = name;
      seen[cell].digit += names.contains(image.object) ? names[image.object] : "another picture";
    }
  }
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
    const bool sign = seen.sign[side] != wanted.sign[side];
    const auto line_of = [&](const Square& square) {
      return std::array{square.ruled[side], square.heavy[side], square.dashed[side]};
    };
    if (!sign && line_of(seen) == line_of(wanted)) continue;
    return fmt::format("the {} {} {} is wrong", sign ? "sign" : "line", side == 0 ? "to the left of" : "above",
                       cell_name(puzzle, cell));
  }
  if (seen.diagonal != wanted.diagonal) return fmt::format("the diagonal through {} is wrong", cell_name(puzzle, cell));
  if (seen.framed != wanted.framed) return fmt::format("the frame round {} is wrong", cell_name(puzzle, cell));
  return std::nullopt;
}

}  // namespace

std::optional<std::string> misprint(const PageMarks& marks, const GridPlace& place, const Expected& expected,
                                    const edition::Edition& edition) {
  const Puzzle& puzzle = *expected.puzzle;
  if (place.tag.rows != puzzle.rows || place.tag.cols != puzzle.cols) return "the grid is of another size";
  const Symbols& symbols = expected.symbols;
  const bool clues = expected.solution == nullptr || place.tag.clues;
  const bool runs = has_runs(puzzle.kind);
  Squares wanted(cell_count(puzzle));
  if (runs) {
    expect_runs(wanted, puzzle, clues);
  } else if (has_signs(puzzle.kind)) {
    expect_signs(wanted, puzzle);
  } else {
    expect_cages(wanted, puzzle, clues, edition);
    expect_houses(wanted, puzzle);
  }
  const bool tinted =
      (edition.in_colour() && !runs) || puzzle.windows || !puzzle.grids.empty() || (symbols && !symbols->word.empty());
  Squares seen = GridReader(place, puzzle.kind, tinted).read(marks);
  for (Cell cell = 0; cell < cell_count(puzzle); ++cell) {
    const Digit digit = expected.solution != nullptr ? expected.solution->at(cell) : given_at(puzzle, cell);
    if (digit != 0)
      wanted[cell].digit = symbols ? symbols->texts.at(symbols->position_of(digit)) : std::to_string(digit);
  }
  if (symbols && !symbols->pictures.empty()) name_pictures(seen, wanted, *symbols);
  for (Cell cell = 0; cell < cell_count(puzzle); ++cell) {
    Square& square = seen[cell];
    if (runs) {
      square.ruled = square.heavy = {};
      square.framed = {};
      if (!square.block) square.digit = std::exchange(square.clue, {}) + std::exchange(square.down, {});
    }
    if (std::optional<std::string> fault = difference(square, wanted[cell], puzzle, cell)) return fault;
  }
  return std::nullopt;
}

}  // namespace cagepress::output
