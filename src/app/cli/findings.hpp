#pragma once

#include <string>

#include "app/api/inspection.hpp"

/// What `check` found in one puzzle, for a program or for an editor. Each ends in a line break.
namespace cagepress::cli {

std::string findings_json(const notation::Entry& entry, const api::Inspection& found);
std::string findings_text(const notation::Entry& entry, const Place& place, const api::Inspection& found);

}  // namespace cagepress::cli
