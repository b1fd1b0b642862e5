#include "words/explain/mistake.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

#include "words/explain/names.hpp"

namespace cagepress::words {
namespace {

// "3 + 4 + 6 = 13". Empty if the clue hides its operation, or the result is no whole number that can be shown.
std::string working_of_breach(const Cage& cage, const Breach& breach, const Names& names) {
  constexpr std::size_t most_factors = 18;  // 9 to this power does not overflow.
  std::vector<std::int64_t> terms(breach.digits.begin(), breach.digits.end());
  if (cage.operation == Operation::add || (cage.operation == Operation::multiply && terms.size() <= most_factors))
    return names.working(terms, cage.operation);
  std::ranges::sort(terms, std::greater<>());
  const bool divides = cage.operation == Operation::divide && terms.front() % terms.back() == 0;
  if (!divides && cage.operation != Operation::subtract) return "";
  return joined(numerals(terms), names.spaced_sign(cage.operation)) + " = " +
         std::to_string(divides ? terms.front() / terms.back() : terms.front() - terms.back());
}

std::string breach_sentence(const Breach& breach, const Names& names) {
  const std::string cells = names.all_cells(breach.cells);
  if (breach.sort == Breach::Sort::given)
    return names.say("broken.given", {{"cell", cells}, {"digit", names.digit(breach.digits.front())}});
  if (breach.sort == Breach::Sort::order) {
    return names.say("broken.order", {{"smaller", names.cell(breach.cells.front())},
                                      {"larger", names.cell(breach.cells.back())},
                                      {"first", names.digit(breach.digits.front())},
                                      {"second", names.digit(breach.digits.back())}});
  }
  const int index = breach.cage.value_or(0);
  const std::string place = breach.house ? names.house(*breach.house) : names.cage(index);
  if (breach.sort == Breach::Sort::repeat)
    return names.say("broken.repeat",
                     {{"place", place}, {"digit", names.digit(breach.digits.front())}, {"cells", cells}});

  const Cage& cage = names.puzzle().cages[index];
  if (cage.cells.size() == 1) return names.say("broken.lone", {{"cage", place}, {"target", cage.target}});
  const std::string working = breach.sort == Breach::Sort::total ? working_of_breach(cage, breach, names) : "";
  if (!working.empty())
    return names.say("broken.total", {{"cage", place}, {"target", cage.target}, {"working", working}});
  return names.say(
      breach.sort == Breach::Sort::total ? "broken.digits" : "broken.reach",
      {{"cage", place}, {"target", cage.target}, {"digits", names.language().all_of(numerals(breach.digits))}});
}

}  // namespace

std::string mistake_text(const Puzzle& puzzle, Cell cell, Digit entry, std::span<const Breach> breaches,
                         const Language& language) {
  const Names names(puzzle, language);
  std::string text = breaches.empty() ? names.say("broken.none") : "";
  for (const Breach& breach : breaches) add_sentence(text, breach_sentence(breach, names));
  add_sentence(text, names.say("mistake", {{"cell", names.cell(cell)}, {"digit", names.digit(entry)}}));
  return text;
}

}  // namespace cagepress::words
