#include "puzzles/kinds/kakuro/reasoner.hpp"

#include <algorithm>
#include <utility>

#include "base/stop.hpp"
#include "puzzles/kinds/kakuro/run_rules.hpp"

namespace cagepress::kinds::kakuro {
namespace {

constexpr std::int16_t no_index = -1;

/// By the number of candidates.
constexpr std::array doubt_of{0, 0, 32, 41, 48, 53, 57, 61, 64, 67};

/// The level allows any length, but a person has to follow these.
constexpr int long_rounds = 12;
/// Up to about here, a patch is so much of the grid that it saves only what-ifs.
constexpr int large_grid_cells = 200;

}  // namespace

Reasoner::Reasoner(const Draft& draft, Level level, int most_shared)
    : draft_(draft),
      level_(level),
      most_shared_(level == Level::easy ? 0 : most_shared),
      prober_(draft),
      queue_(draft.run_count()),
      reopened_(draft.run_count()) {
  state_.candidates.assign(draft.cell_count(), Digits::up_to(9));
  state_.open_cells = draft.cell_count();
  state_.doubt = draft.cell_count() * doubt_of.back();
  for (int run = 0; run < draft.run_count(); ++run) queue_.add(run);
  reopened_ = queue_;
  settle();
  probe(0, false);
}

void Reasoner::update() { still_leaves(0); }

bool Reasoner::still_finishes() { return stays_within(0); }

bool Reasoner::stays_within(int doubt) {
  const bool is_large = draft_.cell_count() > large_grid_cells;
  const bool has_what_ifs = level_ > Level::medium;
  const bool is_small = draft_.cell_count() <= small_grid_cells;
  if ((is_large || (has_what_ifs && !is_small)) && patch_exceeds(doubt, 2)) return false;
  if (is_large && has_what_ifs && patch_exceeds(doubt, 3)) return false;
  retract();
  settle();
  probe(0, doubt == 0);
  return state_.doubt <= doubt;
}

bool Reasoner::still_leaves(int open_cells) {
  retract();
  settle();
  probe(open_cells, false);
  return state_.open_cells >= open_cells;
}

inline void Reasoner::set(int cell, Digits digits) {
  const int before = std::exchange(state_.candidates[cell], digits).size();
  state_.doubt += doubt_of[digits.size()] - doubt_of[before];
  state_.open_cells += static_cast<int>(digits.size() > 1) - static_cast<int>(before > 1);
}

/// Has both runs of a cell read again.
inline void Reasoner::wake(int cell) {
  queue_.add(draft_.runs_of(cell)[0]);
  queue_.add(draft_.runs_of(cell)[1]);
}

// Most changes fail close to home, and taking back all that rested on them costs far more than finding that out. This
// works out again only the cells within `reach` runs of the change, and trusts what it knew of the rest, so it can only
// underrate the doubt. After true, it must be undone.
bool Reasoner::patch_exceeds(int doubt, int reach) {
  save();
  state_.deductions.clear();
  for (const int run : draft_.move().runs) queue_.add(run);
  for (std::size_t next = 0; reach > 0; --reach) {
    for (const std::size_t end = queue_.size(); next < end; ++next) {
      for (const int cell : draft_.cells_of(queue_[next])) reopen(cell);
    }
  }
  for (const int cell : draft_.move().cells) reopen(cell);
  if (level_ > Level::medium) reopened_ = queue_;
  // What is known lies outside, so the outermost runs have the most to say.
  queue_.reverse();
  settle();
  probe(0, doubt == 0);
  if (state_.doubt > doubt) return true;
  undo();
  return false;
}

void Reasoner::reopen(int cell) {
  set(cell, Digits::up_to(9));
  wake(cell);
}

/// Leaves the deductions for the caller to set.
void Reasoner::save() {
  std::swap(state_, saved_);
  state_.candidates = saved_.candidates;
  state_.open_cells = saved_.open_cells;
  state_.doubt = saved_.doubt;
}

// A deduction rests on its run's total and on what had left the run's cells before it. So, going through them in
// order, a run is tainted from the moment that one of its cells gets a candidate back.
void Reasoner::retract() {
  save();
  state_.deductions.resize(saved_.deductions.size());
  for (const int run : draft_.move().runs) queue_.add(run);
  Deduction* kept = state_.deductions.data();
  const auto tainted = [&](const Deduction& deduction) { return queue_.has(deduction.run); };
  for (auto next = saved_.deductions.begin(); next != saved_.deductions.end(); ++next) {
    if (next->cell == no_index) {
      const auto premises = next;
      while (next->cell == no_index) ++next;
      if (std::none_of(premises, next, tainted)) {
        kept = std::copy(premises, next + 1, kept);
        continue;
      }
    } else if (!tainted(*next)) {
      *kept++ = *next;
      continue;
    }
    set(next->cell, state_.candidates[next->cell] | next->removed);
    wake(next->cell);
  }
  state_.deductions.resize(kept - state_.deductions.data());
  if (level_ > Level::medium) reopened_ = queue_;
}

void Reasoner::settle() {
  stop_if_asked();
  while (!queue_.empty()) read(queue_.take_first());
}

inline void Reasoner::read(int run) {
  RunReading reading(draft_.run(run), state_.candidates);
  if (reading.open_cells() == 0) return;
  const bool by_total = reading.open_cells() > most_shared_;
  if (by_total) {
    reading.by_total();
  } else {
    reading.by_sharing();
  }
  for (const auto [cell, kept] : reading.narrowed()) {
    state_.deductions.push_back({static_cast<std::int16_t>(run), cell, state_.candidates[cell] - kept});
    set(cell, kept);
    // Totals learn only from placed digits; sharing has nothing more to learn from its own conclusions.
    if (level_ != Level::easy || kept.single()) queue_.add(draft_.crossing(run, cell));
    if (by_total && kept.single()) queue_.add(run);
  }
}

// A what-if travels only through open cells, so one that failed before can succeed now only if open cells join it to
// a reopened run, or did so before the update.
void Reasoner::gather_suspects() {
  suspects_.clear();
  for (std::size_t next = 0; next < reopened_.size(); ++next) {
    const int run = reopened_[next];
    for (const int cell : draft_.cells_of(run)) {
      if (!is_open(cell) && (saved_.candidates.empty() || saved_.candidates[cell].single())) continue;
      if (run == draft_.runs_of(cell)[0]) suspects_.push_back(cell);
      reopened_.add(draft_.crossing(run, cell));
    }
  }
}

void Reasoner::probe(int fewest_open, bool must_finish) {
  if (level_ <= Level::medium || state_.open_cells < std::max(1, fewest_open)) return;
  gather_suspects();
  const int rounds = level_ == Level::hard ? short_rounds : long_rounds;
  // Round and round the suspects, until a whole lap finds nothing.
  for (std::size_t next = 0, idle = 0; idle < suspects_.size(); next = (next + 1) % suspects_.size(), ++idle) {
    const int cell = suspects_[next];
    if (state_.candidates[cell].size() > most_supposed_digits) continue;
    for (const Digit digit : state_.candidates[cell] - Digits::of(draft_.digit(cell))) {
      if (!state_.candidates[cell].has(digit)) continue;
      const Prober::Result result = prober_.suppose(state_.candidates, cell, digit, rounds);
      if (result == Prober::Result::second_answer && must_finish) return;
      if (result != Prober::Result::contradiction) continue;
      for (const int run : prober_.runs_used())
        state_.deductions.push_back({static_cast<std::int16_t>(run), no_index, {}});
      state_.deductions.push_back({no_index, static_cast<std::int16_t>(cell), Digits::of(digit)});
      set(cell, state_.candidates[cell] - Digits::of(digit));
      wake(cell);
      settle();
      if (state_.open_cells < std::max(1, fewest_open)) return;
      idle = static_cast<std::size_t>(-1);
    }
  }
}

}  // namespace cagepress::kinds::kakuro
