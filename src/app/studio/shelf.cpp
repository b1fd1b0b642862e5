#include "app/studio/shelf.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "app/api/editing/recipe_text.hpp"
#include "app/api/workplace/own_files.hpp"
#include "app/studio/file_names.hpp"

namespace cagepress::studio {
namespace {

// It holds a folder for each deleted recipe, with the recipe and its lock.
constexpr const char* bin_folder = ".cagepress-bin";

std::optional<Shelved> read_shelved(const api::Folder& folder, const std::string& name, const std::string& bin) {
  if (!is_recipe_name(name)) return std::nullopt;
  Shelved recipe{name, bin};
  try {
    std::optional<std::string> bytes = folder.recipe(recipe.path());
    if (!bytes) return std::nullopt;
    recipe.text = api::as_text(*bytes, name);
    recipe.bytes = std::move(*bytes);
  } catch (const Error&) {
    return std::nullopt;  // It leads outside, or is no text file, so the editor could not open it either.
  }
  if (bin.empty() && !folder.has(api::lock_name(name)) && !api::is_meant_as_recipe(recipe.text)) return std::nullopt;
  return recipe;
}

std::vector<Shelved> read_bin(const api::Folder& folder) {
  std::vector<Shelved> recipes;
  const auto names_in = [&](const std::string& place) {
    return folder.changed(place) == 0 ? std::vector<std::string>() : folder.names_in(place);
  };
  for (const std::string& bin : names_in(bin_folder)) {
    for (const std::string& name : names_in(fmt::format("{}/{}", bin_folder, bin))) {
      if (std::optional<Shelved> recipe = read_shelved(folder, name, bin)) recipes.push_back(std::move(*recipe));
    }
  }
  return recipes;
}

void find_puzzle_files(const Json& value, const Json& path, bool is_file,
                       std::vector<std::pair<Json, std::string>>& found) {
  if (value.is_string() && is_file) {
    std::string name = value;
    std::ranges::replace(name, '\\', '/');
    const std::filesystem::path here = std::filesystem::current_path();
    found.emplace_back(path, (here / name).lexically_normal().lexically_relative(here).generic_string());
  }
  if (!value.is_structured()) return;
  int position = 0;
  for (const auto& item : value.items()) {
    Json deeper = path;
    deeper.push_back(value.is_array() ? Json(position++) : Json(item.key()));
    const bool names_file = value.is_array() ? is_file : item.key() == "avoid" || item.key() == "from";
    find_puzzle_files(item.value(), deeper, names_file, found);
  }
}

}  // namespace

Json Shelved::values() const { return api::values_of(text); }

std::string Shelved::path() const { return bin.empty() ? name : fmt::format("{}/{}/{}", bin_folder, bin, name); }

std::vector<std::pair<Json, std::string>> Shelved::puzzle_files() const {
  std::vector<std::pair<Json, std::string>> found;
  find_puzzle_files(values(), Json::array(), false, found);
  return found;
}

bool Shelved::needs(const std::string& lock) const {
  if (values().is_null()) return text.find(lock) != std::string::npos;
  return std::ranges::any_of(puzzle_files(), [&](const auto& file) { return file.second == lock; });
}

std::vector<Shelved> Shelf::all() const {
  std::vector<Shelved> recipes = read_bin(folder_);
  for (const std::string& name : folder_.names_in(".")) {
    if (std::optional<Shelved> recipe = read_shelved(folder_, name, "")) recipes.push_back(std::move(*recipe));
  }
  return recipes;
}

Shelved Shelf::find(const std::string& name) const {
  std::optional<Shelved> recipe = read_shelved(folder_, name, "");
  if (!recipe) throw Refused(404, "There is no recipe called " + name + " in this folder.");
  return std::move(*recipe);
}

std::string Shelf::add(const std::string& name, const std::string& bytes) {
  const std::scoped_lock guard(mutex_);
  std::string free = free_name(name, std::nullopt);
  projects_.close(free, [&] { folder_.write(free, bytes); });
  return free;
}

std::string Shelf::duplicate(const std::string& name) {
  const std::scoped_lock guard(mutex_);
  const Shelved recipe = find(name);
  const Lock lock = folder_.lock_of(name);
  std::string copy = free_name(std::filesystem::path(name).stem().string() + "-copy.yaml", std::nullopt);
  std::vector<std::pair<std::string, std::string>> files;
  if (lock) files.emplace_back(api::lock_name(copy), *lock);
  files.emplace_back(copy, recipe.bytes);
  projects_.close(copy, [&] { folder_.write_together(files); });
  return copy;
}

std::string Shelf::rename(const std::string& name, const std::string& new_name, const Json& edits) {
  const bool moves = new_name != name;
  if (moves) require_portable(new_name);
  const std::scoped_lock guard(mutex_);
  if (moves && !folder_.has(new_name)) projects_.close(new_name, [] {});
  projects_.close(name, [&] {
    std::vector<std::pair<std::string, std::string>> files;
    const auto edit = [&](const Shelved& recipe, const Json& changes) {
      if (changes.empty()) return;
      files.emplace_back(recipe.path(), with_line_ends_of(recipe.bytes, api::edited(recipe.text, changes)));
    };
    edit(find(name), edits);
    if (!moves) return folder_.write_together(files);

    const Lock lock = folder_.lock_of(name);
    if (!is_free(new_name, lock)) throw Refused(409, "Something else in this folder has that name. Choose another.");
    if (lock) files.emplace_back(api::lock_name(new_name), *lock);
    for (const Shelved& other : all()) {
      Json changes = Json::array();
      for (const auto& [path, file] : other.puzzle_files()) {
        if (file == api::lock_name(name) && other.path() != name)
          changes.push_back(api::set_edit(path, api::lock_name(new_name)));
      }
      edit(other, changes);
    }
    folder_.write_together(files);
    folder_.move(name, new_name);
    drop_spare_lock(api::lock_name(name));
  });
  return new_name;
}

std::string Shelf::put_in_bin(const std::string& name) {
  const std::scoped_lock guard(mutex_);
  Shelved binned = find(name);
  using namespace std::chrono;
  auto moment = duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
  while (folder_.has(fmt::format("{}/{}", bin_folder, moment))) ++moment;
  binned.bin = std::to_string(moment);
  projects_.close(name, [&] {
    if (const Lock lock = folder_.lock_of(name)) folder_.write(api::lock_name(binned.path()), *lock);
    folder_.move(name, binned.path());
    drop_spare_lock(api::lock_name(name));
  });
  return binned.bin;
}

std::string Shelf::restore(const std::string& bin) {
  const std::scoped_lock guard(mutex_);
  const Shelved binned = find_in_bin(bin);
  const Lock lock = folder_.lock_of(binned.path());
  std::string name = free_name(binned.name, lock);
  projects_.close(name, [&] {
    if (lock && !folder_.has(api::lock_name(name))) folder_.write(api::lock_name(name), *lock);
    folder_.move(binned.path(), name);
  });
  clear_bin(binned);
  return name;
}

void Shelf::discard(const std::string& bin) {
  const std::scoped_lock guard(mutex_);
  clear_bin(find_in_bin(bin));
}

Shelved Shelf::find_in_bin(const std::string& bin) const {
  for (Shelved& recipe : read_bin(folder_)) {
    if (recipe.bin == bin) return std::move(recipe);
  }
  throw Refused(404, "This is no longer among what was deleted.");
}

// A lock of that name is no obstacle if it is the very one that is coming.
bool Shelf::is_free(const std::string& name, const Lock& lock) const {
  const std::string stem = std::filesystem::path(name).stem().string();
  if (folder_.has(stem + ".yaml") || folder_.has(stem + ".yml")) return false;
  const std::string its_lock = api::lock_name(name);
  return !folder_.has(its_lock) || (lock && folder_.changed(its_lock) != 0 && folder_.lock_of(name) == lock);
}

std::string Shelf::free_name(const std::string& name, const Lock& lock) const {
  const std::filesystem::path path = name;
  const PlainName parts{path.stem().string(), path.extension().string()};
  int number = 1;
  while (!is_free(parts.numbered(number), lock)) ++number;
  return parts.numbered(number);
}

void Shelf::drop_spare_lock(const std::string& lock) const {
  const auto uses = [&](const Shelved& recipe) { return api::lock_name(recipe.path()) == lock || recipe.needs(lock); };
  if (std::ranges::none_of(all(), uses)) folder_.remove(lock);
}

void Shelf::clear_bin(const Shelved& binned) const {
  folder_.remove(binned.path());
  folder_.remove(api::lock_name(binned.path()));
  try {
    folder_.remove(fmt::format("{}/{}", bin_folder, binned.bin));
    folder_.remove(bin_folder);
  } catch (const Error&) {
    return;  // It holds something else.
  }
}

}  // namespace cagepress::studio
