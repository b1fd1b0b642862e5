#include "words/explain/rules.hpp"

#include <algorithm>

#include "puzzles/model/rules.hpp"
#include "words/explain/names.hpp"

namespace cagepress::words {
namespace {

constexpr Digit highest_figure = 9;

std::vector<std::string> further_rules(const Language& language, const Rules& rules) {
  std::vector<std::string> items;
  const auto add = [&](const char* key, const std::set<bool>& had) {
    if (!had.contains(true)) return;
    const std::string rule = language.say(key);
    items.push_back(had.contains(false) ? language.say("steps.rules.in-some", {{"rule", rule}}) : rule);
  };
  add("steps.rules.diagonals", rules.diagonals);
  add("steps.rules.windows", rules.windows);
  if (language.symbols() && !language.symbols()->word.empty()) items.push_back(language.say("symbols.word"));
  return items;
}

// "1 to 6", or words that cover several sizes.
std::string digit_range(const Language& language, const Rules& rules) {
  if (rules.tops.size() != 1 || language.symbols()) return language.say("steps.rules.digits-by-size");
  const Digit top = *rules.tops.begin();
  return language.say(top > highest_figure ? "steps.rules.numbers" : "steps.rules.digits", {{"top", top}});
}

}  // namespace

void Rules::add(const Puzzle& puzzle) {
  kind = puzzle.kind;
  variant = family_of(puzzle).variant;
  diagonals.insert(puzzle.diagonals);
  windows.insert(puzzle.windows);
  tops.insert(top_digit(puzzle));
  givens = givens || std::ranges::any_of(puzzle.givens, [](int digit) { return digit != 0; });
  if (!has_operations(kind)) return;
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
    items.push_back(language.say(rules.family(), "steps.rules." + key, {{"digits", digits}, {"sign", sign}}));
  };
  if (has_lines(rules.kind)) add(has_boxes(rules.kind) ? "houses" : "lines");
  if (!language.symbols() && !rules.tops.empty() && *rules.tops.rbegin() > highest_figure) add("two-figures");
  for (std::string& rule : further_rules(language, rules)) items.push_back(std::move(rule));
  if (rules.variant == Variant::samurai) add("shared-boxes");
  if (has_signs(rules.kind)) {
    for (const char* key : {"signs", "no-sign"}) add(key);
  }
  switch (traits_of(rules.kind).cages) {
    case Cages::arithmetic:
      add("cages");
      for (const auto& [operation, key] : signed_operations) {
        if (rules.operations.contains(operation)) add(key, language.sign(operation));
      }
      if (rules.operations.contains(Operation::hidden)) add("hidden");
      if (rules.operations.contains(Operation::equal)) add("lone");
      add("repeats");
      break;
    case Cages::runs:
      for (const char* key : {"white-cells", "runs", "run-clues", "run-repeats"}) add(key);
      break;
    case Cages::sums:
      for (const char* key : {"sums", "no-repeats"}) add(key);
      break;
    case Cages::none: break;
  }
  if (rules.givens) add("givens");
  add("one-answer");
  return items;
}

std::string rules_in_brief(const Language& language, const Rules& rules) {
  const std::string digits = digit_range(language, rules);
  if (!has_operations(rules.kind)) {
    // Nobody needs telling that a Sudoku has some.
    const bool givens = rules.givens && has_cages(rules.kind);
    const std::string key = std::string("steps.brief.").append(id_of(rules.kind));
    return paragraph_of({language.say(rules.family(), key, {{"digits", digits}}),
                         joined(further_rules(language, rules), " "),
                         givens ? language.say("steps.rules.givens") : ""});
  }
  std::vector<std::string> ways;
  for (const auto& [operation, key] : signed_operations) {
    if (!rules.operations.contains(operation)) continue;
    ways.push_back(language.say(std::string("steps.brief.") + key, {{"sign", language.sign(operation)}}));
  }
  std::string text = language.say("steps.brief.calcudoku", {{"digits", digits}});
  if (!ways.empty()) add_sentence(text, language.say("steps.brief.cages", {{"ways", language.one_of(ways)}}));
  if (rules.operations.contains(Operation::hidden)) add_sentence(text, language.say("steps.brief.hidden"));
  return paragraph_of({text, language.say("steps.brief.repeats")});
}

std::string rules_for_pupil(const Language& language, Rules rules, const Request& request) {
  if (!has_operations(rules.kind)) return rules_in_brief(language, rules);
  rules.operations = {request.operations.begin(), request.operations.end()};
  if (request.hide_operations) rules.operations = {Operation::hidden};
  if (!rules.operations.empty() && (!request.hide_operations || request.operations.empty())) {
    return rules_in_brief(language, rules);
  }
  const auto signs = words_for(request.operations, [&](Operation operation) { return language.sign(operation); });
  const std::string cages = signs.empty()
                                ? language.say("sheets.worksheet.cages")
                                : language.say("sheets.worksheet.hidden-signs", {{"signs", language.one_of(signs)}});
  return paragraph_of({language.say("steps.brief.calcudoku", {{"digits", digit_range(language, rules)}}), cages,
                       language.say("steps.brief.repeats")});
}

}  // namespace cagepress::words
