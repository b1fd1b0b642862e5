#include "words/explain/arithmetic.hpp"

#include <algorithm>
#include <set>

namespace cagepress::words {
namespace {

constexpr std::size_t most_cells_added = 4;
constexpr std::size_t most_reasons_given = 4;

void add_up(const Puzzle& puzzle, std::vector<Marks> cells, std::int64_t so_far, std::set<std::int64_t>& totals) {
  const Marks last = cells.back();
  cells.pop_back();
  std::vector<bool> differs;
  differs.reserve(cells.size());
  for (const Marks& marks : cells) differs.push_back(are_peers(puzzle, marks.cell, last.cell));
  for (const Digit digit : last.digits) {
    if (cells.empty()) {
      totals.insert(so_far + digit);
      continue;
    }
    std::vector<Marks> rest = cells;
    for (std::size_t i = 0; i < rest.size(); ++i) {
      if (differs[i]) rest[i].digits.remove(digit);
    }
    add_up(puzzle, std::move(rest), so_far + digit, totals);
  }
}

std::string others_named(const Names& names, const std::vector<Marks>& others) {
  if (others.size() > 3) return names.say("why.others");
  return names.language().all_of(words_for(others, [&](const Marks& marks) { return names.cell(marks.cell); }));
}

// Takes from `lost` the digits that are simply too high or too low.
void give_bounds(const Names& names, const Target& target, const std::vector<Marks>& others, Marks& lost,
                 std::vector<std::string>& reasons) {
  const std::vector<std::int64_t> totals = reachable_totals(names.puzzle(), others);
  if (totals.empty()) return;
  const auto give = [&](const char* key, std::int64_t total, std::int64_t bound, bool upper) {
    const Digits before = lost.digits;
    for (const Digit digit : before) {
      if (upper ? digit > bound : digit < bound) lost.digits.remove(digit);
    }
    if (lost.digits == before) return;
    reasons.push_back(names.say(key, {{"count", others.size()},
                                      {"others", others_named(names, others)},
                                      {"total", total},
                                      {"cell", names.cell(lost.cell)},
                                      {"digit", bound}}));
  };
  give("why.too-high", totals.front(), target.numbers.back() - totals.front(), true);
  give("why.too-low", totals.back(), target.numbers.front() - totals.back(), false);
}

// The digits that would make the target with `digit`.
Digits partners_of(const Puzzle& puzzle, const Target& target, Digit digit) {
  Digits partners;
  for (const Digit other : Digits::up_to(top_digit(puzzle))) {
    for (const std::int64_t number : target.numbers) {
      if (makes_target({target.operation, number, {0, 1}}, std::vector{digit, other})) partners.add(other);
    }
  }
  return partners;
}

void give_partners(const Names& names, const Target& target, const Marks& other, const Marks& lost,
                   std::vector<std::string>& reasons) {
  Digits lonely;
  Digits partners;
  for (const Digit digit : lost.digits) {
    const Digits own = partners_of(names.puzzle(), target, digit);
    partners |= own;
    if (own.empty()) lonely.add(digit);
  }
  const auto give = [&](const char* key, Digits digits) {
    if (digits.empty()) return;
    reasons.push_back(names.say(key, {{"digits", names.any_digit(digits)},
                                      {"cell", names.cell(lost.cell)},
                                      {"partners", names.any_digit(partners)},
                                      {"other", names.cell(other.cell)}}));
  };
  const Digits paired = lost.digits - lonely;
  give(paired.single() && partners == paired ? "why.repeat" : "why.partner", paired);
  give("why.no-partner", lonely);
}

void give_rests(const Names& names, const Target& target, const std::vector<Marks>& others, const Marks& lost,
                std::vector<std::string>& reasons) {
  const std::int64_t number = target.numbers.front();
  const bool adds = target.operation == Operation::add;
  bool exact = target.numbers.size() == 1 && (adds || target.operation == Operation::multiply);
  std::vector<std::string> rests;
  for (const Digit digit : lost.digits) {
    exact = exact && (adds ? digit < number : number % digit == 0);
    rests.push_back(std::to_string(adds ? number - digit : number / digit));
  }
  reasons.push_back(names.say(exact ? "why.rest" : "why.no-way", {{"digits", names.any_digit(lost.digits)},
                                                                  {"cell", names.cell(lost.cell)},
                                                                  {"rests", names.language().one_of(rests)},
                                                                  {"others", others_named(names, others)}}));
}

}  // namespace

std::vector<Marks> known_limits(const Puzzle& puzzle, const Step& step, const std::vector<Cell>& cells) {
  std::vector<Marks> limits;
  for (const Cell cell : cells) {
    const auto gone = std::ranges::find(step.because, cell, &Marks::cell);
    limits.push_back({cell, Digits::up_to(top_digit(puzzle)) - (gone == step.because.end() ? Digits{} : gone->digits)});
  }
  return limits;
}

std::vector<std::int64_t> reachable_totals(const Puzzle& puzzle, const std::vector<Marks>& cells) {
  std::set<std::int64_t> totals;
  if (!cells.empty() && cells.size() <= most_cells_added) add_up(puzzle, cells, 0, totals);
  return {totals.begin(), totals.end()};
}

std::string why_removed(const Names& names, const Target& target, const std::vector<Marks>& removed) {
  if (target.numbers.empty() || removed.size() > most_reasons_given) return "";
  std::vector<std::string> reasons;
  for (Marks lost : removed) {
    std::vector<Marks> others = target.cells;
    if (std::erase_if(others, [&](const Marks& marks) { return marks.cell == lost.cell; }) == 0 || others.empty())
      continue;
    const bool plain_partner = others.size() == 1 && lost.digits.single();
    if (target.operation == Operation::add && !plain_partner) give_bounds(names, target, others, lost, reasons);
    if (lost.digits.empty()) continue;
    if (others.size() == 1) {
      give_partners(names, target, others.front(), lost, reasons);
    } else {
      give_rests(names, target, others, lost, reasons);
    }
  }
  return reasons.size() > most_reasons_given ? "" : joined(reasons, " ");
}

}  // namespace cagepress::words
