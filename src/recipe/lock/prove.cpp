#include "recipe/lock/prove.hpp"

#include <fmt/format.h>

#include <utility>
#include <variant>

#include "base/threads.hpp"

namespace cagepress::recipe {
namespace {

void judge_guest(SlotTable& table, SlotAddress address, const select::Refusal& refusal, yaml::Mistakes& mistakes) {
  const SlotSet& chapter = table.sets[address.first];
  const Guest& guest = chapter.guests[address.second];
  const Place place{chapter.guest_file, guest.line};
  const std::optional<Verified>& verified = table.slot_at(address).verified;
  if (!verified) {
    const std::string advice = fmt::format("`cagepress check {}` says more", chapter.guest_file);
    return mistakes.add({"this puzzle " + refusal.message, refusal.hint.empty() ? advice : refusal.hint, place});
  }
  if (!guest.solution.empty() && guest.solution != verified->solution()) {
    mistakes.add({"the solution stored with this puzzle is wrong",
                  "a clue may be misprinted: correct it, or correct or remove the solution", place});
  }
  LockedPuzzle& locked = table.locked_at(address);
  if (!guest.difficulty) {
    locked.difficulty = 0;
  } else if (locked.difficulty == 0) {
    locked.difficulty = *guest.difficulty != 0 ? *guest.difficulty : verified->difficulty();
  }
  if (locked.line == 0) {
    locked.grade = verified->level();
    locked.level = guest.level.value_or(locked.grade);
  }
}

void compare_grades(SlotTable& table, SlotAddress address, yaml::Mistakes& mistakes) {
  const LockedPuzzle& locked = table.locked_at(address);
  const Verified& now = *table.slot_at(address).verified;
  const Kind kind = locked.puzzle.kind;
  const auto warn = [&](std::string message) {
    mistakes.add({std::move(message), "", {table.inputs.lock.name, locked.line}, true});
  };
  if (locked.difficulty != 0 && now.difficulty() != locked.difficulty) {
    warn(fmt::format("this puzzle now has difficulty {}; it keeps its printed one, {}", now.difficulty(),
                     locked.difficulty));
  } else if (locked.difficulty == 0 && now.level() != locked.grade) {
    warn(fmt::format("this puzzle now grades as {}; it keeps its printed label, {}", id_of(kind, now.level()),
                     id_of(kind, locked.level)));
  }
}

}  // namespace

void prove_claimed(SlotTable& table, const std::function<const Verified*(const Puzzle&)>& proven, bool rerolling,
                   yaml::Mistakes& mistakes) {
  const std::vector<SlotAddress> claimed = table.slots_where([](const Slot& slot) { return slot.locked >= 0; });
  std::vector<select::Refusal> refusals(claimed.size());
  in_parallel(static_cast<int>(claimed.size()), [&](int i) {
    const Puzzle& puzzle = table.locked_at(claimed[i]).puzzle;
    const Verified* known = proven ? proven(puzzle) : nullptr;
    auto outcome = known != nullptr ? *known : select::verify(puzzle);
    if (auto* refusal = std::get_if<select::Refusal>(&outcome)) refusals[i] = std::move(*refusal);
    if (auto* verified = std::get_if<Verified>(&outcome)) table.slot_at(claimed[i]).verified = std::move(*verified);
  });
  for (std::size_t i = 0; i < claimed.size(); ++i) {
    if (!table.sets[claimed[i].first].guests.empty()) {
      judge_guest(table, claimed[i], refusals[i], mistakes);
    } else if (!table.slot_at(claimed[i]).verified && !rerolling) {
      refuse_locked(table, claimed[i], refusals[i].message);
    }
    if (table.slot_at(claimed[i]).verified) compare_grades(table, claimed[i], mistakes);
  }
}

void refuse_locked(SlotTable& table, SlotAddress address, const std::string& cause) {
  const std::string name = table.name_of(address);
  throw Error(Failure::bad_input, fmt::format("the locked puzzle {} {}", name, cause),
              fmt::format("the lock was left as it is; `--reroll {}` replaces the puzzle", name),
              {table.inputs.lock.name, table.locked_at(address).line});
}

}  // namespace cagepress::recipe
