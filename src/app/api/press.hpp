#pragma once

#include <memory>

#include "app/api/session.hpp"
#include "pages/layout/plan.hpp"

namespace cagepress::api {

using StageProgress = decltype(BuildOptions::progress);

/// The stages of one recipe, as far as its pages.
struct Stages {
  std::shared_ptr<const recipe::Recipe> recipe{};
  std::shared_ptr<const recipe::Contents> contents{};
  std::shared_ptr<const pages::Plan> plan{};  ///< Null if the recipe is only a web edition.

  /// Those of every stage.
  std::vector<Diagnostic> warnings() const;
  /// The document at this position in the plan. Throws Error unless there is one, and it has this page.
  const pages::DocumentPlan& document_with(int document, int page) const;
  /// The paper beyond the trim of one of the plan's documents, with any that the printer adds.
  Length bleed_of(const pages::DocumentPlan& document) const;
};

/// Throws Error, at the recipe's `dpi`, if it asks for PNGs that are too large. A column needs its plan.
void require_pngs_within_limit(const Stages& stages);

/// Gives `sink` every printed file of a plan. Each document is made as a PDF and read back even if only other formats
/// are wanted, so no page goes out unchecked. `progress` must not be empty.
Proof press(const Stages& stages, const FileSink& sink, const StageProgress& progress);

/// Makes and reads back the same PDFs, and keeps nothing.
Proof check_only(const Stages& stages, const StageProgress& progress);

/// Whether this is the name of a column's file for a date that this build leaves alone.
bool is_other_issue(const recipe::Recipe& recipe, const std::string& file);

}  // namespace cagepress::api
