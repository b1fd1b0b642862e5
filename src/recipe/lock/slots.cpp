#include "recipe/lock/slots.hpp"

#include <fmt/format.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <utility>
#include <variant>

#include "base/files/decode.hpp"
#include "base/text.hpp"
#include "base/yaml/document.hpp"
#include "puzzles/select/generate.hpp"
#include "recipe/lock/slot_reroll.hpp"
#include "recipe/lock/slot_table.hpp"
#include "recipe/read/dates.hpp"
#include "recipe/read/options.hpp"

namespace cagepress::recipe {
namespace {

std::string puzzles_counted(int count) { return fmt::format("{} {}", count, count == 1 ? "puzzle" : "puzzles"); }

class SlotFiller {
 public:
  SlotFiller(World& world, const Recipe& recipe, const SlotOptions& options)
      : world_(world), recipe_(recipe), options_(options), lock_file_(files::display_name(recipe.lock_path())) {
    table_ = claim_locked(world, recipe, open_lock());
    rerolls_ = find_rerolls(recipe, table_, options.rerolls);
    verify_claimed();
  }

  Slots check() {
    result_.made = static_cast<int>(slots_where([](const Slot& slot) { return slot.locked < 0; }).size());
    put_in_order(table_);
    return finish();
  }

  Slots fill() {
    if (!had_lock_ && !recipe_.seed) {
      result_.seed = table_.lock.seed = fresh_seed();
      result_.notes.push_back(fmt::format("Drew the seed {}; {} keeps it.", result_.seed, lock_file_));
    }
    make_missing();
    put_in_order(table_);
    if (had_lock_ && result_.made > 0) {
      result_.notes.push_back(fmt::format("Made {} for new or changed slots: {}.", puzzles_counted(result_.made),
                                          names_of(slots_where([](const Slot& slot) { return slot.fresh; }))));
    }
    for (const SlotAddress& address : rerolls_) reroll(recipe_, table_, address, result_.seed, options_.jobs);
    if (!rerolls_.empty()) result_.notes.push_back("Rerolled " + names_of({rerolls_.begin(), rerolls_.end()}) + ".");
    result_.made += static_cast<int>(rerolls_.size());
    for (const SlotAddress& address : slots_where([](const Slot& slot) { return !slot.verified; })) {
      refuse_locked(address, "no longer passes the check");
    }
    const int set_aside = record_positions(recipe_, table_);
    Slots slots = finish();
    save(slots, set_aside);
    return slots;
  }

 private:
  bool overrides(std::string_view key) const {
    return std::find(recipe_.overridden.begin(), recipe_.overridden.end(), key) != recipe_.overridden.end();
  }

  Lock open_lock() {
    had_lock_ = world_.find(recipe_.lock_path()) != World::Found::nothing;
    read_only_ = had_lock_ && !recipe_.overridden.empty();
    if (read_only_ && !options_.rerolls.empty()) {
      throw Error(Failure::bad_input, "--set never changes a lock, so this reroll would be lost",
                  "build once with --reroll alone, then again with --set");
    }
    Lock lock = had_lock_ ? read_lock(world_, recipe_.lock_path()) : Lock{recipe_.seed.value_or(0)};
    result_.seed = recipe_.seed.value_or(lock.seed);
    if (had_lock_) old_text_ = lock_text(lock);
    if (result_.seed == lock.seed) return lock;
    if (overrides("seed")) return {result_.seed};
    mistakes_.add({fmt::format("the puzzles in {} came from the seed {}, and are kept", lock_file_, lock.seed),
                   fmt::format("to choose them all again from this seed, delete {}", lock_file_),
                   recipe_.place_of("seed"), true});
    return lock;
  }

  template <class Test>
  std::vector<SlotAddress> slots_where(Test test) const {
    std::vector<SlotAddress> found;
    for (std::size_t set = 0; set < table_.slots.size(); ++set) {
      for (int index = 0; index < static_cast<int>(table_.slots[set].size()); ++index) {
        if (test(table_.slots[set][index])) found.emplace_back(set, index);
      }
    }
    return found;
  }

  Slot& slot_at(SlotAddress address) { return table_.slots[address.first][address.second]; }
  LockedPuzzle& locked_at(SlotAddress address) { return table_.locked(address.first, slot_at(address)); }
  std::string name_of(SlotAddress address) const {
    return slot_name(recipe_.use(), table_.sets[address.first], address.second);
  }

  // "1.3, 2.1 to 2.12 and 3.5"
  std::string names_of(const std::vector<SlotAddress>& addresses) const {
    constexpr std::size_t most_runs = 12;
    const auto after = [&](SlotAddress address) {
      const bool last = address.second + 1 == static_cast<int>(table_.slots[address.first].size());
      return last ? SlotAddress(address.first + 1, 0) : SlotAddress(address.first, address.second + 1);
    };
    std::vector<std::string> runs;
    std::size_t first = 0;
    for (; first < addresses.size() && runs.size() < most_runs; ++first) {
      runs.push_back(name_of(addresses[first]));
      const std::size_t start = first;
      while (first + 1 < addresses.size() && addresses[first + 1] == after(addresses[first])) ++first;
      if (first > start) runs.back() += " to " + name_of(addresses[first]);
    }
    if (first < addresses.size()) runs.push_back(fmt::format("{} more", addresses.size() - first));
    return listed(runs, "and");
  }

  void verify_claimed() {
    const std::vector<SlotAddress> claimed = slots_where([](const Slot& slot) { return slot.locked >= 0; });
    std::vector<select::Refusal> refusals(claimed.size());
    const auto verify_all = [&] {
      tbb::parallel_for(std::size_t{0}, claimed.size(), [&](std::size_t i) {
        auto outcome = select::verify(locked_at(claimed[i]).puzzle);
        if (auto* refusal = std::get_if<select::Refusal>(&outcome)) refusals[i] = std::move(*refusal);
        if (auto* verified = std::get_if<Verified>(&outcome)) slot_at(claimed[i]).verified = std::move(*verified);
      });
    };
    if (options_.jobs > 0) {
      tbb::task_arena(options_.jobs).execute(verify_all);
    } else {
      verify_all();
    }
    for (std::size_t i = 0; i < claimed.size(); ++i) {
      if (table_.sets[claimed[i].first].guests != nullptr) {
        judge_guest(claimed[i], refusals[i]);
      } else if (!slot_at(claimed[i]).verified && rerolls_.empty()) {
        refuse_locked(claimed[i], refusals[i].message);
      }
      if (slot_at(claimed[i]).verified) compare_grades(claimed[i]);
    }
    result_.warnings = mistakes_.finish(Failure::unmet);
  }

  [[noreturn]] void refuse_locked(SlotAddress address, const std::string& cause) {
    const std::string name =
        slot_name(recipe_.use(), table_.sets[address.first], std::max(locked_at(address).position, 1) - 1);
    throw Error(Failure::bad_input, fmt::format("the locked puzzle {} {}", name, cause),
                fmt::format("the lock was left as it is; `--reroll {}` replaces the puzzle", name),
                {lock_file_, locked_at(address).line});
  }

  void judge_guest(SlotAddress address, const select::Refusal& refusal) {
    const Chapter& chapter = *table_.sets[address.first].guests;
    const Guest& guest = chapter.guests[address.second];
    const Place place{chapter.guest_file, guest.line};
    const std::optional<Verified>& verified = slot_at(address).verified;
    if (!verified) {
      const std::string advice = fmt::format("`cagepress check {}` says more", chapter.guest_file);
      return mistakes_.add({"this puzzle " + refusal.message, refusal.hint.empty() ? advice : refusal.hint, place});
    }
    if (!guest.solution.empty() && guest.solution != verified->solution()) {
      mistakes_.add({"the solution stored with this puzzle is wrong",
                     "a clue may be misprinted: correct it, or correct or remove the solution", place});
    }
    if (LockedPuzzle& locked = locked_at(address); locked.line == 0) locked.level = locked.grade = verified->level();
  }

  void compare_grades(SlotAddress address) {
    const LockedPuzzle& locked = locked_at(address);
    const Level now = slot_at(address).verified->level();
    if (now == locked.grade) return;
    const Kind kind = locked.puzzle.kind;
    mistakes_.add({fmt::format("this puzzle now grades as {}; it keeps its printed label, {}", id_of(kind, now),
                               id_of(kind, locked.level)),
                   "",
                   {lock_file_, locked.line},
                   true});
  }

  void make_missing() {
    const std::vector<SlotAddress> missing = slots_where([](const Slot& slot) { return slot.locked < 0; });
    const auto total = static_cast<std::int64_t>(missing.size());
    const auto request_at = [&](SlotAddress address) { return table_.sets[address.first].requests[address.second]; };
    const auto order_at = [&](std::int64_t i) {
      return select::Order{request_at(missing[i]), name_of(missing[i]), 0, table_.sets[missing[i].first].place};
    };
    const auto deliver = [&](std::int64_t i, Verified verified) {
      const Request request = request_at(missing[i]);
      std::vector<LockedPuzzle>& puzzles = table_.lock.groups[missing[i].first].puzzles;
      puzzles.push_back({verified.puzzle(), request_code(request), request.level, verified.level()});
      slot_at(missing[i]) = {static_cast<int>(puzzles.size()) - 1, std::move(verified), true};
      if (options_.progress) options_.progress(i + 1, total);
    };
    if (total > 0) select::generate_stream(result_.seed, total, order_at, table_.seen, deliver, options_.jobs);
    result_.made = static_cast<int>(total);
  }

  // The last issue before the column's first.
  void find_carried() {
    const std::string first = recipe_.column().issues.front().date.iso();
    const LockedPuzzle* last = nullptr;
    std::string date;
    for (const LockedGroup& group : table_.lock.groups) {
      if (group.use != Use::column || group.name >= first || group.name <= date) continue;
      for (const LockedPuzzle& locked : group.puzzles) {
        if (locked.position == 0) continue;
        last = &locked;
        date = group.name;
      }
    }
    if (last == nullptr) return;
    auto outcome = select::verify(last->puzzle);
    if (const auto* refusal = std::get_if<select::Refusal>(&outcome)) {
      throw Error(Failure::bad_input, fmt::format("the locked puzzle {} {}", date, refusal->message),
                  fmt::format("start `dates` on that day again, and build with `--reroll {}`", date),
                  {lock_file_, last->line});
    }
    result_.carried = {parse_date(date), {date, 0, -1, std::get<Verified>(std::move(outcome)), last->level}};
  }

  Slots finish() {
    int number = 0;
    for (const SlotAddress& address : slots_where([](const Slot&) { return true; })) {
      number = recipe_.use() == Use::worksheets ? address.second + 1 : number + 1;
      std::optional<Verified>& verified = slot_at(address).verified;
      if (!verified) continue;
      for (const int group : table_.sets[address.first].groups) {
        result_.puzzles.push_back({name_of(address), number, group, *verified, locked_at(address).level});
      }
      verified.reset();
    }
    if (recipe_.use() == Use::worksheets && recipe_.worksheets().same_sheet) {
      std::stable_sort(result_.puzzles.begin(), result_.puzzles.end(),
                       [](const Numbered& a, const Numbered& b) { return a.group < b.group; });
    }
    if (recipe_.use() == Use::column) find_carried();
    return std::move(result_);
  }

  void save(Slots& slots, int set_aside) {
    if (read_only_) {
      if (slots.made > 0)
        slots.notes.push_back(fmt::format("--set leaves {} as it was, so the new puzzles are not kept.", lock_file_));
      return;
    }
    if (set_aside > 0) {
      slots.notes.push_back(
          fmt::format("Set aside {} that the recipe no longer allows; {} holds {} in case it does again.",
                      puzzles_counted(set_aside), lock_file_, set_aside == 1 ? "it" : "them"));
    }
    std::vector<LockedGroup>& groups = table_.lock.groups;
    std::erase_if(groups, [](const LockedGroup& group) { return group.puzzles.empty(); });
    if (recipe_.use() == Use::column) {
      std::stable_sort(groups.begin(), groups.end(), [](const auto& a, const auto& b) { return a.name < b.name; });
    }
    std::string text = lock_text(table_.lock);
    if (text != old_text_) slots.lock_text = std::move(text);
  }

  World& world_;
  const Recipe& recipe_;
  const SlotOptions& options_;
  std::string lock_file_;
  bool had_lock_ = false;
  bool read_only_ = false;
  std::string old_text_;
  SlotTable table_;
  std::set<SlotAddress> rerolls_;
  yaml::Mistakes mistakes_;
  Slots result_;
};

}  // namespace

Slots fill_slots(World& world, const Recipe& recipe, const SlotOptions& options) {
  return SlotFiller(world, recipe, options).fill();
}

Slots check_slots(World& world, const Recipe& recipe, int jobs) {
  const SlotOptions options{.jobs = jobs};
  return SlotFiller(world, recipe, options).check();
}

}  // namespace cagepress::recipe
