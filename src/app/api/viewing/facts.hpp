#pragma once

#include <optional>

#include "app/api/json.hpp"
#include "cagepress/cagepress.hpp"

namespace cagepress::api {

/// What a puzzle is and how hard, in English: the `Facts` of templates/studio/puzzle/facts.js.
Json facts_json(const Puzzle& puzzle, const std::optional<Grade>& grade);

}  // namespace cagepress::api
