#include "recipe/lock/slot_inputs.hpp"

#include <algorithm>

#include "base/files/decode.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "recipe/counts.hpp"
#include "recipe/stored/lock.hpp"

namespace cagepress::recipe {
namespace {

Calendar calendar_of(const Recipe& recipe) {
  const Column& column = recipe.column();
  const bool carries = recipe.solutions == Solutions::next && recipe.has_pages();
  Calendar calendar{.first = column.first_date.iso(),
                    .last = column.last_date.iso(),
                    .skipped = words_for(column.skipped, [](Date date) { return date.iso(); }),
                    .eve = carries && column.eve ? column.eve->iso() : "",
                    .overridden = std::ranges::count(recipe.overridden, "dates") > 0,
                    .numbered = column.first_number.has_value()};
  for (const auto& [date, number] : column.restarts) calendar.restarts[date.iso()] = number;
  return calendar;
}

// A batch changes no other issue, whatever the recipe now says of it: that may be in print. Nor does it add or drop an
// earlier one, since its own numbers and carried answers follow from those. A `skip` just before it does count, as that
// disturbs no other.
void settle_others(SlotInputs& inputs, const Column& column, const Lock& lock) {
  Calendar& calendar = inputs.calendar;
  const std::map<std::string, const LockedGroup*> issued = issues_in(lock);
  // Another seed starts from an empty lock.
  if (issued.empty() || (inputs.seed_overridden && inputs.seed != lock.seed)) return;
  const std::string end = std::min(column.issues.back().date.iso(), issued.rbegin()->first);
  std::erase_if(inputs.sets, [&](const SlotSet& set) {
    if (!set.groups.empty()) return false;
    if (issued.contains(set.id)) return calendar.settled.insert(set.id).second;
    return issued.begin()->first < set.id && set.id < end && calendar.held_back.insert(set.id).second;
  });
  bool just_before = false;
  for (Date date = column.issues.back().date; date >= column.first_date; date = date + -1) {
    const std::string name = date.iso();
    if (covered(column.batch, date)) {
      just_before = true;
    } else if (issued.contains(name) && !(just_before && std::ranges::binary_search(column.skipped, date))) {
      just_before = false;
      if (calendar.settled.insert(name).second) calendar.held_back.insert(name);
    }
  }
}

}  // namespace

SlotInputs slot_inputs(World& world, const Recipe& recipe, std::vector<std::string> rerolls) {
  const auto read = [&](const std::filesystem::path& path) {
    return LockFile{files::display_name(path), world.bytes(path, limits::lock_bytes, "lock")};
  };
  const std::filesystem::path own = recipe.lock_path();
  SlotInputs inputs{.use = recipe.use(),
                    .sets = slot_sets(recipe),
                    .lock = world.find(own) == World::Found::nothing ? LockFile{files::display_name(own)} : read(own),
                    .seed = recipe.seed,
                    .overridden = !recipe.overridden.empty(),
                    .seed_overridden = std::ranges::count(recipe.overridden, "seed") > 0,
                    .rerolls = std::move(rerolls)};
  for (const std::filesystem::path& path : recipe.avoid) inputs.avoid.push_back(read(path));
  if (recipe.use() == Use::column) {
    inputs.calendar = calendar_of(recipe);
    inputs.first_number = recipe.column().first_number.value_or(1);
    if (!recipe.column().batch.empty() && inputs.lock.bytes)
      settle_others(inputs, recipe.column(), parse_lock(*inputs.lock.bytes, inputs.lock.name));
  }
  if (recipe.use() == Use::book) {
    inputs.first_number = recipe.book().first_number;
    inputs.first_date = recipe.book().first_date;
    inputs.budget = budget_code(recipe.book());
  }
  return inputs;
}

}  // namespace cagepress::recipe
