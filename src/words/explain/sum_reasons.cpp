#include <algorithm>
#include <cstdlib>

#include "words/explain/reasons.hpp"
#include "words/explain/scene.hpp"

namespace cagepress::words {
namespace {

std::vector<std::int64_t> placed_digits(const std::vector<Placement>& placements) {
  std::vector<std::int64_t> digits(placements.size());
  std::ranges::transform(placements, digits.begin(), &Placement::digit);
  return digits;
}

std::string houses_sentence(const Names& names, const Sum& sum) {
  const auto count = static_cast<std::int64_t>(sum.houses.size());
  const std::string working = count == 1
                                  ? std::to_string(sum.houses_total)
                                  : names.working(std::vector{count, sum.houses_total / count}, Operation::multiply);
  return names.say("add.houses", {{"count", count}, {"houses", names.houses(sum.houses)}, {"working", working}});
}

// Whether "the cages wholly inside" would be true of the sum: it may have taken a full cage as digits instead.
bool counts_all_inside(const Puzzle& puzzle, const Sum& sum) {
  const auto loose = [&](Cell cell) {
    return std::ranges::count(sum.innies, cell) + std::ranges::count(sum.placed_inside, cell, &Placement::cell) > 0;
  };
  return std::ranges::none_of(puzzle.cages, [&](const Cage& cage) { return std::ranges::all_of(cage.cells, loose); });
}

// Names the cages that stick out, since a reader cannot guess which were counted. A Calcudoku counts only some of the
// cages inside, so it names every cage.
std::string cages_sentence(const Names& names, const Sum& sum, const std::string& verb) {
  if (sum.cages.empty()) return "";
  const Puzzle& puzzle = names.puzzle();
  const auto outside = [&](Cell cell) {
    return std::ranges::count(sum.outies, cell) + std::ranges::count(sum.placed_outside, cell, &Placement::cell) > 0;
  };
  std::vector<int> cages = sum.cages;
  std::ranges::sort(cages, {}, [&](int cage) { return std::ranges::min(puzzle.cages[cage].cells); });
  std::vector<std::int64_t> targets;
  std::vector<Cell> corners;
  std::vector<std::string> sticking_out;
  for (const int cage : cages) {
    targets.push_back(puzzle.cages[cage].target);
    corners.push_back(std::ranges::min(puzzle.cages[cage].cells));
    if (std::ranges::any_of(puzzle.cages[cage].cells, outside)) sticking_out.push_back(names.cage(cage));
  }
  const std::string working = names.working(targets, sum.operation);
  if (cages.size() == 1)
    return names.say(verb + "one-cage", {{"cage", names.cage(cages.front())}, {"working", working}});
  if (sum.innies.empty() && sum.placed_inside.empty()) {
    return names.say(verb + "covering", {{"houses", names.houses(sum.houses)}, {"working", working}});
  }
  if (has_operations(puzzle.kind) || !counts_all_inside(puzzle, sum) || sticking_out.size() == cages.size()) {
    return names.say(verb + "named", {{"cells", names.all_cells(corners)}, {"working", working}});
  }
  if (sticking_out.empty()) return names.say("add.inside", {{"working", working}});
  return names.say("add.inside-and", {{"cages", names.language().all_of(sticking_out)}, {"working", working}});
}

std::string placed_sentence(const Names& names, const std::string& key, const std::vector<Placement>& placed,
                            Operation operation) {
  if (placed.empty()) return "";
  return names.say(key, {{"count", placed.size()}, {"working", names.working(placed_digits(placed), operation)}});
}

// "45 − 37 − 3 = 5", from whichever side makes the open cells come out positive.
std::string balance(const Names& names, const Sum& sum, bool from_cages) {
  const bool adds = sum.operation == Operation::add;
  const std::string more = " " + names.language().sign(sum.operation) + " ";
  const std::string less = " " + names.language().sign(adds ? Operation::subtract : Operation::divide) + " ";
  const std::string houses = std::to_string(sum.houses_total);
  const std::string cages = std::to_string(sum.cages_total);
  const auto& gained = from_cages ? sum.placed_inside : sum.placed_outside;
  const auto& spent = from_cages ? sum.placed_outside : sum.placed_inside;

  std::string text = from_cages ? cages : houses;
  if (!gained.empty()) text += more + std::to_string(result_of(placed_digits(gained), sum.operation));
  if (!sum.cages.empty()) text += less + (from_cages ? houses : cages);
  if (!spent.empty()) text += less + std::to_string(result_of(placed_digits(spent), sum.operation));
  if (sum.cages.empty() && spent.empty()) return text;
  return text + " = " + std::to_string(std::abs(sum.total));
}

std::string cells_added(const Names& names, const std::vector<Cell>& cells) {
  return joined(names.each_cell(cells), " " + names.language().sign(Operation::add) + " ");
}

std::string totals_text(const Names& names, const std::vector<int>& totals) {
  return names.totals(std::vector<std::int64_t>(totals.begin(), totals.end()));
}

// What one side of a difference can make fixes what the other must.
std::string across_difference(const Names& names, const Step& step, const std::vector<Cell>& changed,
                              const std::vector<Cell>& other, std::int64_t excess) {
  std::vector<Marks> removed = step.remove;
  std::erase_if(removed, [&](const Marks& marks) { return std::ranges::count(changed, marks.cell) == 0; });
  const std::vector<std::int64_t> totals = reachable_totals(names.puzzle(), known_limits(names.puzzle(), step, other));
  if (removed.empty() || totals.empty()) return "";
  Target target{known_limits(names.puzzle(), step, changed)};
  const std::int64_t most = std::ssize(changed) * top_digit(names.puzzle());
  for (const std::int64_t total : totals) {
    if (total + excess >= std::ssize(changed) && total + excess <= most) target.numbers.push_back(total + excess);
  }
  return paragraph_of({names.say("add.across", {{"other", cells_added(names, other)},
                                                {"totals", names.totals(totals)},
                                                {"cells", cells_added(names, changed)},
                                                {"needed", names.totals(target.numbers)}}),
                       why_removed(names, target, removed)});
}

// A line's product runs to six figures, so its placed digits are left out from the start rather than divided out.
Sum without_placed_factors(Sum sum) {
  for (const Placement placed : sum.placed_inside) sum.houses_total /= placed.digit;
  sum.placed_inside.clear();
  return sum;
}

std::string factors_sentence(const Names& names, const Sum& sum) {
  Digits placed;
  for (const Placement one : sum.placed_inside) placed.add(one.digit);
  std::vector<std::int64_t> factors;
  for (const Digit digit : Digits::up_to(top_digit(names.puzzle())) - placed) factors.push_back(digit);
  return names.say(placed.empty() ? "multiply.houses" : "multiply.rest-of-house",
                   {{"houses", names.houses(sum.houses)},
                    {"digits", names.all_digits(placed)},
                    {"working", names.working(factors, Operation::multiply)}});
}

}  // namespace

std::string sum_working(const Names& names, const Sum& whole) {
  const bool adds = whole.operation == Operation::add;
  const std::string verb = adds ? "add." : "multiply.";
  const Sum sum = adds ? whole : without_placed_factors(whole);
  std::string text = adds ? houses_sentence(names, sum) : factors_sentence(names, whole);
  add_sentence(text, cages_sentence(names, whole, verb));
  add_sentence(text, placed_sentence(names, "add.placed-inside", sum.placed_inside, sum.operation));
  add_sentence(text, placed_sentence(names, verb + "placed-outside", sum.placed_outside, sum.operation));

  if (sum.innies.empty() || sum.outies.empty()) {
    const bool out = sum.innies.empty();
    const std::vector<Cell>& open = out ? sum.outies : sum.innies;
    return paragraph_of({text, names.say(verb + (out ? "outies" : "innies"), {{"count", open.size()},
                                                                              {"cells", names.all_cells(open)},
                                                                              {"working", balance(names, sum, out)}})});
  }
  const bool out = sum.total < 0;
  return paragraph_of({text, names.say(sum.total == 0 ? "add.equal" : "add.difference",
                                       {{"larger", cells_added(names, out ? sum.outies : sum.innies)},
                                        {"smaller", cells_added(names, out ? sum.innies : sum.outies)},
                                        {"working", balance(names, sum, out)}})});
}

std::string reason_for(const Names& names, const Step& step, const Sum& facts) {
  std::string text = sum_working(names, facts);
  if (facts.innies.size() + facts.outies.size() == 1) return text;
  const std::vector<Marks> limits = known_limits(names.puzzle(), step, open_cells(facts));
  if (const std::string known = names.limits(limits); !known.empty()) {
    add_sentence(text, names.say("sharing.known", {{"limits", known}}));
  }
  if (facts.innies.empty() || facts.outies.empty()) {
    add_sentence(text, reasons_to_remove(names, step, {limits, facts.operation, {std::abs(facts.total)}}, facts.fits));
  } else {
    add_sentence(text, across_difference(names, step, facts.innies, facts.outies, facts.total));
    add_sentence(text, across_difference(names, step, facts.outies, facts.innies, -facts.total));
  }
  return paragraph_of({text, conclusion_from(names, step, facts.fits)});
}

std::string reason_for(const Names& names, const Step& step, const PossibleTotals& facts) {
  const PossibleTotals::Part& subject = facts.parts[facts.subject];
  std::vector<std::string> others;
  if (facts.placed > 0) others.push_back(names.say("totals.placed", {{"total", facts.placed}}));
  for (const PossibleTotals::Part& part : facts.parts) {
    if (&part == &subject) continue;
    others.push_back(names.say(
        "totals.part", {{"cells", cells_added(names, part.cells)}, {"totals", totals_text(names, part.totals)}}));
  }
  return paragraph_of({names.say("totals.reason", {{"house", names.house(facts.house)},
                                                   {"total", facts.total},
                                                   {"parts", joined(others, names.say("clause-joint"))},
                                                   {"cells", cells_added(names, subject.cells)},
                                                   {"totals", totals_text(names, facts.allowed)}}),
                       names.conclusion(step)});
}

}  // namespace cagepress::words
