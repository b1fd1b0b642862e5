#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/api/json.hpp"
#include "app/api/options.hpp"
#include "app/api/workplace/folder.hpp"
#include "base/cache.hpp"

namespace cagepress::api {

struct FirstPuzzle;

/// Single pictures, as `generate KIND -o FILE` makes them, of which nothing is written. The options need a seed or a
/// date, and name no file outside the folder. The last few puzzles are kept, so that another look at one is quick.
/// Each function throws Error, and any thread may call it.
class Sketches {
 public:
  struct Picture {
    std::string bytes{};
    bool lasting = false;                   ///< It depends on neither the day nor a file of the folder.
    std::vector<std::string> font_notes{};  ///< A sentence for each font that stands in for the theme's.
  };

  explicit Sketches(const Folder& folder) : folder_(folder) {}

  /// `format` is `svg`, `png`, `pdf` or `eps`.
  Picture picture(const std::string& kind, const Options& options, const std::string& format);
  /// The `Facts` of that picture's puzzle, with any `warnings` and `fontNotes`.
  Json facts(const std::string& kind, const Options& options);

 private:
  std::shared_ptr<const FirstPuzzle> puzzle_of(const GenerateTask& task);

  const Folder& folder_;
  Cache<std::string, const FirstPuzzle, 32> recent_;
};

}  // namespace cagepress::api
