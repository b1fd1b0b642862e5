#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/api/tasks.hpp"
#include "base/files/staging.hpp"

namespace cagepress::api {

/// The files behind one name: that name for a single puzzle, and NAME-001 onwards for several.
/// They appear together, at the commit.
class NumberedFiles {
 public:
  /// Sweeps away what an interrupted run left in the folder. `file` is empty if nothing is to be written.
  explicit NumberedFiles(std::filesystem::path file);

  /// Before any `add`: gives every number as many digits as `total` has, so that the names sort in order.
  void expect(int total);
  /// `number` is the puzzle's position, from 1; numbers must rise. A `label` takes its place in the name.
  void add(int number, std::string bytes, std::string label = {});
  /// One file for all the puzzles, under the plain name, in place of any `add`.
  void add_single(const files::Source& source);
  /// `total` counts the puzzles, those that gave no file too. Tells the client what was written, and warns of
  /// files that would pass for part of it. Those are never removed, since they may be the user's own.
  void commit(int total, const Client& client);

 private:
  std::vector<std::filesystem::path> left_over(int total) const;
  void stage(const std::string& label, const std::string& bytes);  // No label gives the plain name.

  std::filesystem::path file_;
  std::optional<std::string> first_;  // Held back until it is known whether others follow.
  std::string first_label_;
  std::size_t digits_ = 3;
  files::Staging staging_;
  std::vector<std::filesystem::path> staged_;
};

}  // namespace cagepress::api
