#include "puzzles/logic/findings.hpp"

namespace cagepress::logic {

Step& Findings::begin_step(Technique technique) {
  Step& step = steps_.emplace_back();
  step.technique = technique;
  for (std::size_t i = concluded_; i < effects_.size(); ++i) {
    const Effect& effect = effects_[i];
    if (effect.places) {
      step.place = Placement{effect.cell, effect.digits.lowest()};
    } else {
      step.remove.push_back({effect.cell, effect.digits});
    }
  }
  return step;
}

TechniqueSet Findings::apply(Board& board, std::vector<Step>* trace) {
  TechniqueSet used;
  if (recording_) {
    for (Step& step : steps_) {
      if (!make_step(step, board)) continue;
      used.add(step.technique);
      if (trace != nullptr) trace->push_back(std::move(step));
    }
  } else {
    for (const Effect& effect : effects_) {
      if (!board.at(effect.cell).meets(effect.digits) || (effect.places && !board.is_open(effect.cell))) continue;
      used.add(effect.technique);
      if (effect.places) {
        board.place(effect.cell, effect.digits.lowest());
      } else {
        board.remove(effect.cell, effect.digits);
      }
    }
  }
  clear();
  return used;
}

void Findings::clear() {
  contradicted_ = false;
  moves_ = 0;
  depth = 1;
  concluded_ = 0;
  effects_.clear();
  steps_.clear();
  dead_ends_.clear();
}

bool make_step(Step& step, Board& board) {
  if (step.place) {
    const auto [cell, digit] = *step.place;
    if (!board.is_open(cell) || !board.at(cell).has(digit)) return false;
    board.place(cell, digit);
    return true;
  }
  for (Marks& marks : step.remove) {
    marks.digits &= board.at(marks.cell);
    board.remove(marks.cell, marks.digits);
  }
  std::erase_if(step.remove, [](const Marks& marks) { return marks.digits.empty(); });
  return !step.remove.empty();
}

}  // namespace cagepress::logic
