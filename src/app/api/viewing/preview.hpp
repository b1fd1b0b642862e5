#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "app/api/json.hpp"
#include "cagepress/error.hpp"

namespace cagepress::api {

struct Stages;

/// What a recipe came to at one moment. It never changes, so any thread may draw from it while its session moves on.
/// Documents, pages and puzzles count from 0, and a function throws Error for one that is not there.
class Preview {
 public:
  explicit Preview(std::shared_ptr<const Stages> stages) : stages_(std::move(stages)) {}

  std::vector<Diagnostic> warnings() const;

  /// Its documents, puzzles and figures: a `Survey`.
  Json survey() const;

  /// The position of the document that the survey gives this name.
  int document_named(const std::string& name) const;

  /// A PNG of a page with any bleed, about `width` pixels wide.
  std::string page(int document, int index, int width) const;
  /// Where that page's numbered grids stand: an array of `GridPlace`.
  Json grids(int document, int index) const;

  /// A PNG of what a reader meets first: the front cover, the first page or the first issue.
  std::string face(int width) const;
  /// A PNG of the page or issue with the first puzzle.
  std::string inside(int width) const;

  const Stages& stages() const { return *stages_; }

 private:
  std::shared_ptr<const Stages> stages_;
};

}  // namespace cagepress::api
