#include "recipe/lock/slot_inputs.hpp"

#include <algorithm>

#include "base/files/decode.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "recipe/counts.hpp"

namespace cagepress::recipe {
namespace {

Calendar calendar_of(const Recipe& recipe) {
  const Column& column = recipe.column();
  const bool carries = recipe.solutions == Solutions::next && recipe.has_pages();
  return {.first = column.first_date.iso(),
          .last = column.last_date.iso(),
          .skipped = words_for(column.skipped, [](Date date) { return date.iso(); }),
          .eve = carries && column.eve ? column.eve->iso() : "",
          .overridden = std::ranges::count(recipe.overridden, "dates") > 0};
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
  if (recipe.use() == Use::column) inputs.calendar = calendar_of(recipe);
  if (recipe.use() == Use::book) {
    inputs.first_number = recipe.book().first_number;
    inputs.first_date = recipe.book().first_date;
    inputs.budget = budget_code(recipe.book());
  }
  return inputs;
}

}  // namespace cagepress::recipe
