#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "base/yaml/document.hpp"
#include "recipe/ramp.hpp"

namespace cagepress::recipe {

/// The values that describe one set of puzzles, by key. They point into nodes that must outlive them.
class PuzzleKeys {
 public:
  /// These, with the puzzle keys of `map` in place of those that it repeats.
  PuzzleKeys overridden_by(const yaml::Node& map) const;
  /// These, for keys to be set in that are nearer to the puzzles: a chapter's, an issue's or a pupil's.
  PuzzleKeys nested() const;
  /// A null `value` removes the key. One day's value is nearer than the whole week's, and one of `--set` nearer still.
  void set(std::string_view name, const yaml::Node* value, bool for_one_day = false);
  /// Null if it is not set.
  const yaml::Node* operator[](std::string_view name) const;
  /// Whether both are set, and `name` is only a default beside `other`.
  bool is_behind(std::string_view name, std::string_view other) const;

  bool operator==(const PuzzleKeys& other) const { return values_ == other.values_; }

 private:
  struct Value {
    const yaml::Node* node = nullptr;
    std::tuple<int, bool, bool> precedence{};

    bool operator==(const Value& other) const { return node == other.node; }
  };

  std::map<std::string, Value, std::less<>> values_;
  int depth_ = 0;
};

/// What becomes of a level and a difficulty that no puzzle has together.
enum class Clash : std::uint8_t { refused, level_wins };

/// Turns puzzle keys into requests that are within reach, or reports why it cannot.
class RequestReader {
 public:
  explicit RequestReader(yaml::Mistakes& mistakes) : mistakes_(mistakes) {}

  /// `owner` is the chapter, pupil or recipe, for a mistake that no one key makes.
  std::optional<Ramp> read(const PuzzleKeys& keys, const yaml::Node& owner, Clash clash = Clash::refused);

  /// For a chapter, whose `kind` and `variant` may be lists: one for each kind and each variant of it.
  std::vector<Ramp> read_turns(const PuzzleKeys& keys, const yaml::Node& owner);

  /// Warns of each size that `ramp` lists and none of `used` has. `cure` says how to come by more puzzles.
  void warn_of_unused_sizes(const Ramp& ramp, std::span<const Request> used, std::string_view cure);

  /// `ramp.spread(count)`, with those warnings.
  std::vector<Request> spread(const Ramp& ramp, int count);

  /// Reports the keys that never met a kind that they apply to. Then throws the mistakes, if there are any: as `unmet`
  /// if each is a request out of reach. Otherwise returns the warnings.
  std::vector<Diagnostic> finish();

 private:
  const yaml::Node* applying(const PuzzleKeys& keys, std::string_view name, bool applies, std::string_view to);
  const yaml::Node* variant_for(Kind kind, const PuzzleKeys& keys);
  std::optional<Ramp> read_family(Family family, const PuzzleKeys& keys, const yaml::Node& owner, Clash clash);
  void read_options(const PuzzleKeys& keys, Request& request);
  void report(const Request& request, const PuzzleKeys& keys, const yaml::Node& owner);

  struct Usage {
    bool used = false;
    Diagnostic complaint{};
  };

  yaml::Mistakes& mistakes_;
  std::map<const yaml::Node*, Usage> usage_;
  std::vector<const yaml::Node*> in_order_;
  int out_of_reach_ = 0;
};

}  // namespace cagepress::recipe
