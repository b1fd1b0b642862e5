#include <algorithm>

#include "puzzles/logic/combinations.hpp"
#include "words/explain/narrator.hpp"
#include "words/explain/reasons.hpp"

namespace cagepress::words {
namespace {

std::string link_cause(const Names& names, const Step& step) {
  if (std::holds_alternative<Combinations>(step.facts) || step.technique == Technique::sign)
    return place_of(names, step);
  return names.say("what-if.by",
                   {{"technique", technique_name(names.language(), step.technique)}, {"place", place_of(names, step)}});
}

// The link that says that `step` leads to the digit.
std::string link_placing(const Names& names, const Step& step, Placement placed) {
  const std::string cell = names.cell(placed.cell);
  const Digit digit = placed.digit;
  if (step.technique == Technique::naked_single)
    return names.say("what-if.single", {{"cell", cell}, {"digit", names.digit(digit)}});
  if (step.technique == Technique::hidden_single) {
    return names.say("what-if.home", {{"house", place_of(names, step)}, {"cell", cell}, {"digit", names.digit(digit)}});
  }
  return names.say("what-if.makes",
                   {{"cause", link_cause(names, step)}, {"cell", cell}, {"digit", names.digit(digit)}});
}

// A player thinks "the cage makes it 3", not "the cage removes 4, which leaves 3". So the last removal from a cell is
// told together with the single that it leads to, when no placement comes between them.
const Step* single_after(const std::vector<Step>& chain, std::size_t at) {
  if (chain[at].remove.size() != 1) return nullptr;
  const Cell cell = chain[at].remove.front().cell;
  for (std::size_t i = at + 1; i < chain.size(); ++i) {
    const Step& later = chain[i];
    if (later.place && later.place->cell == cell) return later.technique == Technique::naked_single ? &later : nullptr;
    if (later.place || std::ranges::count(later.remove, cell, &Marks::cell) > 0) return nullptr;
  }
  return nullptr;
}

std::vector<std::string> chain_links(const Names& names, const std::vector<Step>& chain) {
  std::vector<std::string> links;
  std::vector<const Step*> told;
  for (std::size_t i = 0; i < chain.size(); ++i) {
    const Step& step = chain[i];
    if (std::ranges::count(told, &step) > 0) continue;
    if (step.place) {
      links.push_back(link_placing(names, step, *step.place));
    } else if (const Step* single = single_after(chain, i)) {
      links.push_back(link_placing(names, step, *single->place));
      told.push_back(single);
    } else {
      links.push_back(
          names.say("what-if.takes", {{"cause", link_cause(names, step)}, {"removals", names.removals(step.remove)}}));
    }
  }
  return links;
}

// What the chain's digits take from the open cells of a cage without any step saying so.
std::vector<Marks> silent_losses(const Puzzle& puzzle, const Step& step, const WhatIf& facts, int cage) {
  std::vector<Placement> placed{facts.assumption};
  for (const Step& link : facts.chain) {
    if (link.place) placed.push_back(*link.place);
  }
  const std::vector<Cell>& cells = puzzle.cages[cage].cells;
  const Digits in_play = digits_in(logic::combinations(puzzle, cage));
  std::vector<Marks> losses;
  for (const Marks& known : known_limits(puzzle, step, cells)) {
    if (known.digits.single() || std::ranges::count(placed, known.cell, &Placement::cell) > 0) continue;
    Digits lost;
    for (const Placement one : placed) {
      if (std::ranges::count(cells, one.cell) == 0 && are_peers(puzzle, one.cell, known.cell)) lost.add(one.digit);
    }
    lost &= in_play;
    if (lost.meets(known.digits)) losses.push_back({known.cell, lost & known.digits});
  }
  return losses;
}

std::string contradiction_text(const Names& names, const Step& step, const WhatIf& facts) {
  using enum Contradiction::Form;
  const Puzzle& puzzle = names.puzzle();
  const Contradiction& end = facts.contradiction;
  if (end.form == empty_cell) {
    return names.say("what-if.empty-cell",
                     {{"cell", names.cell(end.cell)},
                      {"digits", names.all_digits(known_limits(puzzle, step, {end.cell}).front().digits)}});
  }
  if (end.form == no_home) {
    std::vector<Cell> places;
    for (const Marks& known : known_limits(puzzle, step, cells_of(puzzle, end.house))) {
      if (known.digits.has(end.digit)) places.push_back(known.cell);
    }
    return names.say(
        "what-if.no-home",
        {{"house", names.house(end.house)}, {"digit", names.digit(end.digit)}, {"cells", names.all_cells(places)}});
  }
  if (end.form == broken_cage || !end.sum) {
    const std::vector<Marks> losses = silent_losses(puzzle, step, facts, end.cage);
    return paragraph_of({losses.empty() ? "" : names.say("what-if.losses", {{"removals", names.removals(losses)}}),
                         names.say("what-if.broken-cage", {{"cage", names.cage(end.cage)}})});
  }
  return paragraph_of({sum_origin(names, *end.sum), names.say("what-if.broken-sum")});
}

std::string chain_text(const Names& names, const std::vector<Step>& chain) {
  constexpr std::size_t links_in_sentence = 4;
  std::string text;
  const std::vector<std::string> links = chain_links(names, chain);
  for (std::size_t first = 0; first < links.size(); first += links_in_sentence) {
    const auto some = std::span(links).subspan(first, std::min(links_in_sentence, links.size() - first));
    add_sentence(text, names.say(first == 0 ? "what-if.then" : "what-if.next",
                                 {{"links", joined(some, names.say("clause-joint"))}}));
  }
  return text;
}

}  // namespace

Wording reason_for(const Names& names, const Step& step, const WhatIf& facts) {
  const std::initializer_list<Fill> assumption{{"cell", names.cell(facts.assumption.cell)},
                                               {"digit", names.digit(facts.assumption.digit)}};
  return {paragraph_of({names.say("what-if.suppose", assumption), chain_text(names, facts.chain),
                        contradiction_text(names, step, facts)}),
          names.say("what-if.so", assumption)};
}

}  // namespace cagepress::words
