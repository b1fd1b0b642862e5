#pragma once

#include <memory>
#include <optional>
#include <string>

#include "app/api/json.hpp"
#include "app/api/viewing/preview.hpp"
#include "cagepress/cagepress.hpp"

namespace cagepress::api {

/// One puzzle with one answer, to be played or seen solved. It does each piece of work once, when that is first asked
/// for. Each function throws Error, and any thread may call it.
class Study {
 public:
  /// In the theme, language and symbols of its recipe. Puzzles count from 0.
  Study(const Preview& preview, int index);
  /// In the usual theme and in English. The puzzle must be well formed and have one answer.
  explicit Study(const Puzzle& puzzle);
  Study(const Study&) = delete;
  Study& operator=(const Study&) = delete;
  ~Study();

  /// Its `language`, and the `steps` of `explain --slides`, each with a `heading`, `text` and `key`. The first gives
  /// the rules, and the last says how it ends.
  Json walkthrough();
  /// An SVG of the grid at one of those.
  std::string picture(int step);

  /// A web edition of this puzzle alone, with its answer and hints.
  std::string player();

 private:
  class Work;
  std::unique_ptr<Work> work_;
};

/// What a puzzle is and how hard, in English: the `Facts` of templates/studio/puzzle/facts.js.
Json facts_json(const Puzzle& puzzle, const std::optional<Grade>& grade);

/// The `Facts` of one of a preview's puzzles, as it is labelled there.
Json facts_of_puzzle(const Preview& preview, int index);

}  // namespace cagepress::api
