#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "words/explain/names.hpp"

/// The arithmetic between a total and the candidates that it removes, which a step leaves unsaid.
namespace cagepress::words {

/// Open cells that must make a number together.
struct Target {
  std::vector<Marks> cells{};  ///< With the digits that each can hold.
  Operation operation = Operation::add;
  std::vector<std::int64_t> numbers{};  ///< Any one of these, lowest first. Several only when adding.
};

/// `cells`, each with the digits that `step` does not rely on being gone.
std::vector<Marks> known_limits(const Puzzle& puzzle, const Step& step, const std::vector<Cell>& cells);

/// The totals that the cells can add up to, lowest first. Empty if they are too many to work through.
std::vector<std::int64_t> reachable_totals(const Puzzle& puzzle, const std::vector<Marks>& cells);

/// Sentences that say why the target takes `removed` from its cells. Empty if that would take too many.
std::string why_removed(const Names& names, const Target& target, const std::vector<Marks>& removed);

}  // namespace cagepress::words
