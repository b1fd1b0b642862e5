#include "puzzles/model/names.hpp"

#include <algorithm>
#include <initializer_list>
#include <string>

#include "base/text.hpp"

namespace cagepress {
namespace {

bool among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

}  // namespace

std::span<const Level> levels_of(Kind kind) {
  using enum Level;
  static constexpr std::array calcudoku{easy, medium, hard, expert, master, fiendish};
  static constexpr std::array kakuro{easy, medium, hard, fiendish};
  static constexpr std::array boxed{easy, medium, hard, expert, fiendish};
  if (kind == Kind::calcudoku) return calcudoku;
  if (kind == Kind::kakuro) return kakuro;
  return boxed;
}

std::string_view id_of(Kind kind) {
  return std::array{"calcudoku", "kakuro", "killer", "sudoku"}[static_cast<int>(kind)];
}

std::string_view id_of(Kind kind, Level level) {
  const int rank = static_cast<int>(level);
  if (kind == Kind::kakuro && level <= Level::hard) return std::array{"gentle", "steady", "tricky"}[rank];
  return std::array{"easy", "medium", "hard", "expert", "master", "fiendish", "beyond"}[rank];
}

std::string_view id_of(Verdict verdict) {
  return std::array{"none", "unique", "multiple", "unknown"}[static_cast<int>(verdict)];
}

char sign_of(Operation operation) { return "+-*/=?"[static_cast<int>(operation)]; }

std::optional<Kind> parse_kind(std::string_view text) {
  const std::string word = folded(text);
  if (among(word, {"calcudoku", "mathdoku", "kenken"})) return Kind::calcudoku;
  if (word == "kakuro") return Kind::kakuro;
  if (among(word, {"killer", "killer-sudoku"})) return Kind::killer;
  if (word == "sudoku") return Kind::sudoku;
  return std::nullopt;
}

std::optional<Level> parse_level(Kind kind, std::string_view text) {
  const std::string word = folded(text);
  if (kind == Kind::kakuro && word == "expert") return Level::fiendish;
  for (const Level level : levels_of(kind)) {
    if (word == id_of(kind, level) || word == id_of(Kind::calcudoku, level)) return level;
  }
  return std::nullopt;
}

std::optional<Operation> parse_operation(std::string_view text) {
  const std::string word = lower_case(trimmed(text));
  if (among(word, {"+", "add", "addition", "plus"})) return Operation::add;
  if (among(word, {"-", "−", "–", "subtract", "subtraction", "minus"})) return Operation::subtract;
  if (among(word, {"*", "x", "×", "·", "multiply", "multiplication", "times"})) return Operation::multiply;
  if (among(word, {"/", ":", "÷", "divide", "division"})) return Operation::divide;
  if (word == "=") return Operation::equal;
  if (word == "?") return Operation::hidden;
  return std::nullopt;
}

}  // namespace cagepress
