#include "puzzles/logic/history.hpp"

#include <algorithm>

#include "base/stop.hpp"
#include "puzzles/logic/tighten.hpp"

namespace cagepress::logic {
namespace {

void add_marks(std::vector<Marks>& list, Cell cell, Digit digit) {
  const auto found = std::find_if(list.begin(), list.end(), [&](const Marks& marks) { return marks.cell == cell; });
  if (found == list.end()) {
    list.push_back({cell, Digits::of(digit)});
  } else {
    found->digits.add(digit);
  }
}

Digits marks_at(const std::vector<Marks>& list, Cell cell) {
  const auto found = std::find_if(list.begin(), list.end(), [&](const Marks& marks) { return marks.cell == cell; });
  return found == list.end() ? Digits{} : found->digits;
}

/// These say what some cells hold, rather than what they do not, and would read oddly with part of that left out.
bool is_told_whole(Technique technique) {
  using enum Technique;
  return TechniqueSet{combinations, hidden_pair, hidden_triple, hidden_quad}.has(technique);
}

/// A sign is read again whenever its other end narrows. A person reads it once, after the last of those, unless a step
/// in between needs the earlier reading.
void join_readings_of_signs(std::vector<Step>& steps) {
  for (auto step = steps.end(); step != steps.begin();) {
    if ((--step)->technique != Technique::sign || step->remove.empty()) continue;
    const Marks removed = step->remove.front();
    for (auto later = step + 1; later != steps.end(); ++later) {
      if (relied_on_at(*later, removed.cell).meets(removed.digits)) break;
      const bool is_same = later->technique == Technique::sign && later->signs == step->signs;
      if (!is_same || marks_at(later->remove, removed.cell).empty()) continue;
      later->remove.front().digits |= removed.digits;
      step = steps.erase(step);
      break;
    }
  }
}

}  // namespace

History::History(const Board& start, std::span<const Step> steps)
    : start_(start),
      steps_(steps),
      top_(top_digit(start.puzzle())),
      causes_(key_of(cell_count(start.puzzle()), 1)),
      placed_by_(cell_count(start.puzzle()), -1),
      scratch_(start.position()) {
  for (int index = 0; index < std::ssize(steps); ++index) {
    const auto note = [&](Cell cell, Digits digits, int Causes::*cause) {
      for (const Digit digit : digits& start.at(cell)) {
        int& first = causes_[key_of(cell, digit)].*cause;
        first = std::min(first, index);
      }
    };
    const Step& step = steps[index];
    for (const Marks& marks : step.remove) note(marks.cell, marks.digits, &Causes::removed);
    if (!step.place) continue;
    if (placed_by_[step.place->cell] < 0) placed_by_[step.place->cell] = index;
    const Digits digit = Digits::of(step.place->digit);
    note(step.place->cell, start.all_digits() - digit, &Causes::covered);
    start.for_each_peer(step.place->cell, [&](Cell peer) { note(peer, digit, &Causes::covered); });
  }
}

std::optional<int> History::source(Cell cell, Digit digit, int time, int position) const {
  if (!start_.at(cell).has(digit)) return -1;
  const Causes by = causes(cell, digit);
  if (by.covered < position) return std::nullopt;
  if (by.covered < time && needs_.contains(by.covered)) return by.covered;
  return std::min(by.removed, by.covered);
}

bool History::is_needed(int step, Cell cell, Digit digit) const {
  const auto found = needs_.find(step);
  return found != needs_.end() &&
         (steps_[step].place || is_told_whole(steps_[step].technique) || marks_at(found->second, cell).has(digit));
}

void History::take(Step step, int time, int position, Reasons& reasons) {
  stop_if_asked();
  // A step that speaks of a cell as placed needs the step that placed it, not only the loss of its other digits.
  for (const Cell cell : cells_read_as_placed(start_, step)) {
    if (placed_by_[cell] >= position) needs_[placed_by_[cell]];
  }
  tighten(start_, scratch_, step, [&](Cell cell, Digit digit) {
    const std::optional<int> from = source(cell, digit, time, position);
    if (!from || start_.excluded(cell).has(digit)) return 0;
    return *from < 0 || is_needed(*from, cell, digit) ? 1 : 2 + *from;
  });
  for (const auto [cell, digits] : step.because) {
    for (const Digit digit : digits) {
      const std::optional<int> from = source(cell, digit, time, position);
      if (!from) continue;
      if (*from < 0) {
        add_marks(reasons.from_start, cell, digit);
        continue;
      }
      add_marks(needs_[*from], cell, digit);
      const std::optional<Placement>& placed = steps_[*from].place;
      if (placed && placed->cell != cell) reasons.sightings.emplace_back(placed->cell, cell);
    }
  }
  reasons.steps.push_back(std::move(step));
}

bool History::work_back(std::optional<int> position, Reasons& reasons, std::size_t most) {
  const bool may_shrink = !start_.puzzle().signs.empty();
  while (!needs_.empty()) {
    if (!may_shrink && reasons.steps.size() + needs_.size() > most) {
      needs_.clear();
      return false;
    }
    const auto need = needs_.extract(std::prev(needs_.end()));
    const int time = need.key();
    Step step = steps_[time];
    for (Marks& marks : step.remove) {
      if (!is_told_whole(step.technique)) marks.digits &= marks_at(need.mapped(), marks.cell);
      for (const Digit digit : marks.digits) {
        if (causes(marks.cell, digit).covered < position.value_or(0)) marks.digits.remove(digit);
      }
    }
    std::erase_if(step.remove, [](const Marks& marks) { return marks.digits.empty(); });
    take(std::move(step), time, position.value_or(time), reasons);
  }
  std::reverse(reasons.steps.begin(), reasons.steps.end());
  if (!may_shrink) return true;
  join_readings_of_signs(reasons.steps);
  return reasons.steps.size() <= most;
}

History::Reasons History::reasons_for(const Step& last, int time, int position) {
  Reasons reasons;
  take(last, time, position, reasons);
  work_back(position, reasons);
  return reasons;
}

std::optional<History::Reasons> History::reasons_within(const Step& last, int time, std::size_t most) {
  Reasons reasons;
  take(last, time, 0, reasons);
  if (!work_back(0, reasons, most)) return std::nullopt;
  return reasons;
}

std::vector<Step> History::pruned() {
  for (int index = 0; index < std::ssize(steps_); ++index) {
    if (steps_[index].place) needs_[index];
  }
  Reasons reasons;
  work_back(std::nullopt, reasons);
  return std::move(reasons.steps);
}

}  // namespace cagepress::logic
