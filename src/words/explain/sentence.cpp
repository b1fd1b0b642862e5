#include "words/explain/sentence.hpp"

#include <algorithm>
#include <array>

#include "words/explain/focus.hpp"
#include "words/explain/passages.hpp"
#include "words/explain/reasons.hpp"

namespace cagepress::words {
namespace {

// Techniques with the same sort of facts mostly share a nudge.
std::string_view nudge_key(const Step& step) {
  if (step.technique == Technique::sharing) return "nudge.sharing";
  if (step.technique == Technique::line_product) return "nudge.product";
  constexpr std::array by_facts{"nudge.cell",   "nudge.home",   "nudge.combinations", "nudge.total",
                                "nudge.locked", "nudge.subset", "nudge.overlap",      "nudge.overlap",
                                "nudge.total",  "nudge.fish",   "nudge.wing",         "nudge.what-if"};
  static_assert(by_facts.size() == std::variant_size_v<Facts>, "one for each sort of facts, in their order");
  return by_facts[step.facts.index()];
}

std::string technique_key(Technique technique, std::string_view part) {
  return std::string("steps.techniques.").append(id_of(technique)).append(part);
}

}  // namespace

std::string place_of(const Names& names, const Step& step) { return name_of(names, where_to_look(step)); }

std::string Narrator::reason(const Step& step) const {
  return std::visit([&](const auto& facts) { return reason_for(names_, step, facts); }, step.facts);
}

std::string Narrator::nudge(const Step& step) const {
  return names_.say(nudge_key(step), {{"place", place_of(names_, step)}});
}

std::string Narrator::nudge(std::span<const Step> steps) const {
  const Step& key = key_step(steps);
  if (key.technique != Technique::combinations || steps.size() == 1) return nudge(key);
  // No one reading gives the digit; it comes from where they meet.
  if (steps.back().technique == Technique::hidden_single) {
    return names_.say("nudge.cages-in", {{"place", place_of(names_, steps.back())}});
  }
  std::vector<std::string> places;
  for (const Step& step : steps) {
    if (step.technique == Technique::naked_single) continue;
    const std::string place = place_of(names_, step);
    if (std::ranges::count(places, place) == 0) places.push_back(place);
  }
  if (places.size() != 2) return nudge(places.size() < 2 ? key : steps.back());
  return names_.say("nudge.compare", {{"places", names_.language().all_of(places)}});
}

std::string Narrator::mistake(Cell cell, Digit entry) const {
  return names_.say("mistake", {{"cell", names_.cell(cell)}, {"digit", entry}});
}

std::string technique_name(const Language& language, Technique technique) {
  return language.say(technique_key(technique, ".name"));
}

std::string technique_summary(const Language& language, Technique technique) {
  return language.say(technique_key(technique, ".summary"));
}

}  // namespace cagepress::words
