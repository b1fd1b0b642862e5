#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "puzzles/notation/decode.hpp"
#include "puzzles/notation/formats.hpp"
#include "puzzles/notation/kakuro_squares.hpp"
#include "puzzles/notation/lines.hpp"

namespace cagepress::notation {
namespace {

int take_link_total(std::string_view& body) {
  constexpr std::string_view totals = "0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ";
  if (body.empty()) throw Refusal("this Kakuro link is cut short", "copy the whole link again");
  const std::size_t total = body.front() == '-' ? 0 : totals.find(body.front());
  if (total == std::string_view::npos) throw Refusal(fmt::format("this Kakuro link is damaged at {}", excerpt(body)));
  body.remove_prefix(1);
  return static_cast<int>(total);
}

// The link lists the cells inside the clue row and column, and then the totals of that border.
std::vector<Square> decode_link_squares(std::string_view body, int rows, int cols) {
  std::vector<Square> squares(rows * cols);
  int whites_left = 0;
  for (Cell cell = cols; cell < rows * cols; ++cell) {
    if (cell % cols == 0) continue;
    if (whites_left == 0 && !body.empty() && body.front() >= 'k' && body.front() <= 'z') {
      whites_left = body.front() - 'k' + 1;
      body.remove_prefix(1);
    }
    if (whites_left > 0) {
      squares[cell].white = true;
      --whites_left;
    } else if (!take(body, ".")) {
      squares[cell].down = take_link_total(body);
      squares[cell].across = take_link_total(body);
    }
  }
  for (int column = 1; column < cols; ++column) {
    if (squares[cols + column].white) squares[column].down = take_link_total(body);
  }
  for (int row = 1; row < rows; ++row) {
    if (squares[row * cols + 1].white) squares[row * cols].across = take_link_total(body);
  }
  if (whites_left > 0 || !body.empty()) throw Refusal("this Kakuro link holds more cells than its size allows");
  return squares;
}

}  // namespace

bool read_puzzlink(std::string_view line, Entry& entry) {
  const bool on_site = contains(line, "puzz.link/") || contains(line, "pzv.jp/");
  if (!contains(line, '/') || (!on_site && !contains(line, "kakuro"))) return false;
  const std::string query = percent_decoded(line.substr(line.find('?') + 1));
  std::vector<std::string_view> parts = words_of(query, "/&# ");
  // Settings such as `type=editor` may come before the kind.
  parts.erase(parts.begin(), std::ranges::find_if(parts, [](std::string_view part) { return !contains(part, '='); }));
  if (parts.empty()) return false;
  const std::string_view type = parts.front().substr(0, parts.front().find('_'));
  if (type != "kakuro") {
    if (!on_site) return false;
    throw Refusal(fmt::format("this link is to a puzzle of type {}; only its `kakuro` links are read", excerpt(type)),
                  type == "sudoku" ? "save it as a pzprv3 file, which is read" : "");
  }
  const auto size = std::find_if(parts.begin(), parts.end(), [](auto part) { return parse_number(part).has_value(); });
  if (parts.end() - size < 3 || !parse_number(size[1])) {
    throw Refusal("this Kakuro link has no width, height and cells", "copy the whole link again");
  }
  const auto with_border = [](std::string_view side) {
    return static_cast<std::int64_t>(std::min<std::uint64_t>(parse_number(side).value_or(0), 1'000'000)) + 1;
  };
  const Puzzle& puzzle = entry.puzzle = sized_puzzle(Kind::kakuro, with_border(size[1]), with_border(size[0]));
  if (puzzle.rows < 2 || puzzle.cols < 2) throw Refusal("the grid has no cells");
  if (std::any_of(parts.begin(), size, [](std::string_view part) { return part.starts_with("v:"); })) {
    entry.warnings.emplace_back("`v:` marks this link as a variant, but only the usual rules are checked and printed");
  }
  read_squares(decode_link_squares(size[2], puzzle.rows, puzzle.cols), entry);
  return true;
}

}  // namespace cagepress::notation
