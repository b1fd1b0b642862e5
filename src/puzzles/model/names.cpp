#include "puzzles/model/names.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "base/text.hpp"

namespace cagepress {
namespace {

std::string_view usual_id(Level level) {
  return std::array{"easy", "medium", "hard", "expert", "master", "fiendish", "beyond"}[static_cast<int>(level)];
}

}  // namespace

std::span<const Level> levels_of(Kind kind) {
  static constexpr auto lists = [] {
    std::array<FixedList<Level, static_cast<int>(Level::beyond)>, all_kinds.size()> levels{};
    for (std::size_t index = 0; index < levels.size(); ++index) {
      for (const Traits::KindLevel& row : kind_traits[index].levels) levels[index].push_back(row.level);
    }
    return levels;
  }();
  return lists[static_cast<int>(kind)];
}

std::string_view id_of(Kind kind) { return traits_of(kind).id; }

std::string_view id_of(Kind kind, Level level) {
  for (const Traits::KindLevel& row : traits_of(kind).levels) {
    if (row.level == level && !row.own_id.empty()) return row.own_id;
  }
  return usual_id(level);
}

std::string_view id_of(Verdict verdict) {
  return std::array{"none", "unique", "multiple", "unknown"}[static_cast<int>(verdict)];
}

char sign_of(Operation operation) { return "+-*/=?"[static_cast<int>(operation)]; }

std::optional<Kind> parse_kind(std::string_view text) {
  const std::string word = folded(text);
  for (const Kind kind : all_kinds) {
    if (word == id_of(kind) || std::ranges::count(traits_of(kind).other_ids, word) != 0) return kind;
  }
  return std::nullopt;
}

std::optional<Level> parse_level(Kind kind, std::string_view text) {
  const std::string word = folded(text);
  for (const Traits::KindLevel& row : traits_of(kind).levels) {
    if (!word.empty() && is_one_of(word, {usual_id(row.level), row.own_id, row.other_id})) return row.level;
  }
  return std::nullopt;
}

std::optional<Operation> parse_operation(std::string_view text) {
  const std::string word = lower_case(trimmed(text));
  if (is_one_of(word, {"+", "add", "addition", "plus"})) return Operation::add;
  if (is_one_of(word, {"-", "−", "–", "subtract", "subtraction", "minus"})) return Operation::subtract;
  if (is_one_of(word, {"*", "x", "×", "·", "multiply", "multiplication", "times"})) return Operation::multiply;
  if (is_one_of(word, {"/", ":", "÷", "divide", "division"})) return Operation::divide;
  if (word == "=") return Operation::equal;
  if (word == "?") return Operation::hidden;
  return std::nullopt;
}

}  // namespace cagepress
