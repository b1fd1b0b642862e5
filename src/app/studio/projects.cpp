#include "app/studio/projects.hpp"

#include "app/studio/file_names.hpp"

namespace cagepress::studio {

std::shared_ptr<Project> Projects::open(const std::string& name) {
  if (!is_recipe_name(name)) throw Refused(400, "This is not the name of a recipe in the studio's folder.");
  const std::scoped_lock guard(mutex_);
  if (closed_) throw api::Cancelled();
  return open_.get(name, [&] { return std::make_shared<Project>(folder_, name); });
}

void Projects::close(const std::string& name, const std::function<void()>& then) {
  const std::scoped_lock guard(mutex_);
  if (const std::shared_ptr<Project> project = open_.take_out(name)) project->close();
  then();
}

void Projects::close_all() {
  const std::scoped_lock guard(mutex_);
  closed_ = true;
  for (const std::shared_ptr<Project>& project : open_.values()) project->close();
}

}  // namespace cagepress::studio
