#pragma once

#include <map>
#include <optional>

#include "base/files/world.hpp"

namespace cagepress::api {

/// The real disk, but for some files whose bytes are held here.
class Drafts : public World {
 public:
  void set(const std::filesystem::path& path, std::optional<std::string> bytes) {
    drafts_.erase(key(path));
    if (bytes) drafts_.emplace(key(path), std::move(*bytes));
  }

 protected:
  std::string fetch(const std::filesystem::path& path, std::int64_t limit, std::string_view what) const override {
    const auto draft = drafts_.find(key(path));
    if (draft == drafts_.end()) return World::fetch(path, limit, what);
    if (std::ssize(draft->second) > limit) throw past_limit(path, limit, what);
    return draft->second;
  }

  Found look(const std::filesystem::path& path) const override {
    return drafts_.contains(key(path)) ? Found::file : World::look(path);
  }

 private:
  static std::filesystem::path key(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::absolute(path, ignored).lexically_normal();
  }

  std::map<std::filesystem::path, std::string> drafts_;
};

}  // namespace cagepress::api
