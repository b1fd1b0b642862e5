#include <algorithm>
#include <variant>

#include "words/explain/narrator.hpp"
#include "words/explain/passages.hpp"
#include "words/explain/scene.hpp"
#include "words/explain/singles.hpp"

namespace cagepress::words {
namespace {

// A sort of nudge and the place that it names. Its wordings are `key`, `key-2` and so on, under `nudge`.
struct Nudge {
  std::string_view key{};
  int wordings = 1;
  std::string place{};
};

struct NudgeFinder {
  const Names& names;
  const Step& step;
  const Grid& placed;

  Nudge here(std::string_view key, int wordings = 1) const { return {key, wordings, place_of(names, step)}; }

  // The name of a one-cell cage is its answer.
  Nudge last_of_cage(int cage) const {
    const std::vector<Cell>& cells = names.puzzle().cages[cage].cells;
    if (cells.size() == 1) return {"lone", 2, names.cell(cells.front())};
    return {"last-of-cage", 3, names.cage(cage)};
  }

  Nudge single(std::string_view key) const {
    if (placed.empty() || !step.place) return here(key, 4);
    if (const std::optional<House> house = house_closed_by(names.puzzle(), placed, step)) {
      return {"last-of-house", 3, names.house(*house)};
    }
    const std::optional<OpenPart> part = cage_closed_by(names, placed, step.place->cell);
    return part ? last_of_cage(part->cage) : here(key, 4);
  }

  Nudge operator()(std::monostate /*facts*/) const { return single("cell"); }
  Nudge operator()(const InHouse& /*facts*/) const { return single("home"); }
  Nudge operator()(const Combinations& facts) const {
    if (facts.placed.size() + 1 == names.puzzle().cages[facts.cage].cells.size()) return last_of_cage(facts.cage);
    if (step.technique == Technique::sharing) return here("sharing", 3);
    if (facts.fits.size() == 1) return here("forced", 2);
    return here("combinations", 2);
  }
  Nudge operator()(const Sum& facts) const {
    if (facts.operation == Operation::multiply) return here("product");
    if (!facts.innies.empty() && !facts.outies.empty()) return here("difference");
    if (open_cells(facts).size() > 1) return here("group", 2);
    if (facts.innies.empty()) return here("outie", 3);
    return here("innie", 4);
  }
  Nudge operator()(const Locked& facts) const {
    // Where a box meets a window, the places need not line up.
    const auto is_block = [](House house) { return is_box_or_region(house) || house.shape == House::Shape::window; };
    return is_block(facts.from) && is_block(facts.to) ? here("locked-2") : here("locked", 2);
  }
  Nudge operator()(const Subset& /*facts*/) const {
    return here(is_naked_subset(step.technique) ? "subset" : "hidden-subset");
  }
  Nudge operator()(const Overlap& facts) const {
    if (facts.cage.hidden) return {"group", 2, names.houses(facts.cage.hidden->houses)};
    return here(step.technique == Technique::cage_pointing ? "cage-pointing" : "cage-claiming");
  }
  Nudge operator()(const WipeOut& /*facts*/) const { return here("overlap"); }
  Nudge operator()(const PossibleTotals& /*facts*/) const { return here("total"); }
  Nudge operator()(const Fish& /*facts*/) const { return here("fish"); }
  Nudge operator()(const Wing& /*facts*/) const { return here("wing"); }
  Nudge operator()(const Order& /*facts*/) const { return here(id_of(step.technique), 2); }
  Nudge operator()(const Leftovers& /*facts*/) const { return here("leftovers", 2); }
  Nudge operator()(const WhatIf& /*facts*/) const { return here("what-if", 2); }
};

Nudge nudge_for(const Names& names, std::span<const Step> steps, const Grid& placed) {
  const auto own = [&](const Step& step) { return std::visit(NudgeFinder{names, step, placed}, step.facts); };
  const Step& key = key_step(steps);
  const Step& last = steps.back();
  if (key.technique == Technique::sign && is_single(last))
    return {last.technique == Technique::hidden_single ? "signs-in" : "signs-at", 3, place_of(names, last)};
  if (key.technique != Technique::combinations || !is_single(last)) return own(key);
  // No one reading gives the digit; it comes from where they meet.
  if (last.technique == Technique::hidden_single) return {"cages-in", 4, place_of(names, last)};
  const std::vector<std::string> places = places_of(names, steps.first(steps.size() - 1));
  if (places.size() == 1) return {"narrow", 3, places.front()};
  if (places.size() > 2 || !has_runs(names.puzzle().kind)) return own(last);
  return {"compare", 4, names.language().all_of(places)};
}

}  // namespace

std::string Narrator::nudge(std::span<const Step> steps, const Grid& start, int turn) const {
  const Nudge nudge = nudge_for(names_, steps, start);
  if (turn < 0) {
    const std::vector<Cell> changed = cells_changed(steps.last(1));
    turn = changed.empty() ? 0 : row_of(names_.puzzle(), changed.front()) + column_of(names_.puzzle(), changed.front());
  }
  std::string key = std::string("nudge.").append(nudge.key);
  if (const int wording = turn % nudge.wordings; wording > 0) key += "-" + std::to_string(wording + 1);
  return names_.say(key, {{"place", nudge.place}, {"places", nudge.place}});
}

}  // namespace cagepress::words
