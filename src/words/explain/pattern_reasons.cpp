#include "words/explain/reasons.hpp"

namespace cagepress::words {

bool is_naked_subset(Technique technique) {
  using enum Technique;
  return technique == naked_pair || technique == naked_triple || technique == naked_quad;
}

std::string reason_for(const Names& names, const Step& step, std::monostate /*facts*/) {
  if (!step.place) return names.conclusion(step);
  return names.say("naked-single", {{"cell", names.cell(step.place->cell)}, {"digit", step.place->digit}});
}

std::string reason_for(const Names& names, const Step& step, const InHouse& facts) {
  if (!step.place) return names.conclusion(step);
  return names.say(
      "hidden-single",
      {{"house", names.house(facts.house)}, {"cell", names.cell(step.place->cell)}, {"digit", step.place->digit}});
}

std::string reason_for(const Names& names, const Step& step, const Locked& facts) {
  return paragraph_of({names.say("locked", {{"from", names.house(facts.from)},
                                            {"to", names.house(facts.to)},
                                            {"digit", facts.digit},
                                            {"cells", names.any_cell(facts.cells)}}),
                       names.conclusion(step, Digits::of(facts.digit), {&facts.to, 1})});
}

std::string reason_for(const Names& names, const Step& step, const Subset& facts) {
  const bool naked = is_naked_subset(step.technique);
  std::string text = names.say(naked ? "naked-subset" : "hidden-subset", {{"house", names.house(facts.house)},
                                                                          {"cells", names.all_cells(facts.cells)},
                                                                          {"digits", names.all_digits(facts.digits)}});
  if (naked) add_sentence(text, names.conclusion(step, facts.digits, {&facts.house, 1}));
  return text;
}

std::string reason_for(const Names& names, const Step& step, const Fish& facts) {
  return paragraph_of(
      {names.say("fish",
                 {{"base", names.houses(facts.base)}, {"cover", names.houses(facts.cover)}, {"digit", facts.digit}}),
       names.conclusion(step)});
}

std::string reason_for(const Names& names, const Step& step, const Wing& facts) {
  const auto branch = [&](const Marks& pincer) {
    return names.say("wing.branch", {{"trigger", (pincer.digits - Digits::of(facts.digit)).lowest()},
                                     {"cell", names.cell(pincer.cell)},
                                     {"digits", names.any_digit(pincer.digits)},
                                     {"digit", facts.digit}});
  };
  std::vector<Cell> holders{facts.first.cell, facts.second.cell};
  if (facts.pivot.digits.has(facts.digit)) holders.insert(holders.begin(), facts.pivot.cell);

  return paragraph_of(
      {names.say("wing.pivot",
                 {{"cell", names.cell(facts.pivot.cell)}, {"digits", names.any_digit(facts.pivot.digits)}}),
       branch(facts.first), branch(facts.second),
       names.say("wing.either", {{"cells", names.any_cell(holders)}, {"digit", facts.digit}}), names.conclusion(step)});
}

}  // namespace cagepress::words
