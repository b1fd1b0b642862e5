#include "puzzles/kinds/kakuro/prober.hpp"

#include <algorithm>
#include <utility>

#include "puzzles/kinds/kakuro/run_rules.hpp"

namespace cagepress::kinds::kakuro {

Prober::Result Prober::suppose(std::span<Digits> candidates, int cell, Digit digit, int rounds) {
  ++supposition_;
  used_.clear();
  narrowings_.assign(1, {cell, -1, Digits::of(digit), true});
  for (const int run : draft_.runs_of(cell)) strike(candidates, run, cell, Digits::of(digit));
  const Result result = follow(candidates, rounds);
  for (auto undone = narrowings_.rbegin(); undone != narrowings_.rend(); ++undone)
    candidates[undone->cell] = undone->digits;
  return result;
}

Prober::Result Prober::follow(std::span<Digits> candidates, int rounds) {
  rounds_taken_ = 0;
  for (std::size_t start = 0; start < narrowings_.size();) {
    if (rounds_taken_++ == rounds) {
      narrowings_.resize(start);
      return Result::nothing;
    }
    const std::size_t end = narrowings_.size();
    bool emptied = false;
    for (Narrowing& narrowing : std::span(narrowings_).subspan(start)) {
      Digits& digits = candidates[narrowing.cell];
      narrowing.digits = std::exchange(digits, digits & narrowing.digits);
      emptied |= digits.empty();
    }
    if (emptied) return Result::contradiction;
    ++round_;
    for (const bool places : {false, true}) {
      for (const Narrowing& narrowing : std::span(narrowings_).subspan(start)) {
        if (narrowing.places == places) unplaced_in_[narrowing.cell] = places ? 0 : round_;
      }
    }
    for (; start < end; ++start) {
      const Narrowing cause = narrowings_[start];
      for (const int run : draft_.runs_of(cause.cell)) {
        if (run == cause.run || std::exchange(read_in_[run], round_) == round_ || read(candidates, run)) continue;
        narrowings_.resize(end);
        return Result::contradiction;
      }
    }
  }
  return all_placed(candidates) ? Result::second_answer : Result::nothing;
}

bool Prober::read(std::span<const Digits> candidates, int run) {
  RunReading reading(draft_.run(run), candidates);
  const bool fits = reading.by_sharing();
  if (fits && reading.narrowed().empty()) return true;
  note(run);
  if (!fits) return false;
  const auto is_unplaced = [&](int cell) { return unplaced_in_[cell] == round_ && candidates[cell].single(); };
  const bool is_last = reading.open_cells() == 1 && std::ranges::none_of(draft_.cells_of(run), is_unplaced);
  for (const auto [cell, kept] : reading.narrowed()) {
    narrowings_.push_back({cell, run, kept, is_last});
    if (is_last) strike(candidates, draft_.crossing(run, cell), cell, kept);
  }
  return true;
}

void Prober::strike(std::span<const Digits> candidates, int run, int cell, Digits digit) {
  note(run);
  for (const int mate : draft_.cells_of(run)) {
    if (mate != cell && candidates[mate].meets(digit))
      narrowings_.push_back({mate, -1, candidates[mate] - digit, false});
  }
}

void Prober::note(int run) {
  if (std::exchange(noted_in_[run], supposition_) != supposition_) used_.push_back(run);
}

// If the runs through every cell that left the fill are complete, the rest of the fill completes a second answer.
bool Prober::all_placed(std::span<const Digits> candidates) const {
  for (const Narrowing& narrowing : narrowings_) {
    if (candidates[narrowing.cell].has(draft_.digit(narrowing.cell))) continue;
    for (const int run : draft_.runs_of(narrowing.cell)) {
      for (const int cell : draft_.cells_of(run)) {
        if (!candidates[cell].single()) return false;
      }
    }
  }
  return true;
}

}  // namespace cagepress::kinds::kakuro
