#include "puzzles/notation/alphabet.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "puzzles/model/traits.hpp"
#include "puzzles/notation/decode.hpp"
#include "puzzles/notation/lines.hpp"
#include "puzzles/notation/sudoku_line.hpp"

namespace cagepress::notation {
namespace {

constexpr int no_value = 1000;

// A nought is not one, since it may be a digit.
bool is_blank_mark(std::string_view mark) {
  return std::ranges::all_of(mark, [](char c) { return c != '0' && is_empty_mark(c); });
}

bool is_letter_mark(std::string_view mark) { return mark.size() == 1 && is_letter(mark[0]) && !is_blank_mark(mark); }

// A is 10.
int face_value(std::string_view mark) {
  if (is_letter_mark(mark)) return (mark[0] | ' ') - 'a' + 10;
  return mark.size() <= 2 ? static_cast<int>(parse_number(mark).value_or(no_value)) : no_value;
}

char letter_for(int value) { return static_cast<char>('A' + value - 10); }

std::string alphabet_text(Alphabet alphabet, int side) {
  if (alphabet == Alphabet::letters) return fmt::format("A to {}", letter_for(side + 9));
  return alphabet == Alphabet::from_zero ? fmt::format("0 to {}", side - 1) : fmt::format("1 to {}", side);
}

std::string numbers_hint(int side) {
  return fmt::format("write the numbers 1 to {} with spaces between them, and . for an empty cell", side);
}

TypedCells marks_in_fields(std::vector<std::string_view> fields) {
  for (std::string_view& field : fields) field = cell_in_field(field);
  // A separator may end each row, or every cell may have a mark and the separators be only for show.
  const auto others = std::ssize(fields) - 1;
  if (fields.back().empty() && (is_large_side(others) || others == samurai_side)) fields.pop_back();
  if (std::ranges::count(fields, ".") > 0) std::erase(fields, "");
  TypedCells marks;
  for (const std::string_view field : fields) marks.emplace_back(field.empty() ? "." : field);
  return marks;
}

}  // namespace

TypedCells marks_in_row(std::string_view row) {
  constexpr std::ptrdiff_t most_groups = 8;
  const std::vector<std::string_view> barred = words_of(trimmed(row), "|");
  const auto is_one_cell = [](std::string_view field) { return trimmed(field).size() <= 2; };
  if (std::ssize(barred) > most_groups && std::ranges::all_of(barred, is_one_cell)) return marks_in_fields(barred);
  const std::size_t separator = row.find_first_of(",;\t");
  if (separator != std::string_view::npos && row.find_first_of("|[") == std::string_view::npos &&
      std::ranges::count(row, row[separator]) >= most_groups) {
    return marks_in_fields(split(row, row[separator]));
  }
  const std::vector<std::string_view> words = words_of(row, between_cells);
  TypedCells marks(words.begin(), words.end());
  return std::ssize(marks) > most_groups ? marks : single_marks(joined(marks, ""));
}

TypedCells single_marks(std::string_view cells) {
  TypedCells marks;
  marks.reserve(cells.size());
  for (const char c : cells) marks.emplace_back(1, c);
  return marks;
}

bool is_past_nine(std::string_view mark) { return face_value(mark) > 9 && face_value(mark) != no_value; }

Alphabet alphabet_of(const TypedCells& marks, int side) {
  const auto count = [&](auto test) { return std::ranges::count_if(marks, test); };
  const auto noughts = count([](std::string_view mark) { return face_value(mark) == 0; });
  const auto numbers = count([](std::string_view mark) { return has_digit(mark) && face_value(mark) != 0; });
  const auto letters = count(is_letter_mark);
  const auto beyond = count([&](std::string_view mark) { return is_letter_mark(mark) && face_value(mark) > side; });
  const auto doubt = [&](const std::string& question) { return Refusal(question, numbers_hint(side)); };
  // The greater number decides, so that a slip of the keyboard takes the blame.
  if (beyond > numbers) return Alphabet::letters;
  if (letters > 0 && numbers == 0) throw doubt("this grid does not show whether A is 1 or 10");
  if (letters > 0 && count(is_past_nine) > letters) throw doubt("this grid has both letters and two-digit numbers");

  const bool top = count([&](std::string_view mark) { return face_value(mark) == side; }) > 0;
  if (count(is_blank_mark) == 0) return noughts == side && !top ? Alphabet::from_zero : Alphabet::from_one;
  if (noughts == 0) return Alphabet::from_one;
  if (top || noughts > side) throw doubt("this grid does not show whether 0 is a digit or an empty cell");
  return Alphabet::from_zero;
}

Grid digits_in(const TypedCells& marks, int side, Alphabet alphabet) {
  const int shift = alphabet == Alphabet::letters ? -9 : alphabet == Alphabet::from_zero ? 1 : 0;
  const int top = side == samurai_side ? largest_side : side;
  Grid digits;
  for (const std::string& mark : marks) {
    const bool empty = is_blank_mark(mark) || (face_value(mark) == 0 && alphabet != Alphabet::from_zero);
    const int digit = face_value(mark) + shift;
    if (!empty && (digit < 1 || digit > top || (alphabet == Alphabet::letters && !is_letter_mark(mark)))) {
      throw Refusal(fmt::format("r{}c{} holds {}, but this grid's digits are {}", digits.size() / side + 1,
                                digits.size() % side + 1, excerpt(mark), alphabet_text(alphabet, top)),
                    "write . for an empty cell");
    }
    digits.push_back(static_cast<std::uint8_t>(empty ? 0 : digit));
  }
  return digits;
}

}  // namespace cagepress::notation
