#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "recipe/contents.hpp"
#include "recipe/lock/slot_inputs.hpp"
#include "recipe/stored/lock.hpp"

/// What an issue prints that depends on the issues before it: its serial number, and the answers that it carries.
namespace cagepress::recipe {

struct Sequel {
  int number = 0;          ///< 0 if the column has none.
  std::uint64_t owed = 0;  ///< A checksum of the issue before.
};

/// By ISO date, for each issue that a lock has printed.
using Sequels = std::map<std::string, Sequel>;
Sequels sequels_in(const Lock& lock);

/// Gives the puzzles of `contents` their dates and numbers. A `first-number` that the lock has not met starts at this
/// run, and one that it has met stays with its date, so that `dates` can move. Positions must have been recorded.
void number_issues(const SlotInputs& inputs, Lock& lock, Contents& contents);

/// Warns of issues whose numbers have changed, and of those outside this build whose files are now wrong.
void warn_of_sequels(const SlotInputs& inputs, const Sequels& before, const Lock& lock, Contents& contents);

}  // namespace cagepress::recipe
