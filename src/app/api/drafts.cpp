#include "app/api/drafts.hpp"

#include <algorithm>
#include <utility>

namespace cagepress::api {
namespace {

std::filesystem::path draft_key(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::absolute(path, ignored).lexically_normal();
}

}  // namespace

void Drafts::set(const std::filesystem::path& path, std::optional<std::string> bytes) {
  drafts_.erase(draft_key(path));
  if (bytes) drafts_.emplace(draft_key(path), std::move(*bytes));
}

void Drafts::confine(const std::filesystem::path& folder) {
  fences_ = {files::Fence(folder), files::Fence(bundled() / "fonts"), files::Fence(bundled() / "templates")};
}

bool Drafts::may_read(const std::filesystem::path& path) const {
  return fences_.empty() || std::ranges::any_of(fences_, [&](const files::Fence& fence) { return fence.holds(path); });
}

void Drafts::require_inside(const std::filesystem::path& path) const {
  if (!fences_.empty()) fences_.front().require(path);
}

std::string Drafts::fetch(const std::filesystem::path& path, std::int64_t limit, std::string_view what) const {
  if (const auto draft = drafts_.find(draft_key(path)); draft != drafts_.end()) {
    if (std::ssize(draft->second) > limit) throw past_limit(path, limit, what);
    return draft->second;
  }
  if (!may_read(path)) require_inside(path);
  // Standard input or a pipe would never end.
  if (!fences_.empty() && (path == "-" || World::look(path) == Found::other))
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
