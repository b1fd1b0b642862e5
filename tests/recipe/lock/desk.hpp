#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "puzzles/select/fingerprint.hpp"
#include "recipe/lock/slots.hpp"
#include "recipe/read/options.hpp"
#include "recipe/read/phrases.hpp"
#include "recipe/read/recipe.hpp"
#include "recipe/stored/lock.hpp"
#include "support/scratch.hpp"
#include "support/world.hpp"

namespace cagepress::testing {

using Prints = std::vector<select::Fingerprint>;

// A folder in which a recipe is edited and built again and again.
struct Desk {
  recipe::Contents fill(const std::string& text, const std::vector<std::string>& rerolls = {},
                        const std::vector<std::string>& overrides = {}) const {
    const recipe::Recipe read = recipe::read_recipe(disk(), folder.write("r.yaml", text), overrides);
    recipe::Contents slots =
        recipe::fill_slots(recipe::slot_inputs(disk(), read, rerolls),
                           {.drawn_seed = recipe::fresh_seed(), .seed_place = read.place_of("seed")});
    if (slots.lock_text) folder.write("r.lock", *slots.lock_text);
    return slots;
  }
  recipe::Lock lock() const { return recipe::parse_lock(disk().bytes(folder / "r.lock", 1 << 20, "lock"), ""); }

  Scratch folder;
};

// Of one chapter, issue or pupil, or of all.
inline Prints prints_of(const recipe::Contents& slots, int group = -1) {
  Prints prints;
  for (const Numbered& one : slots.puzzles) {
    if (group < 0 || one.group == group) prints.push_back(select::fingerprint(one.verified.puzzle()));
  }
  return prints;
}

inline std::size_t shared_between(const Prints& one, const Prints& other) {
  return std::count_if(one.begin(), one.end(),
                       [&](auto print) { return std::count(other.begin(), other.end(), print) > 0; });
}

inline std::string small(const std::string& keys) { return "kind: calcudoku\nsize: 4\n" + keys; }

}  // namespace cagepress::testing
