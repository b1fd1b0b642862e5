#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "pages/layout/render.hpp"
#include "pages/publication.hpp"

namespace cagepress::testing {

/// A plan's documents by their roles, ready to be drawn.
struct Publication {
  struct Issue {
    frame::Document puzzle{};
    frame::Document answer{};
  };

  Publication(const recipe::Recipe& recipe, const recipe::Contents& filled)
      : plan(std::make_shared<const pages::Plan>(pages::plan(recipe, filled))) {
    const auto contents = std::make_shared<const recipe::Contents>(filled);
    for (const pages::DocumentPlan& planned : plan->documents) {
      frame::Document document = pages::document_of(plan, contents, planned);
      switch (planned.role) {
        case pages::DocumentPlan::Role::main: main = std::move(document); break;
        case pages::DocumentPlan::Role::answers: answers = std::move(document); break;
        case pages::DocumentPlan::Role::cover: cover = std::move(document); break;
        case pages::DocumentPlan::Role::issue:
          (planned.suffix.ends_with("-answer") ? issues.back().answer : issues.emplace_back().puzzle) = document;
      }
    }
  }

  std::shared_ptr<const pages::Plan> plan;
  std::vector<pages::Location> locations = plan->locations;
  frame::Document main;
  std::optional<frame::Document> answers;
  std::optional<frame::Document> cover;
  std::vector<Issue> issues;
};

}  // namespace cagepress::testing
