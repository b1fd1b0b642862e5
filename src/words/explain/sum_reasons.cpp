#include <algorithm>
#include <cstdlib>

#include "words/explain/reasons.hpp"
#include "words/explain/scene.hpp"
#include "words/explain/sources.hpp"

namespace cagepress::words {
namespace {

std::vector<std::int64_t> placed_digits(const std::vector<Placement>& placements) {
  std::vector<std::int64_t> digits(placements.size());
  std::ranges::transform(placements, digits.begin(), &Placement::digit);
  return digits;
}

std::string houses_sentence(const Names& names, const Sum& sum) {
  const auto count = static_cast<std::int64_t>(sum.houses.size());
  const std::string working = count == 1 || names.brief()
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

// Up to this many terms are taken from a total in one line, and added up in a brief telling.
constexpr std::size_t few_terms = 4;

std::string added_up(const Names& names, const std::vector<std::int64_t>& terms, Operation operation) {
  if (names.brief() && terms.size() > few_terms) return std::to_string(result_of(terms, operation));
  return names.working(terms, operation);
}

// The cages of a sum, in reading order.
struct Counted {
  std::vector<int> cages{};
  std::vector<std::int64_t> targets{};
  std::vector<int> sticking_out{};
  // A Calcudoku counts only some of the cages inside, so a reader cannot guess which.
  bool needs_naming = false;
};

Counted counted_in(const Puzzle& puzzle, const Sum& sum) {
  const auto outside = [&](Cell cell) {
    return std::ranges::count(sum.outies, cell) + std::ranges::count(sum.placed_outside, cell, &Placement::cell) > 0;
  };
  Counted counted{.cages = sum.cages};
  std::ranges::sort(counted.cages, {}, [&](int cage) { return std::ranges::min(puzzle.cages[cage].cells); });
  for (const int cage : counted.cages) {
    counted.targets.push_back(puzzle.cages[cage].target);
    if (std::ranges::any_of(puzzle.cages[cage].cells, outside)) counted.sticking_out.push_back(cage);
  }
  counted.needs_naming = has_operations(puzzle.kind) || !counts_all_inside(puzzle, sum) ||
                         counted.sticking_out.size() == counted.cages.size() || counted.cages.size() == 1;
  return counted;
}

std::string cages_sentence(const Names& names, const Sum& sum, const std::string& verb) {
  if (sum.cages.empty()) return "";
  const Counted counted = counted_in(names.puzzle(), sum);
  const std::string working = added_up(names, counted.targets, sum.operation);
  if (sum.cages.size() == 1)
    return names.say(verb + "one-cage", {{"cage", names.cage(sum.cages.front())}, {"working", working}});
  if (sum.innies.empty() && sum.placed_inside.empty()) {
    return names.say(verb + "covering",
                     {{"count", sum.houses.size()}, {"houses", names.houses(sum.houses)}, {"working", working}});
  }
  if (!counted.needs_naming && counted.sticking_out.empty()) return names.say("add.inside", {{"working", working}});
  if (!counted.needs_naming) {
    return names.say("add.inside-and", {{"cages", names.cages(counted.sticking_out)}, {"working", working}});
  }
  std::vector<Cell> corners;
  for (const int cage : counted.cages) corners.push_back(std::ranges::min(names.puzzle().cages[cage].cells));
  return names.say(verb + "named", {{"cells", names.all_cells(corners)}, {"working", working}});
}

std::string placed_sentence(const Names& names, const std::string& key, const std::vector<Placement>& placed,
                            Operation operation) {
  if (placed.empty()) return "";
  return names.say(key, {{"count", placed.size()},
                         {"cell", names.cell(placed.front().cell)},
                         {"working", added_up(names, placed_digits(placed), operation)}});
}

// "Taking away the cages inside leaves 45 − 20 − 17 = 8 for r1c9." Empty unless the sum is as simple as that.
std::string taken_away(const Names& names, const Sum& sum) {
  const Counted counted = counted_in(names.puzzle(), sum);
  std::vector<std::int64_t> terms{sum.houses_total};
  terms.insert(terms.end(), counted.targets.begin(), counted.targets.end());
  for (const Placement placed : sum.placed_inside) terms.push_back(placed.digit);
  if (!counted.sticking_out.empty() || terms.size() == 1 || terms.size() > few_terms + 1) return "";
  std::vector<std::string> parts;
  if (!sum.cages.empty())
    parts.push_back(counted.needs_naming ? names.cages(counted.cages) : names.say("add.whole-cages"));
  if (!sum.placed_inside.empty()) parts.push_back(names.say("add.loose-digits", {{"count", sum.placed_inside.size()}}));
  const std::string less = names.spaced_sign(Operation::subtract);
  return names.say("add.taken", {{"parts", names.language().all_of(parts)},
                                 {"working", joined(numerals(terms), less) + " = " + std::to_string(sum.total)},
                                 {"cells", names.all_cells(sum.innies)}});
}

// "45 − 37 − 3 = 5", from whichever side makes the open cells come out positive.
std::string balance(const Names& names, const Sum& sum, bool from_cages) {
  const bool adds = sum.operation == Operation::add;
  const std::string more = names.spaced_sign(sum.operation);
  const std::string less = names.spaced_sign(adds ? Operation::subtract : Operation::divide);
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
  return joined(names.each_cell(cells), names.spaced_sign(Operation::add));
}

std::string totals_text(const Names& names, const std::vector<int>& totals) {
  return names.totals(std::vector<std::int64_t>(totals.begin(), totals.end()));
}

// How far one side of a difference can go, if that is why the other loses its digits.
std::string bound_across(const Names& names, const Step& step, const std::vector<Cell>& changed,
                         const std::vector<Cell>& other, std::int64_t excess) {
  const Puzzle& puzzle = names.puzzle();
  const std::vector<std::int64_t> totals = reachable_totals(puzzle, known_limits(puzzle, step, other));
  bool over = !totals.empty();
  bool under = over;
  for (const Marks& lost : step.remove) {
    std::vector<Marks> side = known_limits(puzzle, step, changed);
    const auto own = std::ranges::find(side, lost.cell, &Marks::cell);
    if (own == side.end()) return "";
    own->digits = lost.digits;
    const std::vector<std::int64_t> made = reachable_totals(puzzle, side);
    over = over && !made.empty() && made.front() > totals.back() + excess;
    under = under && !made.empty() && made.back() < totals.front() + excess;
  }
  if (!over && !under) return "";
  const std::int64_t total = over ? totals.back() : totals.front();
  return names.say(std::string(over ? "add.at-most" : "add.at-least") + (changed.size() > 1 ? "-both" : ""),
                   {{"other", cells_added(names, other)},
                    {"total", total},
                    {"cells", cells_added(names, changed)},
                    {"needed", total + excess}});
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

// The arithmetic of a sum, as far as the total of its open cells.
std::string sum_working(const Names& names, const Sum& whole) {
  const bool adds = whole.operation == Operation::add;
  const std::string verb = adds ? "add." : "multiply.";
  const Sum sum = adds ? whole : without_placed_factors(whole);
  std::string text = adds ? houses_sentence(names, sum) : factors_sentence(names, whole);
  if (const std::string line = adds ? taken_away(names, sum) : ""; !line.empty()) return paragraph_of({text, line});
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

// The same without the arithmetic, which a reader can do from the diagram.
std::string sum_outcome(const Names& names, const Sum& sum) {
  const std::string houses = names.houses(sum.houses);
  const std::int64_t total = std::abs(sum.total);
  if (sum.innies.empty() || sum.outies.empty()) {
    const bool adds = sum.operation == Operation::add;
    return names.say(adds ? "add.outcome" : "multiply.outcome",
                     {{"houses", houses}, {"cells", names.all_cells(open_cells(sum))}, {"total", total}});
  }
  std::string smaller = cells_added(names, sum.total < 0 ? sum.innies : sum.outies);
  if (total != 0) smaller += names.spaced_sign(Operation::add) + std::to_string(total);
  return names.say("add.balance", {{"houses", houses},
                                   {"larger", cells_added(names, sum.total < 0 ? sum.outies : sum.innies)},
                                   {"smaller", smaller}});
}

// What a sum with several open cells takes from them, after `working` has given their total.
Wording sum_put_to_use(const Names& names, const Step& step, const Sum& sum, const std::string& working) {
  const std::vector<Marks> limits = known_limits(names.puzzle(), step, open_cells(sum));
  const auto opening = [&](const std::vector<Marks>& told) {
    return paragraph_of({working, known_sentence(names, limits_with_sources(names, step, told))});
  };
  if (sum.innies.empty() || sum.outies.empty()) {
    const Target target{limits, sum.operation, std::abs(sum.total)};
    const std::vector<Marks> partners = partner_limits(names.puzzle(), target, step.remove);
    return reasons_to_remove(names, step, opening(partners.empty() ? limits : partners), target, sum.fits);
  }
  std::string why = bound_across(names, step, sum.innies, sum.outies, sum.total);
  if (why.empty()) why = bound_across(names, step, sum.outies, sum.innies, -sum.total);
  if (why.empty() && limits.size() > 2) {
    // Every candidate has a part in this, so a list of some is no help beside a diagram.
    if (names.brief())
      return {paragraph_of({working, names.say("add.unbalanced-noted", {{"removals", names.removals(step.remove)}})})};
    why = names.say("add.unbalanced");
  }
  return {paragraph_of({opening(limits), why}), names.conclusion(step)};
}

}  // namespace

std::string sum_origin(const Names& names, const Sum& sum) {
  return names.brief() && open_cells(sum).size() > 1 ? sum_outcome(names, sum) : sum_working(names, sum);
}

Wording reason_for(const Names& names, const Step& step, const Sum& facts) {
  constexpr int longest_brief_sum = 40;
  const std::string working = sum_working(names, facts);
  if (facts.innies.size() + facts.outies.size() == 1) return {working};
  const Wording worked = sum_put_to_use(names, step, facts, working);
  return names.overruns(worked.text(), longest_brief_sum)
             ? sum_put_to_use(names, step, facts, sum_outcome(names, facts))
             : worked;
}

Wording reason_for(const Names& names, const Step& step, const PossibleTotals& facts) {
  constexpr int longest_brief_parts = 36;
  const PossibleTotals::Part& subject = facts.parts[facts.subject];
  std::vector<std::string> others;
  if (facts.placed > 0) others.push_back(names.say("totals.placed", {{"total", facts.placed}}));
  for (const PossibleTotals::Part& part : facts.parts) {
    if (&part == &subject) continue;
    others.push_back(names.say(
        "totals.part", {{"cells", cells_added(names, part.cells)}, {"totals", totals_text(names, part.totals)}}));
  }
  const std::string parts = joined(others, names.say("clause-joint"));
  return {names.say(names.overruns(parts, longest_brief_parts) ? "totals.brief" : "totals.reason",
                    {{"house", names.house(facts.house)},
                     {"total", facts.total},
                     {"parts", parts},
                     {"cells", cells_added(names, subject.cells)},
                     {"totals", totals_text(names, facts.allowed)}}),
          names.conclusion(step)};
}

}  // namespace cagepress::words
