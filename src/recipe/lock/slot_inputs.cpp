#include "recipe/lock/slot_inputs.hpp"

#include <algorithm>

#include "base/files/decode.hpp"
#include "base/limits.hpp"

namespace cagepress::recipe {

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
  if (recipe.use() != Use::column) return inputs;
  inputs.first_date = recipe.column().first_date.iso();
  inputs.last_date = recipe.column().last_date.iso();
  for (const Date date : recipe.column().skipped) inputs.skipped.push_back(date.iso());
  return inputs;
}

}  // namespace cagepress::recipe
