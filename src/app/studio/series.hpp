#pragma once

#include "app/studio/shelf.hpp"
#include "app/studio/workshop.hpp"

namespace cagepress::studio {

/// Adds a book like `name` after the last volume of its series, with puzzles that none of them has. It first waits for
/// the puzzles of any that has no lock, and is meant to be `api::stoppable`. It answers with the new
/// `name`, its `volume`, and `notes` for its author.
Json start_next_volume(Workshop& shop, Shelf& shelf, const std::string& name);

}  // namespace cagepress::studio
