#pragma once

#include <mutex>
#include <string>
#include <vector>

#include "app/studio/projects.hpp"

namespace cagepress::studio {

/// A recipe in the folder, or in its bin.
struct Shelved {
  std::string name{};
  std::string bin{};  ///< Its place in the bin, which is when it was deleted; empty if it was not.
  std::string bytes{};
  std::string text{};

  /// Those of `api::values_of`.
  Json values() const;
  /// From the top of the folder.
  std::string path() const;
  /// Each file that an `avoid` or a `from` names, by the path of that value.
  std::vector<std::pair<Json, std::string>> puzzle_files() const;
  /// Whether it names this lock. If its syntax is broken, any mention counts.
  bool needs(const std::string& lock) const;
};

/// The recipes at the top of the folder, each of which moves with its lock. A lock is copied before its recipe moves,
/// and removed only when nothing needs it, so work that stops half way leaves a spare lock at worst. Nothing is written
/// over. Functions throw Refused for a recipe that is not there, and return the name that one now has. Any thread may
/// call it.
class Shelf {
 public:
  Shelf(const api::Folder& folder, Projects& projects) : folder_(folder), projects_(projects) {}

  /// Those in the bin too, in no order.
  std::vector<Shelved> all() const;
  Shelved find(const std::string& name) const;

  /// Under `name`, or if that is taken, the like of it with a number.
  std::string add(const std::string& name, const std::string& bytes);
  /// With the same puzzles.
  std::string duplicate(const std::string& name);
  /// Also makes these edits, and has other recipes name its lock by the new name.
  std::string rename(const std::string& name, const std::string& new_name, const Json& edits);

  /// Returns its place in the bin. A copy of its lock stays behind if other recipes need it.
  std::string put_in_bin(const std::string& name);
  std::string restore(const std::string& bin);
  /// For good.
  void discard(const std::string& bin);

 private:
  using Lock = std::optional<std::string>;

  Shelved find_in_bin(const std::string& bin) const;
  bool is_free(const std::string& name, const Lock& lock) const;
  std::string free_name(const std::string& name, const Lock& lock) const;
  void drop_spare_lock(const std::string& lock) const;
  void clear_bin(const Shelved& binned) const;

  const api::Folder& folder_;
  Projects& projects_;
  std::mutex mutex_;
};

}  // namespace cagepress::studio
