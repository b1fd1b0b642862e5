#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <span>
#include <string>

#include "kinds/request.hpp"
#include "select/fingerprint.hpp"
#include "select/numbered.hpp"

namespace cagepress::compose::teach {

/// Puzzles to teach with, made as they are asked for. None is in the book, so no example gives an answer away.
/// They do not depend on the book's seed.
class Samples {
 public:
  explicit Samples(std::span<const selection::Numbered> book);

  /// Puzzle number `index`, from 0, for a request. Null if the request is invalid or has no more puzzles.
  /// It lives as long as this object.
  const selection::Verified* get(const kinds::Request& request, int index);

 private:
  struct Shelf {
    std::deque<selection::Verified> puzzles{};
    bool exhausted = false;
  };
  selection::Seen book_;
  std::map<std::string, Shelf> shelves_;
};

/// The request on a grid small enough to take in at a glance, if the level can be had there.
kinds::Request at_teaching_size(kinds::Request request);

}  // namespace cagepress::compose::teach
