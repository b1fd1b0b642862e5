#pragma once

#include <atomic>
#include <chrono>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "app/api/session.hpp"
#include "app/api/workplace/folder.hpp"

namespace cagepress::studio {

/// Lays out recipes that are only to be looked at: a starting point, a book on the shelf, or an open one as it would be
/// after some choice. It writes nothing, and does one at a time. Any thread may call it.
class Easel {
 public:
  /// `patience` is how long a recipe's puzzles may take to make.
  explicit Easel(const api::Folder& folder, std::chrono::seconds patience = std::chrono::seconds(4))
      : folder_(folder), patience_(patience) {}

  /// As if the recipe `name` had this text. Throws Error for a mistake, and `api::Cancelled` if its patience runs out.
  /// `sources` gets the files that the pages were made from.
  api::Preview preview(const std::string& name, const std::string& text,
                       std::vector<std::filesystem::path>* sources = nullptr);

  /// Cancels the work in hand and all that is waiting its turn, and lets go of the last recipe's pages.
  void clear();

 private:
  const api::Folder& folder_;
  std::chrono::seconds patience_;
  std::atomic<int> clearings_ = 0;
  std::atomic<bool> making_ = false;  // Whether the session has puzzles still to make.
  std::mutex mutex_;
  std::string name_;
  std::unique_ptr<api::Session> session_;
};

}  // namespace cagepress::studio
