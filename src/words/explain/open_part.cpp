#include "words/explain/open_part.hpp"

#include <algorithm>

#include "puzzles/logic/combinations.hpp"

namespace cagepress::words {
namespace {

// Nobody lists the ways to make a larger Calcudoku cage.
constexpr std::size_t largest_cage_listed = 6;

std::vector<Combination> all_ways(const Puzzle& puzzle, int index) {
  const Cage& cage = puzzle.cages[index];
  if (!cages_may_repeat(puzzle.kind)) {
    return logic::combinations({Operation::add, cage.target, static_cast<int>(cage.cells.size()), top_digit(puzzle)});
  }
  if (cage.target == 0 || cage.cells.size() > largest_cage_listed) return {};
  return logic::combinations(puzzle, index);
}

// False if the combination lacks one of them.
bool take_out(Combination& digits, const std::vector<Placement>& placed) {
  for (const Placement one : placed) {
    const auto used = std::ranges::find(digits, one.digit);
    if (used == digits.end()) return false;
    digits.erase(used);
  }
  return true;
}

}  // namespace

OpenPart open_part(const Names& names, const Combinations& facts) {
  const Cage& cage = names.puzzle().cages[facts.cage];
  OpenPart part{.cage = facts.cage, .cells = cage.cells, .placed = facts.placed, .rest = cage.target};
  std::ranges::sort(part.cells);
  for (const Placement placed : facts.placed) std::erase(part.cells, placed.cell);

  const bool adds = cage.operation == Operation::add;
  const bool shrinks = !facts.placed.empty() && cage.target != 0 && (adds || cage.operation == Operation::multiply);
  for (const Combination& whole : facts.fits) {
    Combination open = whole;
    if (!take_out(open, facts.placed)) continue;
    part.allowed |= digits_in({open});
    part.fits.push_back(shrinks ? open : whole);
  }
  if (part.fits.empty()) part.allowed = Digits::up_to(top_digit(names.puzzle()));
  if (!shrinks) return part;

  const std::string undo = names.spaced_sign(adds ? Operation::subtract : Operation::divide);
  part.working = std::to_string(part.rest);
  for (const Placement placed : facts.placed) {
    part.rest = adds ? part.rest - placed.digit : part.rest / placed.digit;
    part.working += undo + std::to_string(placed.digit);
  }
  part.working += " = " + std::to_string(part.rest);
  return part;
}

OpenPart open_part(const Names& names, int cage, const Grid& placed) {
  Combinations facts{.cage = cage, .fits = all_ways(names.puzzle(), cage)};
  for (const Cell cell : names.puzzle().cages[cage].cells) {
    if (placed[cell] != 0) facts.placed.push_back({cell, placed[cell]});
  }
  return open_part(names, facts);
}

std::vector<int> cages_holding(const Puzzle& puzzle, Cell cell) {
  std::vector<int> found;
  for (int cage = 0; cage < std::ssize(puzzle.cages); ++cage) {
    if (std::ranges::count(puzzle.cages[cage].cells, cell) > 0) found.push_back(cage);
  }
  return found;
}

std::string ways_of(const Names& names, const OpenPart& part) {
  if (part.cells.size() == 1) return names.any_digit(part.allowed);
  const Cage& cage = names.puzzle().cages[part.cage];
  return names.language().one_of(names.combinations(part.fits, cage.operation, cage.target));
}

std::string opening_of(const Names& names, const OpenPart& part) {
  if (part.placed.empty()) return "";
  const std::string cage = names.cage(part.cage);
  if (!part.working.empty()) {
    return names.say("cage.rest", {{"cage", cage}, {"working", part.working}, {"cells", names.all_cells(part.cells)}});
  }
  const auto digits = words_for(part.placed, [](Placement placed) { return std::to_string(placed.digit); });
  return names.say("cage.holds", {{"cage", cage}, {"digits", names.language().all_of(digits)}});
}

std::string last_cell_of(const Names& names, const OpenPart& part, Digit digit) {
  const std::string cell = names.cell(part.cells.front());
  if (part.placed.empty()) return names.say("cage.lone", {{"cell", cell}, {"digit", digit}});
  if (!part.working.empty()) return opening_of(names, part);
  Combination digits{digit};
  for (const Placement placed : part.placed) digits.push_back(placed.digit);
  std::ranges::sort(digits);
  const Cage& cage = names.puzzle().cages[part.cage];
  return names.say("cage.complete", {{"cage", names.cage(part.cage)},
                                     {"cell", cell},
                                     {"digit", digit},
                                     {"working", names.equation(digits, cage.operation, cage.target)}});
}

Digits digits_in(const std::vector<Combination>& list) {
  Digits digits;
  for (const Combination& combination : list) {
    for (const Digit digit : combination) digits.add(digit);
  }
  return digits;
}

}  // namespace cagepress::words
