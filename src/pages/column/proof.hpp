#pragma once

#include <memory>

#include "pages/column/piece.hpp"

namespace cagepress::pages::column {

/// The editor's proof: a calendar, then every issue at its real size, on larger paper than the recipe's if it must be.
/// Fills all of a Publication but its issues.
Publication proof_of(const std::shared_ptr<const Pieces>& pieces);

}  // namespace cagepress::pages::column
