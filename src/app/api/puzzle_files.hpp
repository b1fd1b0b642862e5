#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/api/tasks.hpp"
#include "recipe/stored/puzzle_file.hpp"

namespace cagepress::api {

/// What a task makes of one puzzle.
struct Result {
  std::string output{};
  std::vector<Diagnostic> diagnostics{};
  std::optional<Failure> failure{};
  std::function<void(int number)> then{};  ///< If set, run in input order, with the entry's position from 1.
};

/// Works on a readable entry, which stands at `place`. Called from several threads. An Error that it throws counts
/// against that entry alone.
using PuzzleWork = std::function<Result(const notation::Entry& entry, const Place& place)>;

/// For a task that takes a full grid, which could not be printed as a puzzle.
Diagnostic full_grid_warning(const Place& place);

/// "2027-03-04", "2.5, puzzle 17". Empty if the entry has no slot.
std::string slot_label(const notation::Entry& entry);
/// The same as a line of comment, to stand above a result in text.
std::string slot_comment(const notation::Entry& entry);

/// Does `work` for each entry that `files` chooses, in parallel, gives the client the results in input order, and adds
/// to `counts`. In JSON, an entry that fails leaves an `error` object in its place.
void for_each_puzzle(World& world, recipe::PuzzleFile whole, const PuzzleFiles& files, const Client& client,
                     PuzzleCounts& counts, const PuzzleWork& work);
PuzzleCounts for_each_puzzle(World& world, const PuzzleFiles& files, const Client& client, const PuzzleWork& work);

}  // namespace cagepress::api
