#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "cagepress/puzzle.hpp"
#include "puzzles/search/digit_sets.hpp"
#include "puzzles/search/square/arithmetic.hpp"
#include "puzzles/search/square/cell_set.hpp"
#include "puzzles/search/square/sums.hpp"

namespace cagepress::search {

/// What is still possible: all that a search changes, and small enough to copy at each guess.
struct Domains {
  std::array<Mask, most_square_cells> digits{};
  std::array<std::uint16_t, most_square_cells / 2> fillings{};  ///< For each listed cage, how many still fit.
};

/// The rules of a square puzzle, wired to the cells that they watch.
class Network {
 public:
  explicit Network(const Puzzle& puzzle);

  /// Sets up the givens and draws the first conclusions. This and the others return false on a contradiction.
  bool start(Domains& domains);
  /// Leaves a cell only `digits`, a part of those it has, and draws the conclusions.
  bool restrict(Domains& domains, Cell cell, Mask digits);
  /// Adds the sums that follow from the houses' totals. Finding them takes longer than solving most puzzles.
  bool add_derived_sums(Domains& domains);

  /// The cells of the rule that found the last contradiction.
  std::span<const std::uint8_t> culprits() const { return cells_of_rule(rules_[running_]); }

 private:
  enum class Method : std::uint8_t { house, distinct, sets, fillings, bounds, total };

  struct Rule {
    Method method = Method::house;
    Operation operation = Operation::add;
    std::uint8_t size = 0;
    std::uint8_t added = 0;  ///< Of a total: the cells before those that are taken away.
    int first_cell = 0;      ///< In `members_`.
    int table = 0;           ///< In `sets_` or `fillings_`.
    std::int64_t target = 0;
    CellSet cells{};
  };

  /// One bit a rule. Lower rules run first.
  using RuleSet = std::array<std::uint64_t, 2>;

  std::span<const std::uint8_t> cells_of_rule(const Rule& rule) const {
    return {&members_[rule.first_cell], rule.size};
  }
  template <class Cells>
  void add_rule(Rule rule, const Cells& cells);
  void add_cage(const Cage& cage);
  void forbid_repeats(CellSet cells);
  bool all_differ(CellSet cells) const;

  void set(Domains& domains, Cell cell, Mask digits);
  bool settle(Domains& domains);
  bool run_house(Domains& domains, const Rule& rule);
  bool run_cage(Domains& domains, const Rule& rule);
  bool claim(Domains& domains, const Rule& rule, unsigned required);

  const Puzzle& puzzle_;
  Mask all_digits_;
  Domains initial_;
  bool hopeless_ = false;
  std::vector<Rule> rules_;
  std::vector<std::uint8_t> members_;
  std::vector<DigitSets> sets_;
  std::vector<std::vector<Filling>> fillings_;
  std::array<CellSet, most_square_cells> peers_{};
  std::array<RuleSet, most_square_cells> watchers_{};
  RuleSet pending_{};
  int running_ = 0;
};

}  // namespace cagepress::search
