#include "puzzles/kinds/kakuro/rehearsal.hpp"

#include "base/stop.hpp"
#include "puzzles/kinds/kakuro/run_rules.hpp"

namespace cagepress::kinds::kakuro {

Rehearsal::Rehearsal(const Draft& draft, Level level)
    : draft_(draft), level_(level), shape_(draft.puzzle()), prober_(draft), runs_(draft.run_count()) {}

std::optional<Rehearsal::Result> Rehearsal::run() {
  const int own_rung = rung(*(techniques_of(Kind::kakuro, level_) - techniques_below(Kind::kakuro, level_)).begin());
  begin();
  logic::Effort effort;
  Result result;
  while (open_ > 0) {
    effects_.clear();
    logic::Wave wave = look();
    if (wave.rung == 0) return std::nullopt;
    wave.open = open_;
    effort.add(wave);
    if (result.left_open == 0 && wave.rung >= own_rung) result.left_open = open_;
    ++waves_;
    for (const Effect& effect : effects_) {
      narrow(effect.cell, effect.kept);
      if (effect.places && wave_of_[effect.cell] == 0) place(effect.cell);
    }
  }
  result.score = effort.score(shape_, draft_.cell_count());
  return result;
}

void Rehearsal::begin() {
  stop_if_asked();
  open_ = draft_.cell_count();
  waves_ = 0;
  candidates_.assign(open_, Digits::up_to(9));
  wave_of_.assign(open_, 0);
  singles_.clear();
  for (std::vector<int>& queue : queues_) queue.clear();
  for (int run = 0; run < draft_.run_count(); ++run) {
    runs_[run] = {.open = static_cast<std::uint8_t>(draft_.cells_of(run).size())};
    enqueue(run, totals);
  }
}

logic::Wave Rehearsal::look() {
  using enum Technique;
  constexpr int rung_of_sharing_many = 7;
  constexpr int any_rounds = 1000;
  if (find_singles()) return {.rung = rung(naked_single)};
  if (find_by(totals)) return {.rung = rung(combinations)};
  if (level_ == Level::easy) return {};
  if (find_by(sharing_few)) return {.rung = rung(sharing)};
  if (find_by(sharing_many)) return {.rung = rung_of_sharing_many};
  if (level_ == Level::medium) return {};
  if (const int depth = refute(2, most_supposed_digits, short_rounds))
    return {.rung = rung(short_what_if), .depth = depth};
  for (int digits = 2; digits <= 9 && level_ != Level::hard; ++digits) {
    if (const int depth = refute(digits, digits, any_rounds)) return {.rung = rung(long_what_if), .depth = depth};
  }
  return {};
}

bool Rehearsal::find_singles() {
  for (const int cell : singles_) {
    if (wave_of_[cell] == 0) effects_.push_back({cell, candidates_[cell], true});
  }
  singles_.clear();
  return !effects_.empty();
}

bool Rehearsal::find_by(Reading reading) {
  for (const int run : queues_[reading]) {
    RunState& state = runs_[run];
    state.unread &= ~(1U << reading);
    if (state.open == 0 || (reading == sharing_many && state.open <= few_cells)) continue;
    RunReading look(draft_.run(run), candidates_);
    if (reading == totals) {
      look.by_total();
    } else {
      look.by_sharing();
    }
    for (const auto [cell, kept] : look.narrowed()) effects_.push_back({cell, kept, state.open == 1});
  }
  queues_[reading].clear();
  return !effects_.empty();
}

/// Finds the wrong digits that fail soonest, and returns how many rounds they take; or 0 if none fails in time.
int Rehearsal::refute(int least_digits, int most_digits, int rounds) {
  stop_if_asked();
  for (int cell = 0; cell < draft_.cell_count(); ++cell) {
    const Digits digits = candidates_[cell];
    if (digits.size() < least_digits || digits.size() > most_digits) continue;
    for (const Digit digit : digits - Digits::of(draft_.digit(cell))) {
      if (prober_.suppose(candidates_, cell, digit, rounds) != Prober::Result::contradiction) continue;
      if (prober_.rounds_taken() < rounds) effects_.clear();
      rounds = prober_.rounds_taken();
      effects_.push_back({cell, digits - Digits::of(digit), false});
    }
  }
  return effects_.empty() ? 0 : rounds;
}

void Rehearsal::place(int cell) {
  wave_of_[cell] = waves_;
  --open_;
  const Digits digit = candidates_[cell];
  for (const int run : draft_.runs_of(cell)) {
    if (--runs_[run].open == 0) continue;
    enqueue(run, totals);
    if (level_ != Level::easy && runs_[run].open <= few_cells) enqueue(run, sharing_few);
    for (const int mate : draft_.cells_of(run)) {
      if (mate != cell) narrow(mate, Digits::up_to(9) - digit);
    }
  }
}

inline void Rehearsal::narrow(int cell, Digits kept) {
  if (kept.covers(candidates_[cell])) return;
  candidates_[cell] &= kept;
  if (candidates_[cell].single()) singles_.push_back(cell);
  if (level_ == Level::easy) return;
  for (const int run : draft_.runs_of(cell)) enqueue(run, runs_[run].open <= few_cells ? sharing_few : sharing_many);
}

inline void Rehearsal::enqueue(int run, Reading reading) {
  if ((runs_[run].unread >> reading & 1U) != 0) return;
  runs_[run].unread |= 1U << reading;
  queues_[reading].push_back(run);
}

}  // namespace cagepress::kinds::kakuro
