#include <algorithm>

#include "explain/reasons.hpp"

namespace cagepress::explaining {
namespace {

using logic::Combination;

bool worth_listing(const std::vector<Combination>& list) {
  return !list.empty() && list.size() <= most_combinations_shown;
}

bool accumulates(Operation operation) { return operation == Operation::add || operation == Operation::multiply; }

Digits digits_in(const std::vector<Combination>& list) {
  Digits digits;
  for (const Combination& combination : list) {
    for (const Digit digit : combination) digits.add(digit);
  }
  return digits;
}

Digits digits_removed(const logic::Step& step) {
  Digits digits;
  for (const logic::Marks& marks : step.remove) digits |= marks.digits;
  return digits;
}

// A cage as a player sees it once some of its digits are in: a smaller target for the cells that are left.
struct OpenPart {
  std::vector<Cell> cells{};
  std::vector<Combination> fits{};
  std::vector<Combination> dead{};
  std::string working{};  // "17 − 3 − 5 = 9", if the target shrinks.
};

OpenPart open_part(const Names& names, const logic::Combinations& facts) {
  const Cage& cage = names.puzzle().cages[facts.cage];
  OpenPart part{cage.cells, facts.fits, facts.dead};
  std::ranges::sort(part.cells);
  for (const logic::Placement placed : facts.placed) std::erase(part.cells, placed.cell);
  if (facts.placed.empty() || !accumulates(cage.operation) || cage.target == 0) return part;

  const bool adds = cage.operation == Operation::add;
  const std::string undo = " " + names.language().sign(adds ? Operation::subtract : Operation::divide) + " ";
  std::int64_t rest = cage.target;
  part.working = std::to_string(rest);
  for (const logic::Placement placed : facts.placed) {
    rest = adds ? rest - placed.digit : rest / placed.digit;
    part.working += undo + std::to_string(placed.digit);
    for (auto* list : {&part.fits, &part.dead}) {
      for (Combination& digits : *list) {
        if (const auto used = std::ranges::find(digits, placed.digit); used != digits.end()) digits.erase(used);
      }
    }
  }
  part.working += " = " + std::to_string(rest);
  return part;
}

std::string opening(const Names& names, const logic::Combinations& facts, const OpenPart& part) {
  const std::string cage = names.cage(facts.cage);
  if (!part.working.empty()) {
    return names.say("cage.rest", {{"cage", cage}, {"working", part.working}, {"cells", names.all_cells(part.cells)}});
  }
  if (facts.placed.empty()) return "";
  std::vector<std::string> digits;
  for (const logic::Placement placed : facts.placed) digits.push_back(std::to_string(placed.digit));
  return names.say("cage.holds", {{"cage", cage}, {"digits", names.language().all_of(digits)}});
}

std::string reading(const Names& names, const logic::Step& step, const logic::Combinations& facts) {
  const Cage& cage = names.puzzle().cages[facts.cage];
  const OpenPart part = open_part(names, facts);
  if (cage.cells.size() == 1) {
    return names.say("cage.lone", {{"cell", names.cell(cage.cells.front())}, {"digit", cage.target}});
  }
  std::string text = opening(names, facts, part);
  if (part.cells.size() == 1 && !part.working.empty()) return text;

  const std::string subject = text.empty() ? "whole" : "part";
  const std::string name = names.cage(facts.cage);
  if (worth_listing(part.fits)) {
    const std::string list = names.language().one_of(names.combinations(part.fits, cage.operation, cage.target));
    add_sentence(text, names.say("cage.only-" + subject, {{"cage", name}, {"combinations", list}}));
  } else if (!step.place) {
    add_sentence(text, names.say("cage.never-" + subject, {{"cage", name},
                                                           {"count", part.cells.size()},
                                                           {"digits", names.any_digit(digits_removed(step))}}));
  }
  const Digits kept = digits_in(part.fits);
  const bool plainly_kept = worth_listing(part.fits) && !kept.meets(digits_removed(step)) && !step.place;
  if (plainly_kept && kept.size() <= digits_removed(step).size() && part.cells.size() > 1) {
    add_sentence(text,
                 names.say("cage.keep", {{"digits", names.all_digits(kept)}, {"cells", names.all_cells(part.cells)}}));
  } else {
    add_sentence(text, names.conclusion(step));
  }
  return text;
}

// Says what the changed cells keep, if that is shorter than what they lose.
std::string shorter_conclusion(const Names& names, const logic::Step& step, const std::vector<logic::Marks>& before) {
  std::vector<logic::Marks> kept;
  int saving = 0;
  for (const logic::Marks& lost : step.remove) {
    const auto known = std::ranges::find(before, lost.cell, &logic::Marks::cell);
    if (known == before.end()) return names.conclusion(step);
    kept.push_back({lost.cell, known->digits - lost.digits});
    saving += lost.digits.size() - kept.back().digits.size();
  }
  if (step.place || saving < 0) return names.conclusion(step);
  return names.say("narrow", {{"limits", names.limits(kept)}});
}

std::string sharing(const Names& names, const logic::Step& step, const logic::Combinations& facts) {
  const Cage& cage = names.puzzle().cages[facts.cage];
  const OpenPart part = open_part(names, facts);
  const edition::Language& language = names.language();
  const std::string name = names.cage(facts.cage);

  // Only the cells whose limits the step relies on are worth reciting.
  std::vector<logic::Marks> relied = facts.candidates;
  std::erase_if(relied, [&](const logic::Marks& marks) {
    return std::ranges::count(step.because, marks.cell, &logic::Marks::cell) == 0;
  });
  const std::string limits = names.limits(relied);
  std::string text = opening(names, facts, part);
  const std::string subject = text.empty() ? "whole" : "part";
  if (!limits.empty()) add_sentence(text, names.say("sharing.known-" + subject, {{"cage", name}, {"limits", limits}}));

  const std::string fits = language.one_of(names.combinations(part.fits, cage.operation, cage.target));
  if (text.empty() && worth_listing(part.fits)) {
    text = names.say("cage.only-whole", {{"cage", name}, {"combinations", fits}});
  } else if (worth_listing(part.fits) && !part.dead.empty() && part.dead.size() <= 3) {
    const std::string dead = language.all_of(names.combinations(part.dead, cage.operation, cage.target));
    add_sentence(text, names.say("sharing.dead", {{"dead", dead}, {"combinations", fits}}));
  } else if (worth_listing(part.fits)) {
    add_sentence(text, names.say("sharing.fits", {{"count", part.fits.size()}, {"combinations", fits}}));
  } else {
    add_sentence(text, names.say(text.empty() ? "sharing.try-whole" : "sharing.try-part", {{"cage", name}}));
  }
  add_sentence(text, shorter_conclusion(names, step, facts.candidates));
  return text;
}

std::string any_cage_origin(const Names& names, const logic::AnyCage& cage) {
  return cage.hidden ? sum_working(names, *cage.hidden) : "";
}

// Combinations for the open cells alone, which a sign such as − would misdescribe once a digit is placed.
std::vector<std::string> open_combinations(const Names& names, const logic::AnyCage& cage,
                                           const std::vector<Combination>& list) {
  if (cage.index < 0) return names.combinations(list, cage.hidden ? cage.hidden->operation : Operation::add);
  const Cage& printed = names.puzzle().cages[cage.index];
  if (accumulates(printed.operation) || cage.open.size() == printed.cells.size()) {
    return names.combinations(list, printed.operation, printed.target);
  }
  std::vector<std::string> words;
  for (const Combination& digits : list) {
    std::vector<std::string> numbers;
    for (const Digit digit : digits) numbers.push_back(std::to_string(digit));
    words.push_back(joined(numbers, "/"));
  }
  return words;
}

// "{1, 2}": digits that come together, in no order and under no sign.
std::vector<std::string> digit_sets(const std::vector<Digits>& sets) {
  std::vector<std::string> words;
  for (const Digits set : sets) {
    std::vector<std::string> numbers;
    for (const Digit digit : set) numbers.push_back(std::to_string(digit));
    words.push_back(joined(numbers, "&"));
  }
  return words;
}

}  // namespace

std::string reason_for(const Names& names, const logic::Step& step, const logic::Combinations& facts) {
  return step.technique == logic::Technique::sharing ? sharing(names, step, facts) : reading(names, step, facts);
}

std::string reason_for(const Names& names, const logic::Step& step, const logic::Overlap& facts) {
  const edition::Language& language = names.language();
  const std::string cage = names.any_cage(facts.cage);
  const std::string fits = language.one_of(open_combinations(names, facts.cage, facts.fits));
  const bool pointing = step.technique == logic::Technique::cage_pointing;
  const bool listed = worth_listing(facts.fits);

  std::string text = any_cage_origin(names, facts.cage);
  if (pointing && listed) {
    const bool whole =
        facts.cage.index < 0 || facts.cage.open.size() == names.puzzle().cages[facts.cage.index].cells.size();
    add_sentence(text,
                 names.say(whole ? "cage.only-whole" : "overlap.open-part", {{"cage", cage}, {"combinations", fits}}));
  }
  const char* key = !pointing ? "overlap.claiming" : listed ? "overlap.pointing" : "overlap.pointing-unlisted";
  add_sentence(text, names.say(key, {{"cage", cage},
                                     {"house", names.house(facts.house)},
                                     {"count", facts.digits.size()},
                                     {"digits", names.all_digits(facts.digits)},
                                     {"cells", names.all_cells(facts.cells)}}));
  if (!pointing && listed) add_sentence(text, names.say("overlap.leaves", {{"combinations", fits}}));
  add_sentence(text, names.conclusion(step));
  return text;
}

std::string reason_for(const Names& names, const logic::Step& step, const logic::WipeOut& facts) {
  const edition::Language& language = names.language();
  std::string text = any_cage_origin(names, facts.victim);
  add_sentence(text, any_cage_origin(names, facts.cage));
  add_sentence(text, names.say("wipe-out", {{"house", names.house(facts.house)},
                                            {"victim", names.any_cage(facts.victim)},
                                            {"needs", language.one_of(digit_sets(facts.needs))},
                                            {"cage", names.any_cage(facts.cage)},
                                            {"dead", language.one_of(digit_sets(facts.dead))}}));
  add_sentence(text, names.conclusion(step));
  return text;
}

}  // namespace cagepress::explaining
