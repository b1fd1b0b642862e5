#pragma once

#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "graphics/frame/frame.hpp"

namespace cagepress::output {

/// The different shapes of some pages, wherever each stands. Most come again, as a grid's lines do, and for a PDF Cairo
/// takes about 2 µs over each point of a path.
class SharedShapes {
 public:
  struct Use {
    int shape = 0;          ///< Among `shapes`.
    frame::Point origin{};  ///< Where that one's origin must lie.
  };

  /// Appends those that together make `shape`.
  void add_uses(const frame::PaintedPath& shape, std::vector<Use>& uses);
  /// Each has been moved to lie just below and to the right of the origin.
  const std::vector<frame::PaintedPath>& shapes() const { return shapes_; }

 private:
  Use use_of(const frame::PaintedPath& whole, std::span<const frame::Path::Verb> verbs,
             std::span<const frame::Point> corners);

  std::unordered_map<std::string, int> numbers_;
  std::vector<frame::PaintedPath> shapes_;
  std::vector<int> key_;
};

}  // namespace cagepress::output
