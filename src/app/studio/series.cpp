#include "app/studio/series.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "app/api/workplace/volumes.hpp"

namespace cagepress::studio {
namespace {

// Its lock is saved by the time that this returns.
api::Preview finished_pages(Projects& projects, const std::string& name) {
  const std::shared_ptr<Project> project = projects.open(name);
  project->resume();
  Json state = project->state();
  try {
    while (state.at("settled") != true) {
      api::heed_stop();
      if (state.at("paused") == true || projects.open(name) != project) throw api::Cancelled();
      state.update(project->state(state.at("serial").get<int>()));
    }
  } catch (...) {
    project->cancel();
    throw;
  }
  const auto is_error = [](const Json& mistake) { return mistake.at("warning") != true; };
  if (state.at("current") != true || std::ranges::any_of(state.at("mistakes"), is_error))
    throw Refused(409, name + " has a mistake, so its puzzles are not settled. Open it and mend that first.");
  return project->preview(state.at("preview").get<int>());
}

// "cages" for "cages-volume-2.yaml".
std::string series_stem(const std::string& name) {
  const std::string stem = std::filesystem::path(name).stem().string();
  return stem.substr(0, stem.rfind("-volume-"));
}

}  // namespace

Json start_next_volume(Workshop& shop, Shelf& shelf, const std::string& name) {
  const Shelved model = shelf.find(name);
  const Json survey = finished_pages(shop.projects, name).survey();
  if (survey.at("use") != "book") throw Refused(400, "Only a book has volumes.");
  api::Volume next = api::volume_of(model.values());
  if (next.series.empty()) next.series = survey.at("title");

  std::vector<Shelved> recipes = shelf.all();
  std::erase_if(recipes, [](const Shelved& recipe) { return !recipe.bin.empty() || recipe.values().is_null(); });
  std::ranges::stable_sort(recipes, {}, [](const Shelved& recipe) { return api::volume_of(recipe.values()).number; });
  std::vector<std::string> avoid;
  const auto add = [&](const std::string& lock) {
    if (std::ranges::find(avoid, lock) == avoid.end()) avoid.push_back(lock);
  };
  // A first volume may not say that it is one, but the later ones avoid it.
  std::string last = name;
  for (const Shelved& recipe : recipes) {
    if (recipe.name != name && recipe.values().value("series", Json()) != next.series) continue;
    for (const auto& [path, file] : recipe.puzzle_files()) {
      if (path.front() == "avoid") add(file);
    }
    add(api::lock_name(recipe.name));
    const int number = api::volume_of(recipe.values()).number;
    if (number > next.number) last = recipe.name;
    next.number = std::max(next.number, number);
  }
  for (const Shelved& recipe : recipes) {
    const std::string lock = api::lock_name(recipe.name);
    if (std::ranges::count(avoid, lock) > 0 && !shop.folder.has(lock)) finished_pages(shop.projects, recipe.name);
  }

  ++next.number;
  const api::Sequel sequel = api::sequel_to(model.text, next, finished_pages(shop.projects, last), avoid);
  api::heed_stop();
  const std::string wanted = fmt::format("{}-volume-{}.yaml", series_stem(name), next.number);
  return {{"name", shelf.add(wanted, with_line_ends_of(model.bytes, sequel.text))},
          {"volume", next.number},
          {"notes", sequel.notes}};
}

}  // namespace cagepress::studio
