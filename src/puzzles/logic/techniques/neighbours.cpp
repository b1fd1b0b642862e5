#include <algorithm>
#include <utility>

#include "puzzles/logic/cite.hpp"
#include "puzzles/logic/techniques/finders.hpp"
#include "puzzles/logic/techniques/units.hpp"
#include "puzzles/logic/totals.hpp"

namespace cagepress::logic {
namespace {

/// More open cells than this give more fillings than a person would weigh.
constexpr int most_weighed_cells = ShortFilling::capacity;

/// One set of digits that a unit can put in a house, and what its cells then hold.
struct Option {
  Digits digits{};
  ShortFilling support{};
};

/// The cells that a unit has in one house, or a lone cell of the house.
struct Share {
  const Unit* unit = nullptr;
  Cells cells{};
  std::span<const Option> options{};
  int apart = 0;  ///< So many of the options have no digit in common, so it takes as many digits to spoil them all.
};

/// The shares of one house after another, from fillings listed once.
class Neighbourhood {
 public:
  Neighbourhood(const Board& board, KnownSums& sums, bool with_hidden, Findings& out) : board_(board), out_(out) {
    units_.reserve(std::size_t{2} * board.cage_count());
    fillings_.reserve(1024);
    shares_.reserve(32);
    options_.reserve(256);
    ends_.reserve(32);
    for (int cage = 0; cage < board.cage_count(); ++cage) {
      const std::optional<Unit> unit = printed_unit(board, cage);
      if (unit && unit->tally.size <= most_weighed_cells && !unit->tally.goal.anything) units_.push_back(*unit);
    }
    if (with_hidden) add_hidden_units(board, sums, units_, out.work);
    listed_.resize(units_.size());
  }

  /// The houses in which the changes may have given something new.
  Houses stirred_by(const Changes& changes) const {
    if (changes.any_placed()) return Houses::below(static_cast<int>(board_.geometry().houses.size()));
    const Cells cells = changes.cells();
    Houses houses = changes.houses();
    for (const Unit& unit : units_) {
      if (unit.cells.meets(cells)) houses |= unit.houses;
    }
    return houses;
  }

  /// Printed cages with two or more cells in the house, then hidden ones, then every open cell on its own. Good until
  /// the next call.
  std::span<const Share> shares_of(int house) {
    const Cells open = board_.geometry().houses[house].mask & board_.open();
    shares_.clear();
    options_.clear();
    ends_.clear();
    for (std::size_t index = 0; index < units_.size(); ++index) {
      if (!units_[index].houses.has(house)) continue;
      shares_.push_back({&units_[index], units_[index].cells & open});
      add_options(index, shares_.back().cells);
      ends_.push_back(options_.size());
    }
    for (const Cell cell : open) {
      shares_.push_back({nullptr, Cells::of(cell)});
      for (const Digit digit : board_.at(cell))
        options_.push_back({Digits::of(digit), ShortFilling::of(0, Digits::of(digit))});
      ends_.push_back(options_.size());
    }
    for (std::size_t i = 0; i < shares_.size(); ++i) {
      shares_[i].options = {options_.data() + (i == 0 ? 0 : ends_[i - 1]), options_.data() + ends_[i]};
      Digits taken;
      for (const Option& option : shares_[i].options) {
        const bool is_apart = !option.digits.meets(taken);
        shares_[i].apart += static_cast<int>(is_apart);
        taken |= is_apart ? option.digits : Digits{};
      }
    }
    return shares_;
  }

 private:
  void add_options(std::size_t unit, Cells cells) {
    const ShortFilling part = ShortFilling::all_in(units_[unit].tally.among(cells));
    auto& [begin, end] = listed_[unit];
    if (end == 0) {
      begin = fillings_.size();
      list_fillings(units_[unit].tally, fillings_, out_.work);
      end = fillings_.size();
    }
    // Each set is always written and kept only when it is new, which cannot be predicted.
    std::array<std::uint16_t, 512> sets;
    std::size_t count = 0;
    for (const ShortFilling filling : std::span(fillings_).subspan(begin, end - begin)) {
      const unsigned set = (filling & part).digits().bits();
      sets[count] = static_cast<std::uint16_t>(set);
      count += static_cast<std::size_t>(support_[set].empty());
      support_[set] |= filling;
    }
    for (const unsigned set : std::span(sets).first(count))
      options_.push_back({Digits::from_bits(set), std::exchange(support_[set], {})});
    out_.work += static_cast<std::int64_t>(end - begin) / 2;
  }

  const Board& board_;
  Findings& out_;
  std::vector<Unit> units_;
  std::vector<ShortFilling> fillings_;
  std::vector<std::pair<std::size_t, std::size_t>> listed_;  ///< Where each unit's fillings lie, once they are needed.
  std::vector<Share> shares_;
  std::vector<Option> options_;
  std::vector<std::size_t> ends_;
  std::array<ShortFilling, 512> support_{};  ///< By set of digits. Empty between calls.
};

/// Removes the digits that only the share's dead options use.
template <class IsDead>
void drop_options(const Board& board, const Share& share, Findings& out, IsDead is_dead) {
  ShortFilling kept;
  bool any_dead = false;
  for (const Option& option : share.options) {
    if (is_dead(option.digits)) {
      any_dead = true;
    } else {
      kept |= option.support;
    }
  }
  if (!any_dead) return;
  if (share.unit == nullptr) return out.remove(board, share.cells, board.all_digits() - kept[0]);
  const Tally& tally = share.unit->tally;
  for (int i = 0; i < tally.size; ++i) out.remove(board, tally.cells[i], tally.digits[i] - kept[i]);
}

AnyCage cite_share(Step& step, const Board& board, const Share& share) {
  if (share.unit != nullptr) return cite_unit(step, board, *share.unit);
  rely_on_candidates(step, board, share.cells.front());
  return {.open = share.cells.list()};
}

// Two sets of cells in one house hold different digits. So a cage cannot put there a set of digits that meets every
// set its neighbour might put there.
void find_wipe_outs(const Board& board, House house, std::span<const Share> shares, Findings& out) {
  for (const Share& cage : shares) {
    // What one cell wipes out, a single or cage pointing has seen already.
    if (cage.unit == nullptr) break;
    for (const Share& victim : shares) {
      if (victim.apart > cage.cells.size() || victim.cells.meets(cage.cells)) continue;
      const auto wipes_out = [&](Digits digits) {
        const auto spoiled = [&](const Option& need) { return need.digits.meets(digits); };
        return std::all_of(victim.options.begin(), victim.options.end(), spoiled);
      };
      out.work += std::ssize(cage.options);
      drop_options(board, cage, out, wipes_out);
      out.conclude(Technique::wipe_out, [&](Step& step) {
        cite(step, house);
        WipeOut facts{.house = house, .cage = cite_share(step, board, cage)};
        facts.victim = cite_share(step, board, victim);
        for (const Option& option : cage.options) {
          if (wipes_out(option.digits)) facts.dead.push_back(option.digits);
        }
        for (const Option& option : victim.options) facts.needs.push_back(option.digits);
        step.facts = std::move(facts);
      });
    }
  }
}

// The house's open cells are split among its cages, and their parts add up to the digits that it still lacks. So a
// part cannot make a total that the others cannot make up.
void find_possible_totals(const Board& board, int index, std::span<const Share> shares, Findings& out) {
  std::array<const Share*, largest_side> parts{};
  std::array<Totals, largest_side> totals{};
  int count = 0;
  Cells covered;
  for (const Share& share : shares) {
    const bool is_part = share.unit == nullptr ? !covered.meets(share.cells) : share.unit->cage >= 0;
    if (!is_part) continue;
    covered |= share.cells;
    for (const Option& option : share.options) totals[count] |= Totals{1} << total_of(option.digits);
    parts[count++] = &share;
  }
  if (count == 0 || parts[0]->unit == nullptr) return;
  const int left = total_of(board.unplaced(index));
  // For each part, what the later ones can leave for it and the earlier ones.
  std::array<Totals, largest_side> leavings{};
  leavings[count - 1] = Totals{1} << left;
  for (int at = count - 1; at > 0; --at) leavings[at - 1] = subtract_totals(leavings[at], totals[at]);
  Totals earlier = 1;
  for (int subject = 0; subject < count; earlier = add_totals(earlier, totals[subject++])) {
    const Totals possible = subtract_totals(leavings[subject], earlier);
    if ((totals[subject] & ~possible) == 0) continue;
    out.work += count;
    drop_options(board, *parts[subject], out,
                 [&](Digits digits) { return ((possible >> total_of(digits)) & 1U) == 0; });
    out.conclude(Technique::possible_totals, [&](Step& step) {
      const Geometry::HouseCells& house = board.geometry().houses[index];
      const int total = board.all_digits().sum();
      PossibleTotals facts{.house = house.id, .total = total, .placed = total - left, .subject = subject};
      cite(step, house.id);
      for (const Cell cell : house.mask - board.open()) rely_on_candidates(step, board, cell);
      for (int i = 0; i < count; ++i) {
        facts.parts.push_back(
            {cite_share(step, board, *parts[i]).index, parts[i]->cells.list(), list_totals(totals[i])});
      }
      facts.allowed = list_totals(totals[subject] & possible);
      step.facts = std::move(facts);
    });
  }
}

}  // namespace

void find_neighbour_limits(const Board& board, const Changes& changes, TechniqueSet allowed, Findings& out) {
  Neighbourhood neighbourhood(board, changes.sums(), allowed.has(Technique::hidden_cage), out);
  for (const int house : neighbourhood.stirred_by(changes)) {
    if (board.unplaced(house).size() < 3) continue;
    const std::span<const Share> shares = neighbourhood.shares_of(house);
    if (allowed.has(Technique::wipe_out)) find_wipe_outs(board, board.geometry().houses[house].id, shares, out);
    if (allowed.has(Technique::possible_totals)) find_possible_totals(board, house, shares, out);
  }
}

}  // namespace cagepress::logic
