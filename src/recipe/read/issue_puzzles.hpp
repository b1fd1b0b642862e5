#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "recipe/read/week.hpp"

namespace cagepress::recipe {

/// What a column's issues ask for. It reads the whole week at once, whichever dates are then asked of it.
class IssuePuzzles {
 public:
  IssuePuzzles(Reading& reading, Weekdays days);

  bool has_issue(int weekday) const { return !week_[weekday].empty(); }
  /// `special` is that date's entry, or null. Empty if it has no issue, or after a mistake.
  std::vector<Request> requests_on(Date date, const yaml::Node* special);
  void warn_of_unused_sizes(const std::vector<Request>& used) const;

 private:
  struct Item {
    PuzzleKeys keys{};
    const yaml::Node* owner = nullptr;
    int alike = 1;    // How many weekdays have these keys,
    int earlier = 0;  // and how many of those come before its own.
    std::optional<Ramp> ramp{};
  };

  std::vector<Item> items_in(const yaml::Node* list, const PuzzleKeys& usual, const yaml::Node& owner, int weekday);
  void read_ramp(Item& item);

  Reading& reading_;
  std::array<PuzzleKeys, week> usual_;
  std::array<std::vector<Item>, week> week_;
};

/// The refusal of more than `limits::puzzles_in_issue`.
std::string too_many_for_issue(std::int64_t puzzles);

}  // namespace cagepress::recipe
