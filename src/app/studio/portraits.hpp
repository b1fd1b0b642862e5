#pragma once

#include <functional>
#include <map>

#include "app/studio/easel.hpp"

namespace cagepress::studio {

/// Small pictures of recipes, each kept until a file that it was made from changes. Any thread may call it.
class Portraits {
 public:
  using Draw = std::function<std::vector<std::string>(const api::Preview&)>;

  Portraits(const api::Folder& folder, std::chrono::seconds patience) : folder_(folder), easel_(folder, patience) {}

  /// What `draw` makes of the recipe `name` with this text; nothing if it is too slow. Throws Error for a mistake, and
  /// `api::Cancelled` after `rest`.
  std::vector<std::string> of(const std::string& name, const std::string& text, const Draw& draw);

  /// Gives up all that has been asked for, so that other work has the cores.
  void rest();

 private:
  struct Kept {
    std::string version{};                        // Of the text.
    std::map<std::string, std::int64_t> times{};  // When each of its other files was changed.
    std::vector<std::string> pictures{};
  };

  const api::Folder& folder_;
  Easel easel_;
  std::atomic<int> rests_ = 0;
  std::mutex mutex_;
  std::map<std::string, Kept> kept_;
};

}  // namespace cagepress::studio
