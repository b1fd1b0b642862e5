#include "words/explain/sentence.hpp"

#include <algorithm>

#include "words/explain/passages.hpp"
#include "words/explain/reasons.hpp"

namespace cagepress::words {
namespace {

// The group of nudges that a step takes its own from.
std::string_view nudge_key(const Step& step) {
  using enum Technique;
  switch (step.technique) {
    case naked_single: return "nudge.cell";
    case hidden_single: return "nudge.home";
    case combinations: return "nudge.combinations";
    case sharing: return "nudge.sharing";
    case innies:
    case outies:
    case line_total:
    case hidden_cage:
    case difference:
    case possible_totals: return "nudge.total";
    case line_product: return "nudge.product";
    case pointing:
    case claiming: return "nudge.locked";
    case naked_pair:
    case hidden_pair:
    case naked_triple:
    case hidden_triple:
    case naked_quad:
    case hidden_quad: return "nudge.subset";
    case cage_pointing:
    case cage_claiming:
    case wipe_out: return "nudge.overlap";
    case x_wing:
    case swordfish:
    case jellyfish: return "nudge.fish";
    case xy_wing:
    case xyz_wing: return "nudge.wing";
    case short_what_if:
    case long_what_if:
    case deep_what_if: break;
  }
  return "nudge.what-if";
}

std::string technique_key(Technique technique, std::string_view part) {
  return std::string("steps.techniques.").append(id_of(technique)).append(part);
}

}  // namespace

std::string place_of(const Names& names, const Step& step) {
  const Facts& facts = step.facts;
  if (const auto* in = std::get_if<InHouse>(&facts)) return names.house(in->house);
  if (const auto* read = std::get_if<Combinations>(&facts)) return names.cage(read->cage);
  if (const auto* sum = std::get_if<Sum>(&facts)) return names.houses(sum->houses);
  if (const auto* locked = std::get_if<Locked>(&facts)) return names.house(locked->from);
  if (const auto* subset = std::get_if<Subset>(&facts)) return names.house(subset->house);
  if (const auto* overlap = std::get_if<Overlap>(&facts)) return names.house(overlap->house);
  if (const auto* wipe = std::get_if<WipeOut>(&facts)) return names.house(wipe->house);
  if (const auto* totals = std::get_if<PossibleTotals>(&facts)) return names.house(totals->house);
  if (const auto* fish = std::get_if<Fish>(&facts)) return names.houses(fish->base);
  if (const auto* wing = std::get_if<Wing>(&facts)) return names.cell(wing->pivot.cell);
  if (const auto* what_if = std::get_if<WhatIf>(&facts)) return names.cell(what_if->assumption.cell);
  return step.place ? names.cell(step.place->cell) : "";
}

Narrator::Narrator(const Puzzle& puzzle, const Language& language) : puzzle_(&puzzle), language_(&language) {}

std::string Narrator::reason(const Step& step) const {
  const Names names(*puzzle_, *language_);
  return std::visit([&](const auto& facts) { return reason_for(names, step, facts); }, step.facts);
}

std::string Narrator::nudge(const Step& step) const {
  const Names names(*puzzle_, *language_);
  return names.say(nudge_key(step), {{"place", place_of(names, step)}});
}

std::string Narrator::nudge(std::span<const Step> steps) const {
  const Step& key = key_step(steps);
  if (key.technique != Technique::combinations || steps.size() == 1) return nudge(key);
  // No one reading gives the digit; it comes from where they meet.
  const Names names(*puzzle_, *language_);
  if (steps.back().technique == Technique::hidden_single) {
    return names.say("nudge.cages-in", {{"place", place_of(names, steps.back())}});
  }
  std::vector<std::string> places;
  for (const Step& step : steps) {
    if (step.technique == Technique::naked_single) continue;
    const std::string place = place_of(names, step);
    if (std::ranges::count(places, place) == 0) places.push_back(place);
  }
  if (places.size() != 2) return nudge(places.size() < 2 ? key : steps.back());
  return names.say("nudge.compare", {{"places", language_->all_of(places)}});
}

std::string Narrator::mistake(Cell cell, Digit entry) const {
  const Names names(*puzzle_, *language_);
  return names.say("mistake", {{"cell", names.cell(cell)}, {"digit", entry}});
}

std::string technique_name(const Language& language, Technique technique) {
  return language.say(technique_key(technique, ".name"));
}

std::string technique_summary(const Language& language, Technique technique) {
  return language.say(technique_key(technique, ".summary"));
}

}  // namespace cagepress::words
