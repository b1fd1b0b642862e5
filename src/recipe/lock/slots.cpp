#include "recipe/lock/slots.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "base/text.hpp"
#include "base/yaml/document.hpp"
#include "puzzles/select/generate.hpp"
#include "recipe/counts.hpp"
#include "recipe/lock/course.hpp"
#include "recipe/lock/history.hpp"
#include "recipe/lock/issued.hpp"
#include "recipe/lock/prove.hpp"
#include "recipe/lock/sequels.hpp"
#include "recipe/lock/sharing.hpp"
#include "recipe/lock/slot_table.hpp"

namespace cagepress::recipe {
namespace {

class SlotFiller {
 public:
  SlotFiller(const SlotInputs& inputs, const SlotOptions& options) : inputs_(inputs), options_(options) {
    prove_claimed(table_, options_.known, !rerolls_.empty(), mistakes_);
    result_.warnings = mistakes_.finish(Failure::unmet);
  }

  Contents rehearse() {
    if (!had_lock_ && !inputs_.seed) result_.unsaved_seed = seed_;
    use_trials();
    make(slots_to_rehearse(table_));
    for (const SlotAddress& address : table_.slots_where()) {
      const auto copies = static_cast<int>(table_.sets[address.first].groups.size());
      if (table_.slot_at(address).fresh) result_.rehearsed += copies;
      if (table_.slot_at(address).locked < 0) result_.missing += copies;
    }
    put_in_order(table_);
    record_positions(table_);
    return finish();
  }

  Contents fill() {
    if (!had_lock_ && !inputs_.seed) {
      result_.unsaved_seed = seed_;
      result_.notes.push_back(fmt::format("Drew the seed {}; {} keeps it.", seed_, lock_file_));
    }
    const int made = static_cast<int>(table_.empty_slots().size());
    use_trials();
    make(table_.empty_slots());
    put_in_order(table_);
    if (had_lock_ && made > 0) {
      result_.notes.push_back(
          fmt::format("Made {} for new or changed slots: {}.", counted(made, "puzzle"),
                      slot_names(table_, table_.slots_where([](const Slot& slot) { return slot.fresh; }))));
    }
    for (const SlotAddress& address : rerolls_) reroll(table_, address, seed_, sharer_);
    for (std::string& note : sharer_.notes()) result_.notes.push_back(std::move(note));
    if (!rerolls_.empty())
      result_.notes.push_back("Replaced " + slot_names(table_, {rerolls_.begin(), rerolls_.end()}) + ".");
    for (const SlotAddress& address : table_.slots_where([](const Slot& slot) { return !slot.verified; })) {
      refuse_locked(table_, address, "no longer passes the check");
    }
    if (std::string changes = changes_in(table_); !changes.empty()) result_.notes.push_back(std::move(changes));
    const int set_aside = record_positions(table_);
    Contents slots = finish();
    save(slots, made, set_aside);
    return slots;
  }

 private:
  Lock open_lock() {
    if (read_only_ && !inputs_.rerolls.empty()) {
      throw Error(Failure::bad_input, "--set never changes a lock, so the new puzzle would be lost",
                  "build once with --reroll alone, then again with --set");
    }
    Lock lock = inputs_.lock.bytes ? parse_lock(*inputs_.lock.bytes, lock_file_)
                                   : Lock{inputs_.seed.value_or(options_.drawn_seed)};
    seed_ = inputs_.seed.value_or(lock.seed);
    if (had_lock_) old_text_ = lock_text(lock);
    old_counts_ = counts_in(lock);
    old_sequels_ = sequels_in(lock);
    if (seed_ == lock.seed) return lock;
    if (inputs_.seed_overridden) return {seed_};
    mistakes_.add({fmt::format("the puzzles in {} came from the seed {}, and are kept", lock_file_, lock.seed),
                   fmt::format("to choose them all again from this seed, delete {}", lock_file_), options_.seed_place,
                   true});
    return lock;
  }

  void give(SlotAddress address, Verified verified) {
    const Request& request = request_at(address);
    std::vector<LockedPuzzle>& puzzles = table_.lock.groups[address.first].puzzles;
    puzzles.push_back({.request = slot_code(table_.sets[address.first], address.second)});
    lock_in(puzzles.back(), request, verified);
    table_.slot_at(address) = {static_cast<int>(puzzles.size()) - 1, std::move(verified), true};
  }

  const Request& request_at(SlotAddress address) const { return table_.sets[address.first].requests[address.second]; }

  void use_trials() {
    if (options_.trials == nullptr) return;
    const Trials& trials = *options_.trials;
    std::map<std::string, std::size_t> used;
    for (const SlotAddress& address : table_.empty_slots()) {
      const auto made = trials.find(request_code(request_at(address)));
      if (made == trials.end()) continue;
      for (std::size_t& next = used[made->first]; next < made->second.size() && table_.slot_at(address).locked < 0;
           ++next) {
        if (table_.seen.add(made->second[next].puzzle())) give(address, made->second[next]);
      }
    }
  }

  void make(const std::vector<SlotAddress>& missing) {
    const std::vector<SlotAddress> left =
        sharer_.make_until_used_up(missing, [&](const auto& some) { make_new(some); });
    rise_through_weeks(table_);
    sharer_.deal(left, [&](SlotAddress address, Verified verified) { give(address, std::move(verified)); });
  }

  void make_new(const std::vector<SlotAddress>& missing) {
    const auto total = static_cast<std::int64_t>(missing.size());
    const std::string fewer =
        inputs_.budget.empty() ? ""
                               : fmt::format("lower `pages`, which now takes {} puzzles", table_.slots_where().size());
    const auto order_at = [&](std::int64_t i) {
      return select::Order{request_at(missing[i]), table_.name_of(missing[i]), 0, table_.sets[missing[i].first].place,
                           fewer};
    };
    const auto deliver = [&](std::int64_t i, Verified verified) {
      if (options_.trials != nullptr) (*options_.trials)[request_code(request_at(missing[i]))].push_back(verified);
      give(missing[i], std::move(verified));
      if (options_.progress) options_.progress(static_cast<int>(i) + 1, static_cast<int>(total));
    };
    if (total > 0) select::generate_stream(seed_, total, order_at, table_.seen, deliver);
  }

  Contents finish() {
    int index = -1;
    for (const SlotAddress& address : table_.slots_where()) {
      index = inputs_.use == Use::worksheets ? address.second : index + 1;
      std::optional<Verified>& verified = table_.slot_at(address).verified;
      if (!verified) continue;
      std::optional<Date> date;
      if (const Guest* guest = table_.slot_at(address).guest) date = guest->date;
      if (inputs_.first_date) date = *inputs_.first_date + index;
      for (const int group : table_.sets[address.first].groups) {
        result_.puzzles.push_back({table_.name_of(address), inputs_.first_number + index, group, *verified,
                                   table_.locked_at(address).level, date, table_.locked_at(address).difficulty});
      }
      verified.reset();
    }
    if (inputs_.use == Use::worksheets) sort_by_week_and_pupil(table_.sets, result_.puzzles);
    if (inputs_.use == Use::column) {
      number_issues(inputs_, table_.lock, result_);
      carry_answers(inputs_, table_.lock, result_);
    }
    return std::move(result_);
  }

  void save(Contents& slots, int made, int set_aside) {
    if (read_only_) {
      if (made > 0)
        slots.notes.push_back(fmt::format("--set leaves {} as it was, so the new puzzles are not kept.", lock_file_));
      return;
    }
    if (inputs_.use == Use::column) warn_of_sequels(inputs_, old_sequels_, table_.lock, slots);
    if (set_aside > 0) {
      slots.notes.push_back(
          fmt::format("Set aside {} that the recipe no longer allows; {} holds {} in case it does again.",
                      counted(set_aside, "puzzle"), lock_file_, set_aside == 1 ? "it" : "them"));
    }
    std::vector<LockedGroup>& groups = table_.lock.groups;
    std::erase_if(groups, [](const LockedGroup& group) { return group.puzzles.empty(); });
    if (inputs_.use == Use::column) {
      std::ranges::stable_sort(groups, {}, &LockedGroup::name);
    }
    // A lock of release 1.0 has no `run`, and is not rewritten for that alone.
    if (table_.lock.run.empty() && inputs_.use == Use::column && lock_text(table_.lock) == old_text_) return;
    table_.lock.run = latest_run(inputs_, table_.lock);
    table_.lock.budget = inputs_.budget;
    if (inputs_.use == Use::book) table_.lock.book_start = {inputs_.first_number, inputs_.first_date};
    const ChosenCounts now = counts_in(table_.lock);
    // After an undo or a reroll, other counts might fit too, and must not take over in a build with no edit.
    if (now == table_.lock.former || !rerolls_.empty()) {
      table_.lock.former = {};
    } else if (now != old_counts_) {
      table_.lock.former = old_counts_;
    }
    std::string text = lock_text(table_.lock);
    if (text != old_text_) slots.lock_text = std::move(text);
  }

  const SlotInputs& inputs_;
  const SlotOptions& options_;
  const std::string& lock_file_ = inputs_.lock.name;
  bool had_lock_ = inputs_.lock.bytes.has_value();
  bool read_only_ = had_lock_ && inputs_.overridden;
  std::uint64_t seed_ = 0;
  std::string old_text_;
  ChosenCounts old_counts_;
  Sequels old_sequels_;
  yaml::Mistakes mistakes_;
  Contents result_;
  SlotTable table_ = claim_locked(inputs_, open_lock());
  std::set<SlotAddress> rerolls_ = find_rerolls(table_);
  Sharer sharer_{table_, seed_};
};

}  // namespace

std::vector<std::vector<int>> locked_counts(World& world, const Recipe& recipe, bool rerolling) {
  const SlotInputs inputs = slot_inputs(world, recipe);
  if (!inputs.lock.bytes) return {};
  Lock lock = parse_lock(*inputs.lock.bytes, inputs.lock.name);
  const auto suits = [&](const ChosenCounts& chosen) {
    return chosen.budget == inputs.budget && chosen.counts.size() == recipe.book().chapters.size();
  };
  std::vector<std::vector<int>> found;
  if (!rerolling && suits(lock.former) &&
      !step_history(lock, Use::book, slot_sets(with_counts(recipe, lock.former.counts))).empty())
    found.push_back(lock.former.counts);
  if (const ChosenCounts latest = counts_in(lock); suits(latest)) found.push_back(latest.counts);
  return found;
}

Contents fill_slots(const SlotInputs& inputs, const SlotOptions& options) {
  const std::optional<ResizedCourse> resized = as_resized_course(inputs);
  SlotFiller filler(resized ? resized->inputs : inputs, options);
  Contents contents = options.empty == EmptySlots::fill ? filler.fill() : filler.rehearse();
  if (resized && !resized->note.empty()) contents.notes.push_back(resized->note);
  return contents;
}

}  // namespace cagepress::recipe
