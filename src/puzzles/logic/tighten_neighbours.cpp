// `tighten` for wipe-outs and possible totals, which weigh several cages at once.
#include <algorithm>

#include "puzzles/logic/sums.hpp"
#include "puzzles/logic/tighten.hpp"
#include "puzzles/logic/totals.hpp"

namespace cagepress::logic {
namespace {

/// What a cage, or a lone cell, can put in the step's house.
class Contribution {
 public:
  Contribution(const Tally& tally, Cells house, const Step& step) : tally_(tally), part_(tally.among(house)) {
    for (const Marks& marks : step.remove) {
      if (const int at = index_of(marks.cell); at < tally.size) removed_[at] = marks.digits;
    }
    weigh();
  }

  const Tally& tally() const { return tally_; }
  const std::vector<Digits>& options() const { return options_; }
  /// The options of the fillings that use a digit that the step removes.
  const std::vector<Digits>& doomed() const { return doomed_; }

  void set(Cell cell, Digits digits) {
    const int at = index_of(cell);
    if (at == tally_.size) return;
    tally_.digits[at] = digits;
    weigh();
  }

 private:
  int index_of(Cell cell) const {
    return static_cast<int>(std::find(tally_.cells.begin(), tally_.cells.begin() + tally_.size, cell) -
                            tally_.cells.begin());
  }

  void weigh() {
    std::vector<ShortFilling> fillings;
    std::int64_t work = 0;
    if (tally_.size > 1) list_fillings(tally_, fillings, work);
    for (const Digit digit : tally_.size == 1 ? tally_.digits[0] : Digits{})
      fillings.push_back(ShortFilling::of(0, Digits::of(digit)));
    options_.clear();
    doomed_.clear();
    const auto note = [](std::vector<Digits>& list, Digits digits) {
      if (std::find(list.begin(), list.end(), digits) == list.end()) list.push_back(digits);
    };
    for (const ShortFilling filling : fillings) {
      Digits digits;
      Digits removed;
      for (const int i : part_) digits |= filling[i];
      for (int i = 0; i < tally_.size; ++i) removed |= filling[i] & removed_[i];
      note(options_, digits);
      if (!removed.empty()) note(doomed_, digits);
    }
  }

  Tally tally_;
  Indices part_;
  Filling removed_{};
  std::vector<Digits> options_;
  std::vector<Digits> doomed_;
};

using Contributions = std::vector<Contribution>;

/// The cage as the step knows it. Singles come before these techniques, so a cell with one digit is placed.
Tally recall_cage(const Board& board, Position& scratch, const Step& step, const AnyCage& cage) {
  for (const Cell cell : cage.index >= 0 ? board.cage(cage.index).cells : cage.open) {
    const Digits digits = scratch.candidates[cell] = board.all_digits() - relied_on_at(step, cell);
    scratch.placed[cell] = static_cast<std::uint8_t>(digits.single() ? digits.lowest() : 0);
  }
  if (cage.hidden) return tally_of(board, *cage.hidden, scratch);
  if (cage.index >= 0) return tally_of(board, cage.index, scratch).value_or(Tally{});
  Tally lone;
  lone.add(cage.open.front(), scratch.candidates[cage.open.front()]);
  return lone;
}

/// Gives back each candidate, dearest first, unless `holds` fails with it.
template <class Holds>
void restore_while(const Board& board, Step& step, Contributions& parts, const AbsenceCost& cost, Holds holds) {
  std::vector<Marks> known;
  for (const Contribution& part : parts) {
    for (int i = 0; i < part.tally().size; ++i) {
      const Marks marks{part.tally().cells[i], part.tally().digits[i]};
      if (!marks.digits.single() && std::find(known.begin(), known.end(), marks) == known.end()) known.push_back(marks);
    }
  }
  for (const auto& [at, digit] : absences_by_cost(known, board.all_digits(), cost)) {
    const Cell cell = known[at].cell;
    Contributions looser = parts;
    for (Contribution& part : looser) part.set(cell, known[at].digits | Digits::of(digit));
    if (!holds(looser)) continue;
    parts = std::move(looser);
    known[at].digits.add(digit);
  }
  rely_only_on(step, known);
}

Totals totals_of(const std::vector<Digits>& options) {
  Totals totals = 0;
  for (const Digits digits : options) totals |= Totals{1} << digits.sum();
  return totals;
}

}  // namespace

void tighten_wipe_out(const Board& board, Position& scratch, Step& step, const AbsenceCost& cost) {
  WipeOut& facts = std::get<WipeOut>(step.facts);
  const Cells house = Cells::of(cells_of(board.puzzle(), facts.house));
  Contributions parts;
  for (const AnyCage* cage : {&facts.cage, &facts.victim}) {
    parts.emplace_back(recall_cage(board, scratch, step, *cage), house, step);
  }
  // Relying on less is no gain if it leaves a long list to read.
  const std::size_t longest = std::max<std::size_t>(6, facts.dead.size() + facts.needs.size());
  restore_while(board, step, parts, cost, [&](const Contributions& looser) {
    for (const Digits dead : looser[0].doomed()) {
      const auto spoiled = [&](Digits need) { return need.meets(dead); };
      if (!std::all_of(looser[1].options().begin(), looser[1].options().end(), spoiled)) return false;
    }
    return looser[0].doomed().size() + looser[1].options().size() <= longest;
  });
  facts.dead = parts[0].doomed();
  facts.needs = parts[1].options();
}

void tighten_possible_totals(const Board& board, Position& scratch, Step& step, const AbsenceCost& cost) {
  PossibleTotals& facts = std::get<PossibleTotals>(step.facts);
  Contributions parts;
  for (const PossibleTotals::Part& part : facts.parts) {
    const Cells cells = Cells::of(part.cells);
    parts.emplace_back(recall_cage(board, scratch, step, {.index = part.cage, .open = part.cells}), cells, step);
  }
  const auto allowed_by = [&](const Contributions& all) {
    Totals others = 1;
    for (int i = 0; i < std::ssize(all); ++i) {
      if (i != facts.subject) others = add_totals(others, totals_of(all[i].options()));
    }
    return subtract_totals(Totals{1} << (facts.total - facts.placed), others);
  };
  restore_while(board, step, parts, cost, [&](const Contributions& looser) {
    return (totals_of(looser[facts.subject].doomed()) & allowed_by(looser)) == 0;
  });
  for (std::size_t i = 0; i < parts.size(); ++i) facts.parts[i].totals = list_totals(totals_of(parts[i].options()));
  facts.allowed = list_totals(totals_of(parts[facts.subject].options()) & allowed_by(parts));
}

}  // namespace cagepress::logic
