#pragma once

#include "app/api/tasks.hpp"
#include "recipe/stored/puzzle_file.hpp"

namespace cagepress::api {

/// The puzzles of `file` that `files.slots` name, in the file's order, with `files.entries` written in. Throws Error
/// for a slot that the file lacks, and unless the entries have exactly one puzzle, which they fit.
recipe::PuzzleFile chosen_puzzles(World& world, recipe::PuzzleFile file, const PuzzleFiles& files);

}  // namespace cagepress::api
