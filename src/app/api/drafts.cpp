#include "app/api/drafts.hpp"

#include <utility>

namespace cagepress::api {
namespace {

std::filesystem::path draft_key(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::absolute(path, ignored).lexically_normal();
}

}  // namespace

bool is_bundled(const std::filesystem::path& path) {
  static const files::Fence fonts(World::bundled() / "fonts");
  static const files::Fence templates(World::bundled() / "templates");
  return fonts.holds(path) || templates.holds(path);
}

void Drafts::set(const std::filesystem::path& path, std::optional<std::string> bytes) {
  drafts_.erase(draft_key(path));
  if (bytes) drafts_.emplace(draft_key(path), std::move(*bytes));
}

void Drafts::confine(const std::filesystem::path& folder) { fence_.emplace(folder); }

bool Drafts::may_read(const std::filesystem::path& path) const {
  return !fence_ || fence_->holds(path) || is_bundled(path);
}

void Drafts::require_inside(const std::filesystem::path& path) const {
  if (fence_) fence_->require(path);
}

std::string Drafts::fetch(const std::filesystem::path& path, std::int64_t limit, std::string_view what) const {
  if (const auto draft = drafts_.find(draft_key(path)); draft != drafts_.end()) {
    if (std::ssize(draft->second) > limit) throw past_limit(path, limit, what);
    return draft->second;
  }
  if (!may_read(path)) require_inside(path);
  // Standard input or a pipe would never end.
  if (fence_ && (path == "-" || World::look(path) == Found::other))
    throw Error(Failure::bad_input, "this is not an ordinary file", "", {path.string()});
  return World::fetch(path, limit, what);
}

// Whatever lies outside counts as a file, so that reading it gives the reason, and tells nothing of what is there.
World::Found Drafts::look(const std::filesystem::path& path) const {
  return drafts_.contains(draft_key(path)) || !may_read(path) ? Found::file : World::look(path);
}

std::vector<std::filesystem::path> Drafts::entries(const std::filesystem::path& folder) const {
  return may_read(folder) ? World::entries(folder) : std::vector<std::filesystem::path>();
}

std::optional<std::uint64_t> Drafts::stamp(const std::filesystem::path& path) const {
  return drafts_.contains(draft_key(path)) || !may_read(path) ? std::nullopt : World::stamp(path);
}

}  // namespace cagepress::api
