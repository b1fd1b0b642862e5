#include "words/explain/rules.hpp"

#include <algorithm>
#include <array>

#include "puzzles/model/rules.hpp"
#include "words/explain/names.hpp"

namespace cagepress::words {
namespace {

struct NamedOperation {
  Operation operation;
  const char* key;
};

constexpr std::array<NamedOperation, 4> named_operations{{{Operation::add, "add"},
                                                          {Operation::subtract, "subtract"},
                                                          {Operation::multiply, "multiply"},
                                                          {Operation::divide, "divide"}}};

// "1 to 6", or words that cover several sizes.
std::string digit_range(const Language& language, const Rules& rules) {
  if (rules.tops.size() == 1) return language.say("steps.rules.digits", {{"top", *rules.tops.begin()}});
  return language.say("steps.rules.digits-by-size");
}

bool uses(const Rules& rules, Operation operation) { return rules.operations.contains(operation); }

}  // namespace

void Rules::add(const Puzzle& puzzle) {
  kind = puzzle.kind;
  tops.insert(top_digit(puzzle));
  givens = givens || std::ranges::any_of(puzzle.givens, [](int digit) { return digit != 0; });
  if (kind != Kind::calcudoku) return;
  for (const Cage& cage : puzzle.cages) operations.insert(cage.cells.size() == 1 ? Operation::equal : cage.operation);
}

Rules rules_of(const Puzzle& puzzle) {
  Rules rules;
  rules.add(puzzle);
  return rules;
}

std::vector<std::string> rules_in_full(const Language& language, const Rules& rules) {
  std::vector<std::string> items;
  const std::string digits = digit_range(language, rules);
  const auto add = [&](const std::string& key, const std::string& sign = "") {
    items.push_back(language.say("steps.rules." + key, {{"digits", digits}, {"sign", sign}}));
  };
  switch (rules.kind) {
    case Kind::calcudoku:
      add("lines");
      add("cages");
      for (const NamedOperation named : named_operations) {
        if (uses(rules, named.operation)) add(named.key, language.sign(named.operation));
      }
      if (uses(rules, Operation::hidden)) add("hidden");
      if (uses(rules, Operation::equal)) add("lone");
      add("repeats");
      break;
    case Kind::kakuro:
      for (const char* key : {"white-cells", "runs", "run-clues", "run-repeats"}) add(key);
      break;
    case Kind::killer:
      for (const char* key : {"houses", "sums", "no-repeats"}) add(key);
      break;
    case Kind::sudoku: add("houses"); break;
  }
  if (rules.givens) add("givens");
  add("one-answer");
  return items;
}

std::string rules_in_brief(const Language& language, const Rules& rules) {
  const std::string digits = digit_range(language, rules);
  if (rules.kind != Kind::calcudoku) {
    return language.say(std::string("steps.brief.").append(id_of(rules.kind)), {{"digits", digits}});
  }
  std::vector<std::string> ways;
  for (const NamedOperation named : named_operations) {
    if (!uses(rules, named.operation)) continue;
    ways.push_back(language.say(std::string("steps.brief.") + named.key, {{"sign", language.sign(named.operation)}}));
  }
  std::string text = language.say("steps.brief.calcudoku", {{"digits", digits}});
  if (!ways.empty()) add_sentence(text, language.say("steps.brief.cages", {{"ways", language.one_of(ways)}}));
  if (uses(rules, Operation::hidden)) add_sentence(text, language.say("steps.brief.hidden"));
  add_sentence(text, language.say("steps.brief.repeats"));
  return text;
}

}  // namespace cagepress::words
