#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/cli/command.hpp"
#include "cagepress/error.hpp"
#include "puzzles/notation/read.hpp"

namespace cagepress::cli {

inline constexpr const char* kind_choices = "calcudoku kakuro killer sudoku";

/// Throws Error, with the choices, unless the word names a kind.
Kind kind_named(const std::string& word);

/// What a command makes of one puzzle.
struct Result {
  std::string output{};
  std::vector<Diagnostic> diagnostics{};
  int status = 0;
  std::function<void()> then{};  ///< If set, run in input order before the entry is tallied.
};

/// Works on a readable entry, which stands at `place`. Called from several threads. An Error that it throws counts
/// against that entry alone.
using PuzzleWork = std::function<Result(const notation::Entry& entry, const Place& place)>;

struct Tally {
  int entries = 0;
  int unmet = 0;
  int unreadable = 0;

  int status() const { return unreadable > 0 ? 2 : unmet > 0 ? 1 : 0; }
};

/// Does `work` for each entry in parallel, and prints the results in input order. An entry that fails is reported
/// with its line; with `json`, as an `error` object in its place too.
void for_each_puzzle(notation::Reader reader, int jobs, bool json, Tally& tally, const PuzzleWork& work);

/// The same for each file that the arguments name.
void for_each_puzzle(const Arguments& arguments, bool json, Tally& tally, const PuzzleWork& work);

/// "week.txt:12: 9×9 killer “Tuesday”"
std::string label_of(const Puzzle& puzzle, const Place& place);

}  // namespace cagepress::cli
