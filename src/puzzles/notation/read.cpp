#include "puzzles/notation/read.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/files/decode.hpp"
#include "base/limits.hpp"
#include "puzzles/model/traits.hpp"
#include "puzzles/notation/decode.hpp"
#include "puzzles/notation/formats.hpp"
#include "puzzles/notation/fpuzzles.hpp"
#include "puzzles/notation/heading.hpp"
#include "puzzles/notation/sudoku_line.hpp"
#include "puzzles/notation/tatham.hpp"

namespace cagepress::notation {
namespace {

constexpr int most_bad_in_a_row = 10'000;
constexpr int most_title_lines = 3;
constexpr std::string_view formats_hint = "`cagepress list formats` shows what can be read; start a comment with #";

// The formats that take exactly one line.
bool read_single_line(Lines& lines, Entry& entry) {
  const Lines before = lines;
  std::string_view line = unquoted(lines.line());
  if (line.starts_with('<') && line.ends_with('>')) line = line.substr(1, line.size() - 2);
  lines.advance();
  const bool link = line.find_first_of("/=N") != std::string_view::npos;
  if (link && (read_fpuzzles_link(line, entry) || read_puzzlink(line, entry))) return true;
  if (read_tatham(line, entry) || read_sudoku_line(line, entry)) return true;
  lines = before;
  return false;
}

bool read_coded(Lines& lines, Entry& entry) {
  return read_json(lines, entry) || read_killer_string(lines, entry) || read_single_line(lines, entry);
}

bool read_typed(Lines& lines, const Heading& heading, Entry& entry) {
  return read_cage_drawing(lines, heading, entry) || read_kakuro_grid(lines, heading, entry) ||
         read_letter_cages(lines, heading, entry) || read_cage_list(lines, heading, entry) ||
         read_sudoku_grid(lines, heading, entry);
}

// Whether a puzzle that needs no title starts here, good or bad.
bool starts_coded(Lines lines) {
  Entry ignored;
  try {
    return read_coded(lines, ignored) || parse_heading(lines.line());
  } catch (const Refusal&) {
    return true;
  }
}

// A few lines of words are a title if a typed grid follows them. Above anything else they are a mistake.
bool read_titled(Lines& lines, Entry& entry) {
  const Lines start = lines;
  const Heading heading = title_heading(lines.line().substr(0, longest_row));
  for (int count = 0; count < most_title_lines && lines.line().size() < 200; ++count) {
    if (!has_letter(lines.line()) && static_cast<unsigned char>(lines.raw().front()) < 0x80) break;
    if (plain(lines.line()).find_first_of("|+") == 0) break;
    lines.advance();
    skip_asides(lines);
    if (lines.done() || starts_coded(lines)) break;
    if (!read_typed(lines, heading, entry)) continue;
    if (const auto variant = variant_named_in(heading.name)) {
      entry.warnings.push_back(
          fmt::format("the title mentions \"{}\", but only the usual rules are checked", *variant));
    }
    entry.puzzle.name = heading.name;
    return true;
  }
  lines = start;
  return false;
}

void read_headed(Lines& lines, const Heading& heading, Entry& entry) {
  lines.advance();
  skip_asides(lines);
  if (!read_coded(lines, entry) && !read_typed(lines, heading, entry)) {
    if (!parse_heading(lines.line())) lines.skip_paragraph();
    throw Refusal("no grid that can be read follows this heading", std::string(formats_hint));
  }
  apply_heading(heading, entry.puzzle);
}

void read_item(Lines& lines, Entry& entry) {
  if (const std::optional<Heading> heading = parse_heading(lines.line())) return read_headed(lines, *heading, entry);
  if (read_coded(lines, entry) || read_typed(lines, {}, entry) || read_titled(lines, entry)) return;

  const Refusal unknown(fmt::format("{} is not a puzzle in any format that cagepress reads", excerpt(lines.line())),
                        std::string(formats_hint));
  // The lines of a drawing are one mistake between them.
  const auto drawn = [&] { return plain(lines.line().substr(0, 3)).find_first_of("|+") == 0; };
  const bool drawing = drawn();
  lines.advance();
  while (drawing && drawn()) lines.advance();
  throw unknown;
}

// Solvers print a Sudoku's answer straight after it, with no label: a full grid that keeps nearly all its givens.
void read_unlabelled_answer(Lines& lines, Entry& entry) {
  const Grid& givens = entry.puzzle.givens;
  const auto given_count = std::ssize(givens) - std::count(givens.begin(), givens.end(), 0);
  Lines ahead = lines;
  ahead.skip_gap();
  if (given_count == 0 || given_count == std::ssize(givens)) return;
  if (contains(ahead.line(), '0') || (contains(ahead.line(), '.') && has_digit(ahead.line()))) return;
  Entry next;
  try {
    if (!read_single_line(ahead, next) && !read_sudoku_grid(ahead, {}, next)) return;
  } catch (const Refusal&) {
    return;  // It will be reported as an item of its own.
  }
  const Grid& digits = next.puzzle.givens;
  if (digits.size() != givens.size() || std::count(digits.begin(), digits.end(), 0) > 0) return;
  int kept = 0;
  for (std::size_t cell = 0; cell < digits.size(); ++cell) kept += digits[cell] == givens[cell] ? 1 : 0;
  if (4 * kept < 3 * given_count) return;
  entry.solution = digits;
  lines = ahead;
}

Entry read_entry(Lines& lines) {
  Entry entry{.line = lines.number()};
  const bool self_contained = lines.line().starts_with('{') || parse_heading(lines.line());
  try {
    read_item(lines, entry);
    while (read_labelled_digits(lines, entry)) continue;
    if (!has_cages(entry.puzzle.kind) && entry.solution.empty() && !self_contained) {
      read_unlabelled_answer(lines, entry);
    }
    finish(entry);
  } catch (const Refusal& refusal) {
    reject(entry, refusal);
    skip_labelled_digits(lines);
  }
  return entry;
}

void check_line_lengths(std::string_view text, const std::string& file) {
  // Jumping back from each limit to the last line break within it touches few bytes of an ordinary file.
  for (std::size_t start = 0; text.size() - start > limits::line_bytes;) {
    const std::size_t end = text.substr(start, limits::line_bytes + 1).rfind('\n');
    if (end == std::string_view::npos) {
      const int line = 1 + static_cast<int>(std::count(text.begin(), text.begin() + start, '\n'));
      throw Error(Failure::bad_input, "this line is past the limit of 1 MB", "put each puzzle on a line of its own",
                  {file, line});
    }
    start += end + 1;
  }
}

}  // namespace

Reader::Reader(std::string text, std::string file)
    : text_(std::make_unique<const std::string>(std::move(text))), file_(std::move(file)), lines_(*text_) {
  check_line_lengths(*text_, file_);
}

std::optional<Entry> Reader::next() {
  skip_asides(lines_);
  if (lines_.done()) {
    if (found_any_) return std::nullopt;
    throw Error(Failure::bad_input, "there is no puzzle here", "`cagepress list formats` shows what can be read",
                {file_});
  }
  found_any_ = true;
  Entry entry = read_entry(lines_);
  bad_in_a_row_ = entry.ok() ? 0 : bad_in_a_row_ + 1;
  if (bad_in_a_row_ > most_bad_in_a_row) {
    throw Error(Failure::bad_input,
                fmt::format("this is past the limit of {} unreadable items in a row", most_bad_in_a_row),
                "check that it is a puzzle file", {file_, entry.line});
  }
  return entry;
}

Reader open_puzzles(World& world, const std::filesystem::path& path) {
  return Reader(world.text(path, limits::puzzle_file_bytes, "puzzle file"), files::display_name(path));
}

std::vector<Diagnostic> diagnostics_of(const Entry& entry, const std::string& file) {
  std::vector<Diagnostic> diagnostics;
  if (!entry.ok()) diagnostics.push_back({entry.error, entry.hint, {file, entry.line}});
  for (const std::string& warning : entry.warnings) diagnostics.push_back({warning, "", {file, entry.line}, true});
  return diagnostics;
}

}  // namespace cagepress::notation
