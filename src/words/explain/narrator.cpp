#include "words/explain/narrator.hpp"

#include <algorithm>
#include <variant>

#include "words/explain/focus.hpp"
#include "words/explain/reasons.hpp"

namespace cagepress::words {
namespace {

std::string technique_key(Technique technique, std::string_view part) {
  return std::string("steps.techniques.").append(id_of(technique)).append(part);
}

}  // namespace

std::string place_of(const Names& names, const Step& step) { return name_of(names, where_to_look(step)); }

Wording wording_of(const Names& names, const Step& step) {
  return std::visit([&](const auto& facts) { return reason_for(names, step, facts); }, step.facts);
}

std::vector<std::string> places_of(const Names& names, std::span<const Step> steps) {
  std::vector<std::string> places;
  for (const Step& step : steps) {
    const std::string place = place_of(names, step);
    if (std::ranges::count(places, place) == 0) places.push_back(place);
  }
  return places;
}

std::string technique_name(const Language& language, Technique technique) {
  return language.say(technique_key(technique, ".name"));
}

std::string technique_summary(const Language& language, Technique technique, Family family) {
  return language.say(family, technique_key(technique, ".summary"));
}

}  // namespace cagepress::words
