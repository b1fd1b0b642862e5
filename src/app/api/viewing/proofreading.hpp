#pragma once

#include <optional>
#include <string>

#include "app/api/json.hpp"
#include "cagepress/puzzle.hpp"

/// `check` for a client that shows puzzles itself. templates/studio/puzzle/verdict.js describes the JSON.
namespace cagepress::api {

/// The first `most` items in the bytes of a file of any format: a `Reading`. One that cannot be read is listed with its
/// mistake. Throws Error if the whole file cannot.
Json read_puzzles(std::string bytes, int most);

/// A `Verdict` on one object of puzzle JSON. `sound` gets the puzzle if it has one answer, and cells left to fill.
/// Throws Error if it is malformed.
Json verdict_on(const std::string& puzzle_json, std::optional<Puzzle>& sound);

}  // namespace cagepress::api
