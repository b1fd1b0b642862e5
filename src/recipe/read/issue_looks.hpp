#pragma once

#include <array>
#include <map>
#include <string_view>

#include "recipe/read/week.hpp"

namespace cagepress::recipe {

/// Reads each different look of a column's issues once, into `Column::looks`.
class IssueLooks {
 public:
  /// Reads those of the seven weekdays, so that a mistake shows whichever dates are built.
  explicit IssueLooks(Reading& reading);

  /// A position in `Column::looks`. `special` is the date's entry, or null.
  int on(int weekday, const yaml::Node* special);
  /// Whether any has `{number}`.
  bool is_numbered() const { return numbered_; }

 private:
  IssueLook read(const PuzzleKeys& keys);
  std::optional<Length> read_side(const yaml::Node* node);
  std::string read_line(const yaml::Node* node, std::string_view key);
  void note_placeholders(std::string_view text, std::string_view key, const Place& place);

  Reading& reading_;
  std::array<PuzzleKeys, week> usual_;
  std::array<int, week> of_weekday_{};
  std::map<std::vector<const yaml::Node*>, int> known_;
  bool numbered_ = false;
};

}  // namespace cagepress::recipe
