#include <fmt/format.h>

#include <array>
#include <charconv>

#include "base/files/decode.hpp"
#include "puzzles/model/names.hpp"
#include "puzzles/model/rules.hpp"
#include "puzzles/notation/json.hpp"

namespace cagepress::notation {
namespace {

void append_number(std::string& out, std::int64_t value) {
  if (value >= 0 && value <= 9) {
    out += static_cast<char>('0' + value);
    return;
  }
  std::array<char, 24> digits{};
  out.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
}

void append_string(std::string& out, std::string_view text) {
  // A file's name, quoted in a message, need not be UTF-8; JSON must be.
  const bool valid = files::is_utf8(text) || text.find('\0') != std::string_view::npos;
  out += '"';
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    if (c == '"' || c == '\\') out += '\\';
    if (c == '\n') {
      out += "\\n";
    } else if (byte < ' ') {
      out += fmt::format("\\u{:04x}", byte);
    } else {
      out += valid || byte < 0x80 ? c : '?';
    }
  }
  out += '"';
}

template <class Items, class Append>
void append_list(std::string& out, const Items& items, Append append) {
  out += '[';
  for (const auto& item : items) {
    append(item);
    out += ',';
  }
  if (out.back() == ',') out.pop_back();
  out += ']';
}

void append_cell(std::string& out, Cell cell, int cols) {
  out += '[';
  append_number(out, cell / cols);
  out += ',';
  append_number(out, cell % cols);
  out += ']';
}

void append_grid(std::string& out, const Grid& digits, int cols) {
  out += '[';
  for (std::size_t start = 0; start + cols <= digits.size(); start += cols) {
    if (start > 0) out += ',';
    append_list(out, std::span(digits).subspan(start, cols), [&](int digit) { append_number(out, digit); });
  }
  out += ']';
}

void append_cage(std::string& out, const Cage& cage, const Puzzle& puzzle) {
  out += "{\"target\":";
  if (cage.target == 0) {
    out += "null";
  } else {
    append_number(out, cage.target);
  }
  if (puzzle.kind == Kind::calcudoku) out.append(",\"op\":\"").append(1, sign_of(cage.operation)).append(1, '"');
  out += ",\"cells\":";
  append_list(out, cage.cells, [&](Cell cell) { append_cell(out, cell, puzzle.cols); });
  out += '}';
}

}  // namespace

JsonLine::JsonLine(const Puzzle& puzzle) : cols_(puzzle.cols) {
  fields_.reserve(256 + 20 * cell_count(puzzle));
  text("kind", id_of(puzzle.kind)).number("rows", puzzle.rows).number("cols", puzzle.cols);
  if (!puzzle.name.empty()) text("name", puzzle.name);
  if (has_boxes(puzzle.kind)) {
    open("box");
    append_list(fields_, std::array{puzzle.box_rows, puzzle.box_cols}, [&](int side) { append_number(fields_, side); });
  }
  if (puzzle.kind != Kind::sudoku) {
    open(puzzle.kind == Kind::kakuro ? "runs" : "cages");
    append_list(fields_, puzzle.cages, [&](const Cage& cage) { append_cage(fields_, cage, puzzle); });
  }
  if (!puzzle.givens.empty()) {
    grid("givens", puzzle.givens);
  } else if (puzzle.kind == Kind::sudoku) {
    grid("givens", Grid(cell_count(puzzle)));
  }
}

void JsonLine::open(std::string_view key) { fields_.append(fields_.empty() ? "\"" : ",\"").append(key).append("\":"); }

JsonLine& JsonLine::text(std::string_view key, std::string_view value) {
  open(key);
  append_string(fields_, value);
  return *this;
}

JsonLine& JsonLine::texts(std::string_view key, std::span<const std::string> values) {
  open(key);
  append_list(fields_, values, [&](std::string_view value) { append_string(fields_, value); });
  return *this;
}

JsonLine& JsonLine::texts(std::string_view key, std::span<const std::string_view> values) {
  open(key);
  append_list(fields_, values, [&](std::string_view value) { append_string(fields_, value); });
  return *this;
}

JsonLine& JsonLine::number(std::string_view key, std::int64_t value) {
  open(key);
  append_number(fields_, value);
  return *this;
}

JsonLine& JsonLine::grid(std::string_view key, const Grid& digits) {
  open(key);
  append_grid(fields_, digits, cols_);
  return *this;
}

JsonLine& JsonLine::grids(std::string_view key, std::span<const Grid> list) {
  open(key);
  append_list(fields_, list, [&](const Grid& digits) { append_grid(fields_, digits, cols_); });
  return *this;
}

JsonLine& JsonLine::cell(std::string_view key, Cell value) {
  open(key);
  append_cell(fields_, value, cols_);
  return *this;
}

JsonLine& JsonLine::cells(std::string_view key, std::span<const Cell> values) {
  open(key);
  append_list(fields_, values, [&](Cell value) { append_cell(fields_, value, cols_); });
  return *this;
}

JsonLine& JsonLine::raw(std::string_view key, std::string_view value) {
  open(key);
  fields_ += value;
  return *this;
}

std::string JsonLine::str() const {
  std::string line;
  line.reserve(fields_.size() + 3);  // With room for the caller's line break.
  line.append(1, '{').append(fields_).append(1, '}');
  return line;
}

std::string json_string(std::string_view text) {
  std::string out;
  append_string(out, text);
  return out;
}

}  // namespace cagepress::notation
