#include <algorithm>

#include "puzzles/logic/combinations.hpp"
#include "words/explain/focus.hpp"
#include "words/explain/reasons.hpp"

namespace cagepress::words {
namespace {

bool worth_listing(const std::vector<Combination>& list) {
  return !list.empty() && list.size() <= most_combinations_shown;
}

bool accumulates(Operation operation) { return operation == Operation::add || operation == Operation::multiply; }

Digits digits_removed(const Step& step) {
  Digits digits;
  for (const Marks& marks : step.remove) digits |= marks.digits;
  return digits;
}

// A cage as a player sees it once some of its digits are in: a smaller target for the cells that are left.
struct OpenPart {
  std::vector<Cell> cells{};
  std::vector<Combination> fits{};
  std::vector<Combination> dead{};
  std::int64_t rest = 0;
  std::string working{};  // "17 − 3 − 5 = 9", if the target shrinks.
};

OpenPart open_part(const Names& names, const Combinations& facts) {
  const Cage& cage = names.puzzle().cages[facts.cage];
  OpenPart part{cage.cells, facts.fits, facts.dead, cage.target};
  std::ranges::sort(part.cells);
  for (const Placement placed : facts.placed) std::erase(part.cells, placed.cell);
  if (facts.placed.empty() || !accumulates(cage.operation) || cage.target == 0) return part;

  const bool adds = cage.operation == Operation::add;
  const std::string undo = " " + names.language().sign(adds ? Operation::subtract : Operation::divide) + " ";
  std::int64_t& rest = part.rest;
  part.working = std::to_string(rest);
  for (const Placement placed : facts.placed) {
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

std::string opening(const Names& names, const Combinations& facts, const OpenPart& part) {
  const std::string cage = names.cage(facts.cage);
  if (!part.working.empty()) {
    return names.say("cage.rest", {{"cage", cage}, {"working", part.working}, {"cells", names.all_cells(part.cells)}});
  }
  if (facts.placed.empty()) return "";
  const auto digits = words_for(facts.placed, [](Placement placed) { return std::to_string(placed.digit); });
  return names.say("cage.holds", {{"cage", cage}, {"digits", names.language().all_of(digits)}});
}

std::string reading(const Names& names, const Step& step, const Combinations& facts) {
  const Cage& cage = names.puzzle().cages[facts.cage];
  const OpenPart part = open_part(names, facts);
  if (cage.cells.size() == 1) {
    return names.say("cage.lone", {{"cell", names.cell(cage.cells.front())}, {"digit", cage.target}});
  }
  std::string text = opening(names, facts, part);
  if (part.cells.size() == 1 && !part.working.empty()) return text;

  const std::string subject = text.empty() ? "whole" : "part";
  const std::string name = names.cage(facts.cage);
  if (!worth_listing(part.fits)) {
    const std::string lost = names.any_digit(digits_removed(step));
    return paragraph_of({text, step.place ? names.conclusion(step)
                                          : names.say("cage.never-" + subject, {{"cage", name}, {"digits", lost}})});
  }
  const bool forced = part.fits.size() == 1 && part.cells.size() > 1;
  const std::string list = names.language().one_of(names.combinations(part.fits, cage.operation, cage.target));
  add_sentence(text,
               names.say((forced ? "cage.forced-" : "cage.only-") + subject, {{"cage", name}, {"combinations", list}}));
  if (forced) return text;
  const Digits kept = digits_in(part.fits);
  const Digits lost = digits_removed(step);
  if (part.cells.size() == 1 || kept.meets(lost)) {
    add_sentence(text, names.conclusion(step));
  } else if (kept.size() <= 4 || kept.size() <= lost.size()) {
    add_sentence(text, names.say("cage.keep", {{"digits", names.all_digits(kept)}}));
  } else {
    add_sentence(text, names.say("cage.lose", {{"digits", names.all_digits(lost)}}));
  }
  return text;
}

// Says what the changed cells keep, if that is shorter than what they lose.
std::string shorter_conclusion(const Names& names, const Step& step, const std::vector<Marks>& before) {
  std::vector<Marks> kept;
  int saving = 0;
  for (const Marks& lost : step.remove) {
    const auto known = std::ranges::find(before, lost.cell, &Marks::cell);
    if (known == before.end()) return names.conclusion(step);
    kept.push_back({lost.cell, known->digits - lost.digits});
    saving += lost.digits.size() - kept.back().digits.size();
  }
  if (step.place || saving < 0) return names.conclusion(step);
  return names.say("narrow", {{"limits", names.limits(kept)}});
}

// The limits that a step relies on in the open cells of a cage, without the digits that its clue rules out anyway.
std::string limits_in_cage(const Names& names, const Step& step, const Combinations& facts, const OpenPart& part) {
  Digits in_play;
  if (!part.fits.empty()) in_play = digits_in(part.fits) | digits_in(part.dead);
  // A list of the dead that was too long to keep would have held more.
  for (const Marks& marks : facts.candidates) in_play |= marks.digits;
  const std::vector<Combination> all = logic::combinations(names.puzzle(), facts.cage);
  if (part.fits.empty() || part.dead.empty()) in_play |= digits_in(all);
  for (const Placement placed : facts.placed) {
    if (!cages_may_repeat(names.puzzle().kind)) in_play.remove(placed.digit);
  }
  return names.limits(known_limits(names.puzzle(), step, part.cells), in_play);
}

std::string sharing(const Names& names, const Step& step, const Combinations& facts) {
  const Cage& cage = names.puzzle().cages[facts.cage];
  const OpenPart part = open_part(names, facts);
  const std::string limits = limits_in_cage(names, step, facts, part);
  const std::string name = names.cage(facts.cage);
  std::string text = opening(names, facts, part);
  if (text.empty()) {
    text = names.say(limits.empty() ? "sharing.take" : "sharing.known-in", {{"cage", name}, {"limits", limits}});
  } else if (!limits.empty()) {
    add_sentence(text, names.say("sharing.known", {{"limits", limits}}));
  }
  // A sign such as − speaks of the whole cage, so with a digit in there is no smaller target to speak of.
  const bool has_target = facts.placed.empty() || !part.working.empty();
  const Target target{facts.candidates, cage.operation,
                      has_target ? std::vector{part.rest} : std::vector<std::int64_t>{}};
  return paragraph_of({text, reasons_to_remove(names, step, target, part.fits, part.dead),
                       shorter_conclusion(names, step, facts.candidates)});
}

std::string any_cage_origin(const Names& names, const AnyCage& cage) {
  return cage.hidden ? sum_working(names, *cage.hidden) : "";
}

// Combinations for the open cells alone, which a sign such as − would misdescribe once a digit is placed.
std::vector<std::string> open_combinations(const Names& names, const AnyCage& cage,
                                           const std::vector<Combination>& list) {
  if (cage.index < 0) return names.combinations(list, cage.hidden ? cage.hidden->operation : Operation::add);
  const Cage& printed = names.puzzle().cages[cage.index];
  if (accumulates(printed.operation) || cage.open.size() == printed.cells.size()) {
    return names.combinations(list, printed.operation, printed.target);
  }
  return words_for(list, [](const Combination& digits) { return joined(numerals(digits), "/"); });
}

// "(1, 2)": digits that come together, in no order and under no sign.
std::vector<std::string> digit_sets(const std::vector<Digits>& sets) {
  std::vector<std::string> words = words_for(sets, [](Digits set) {
    const std::string list = joined(numerals(set), ",\u00a0");
    return set.single() ? list : "(" + list + ")";
  });
  std::ranges::sort(words);
  return words;
}

}  // namespace

Digits digits_in(const std::vector<Combination>& list) {
  Digits digits;
  for (const Combination& combination : list) {
    for (const Digit digit : combination) digits.add(digit);
  }
  return digits;
}

std::string conclusion_from(const Names& names, const Step& step, const std::vector<Combination>& fits) {
  const Digits kept = digits_in(fits);
  const Digits lost = digits_removed(step);
  if (!worth_listing(fits) || kept.meets(lost) || kept.size() > lost.size() + 1) return names.conclusion(step);
  return names.say("cage.keep", {{"digits", names.all_digits(kept)}});
}

std::string reasons_to_remove(const Names& names, const Step& step, const Target& target,
                              const std::vector<Combination>& fits, const std::vector<Combination>& dead) {
  constexpr std::size_t most_dead_shown = 3;
  const Language& language = names.language();
  const std::int64_t number = target.numbers.empty() ? 0 : target.numbers.front();
  const auto written = [&](const std::vector<Combination>& list) {
    return names.combinations(list, target.operation, number);
  };

  // The combinations that are left account for the digits that are in none of them. Any other needs its own reason.
  std::string text;
  std::vector<Marks> unexplained = step.remove;
  if (worth_listing(fits) && (fits.size() == 1 || !digits_in(fits).covers(digits_removed(step)))) {
    const bool few_dead = !dead.empty() && dead.size() <= most_dead_shown;
    text =
        names.say(few_dead ? "sharing.dead" : "sharing.fits", {{"count", fits.size()},
                                                               {"dead", few_dead ? language.all_of(written(dead)) : ""},
                                                               {"combinations", language.one_of(written(fits))}});
    for (Marks& marks : unexplained) marks.digits &= digits_in(fits);
    std::erase_if(unexplained, [](const Marks& marks) { return marks.digits.empty(); });
  }
  if (unexplained.empty()) return text;
  const auto unlimited = [&](const Marks& marks) { return marks.digits.covers(digits_in(fits)); };
  if (fits.size() == 1 && digits_in(fits).size() < std::ssize(fits.front()) &&
      std::ranges::all_of(target.cells, unlimited)) {
    return paragraph_of({text, names.say("sharing.repeat")});
  }
  const std::string reasons = why_removed(names, target, unexplained);
  return paragraph_of({text, reasons.empty() ? names.say("sharing.try") : reasons});
}

std::string reason_for(const Names& names, const Step& step, const Combinations& facts) {
  return step.technique == Technique::sharing ? sharing(names, step, facts) : reading(names, step, facts);
}

std::string reason_for(const Names& names, const Step& step, const Overlap& facts) {
  const Language& language = names.language();
  const std::string cage = name_of(names, spot_of(facts.cage));
  const std::string fits = language.one_of(open_combinations(names, facts.cage, facts.fits));
  const bool pointing = step.technique == Technique::cage_pointing;
  const bool listed = worth_listing(facts.fits);

  const bool whole =
      facts.cage.index < 0 || facts.cage.open.size() == names.puzzle().cages[facts.cage.index].cells.size();
  const std::string limits = names.limits(known_limits(names.puzzle(), step, facts.cage.open));
  const std::string known = limits.empty() ? "" : names.say("sharing.known", {{"limits", limits}});
  const auto overlap = [&](const char* key) {
    return names.say(key, {{"cage", cage},
                           {"house", names.house(facts.house)},
                           {"count", facts.digits.size()},
                           {"digits", names.all_digits(facts.digits)},
                           {"cells", names.any_cell(facts.cells)},
                           {"combinations", fits}});
  };

  std::string text = any_cage_origin(names, facts.cage);
  if (pointing) {
    add_sentence(text, known);
    if (listed) add_sentence(text, overlap(whole ? "cage.only-whole" : "overlap.open-part"));
    return paragraph_of({text, overlap(listed ? "overlap.pointing" : "overlap.pointing-unlisted"),
                         names.conclusion(step, facts.digits, {&facts.house, 1})});
  }
  add_sentence(text, overlap("overlap.claiming"));
  if (!cages_may_repeat(names.puzzle().kind) && facts.cage.index >= 0 && digits_removed(step) == facts.digits &&
      std::ranges::none_of(step.remove,
                           [&](const Marks& lost) { return std::ranges::count(facts.cells, lost.cell) > 0; })) {
    return paragraph_of({text, overlap("overlap.no-second"), names.conclusion(step)});
  }
  add_sentence(text, known);
  if (listed) add_sentence(text, overlap("overlap.leaves"));
  if (!listed || digits_in(facts.fits).meets(digits_removed(step))) add_sentence(text, overlap("overlap.no-room"));
  return paragraph_of({text, conclusion_from(names, step, facts.fits)});
}

std::string reason_for(const Names& names, const Step& step, const WipeOut& facts) {
  const Language& language = names.language();
  return paragraph_of({any_cage_origin(names, facts.victim), any_cage_origin(names, facts.cage),
                       names.say("wipe-out", {{"house", names.house(facts.house)},
                                              {"victim", name_of(names, spot_of(facts.victim))},
                                              {"needs", language.one_of(digit_sets(facts.needs))},
                                              {"cage", name_of(names, spot_of(facts.cage))},
                                              {"dead", language.one_of(digit_sets(facts.dead))}}),
                       names.conclusion(step)});
}

}  // namespace cagepress::words
