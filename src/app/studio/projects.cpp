#include "app/studio/projects.hpp"

#include <algorithm>

#include "app/studio/file_names.hpp"

namespace cagepress::studio {

std::shared_ptr<Project> Projects::open(const std::string& name) {
  constexpr std::size_t most_open = 8;
  if (!is_recipe_name(name)) throw Refused(400, "This is not the name of a recipe in the studio's folder.");
  const std::scoped_lock guard(mutex_);
  if (closed_) throw api::Cancelled();
  const auto found = std::ranges::find_if(open_, [&](const auto& entry) { return entry.first == name; });
  if (found != open_.end()) {
    open_.splice(open_.begin(), open_, found);
  } else {
    open_.emplace_front(name, std::make_shared<Project>(folder_, name));
    // One that a request still holds must stay, or a second could be opened on its file.
    std::size_t place = 0;
    open_.remove_if([&](const auto& entry) { return ++place > most_open && entry.second.use_count() == 1; });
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
  closed_ = true;
  for (const auto& [name, project] : open_) project->close();
}

}  // namespace cagepress::studio
