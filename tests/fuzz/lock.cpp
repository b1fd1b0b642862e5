// A lock that is accepted holds well-formed puzzles, and can be written again without loss.
#include "recipe/stored/lock.hpp"

#include "fuzz.hpp"
#include "puzzles/model/rules.hpp"

namespace cagepress::fuzzing {
namespace {

void read_lock(std::string bytes) {
  const recipe::Lock lock = recipe::parse_lock(std::move(bytes), "input.lock");
  for (const recipe::LockedGroup& group : lock.groups) {
    for (const recipe::LockedPuzzle& locked : group.puzzles) {
      require(!malformation(locked.puzzle), "a locked puzzle is well formed");
    }
  }
  const std::string text = recipe::lock_text(lock);
  try {
    require(recipe::lock_text(recipe::parse_lock(text, "again.lock")) == text, "writing a lock loses nothing", text);
  } catch (const Error& error) {
    require(false, "a lock that is written can be read", text + error.what());
  }
}

}  // namespace
}  // namespace cagepress::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return cagepress::fuzzing::feed(data, size, cagepress::fuzzing::read_lock);
}
