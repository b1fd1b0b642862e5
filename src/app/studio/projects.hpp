#pragma once

#include <memory>
#include <mutex>
#include <string>

#include "app/studio/project.hpp"
#include "base/cache.hpp"

namespace cagepress::studio {

/// The recipes that are open. Only the few that were used last stay so, since each holds all its pages.
class Projects {
 public:
  explicit Projects(const api::Folder& folder) : folder_(folder) {}

  /// Throws Refused if the folder has no such recipe.
  std::shared_ptr<Project> open(const std::string& name);
  /// That of the question's `recipe`.
  std::shared_ptr<Project> of(const Question& question) { return open(question.text("recipe")); }
  /// The question's `preview` of that.
  api::Preview preview_of(const Question& question) { return of(question)->preview(question.number("preview")); }

  /// Ends the work on a recipe, and runs `then` before anyone can open it again: to move its files, say.
  void close(const std::string& name, const std::function<void()>& then);
  /// None can be opened after this.
  void close_all();

 private:
  const api::Folder& folder_;
  std::mutex mutex_;
  Cache<std::string, Project, 7> open_;  // It keeps any that a request holds, so no file is ever open twice.
  bool closed_ = false;
};

}  // namespace cagepress::studio
