#include "puzzles/notation/heading.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "puzzles/model/names.hpp"
#include "puzzles/model/rules.hpp"
#include "puzzles/notation/decode.hpp"
#include "puzzles/notation/json.hpp"
#include "puzzles/notation/json_tree.hpp"
#include "puzzles/notation/lines.hpp"
#include "puzzles/notation/variants.hpp"

namespace cagepress::notation {
namespace {

std::string capitalised(std::string_view id) {
  std::string name(id);
  name.front() = static_cast<char>(name.front() - 'a' + 'A');
  return name;
}

int small_number(std::string_view text) {
  return static_cast<int>(std::min<std::uint64_t>(parse_number(text).value_or(0), 9999));
}

// `killer sudoku`, `sudoku x` or `windoku`, in lower case. There is no kind unless every word is understood.
Heading parse_family(std::string_view text) {
  Heading heading;
  std::string kind;
  for (const std::string_view word : words_of(text, " \t-_")) {
    const Variant variant = parse_variant(word).value_or(Variant::classic);
    if (variant == Variant::classic) {
      kind.append(word).append(" ");
    } else {
      heading.variants.push_back(variant);
    }
  }
  const bool implied = kind.empty() && (contains(text, "windoku") || contains(text, "samurai"));
  heading.kind = implied ? Kind::sudoku : parse_kind(kind);
  return heading.variants.empty() || (heading.kind && has_boxes(*heading.kind)) ? heading : Heading{};
}

// `diagonal killer 9x9`
std::optional<Heading> parse_kind_and_size(std::string_view text) {
  const std::size_t digit = std::min(text.find_first_of("0123456789"), text.size());
  Heading heading = parse_family(text.substr(0, digit));
  if (!heading.kind) return std::nullopt;
  if (digit == text.size()) return heading;
  if (text.ends_with(" x")) return std::nullopt;  // `Sudoku 9x9 X` is a variant's title.
  const std::vector<std::string_view> sides = words_of(text.substr(digit), "x* ");
  if (sides.size() != 2) return std::nullopt;
  heading.cols = small_number(sides[0]);
  heading.rows = small_number(sides[1]);
  if (heading.cols == 0 || heading.rows == 0) return std::nullopt;
  // A Samurai also goes by the size of each grid.
  if (heading.rows == 9 && heading.cols == 9 && heading.names(Variant::samurai)) {
    heading.rows = heading.cols = 0;
  }
  return heading;
}

std::string name_in_quotes(std::string_view text) {
  try {
    return std::string(JsonTree(text).root().text);
  } catch (const Refusal&) {
    return std::string(unquoted(text));  // Typed by hand, without escapes.
  }
}

}  // namespace

std::string heading_line(const Puzzle& puzzle, const Extras& extras) {
  std::string line;
  for (const Variant variant : variants_in(puzzle)) line += capitalised(id_of(variant)) + ' ';
  if (!puzzle.windows || puzzle.kind != Kind::sudoku) line += capitalised(id_of(puzzle.kind)) + ' ';
  line += fmt::format("{}x{}", puzzle.cols, puzzle.rows);
  const int side = grid_side(puzzle);
  if (puzzle.regions.empty() && puzzle.box_rows != blank_puzzle(puzzle.kind, side, side).box_rows) {
    line += fmt::format(", boxes of {} rows", puzzle.box_rows);
  }
  if (!extras.level.empty()) line += fmt::format(", {}", extras.level);
  if (extras.score) line += fmt::format(", score {:.2f}", *extras.score / 100.0);
  if (extras.difficulty) line += fmt::format(", difficulty {}", *extras.difficulty);
  if (!puzzle.name.empty()) line += ", " + json_string(puzzle.name);
  return line;
}

std::optional<Heading> parse_heading(std::string_view line) {
  if (line.empty() || !is_letter(line.front())) return std::nullopt;
  const std::size_t quote = std::min({line.find('"'), line.find("“"), line.size()});
  if (quote > longest_row) return std::nullopt;
  const std::string text = lower_case(plain(line.substr(0, quote)));
  const std::vector<std::string_view> parts = words_of(text, ",:");
  std::optional<Heading> heading = parse_kind_and_size(trimmed(parts.front()));
  if (!heading) return std::nullopt;
  if (!heading->variants.empty() && parts.size() == 1 && quote == line.size() && !has_digit(text)) return std::nullopt;
  for (std::size_t i = 1; i < parts.size(); ++i) {
    const std::vector<std::string_view> words = words_of(parts[i]);
    if (words.size() == 4 && words[0] == "boxes") {
      heading->box_rows = small_number(words[2]);
    } else if (!words.empty() && !is_one_of(words[0], {"score", "difficulty", "beyond"}) &&
               !parse_level(*heading->kind, parts[i])) {
      return std::nullopt;
    }
  }
  std::string_view name = line.substr(quote);
  if (take(name, "“") && name.ends_with("”")) name.remove_suffix(std::string_view("”").size());
  if (!name.empty()) heading->name = name.starts_with('"') ? name_in_quotes(name) : name;
  return heading;
}

Heading title_heading(std::string_view line) {
  Heading heading{.name = std::string(unquoted(line.substr(0, line.find_last_not_of(",; \t") + 1)))};
  for (const std::string_view word : words_of(line, " \t,;:.()\"")) {
    // Only cages leave the kind in doubt.
    const std::optional<Kind> kind = parse_kind(word);
    if (kind && has_walls(*kind)) heading.kind = kind;
  }
  return heading;
}

std::vector<Variant> variants_titled(std::string_view line) {
  const std::string text = lower_case(plain(line));
  std::string name;
  for (const std::string_view word : words_of(text, " \t,;:()\"")) {
    const std::vector<std::string_view> sides = words_of(word, "x*");
    if (sides.size() != 2 || !parse_number(sides[0]) || sides[0] != sides[1]) name.append(word).append(" ");
  }
  return parse_family(name).variants;
}

void add_named_houses(const Heading& heading, Puzzle& puzzle) {
  if (!has_boxes(puzzle.kind)) return;
  if (heading.names(Variant::diagonal)) puzzle.diagonals = true;
  if (heading.names(Variant::windoku)) puzzle.windows = true;
}

void apply_heading(const Heading& heading, Puzzle& puzzle) {
  add_named_houses(heading, puzzle);
  if (!heading.name.empty()) puzzle.name = heading.name;
  if (heading.kind && *heading.kind != puzzle.kind) {
    throw Refusal(fmt::format("the heading says {}, but the grid is a {}", capitalised(id_of(*heading.kind)),
                              capitalised(id_of(puzzle.kind))));
  }
  if (heading.rows != 0 && (heading.rows != puzzle.rows || heading.cols != puzzle.cols)) {
    throw Refusal(fmt::format("the heading says {}x{}, but the grid is {} cells wide and {} high", heading.cols,
                              heading.rows, puzzle.cols, puzzle.rows));
  }
  if (heading.box_rows != 0 && has_boxes(puzzle.kind) && puzzle.regions.empty()) {
    puzzle.box_cols = grid_side(puzzle) / heading.box_rows;
    puzzle.box_rows = heading.box_rows;
  }
}

}  // namespace cagepress::notation
