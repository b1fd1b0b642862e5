#include "puzzles/logic/cite.hpp"
#include "puzzles/logic/describe.hpp"
#include "puzzles/logic/techniques/finders.hpp"
#include "puzzles/logic/techniques/units.hpp"

namespace cagepress::logic {
namespace {

void explain_overlap(Step& step, const Board& board, const Unit& unit, const Geometry::HouseCells& house,
                     Digits digits) {
  cite(step, house.id);
  Overlap facts{cite_unit(step, board, unit), house.id, digits, (unit.cells & house.mask).list()};
  describe_overlap(facts, step.technique, unit.tally);
  if (step.technique == Technique::cage_claiming) rely_on(step, house.mask - unit.cells, digits);
  step.facts = std::move(facts);
}

// Pointing: if every filling of the cage puts a digit in the cells that it shares with a house, the house has it there.
// Claiming: if the house can put a digit nowhere else, the cage's filling is one of those that do.
void overlap_with_house(const Board& board, const Unit& unit, const Requirements& requirements, int index,
                        TechniqueSet allowed, Findings& out) {
  const Geometry::HouseCells& house = board.geometry().houses[index];
  const Cells shared = unit.cells & house.mask;
  const Cells rest = (house.mask & board.open()) - shared;
  Digits elsewhere;
  for (const Cell cell : rest) elsewhere |= board.at(cell);
  const Tally& tally = unit.tally;
  const Indices part = tally.among(shared);
  const Digits sure = requirements.in(part, board.unplaced(index), out.work);

  if (allowed.has(Technique::cage_pointing) && sure.meets(elsewhere)) {
    out.remove(board, rest, sure);
    out.conclude(Technique::cage_pointing,
                 [&](Step& step) { explain_overlap(step, board, unit, house, sure & elsewhere); });
  }
  if (!allowed.has(Technique::cage_claiming)) return;
  for (const Digit digit : board.unplaced(index) - elsewhere - sure) {
    const Filling supported = support_with(tally, digit, part, out.work).value_or(Filling{});
    for (int i = 0; i < tally.size; ++i) out.remove(board, tally.cells[i], tally.digits[i] - supported[i]);
    out.conclude(Technique::cage_claiming,
                 [&](Step& step) { explain_overlap(step, board, unit, house, Digits::of(digit)); });
  }
}

/// The houses in which the changes may have given some cells, those of a printed or hidden cage, a new overlap. While
/// the cells are as they were, they point at nothing new, so a house must have been left with a digit to claim.
Houses stirred_houses(const Board& board, Cells cells, bool have_changed, Houses changed) {
  const Houses own = board.geometry().houses_with_two_of(cells);
  if (have_changed) return own;
  Houses stirred;
  for (const int house : own& changed) {
    Digits claimed = board.unplaced(house);
    board.for_each_cell(house, [&](Cell cell) { claimed -= cells.has(cell) ? Digits{} : board.at(cell); });
    if (!claimed.empty()) stirred.add(house);
  }
  return stirred;
}

void overlap_with_houses(const Board& board, const Unit& unit, Houses houses, TechniqueSet allowed, Findings& out) {
  if (houses.empty()) return;
  const Requirements requirements(unit.tally, out.work);
  for (const int house : houses) overlap_with_house(board, unit, requirements, house, allowed, out);
}

}  // namespace

void find_cage_overlaps(const Board& board, const Changes& changes, TechniqueSet allowed, Findings& out) {
  const Houses houses = changes.houses();
  const Cells cells = changes.cells();
  for (int cage = 0; cage < board.cage_count(); ++cage) {
    const Cells mask = board.footprint(cage).mask;
    const Houses stirred = stirred_houses(board, mask & board.open(), mask.meets(cells), houses);
    if (stirred.empty()) continue;
    const std::optional<Unit> unit = printed_unit(board, cage);
    if (unit) overlap_with_houses(board, *unit, stirred, allowed, out);
  }
}

void find_hidden_cage_overlaps(const Board& board, const Changes& changes, TechniqueSet allowed, Findings& out) {
  // Only a placement changes which hidden cages there are.
  const Cells cells = changes.any_placed() ? board.open() : changes.cells();
  const Houses houses = changes.houses();
  std::vector<Unit> units;
  units.reserve(board.cage_count());
  add_hidden_units(board, changes.sums(), units, out.work);
  for (const Unit& unit : units) {
    overlap_with_houses(board, unit, stirred_houses(board, unit.cells, unit.cells.meets(cells), houses), allowed, out);
  }
}

}  // namespace cagepress::logic
