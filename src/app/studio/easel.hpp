#pragma once

#include <chrono>
#include <memory>
#include <mutex>
#include <string>

#include "app/api/folder.hpp"
#include "app/api/session.hpp"

namespace cagepress::studio {

/// Lays out recipes that are only to be looked at: a starting point, a book on the shelf, or an open one as it would be
/// after some choice. It writes nothing, and does one at a time. Any thread may call it.
class Easel {
 public:
  explicit Easel(const api::Folder& folder) : folder_(folder) {}

  /// As if the recipe `name` had this text. Throws Error for a mistake, and `api::Cancelled` if its puzzles take more
  /// than a few seconds to make.
  api::Preview preview(const std::string& name, const std::string& text);

 private:
  const api::Folder& folder_;
  std::mutex mutex_;
  std::string name_;
  std::unique_ptr<api::Session> session_;
  std::chrono::steady_clock::time_point deadline_;
};

}  // namespace cagepress::studio
