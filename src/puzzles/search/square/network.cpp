#include "puzzles/search/square/network.hpp"

#include <algorithm>

#include "puzzles/model/rules.hpp"

namespace cagepress::search {

namespace {
constexpr std::size_t most_rules = 128;
constexpr int most_total_cells = 8;  // Longer sums with repeats seldom narrow anything.
}  // namespace

Network::Network(const Puzzle& puzzle) : puzzle_(puzzle), all_digits_(mask_up_to(puzzle.rows)) {
  rules_.reserve(most_rules);
  members_.reserve(4 * most_square_cells);
  sets_.reserve(puzzle.cages.size());
  for (Cell cell = 0; cell < cell_count(puzzle); ++cell) {
    const Digit given = given_at(puzzle, cell);
    initial_.digits[cell] = given == 0 ? all_digits_ : mask_of(given);
  }
  for (const House house : houses_of(puzzle)) {
    add_rule({.method = Method::house}, cells_of(puzzle, house));
    forbid_repeats(rules_.back().cells);
  }
  for (const Cage& cage : puzzle.cages) add_cage(cage);
}

template <class Cells>
void Network::add_rule(Rule rule, const Cells& cells) {
  const std::size_t index = rules_.size();
  rule.first_cell = static_cast<int>(members_.size());
  for (const Cell cell : cells) {
    members_.push_back(cell);
    rule.cells.add(cell);
    ++rule.size;
    watchers_[cell][index / 64] |= std::uint64_t{1} << index % 64;
  }
  pending_[index / 64] |= std::uint64_t{1} << index % 64;
  rules_.push_back(rule);
}

void Network::add_cage(const Cage& cage) {
  const int size = static_cast<int>(cage.cells.size());
  const int side = puzzle_.rows;
  if (size == 1) {
    Mask& digits = initial_.digits[cage.cells.front()];
    if (cage.target != 0) digits &= cage.target <= side ? mask_of(static_cast<int>(cage.target)) : 0;
    hopeless_ |= digits == 0;
    return;
  }
  CellSet cells;
  for (const Cell cell : cage.cells) cells.add(cell);
  if (!cages_may_repeat(puzzle_.kind)) forbid_repeats(cells);
  const bool distinct = all_differ(cells);
  if (distinct && size > side) {
    hopeless_ = true;
  } else if (cage.target == 0) {
    if (distinct) add_rule({.method = Method::distinct}, cells);
  } else if (distinct) {
    add_rule({.method = Method::sets, .table = static_cast<int>(sets_.size())}, cells);
    sets_.emplace_back(cage.operation, cage.target, size, side);
  } else if (auto fillings = list_fillings(cage, side, peers_)) {
    add_rule({.method = Method::fillings, .table = static_cast<int>(fillings_.size())}, cage.cells);
    initial_.fillings[fillings_.size()] = fillings->size();
    fillings_.push_back(std::move(*fillings));
  } else {
    add_rule({.method = Method::bounds, .operation = cage.operation, .target = cage.target}, cells);
  }
}

void Network::forbid_repeats(CellSet cells) {
  for (const Cell cell : cells) peers_[cell] |= cells - CellSet::of(cell);
}

bool Network::all_differ(CellSet cells) const {
  for (const Cell cell : cells) {
    if ((cells - peers_[cell]).size() > 1) return false;
  }
  return true;
}

bool Network::start(Domains& domains) {
  domains = initial_;
  return !hopeless_ && settle(domains);
}

bool Network::restrict(Domains& domains, Cell cell, Mask digits) {
  pending_ = {};
  set(domains, cell, digits);
  return settle(domains);
}

bool Network::add_derived_sums(Domains& domains) {
  pending_ = {};
  for (const Sum& sum : derive_sums(puzzle_)) {
    if (rules_.size() == most_rules) break;
    const int added = sum.added.size();
    if (added == 0 && sum.total != 0 && sum.taken.empty()) return false;
    if (added == 0) continue;
    if (sum.taken.empty() && added <= puzzle_.rows && all_differ(sum.added)) {
      add_rule({.method = Method::sets, .table = static_cast<int>(sets_.size())}, sum.added);
      sets_.emplace_back(Operation::add, sum.total, added, puzzle_.rows);
      continue;
    }
    if (added + sum.taken.size() > most_total_cells) continue;
    std::vector<Cell> cells;
    for (const CellSet part : {sum.added, sum.taken}) {
      for (const Cell cell : part) cells.push_back(cell);
    }
    add_rule({.method = Method::total, .added = static_cast<std::uint8_t>(added), .target = sum.total}, cells);
  }
  return settle(domains);
}

inline void Network::set(Domains& domains, Cell cell, Mask digits) {
  const std::uint64_t changed = domains.digits[cell] != digits ? ~std::uint64_t{0} : 0;
  domains.digits[cell] = digits;
  pending_[0] |= watchers_[cell][0] & changed;
  pending_[1] |= watchers_[cell][1] & changed;
}

bool Network::settle(Domains& domains) {
  while ((pending_[0] | pending_[1]) != 0) {
    const int word = pending_[0] != 0 ? 0 : 1;
    // A whole lap of the waiting rules at a time, so that each run of a rule takes in many changes.
    for (std::uint64_t lap = pending_[word]; lap != 0; lap = pending_[word] & -(lap & -lap) << 1) {
      running_ = 64 * word + std::countr_zero(lap);
      pending_[word] ^= lap & -lap;
      const Rule& rule = rules_[running_];
      if (!(rule.method == Method::house ? run_house(domains, rule) : run_cage(domains, rule))) return false;
    }
  }
  return true;
}

bool Network::run_house(Domains& domains, const Rule& rule) {
  unsigned placed = 0;
  unsigned once = 0;
  unsigned twice = 0;
  unsigned open = 0;
  unsigned repeated = 0;
  for (const Cell cell : cells_of_rule(rule)) {
    const unsigned digits = domains.digits[cell];
    const unsigned single = digits & -static_cast<unsigned>(!several(digits));
    repeated |= placed & single;
    placed |= single;
    open |= digits ^ single;
    twice |= once & digits;
    once |= digits;
  }
  if (repeated != 0 || once != all_digits_) return false;
  if ((open & (placed | ~twice)) == 0) return true;
  for (const Cell cell : cells_of_rule(rule)) {
    unsigned digits = domains.digits[cell];
    digits &= ~(placed & -static_cast<unsigned>(several(digits)));
    const unsigned only_here = digits & ~twice;
    if (digits == 0 || several(only_here)) return false;
    set(domains, cell, only_here | (digits & -static_cast<unsigned>(only_here == 0)));
  }
  return true;
}

bool Network::run_cage(Domains& domains, const Rule& rule) {
  std::array<Mask, most_square_cells> buffer;
  const std::span<Mask> digits(buffer.data(), rule.size);
  const std::span<const std::uint8_t> cells = cells_of_rule(rule);
  for (int i = 0; i < rule.size; ++i) digits[i] = domains.digits[cells[i]];
  unsigned required = 0;
  bool fits = true;
  switch (rule.method) {
    case Method::house:
    case Method::distinct: required = narrow_distinct(digits); break;
    case Method::sets: required = sets_[rule.table].narrow(digits); break;
    case Method::bounds: fits = narrow_by_bounds(digits, rule.operation, rule.target); break;
    case Method::total: fits = narrow_by_total(digits, rule.added, rule.target); break;
    case Method::fillings:
      std::uint16_t& live = domains.fillings[rule.table];
      live = narrow_by_fillings({fillings_[rule.table].data(), live}, digits);
      fits = live != 0;
  }
  if (!fits || required == DigitSets::impossible) return false;
  bool open = false;
  for (int i = 0; i < rule.size; ++i) {
    set(domains, cells[i], digits[i]);
    open |= several(digits[i]);
    required &= ~(digits[i] & -static_cast<unsigned>(!several(digits[i])));
  }
  // Reading its own conclusions again seldom pays, but a rule must see the filling that it has just completed.
  pending_[running_ / 64] &= ~(static_cast<std::uint64_t>(open) << running_ % 64);
  return claim(domains, rule, required);
}

// A digit that a cage must hold leaves every cell that sees all its homes there.
bool Network::claim(Domains& domains, const Rule& rule, unsigned required) {
  for (; required != 0; required &= required - 1) {
    const unsigned digit = required & -required;
    CellSet seeing;
    bool first = true;
    for (const Cell cell : cells_of_rule(rule)) {
      if ((domains.digits[cell] & digit) == 0) continue;
      seeing = first ? peers_[cell] : seeing & peers_[cell];
      first = false;
    }
    for (const Cell cell : seeing - rule.cells) {
      if (domains.digits[cell] == digit) return false;
      set(domains, cell, domains.digits[cell] & ~digit);
    }
  }
  return true;
}

}  // namespace cagepress::search
