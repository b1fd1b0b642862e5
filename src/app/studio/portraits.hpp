#pragma once

#include <functional>
#include <map>

#include "app/studio/workshop.hpp"

namespace cagepress::studio {

/// Small pictures of recipes, each kept until a file that it was made from changes. It writes nothing, and makes them
/// one at a time, as errands in its `lane`. Any thread may call it.
class Portraits {
 public:
  using Pictures = std::vector<std::string>;
  using Draw = std::function<Pictures(const api::Preview&)>;

  Portraits(Workshop& shop, std::string lane, std::chrono::seconds patience)
      : shop_(shop), lane_(std::move(lane)), patience_(patience) {}

  /// What `draw` makes of the recipe `name` with this text; nothing if it is too slow. Throws Error for a mistake, and
  /// `api::Cancelled` after `rest`.
  Pictures of(const std::string& name, const std::string& text, const Draw& draw);

  /// Gives up all that has been asked for, so that other work has the cores.
  void rest() { shop_.errands.cancel(lane_); }

 private:
  struct Kept {
    std::string version{};                        // Of the text.
    std::map<std::string, std::int64_t> times{};  // When each of its other files was changed.
    Pictures pictures{};
  };

  std::optional<Pictures> kept(const std::string& name, const std::string& version);

  Workshop& shop_;
  std::string lane_;
  std::chrono::seconds patience_;
  std::mutex mutex_;
  std::map<std::string, Kept> kept_;
};

}  // namespace cagepress::studio
