#include "app/studio/projects.hpp"

#include <algorithm>

namespace cagepress::studio {

bool is_recipe_name(const std::string& name) {
  return (name.ends_with(".yaml") || name.ends_with(".yml")) && !name.starts_with('.') &&
         name.find_first_of(std::string("/\\\0", 3)) == std::string::npos;
}

std::shared_ptr<Project> Projects::open(const std::string& name) {
  constexpr std::size_t most_open = 8;
  if (!is_recipe_name(name)) throw Refused(400, "This is not the name of a recipe in the studio's folder.");
  const std::scoped_lock guard(mutex_);
  const auto found = std::ranges::find_if(open_, [&](const auto& entry) { return entry.first == name; });
  if (found != open_.end()) {
    open_.splice(open_.begin(), open_, found);
  } else {
    open_.emplace_front(name, std::make_shared<Project>(folder_, name));
    if (open_.size() > most_open) open_.pop_back();
  }
  return open_.front().second;
}

void Projects::close(const std::string& name, const std::function<void()>& then) {
  const std::scoped_lock guard(mutex_);
  open_.remove_if([&](const auto& entry) {
    if (entry.first == name) entry.second->close();
    return entry.first == name;
  });
  then();
}

void Projects::close_all() {
  const std::scoped_lock guard(mutex_);
  for (const auto& [name, project] : open_) project->close();
}

}  // namespace cagepress::studio
