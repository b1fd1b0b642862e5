#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/date.hpp"
#include "cagepress/cagepress.hpp"
#include "recipe/read/options.hpp"

namespace cagepress::api {

/// The most puzzles that one `generate` makes. Each costs a few bytes of memory, to keep it from coming again.
inline constexpr int most_generated = 10'000'000;

/// KEY and VALUE of each `KEY=VALUE`. Throws Error for one with no `=`.
std::vector<std::pair<std::string, std::string>> split_settings(const std::vector<std::string>& settings);

/// One run of `generate`, with its options read and its seed settled.
class Batch {
 public:
  /// Throws Error with every mistake in the options.
  explicit Batch(const GenerateOptions& options);

  /// The user's, or else the one drawn. With a date and no seed it is 0, the same for everyone.
  std::uint64_t seed() const { return seed_; }
  bool seed_was_drawn() const { return drawn_; }
  std::optional<Date> date() const { return date_; }

  /// Hands over each puzzle in order, as soon as it is made.
  void run(const std::function<void(GeneratedPuzzle)>& deliver) const;

 private:
  recipe::Ramp ramp_;
  std::optional<Date> date_;
  bool drawn_;
  std::uint64_t seed_;
  int count_;
  int jobs_;
};

}  // namespace cagepress::api
