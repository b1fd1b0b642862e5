#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/cli/command.hpp"
#include "base/files/staging.hpp"
#include "cagepress/cagepress.hpp"

namespace cagepress::cli {

/// The options of `generate` and `draw` that shape a picture.
std::vector<Option> picture_options();
DrawOptions draw_options(const Arguments& arguments);

/// The files behind one `-o FILE`: that name for a single puzzle, and FILE-001 onwards for several.
/// They appear together, at the commit.
class NumberedFiles {
 public:
  /// Sweeps away what an interrupted run left in the folder. `file` is empty if there is no `-o`.
  explicit NumberedFiles(std::filesystem::path file);

  /// `number` is the puzzle's position, from 1; numbers must rise.
  void add(int number, std::string bytes);
  /// One file for all the puzzles, under the plain name, in place of any `add`.
  void add_single(const files::Source& source);
  /// `total` counts the puzzles, those that gave no file too. Tells the user what was written.
  void commit(int total);

 private:
  void stage(const std::filesystem::path& path, const std::string& bytes);
  std::filesystem::path numbered(int number) const;

  std::filesystem::path file_;
  std::optional<std::string> first_;  // Held back until it is known whether others follow.
  files::Staging staging_;
  std::vector<std::filesystem::path> staged_;
};

}  // namespace cagepress::cli
