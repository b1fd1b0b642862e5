#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "puzzles/logic/regions.hpp"
#include "puzzles/logic/tally.hpp"

namespace cagepress::logic {

/// A region's total less some of its cages: the open innies less the open outies make `total`.
struct OpenSum {
  const Region* region = nullptr;
  Operation operation = Operation::add;
  Cells counted{};  ///< The cages with open cells that are counted whole, by index.
  Cells innies{};
  Cells outies{};
  std::int64_t total = 0;  ///< When multiplying, the product of the open cells, which all lie on one side.

  Cells cells() const { return innies | outies; }
  bool one_sided() const { return innies.empty() || outies.empty(); }
};

/// The most open cells that a sum may have.
inline constexpr int most_sum_cells = 4;

/// The rule of 45 on one board. A house's open cells make a known total, and so do a cage's. Take from a region the
/// cages whose open cells all lie inside it; each cage that straddles its edge may then be taken too, leaving its
/// outies, or not, leaving its innies.
class Sums {
 public:
  /// `operation` is `add` or `multiply`. The board must be small.
  Sums(const Board& board, Operation operation);

  const Regions& regions() const { return regions_; }

  /// Appends each region's sums of one to `most` open cells. Products have only innies or only outies.
  void list(std::span<const Region> regions, int most, std::vector<OpenSum>& sums) const;

 private:
  /// The cages with an open cell in any of some parts of a division: its houses, and then the rest.
  Cells reaching(int division, Indices chosen) const;
  void list(const Region& region, Cells inside, Cells straddling, int most, std::vector<OpenSum>& sums) const;
  bool make_product(OpenSum& sum) const;

  const Board& board_;
  const Regions& regions_;
  Operation operation_;
  Cells loose_;  ///< Open cells in no cage of this operation.
  /// For each three parts in turn and each choice among them, the cages with an open cell in a chosen one.
  std::array<std::array<Cells, 8>, 3 * Regions::most_divisions> reaching_{};
  std::array<std::int64_t, most_square_cells> left_;  ///< What each such cage's open cells make.
};

/// The sums of a board that is being solved. Only a placement changes them, and many techniques read them many times
/// between two placements, so each list is kept until the next.
class KnownSums {
 public:
  /// Must be called before asking about another board, or one that has lost a digit.
  void forget() { open_count_ = -1; }

  /// Those of one to `most` open cells, region by region. Good until the next call. The work counted is that of finding
  /// them, whether or not they were known.
  std::span<const OpenSum> of(const Board& board, Operation operation, Reach reach, int most, std::int64_t& work);

 private:
  struct List {
    int most = 0;  ///< 0 until it is made.
    std::vector<OpenSum> sums{};
  };
  struct ByOperation {
    std::optional<Sums> finder;
    std::array<std::array<List, 2>, 2> lists;  ///< By reach, and then lone cells apart from the rest.
  };

  int open_count_ = -1;
  std::array<ByOperation, 2> known_;
};

/// The sum's open cells and total. Outies on their own are counted as positive.
Tally tally_of(const Board& board, const OpenSum& sum);
Tally tally_of(const Board& board, const Sum& sum, const Position& position);

/// Spells the sum out, cites it in the step, and has the step rely on the placed digits in it.
Sum cite_sum(Step& step, const Board& board, const OpenSum& sum);

}  // namespace cagepress::logic
