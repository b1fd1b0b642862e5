#include "puzzles/logic/combinations.hpp"

#include <algorithm>
#include <limits>

#include "puzzles/logic/tally.hpp"

namespace cagepress::logic {
namespace {

/// Lists rising runs of digits that meet a tally's goal and can be laid out in its cells.
class CombinationLister {
 public:
  CombinationLister(const Tally& tally, int limit) : tally_(tally), limit_(limit) {
    for (int i = 0; i < tally.size; ++i) pool_ |= tally.digits[i];
    extend(0, 1);
  }

  std::vector<Combination> take() { return std::move(found_); }

 private:
  void extend(int sum, std::int64_t product) {
    if (std::ssize(found_) >= limit_) return;
    if (std::ssize(digits_) == tally_.size) {
      if (meets_goal(sum, product) && lay_out(0, Indices{})) found_.push_back(digits_);
      return;
    }
    const Goal& goal = tally_.goal;
    const Digit least = digits_.empty() ? 1 : digits_.back() + (tally_.distinct ? 1 : 0);
    for (const Digit digit : pool_ - Digits::up_to(least - 1)) {
      const bool may_add = goal.sum && sum + digit * (tally_.size - std::ssize(digits_)) <= *goal.sum;
      const bool may_multiply = goal.product != 0 && goal.product % (product * digit) == 0;
      if (!may_add && !may_multiply && !goal.anything && tally_.size != 2) continue;
      digits_.push_back(digit);
      extend(sum + digit, product * digit);
      digits_.pop_back();
    }
  }

  bool meets_goal(int sum, std::int64_t product) const {
    const Goal& goal = tally_.goal;
    return goal.anything || goal.sum == sum || goal.product == product ||
           (goal.gap != 0 && digits_[1] - digits_[0] == goal.gap) ||
           (goal.ratio != 0 && digits_[1] == digits_[0] * goal.ratio);
  }

  /// Gives each digit from `next` on a cell. Equal digits take their cells in order, which avoids repeating work.
  bool lay_out(int next, Indices taken) {
    if (next == tally_.size) return true;
    const Digit digit = digits_[next];
    Indices barred = taken;
    for (int twin = next - 1; twin >= 0 && digits_[twin] == digit; --twin) {
      barred |= tally_.sees[home_[twin]] | Indices::below(home_[twin]);
    }
    for (const int cell : Indices::below(tally_.size) - barred) {
      home_[next] = cell;
      if (tally_.digits[cell].has(digit) && lay_out(next + 1, taken | Indices::of(cell))) return true;
    }
    return false;
  }

  const Tally& tally_;
  int limit_;
  Digits pool_;
  Combination digits_;
  std::array<int, Tally::capacity> home_{};
  std::vector<Combination> found_;
};

constexpr int no_limit = std::numeric_limits<int>::max();

}  // namespace

std::vector<Combination> combinations_of(const Tally& tally, int limit) {
  return CombinationLister(tally, limit).take();
}

std::vector<Combination> combinations(const BareClue& clue) {
  if (clue.cells < 1 || clue.cells > Tally::capacity || clue.target < 1) return {};
  const Cage cage{clue.operation, clue.target, std::vector<Cell>(clue.cells, 0)};
  Tally tally{.goal = goal_of(cage)};
  for (int i = 0; i < clue.cells; ++i) tally.add(i, Digits::up_to(clue.top));
  if (clue.bent) {
    // On a staircase, each cell shares a line with the one before and the one after, and with no other.
    for (int i = 1; i < clue.cells; ++i) {
      tally.sees[i].add(i - 1);
      tally.sees[i - 1].add(i);
    }
  } else {
    tally.make_distinct();
  }
  return combinations_of(tally, no_limit);
}

std::vector<Combination> combinations(const Puzzle& puzzle, int cage) {
  const Board board(puzzle);
  const Position blank{Grid(cell_count(puzzle)), std::vector<Digits>(cell_count(puzzle), board.all_digits())};
  const std::optional<Tally> tally = tally_of(board, cage, blank);
  return tally ? combinations_of(*tally, no_limit) : std::vector<Combination>{};
}

std::vector<Forced> forced_combinations(Operation operation, int cells, Digit top) {
  std::vector<std::int64_t> targets;
  for (unsigned bits = 1; bits < 1U << top; ++bits) {
    const Digits set = Digits::from_bits(bits);
    if (set.size() != cells) continue;
    std::int64_t product = 1;
    for (const Digit digit : set) product *= digit;
    targets.insert(targets.end(), {set.sum(), product, set.highest() - set.lowest(), set.highest() / set.lowest()});
  }
  std::sort(targets.begin(), targets.end());
  targets.erase(std::unique(targets.begin(), targets.end()), targets.end());
  std::vector<Forced> forced;
  for (const std::int64_t target : targets) {
    std::vector<Combination> ways = combinations(BareClue{operation, target, cells, top});
    if (ways.size() == 1) forced.push_back({target, std::move(ways.front())});
  }
  return forced;
}

}  // namespace cagepress::logic
