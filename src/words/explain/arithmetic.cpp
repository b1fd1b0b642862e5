#include "words/explain/arithmetic.hpp"

#include <algorithm>
#include <set>

namespace cagepress::words {
namespace {

constexpr std::size_t most_cells_added = 4;
constexpr std::size_t most_reasons_given = 2;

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

// Why some cells lose their digits: a key of steps.yaml, and the totals of the other cells that it speaks of.
struct LossReason {
  std::string_view key{};
  std::string totals{};
  std::vector<Marks> lost{};
};

LossReason reason_for_loss(const Names& names, const Target& target, const Marks& lost) {
  std::vector<Marks> others = target.cells;
  std::erase_if(others, [&](const Marks& marks) { return marks.cell == lost.cell; });
  const bool adds = target.operation == Operation::add;
  if (const std::vector<std::int64_t> totals = reachable_totals(names.puzzle(), others); adds && !totals.empty()) {
    if (lost.digits.lowest() + totals.front() > target.number) return {"why.over", std::to_string(totals.front())};
    if (lost.digits.highest() + totals.back() < target.number) return {"why.under", std::to_string(totals.back())};
  }
  std::vector<std::int64_t> rests;
  for (const Digit digit : lost.digits) {
    const bool divides = target.operation == Operation::multiply && target.number % digit == 0;
    if (!divides && !(adds && digit < target.number)) return {"why.stuck"};
    rests.insert(rests.begin(), adds ? target.number - digit : target.number / digit);
  }
  return {"why.unmade", names.language().one_of(numerals(rests))};
}

}  // namespace

std::vector<Marks> known_limits(const Puzzle& puzzle, const Step& step, const std::vector<Cell>& cells) {
  std::vector<Marks> limits;
  limits.reserve(cells.size());
  for (const Cell cell : cells) {
    limits.push_back({cell, Digits::up_to(top_digit(puzzle)) - marks_in(step.because, cell)});
  }
  return limits;
}

std::vector<std::int64_t> reachable_totals(const Puzzle& puzzle, const std::vector<Marks>& cells) {
  std::set<std::int64_t> totals;
  if (!cells.empty() && cells.size() <= most_cells_added) add_up(puzzle, cells, 0, totals);
  return {totals.begin(), totals.end()};
}

std::vector<Marks> partner_limits(const Puzzle& puzzle, const Target& target, const std::vector<Marks>& removed) {
  if (target.cells.size() != 2 || target.number == 0) return {};
  const Cage pair{target.operation, target.number, {target.cells.front().cell, target.cells.back().cell}};
  const bool differ = are_peers(puzzle, pair.cells.front(), pair.cells.back());
  const Digits every = Digits::up_to(top_digit(puzzle));
  std::vector<Marks> limits;
  for (const Marks& lost : removed) {
    Marks other{lost.cell == pair.cells.front() ? pair.cells.back() : pair.cells.front(), every};
    for (const Digit digit : lost.digits) {
      Digits partners;
      for (const Digit partner : differ ? every.without(digit) : every) {
        if (makes_target(pair, std::vector{digit, partner})) partners.add(partner);
      }
      if (partners.empty()) return {};
      other.digits -= partners;
    }
    limits.push_back(other);
  }
  return limits;
}

std::string why_removed(const Names& names, const Target& target, const std::vector<Marks>& removed) {
  if (target.number == 0) return "";
  std::vector<LossReason> reasons;
  for (const Marks& lost : removed) {
    const LossReason own = reason_for_loss(names, target, lost);
    auto same = std::ranges::find_if(
        reasons, [&](const LossReason& other) { return other.key == own.key && other.totals == own.totals; });
    if (same == reasons.end()) same = reasons.insert(same, own);
    same->lost.push_back(lost);
  }
  if (reasons.size() > most_reasons_given) return "";
  const auto sentence = [&](const LossReason& one) {
    return names.say(one.key, {{"removals", names.removals(one.lost)}, {"total", one.totals}});
  };
  return joined(words_for(reasons, sentence), " ");
}

}  // namespace cagepress::words
