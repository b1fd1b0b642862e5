#include <algorithm>
#include <utility>

#include "puzzles/search/allowance.hpp"
#include "puzzles/search/exchange.hpp"
#include "puzzles/search/proofread.hpp"

namespace cagepress::search {
namespace {

using Cells = std::vector<Cell>;

/// Splits the cells where two answers differ into groups that share no rule, so that each alone makes another answer.
std::vector<Cells> independent_groups(const Puzzle& puzzle, const Cells& cells) {
  if (!houses_of(puzzle).empty()) return {cells};
  std::vector<std::vector<const Cage*>> runs_of(cell_count(puzzle));
  for (const Cage& run : puzzle.cages) {
    for (const Cell cell : run.cells) runs_of[cell].push_back(&run);
  }
  std::vector<std::uint8_t> ungrouped(cell_count(puzzle));
  for (const Cell cell : cells) ungrouped[cell] = 1;
  std::vector<Cells> groups;
  for (const Cell first : cells) {
    if (std::exchange(ungrouped[first], 0) == 0) continue;
    Cells& group = groups.emplace_back(1, first);
    for (std::size_t next = 0; next < group.size(); ++next) {
      for (const Cage* run : runs_of[group[next]]) {
        for (const Cell mate : run->cells) {
          if (std::exchange(ungrouped[mate], 0) != 0) group.push_back(mate);
        }
      }
    }
  }
  return groups;
}

/// Each rival answer differs from the wanted one in some cells, of which a repair must reveal one. So a shortest
/// repair is a smallest set of cells that meets every such group; the groups are gathered as rivals turn up.
class Repairer {
 public:
  Repairer(const Puzzle& puzzle, const Grid& answer, std::int64_t budget)
      : puzzle_(puzzle), answer_(answer), allowance_(budget), groups_with_(answer.size()), chosen_(answer.size()) {}

  std::optional<Cells> run() {
    std::optional<Cells> best = reveal_until_unique();
    if (!best) return std::nullopt;
    drop_needless(*best);
    improve(*best);
    std::sort(best->begin(), best->end());
    return best;
  }

 private:
  /// Counts with these cells revealed, and notes any rival.
  Verdict test(const Cells& revealed) {
    Puzzle trial = puzzle_;
    trial.givens.resize(answer_.size());
    for (const Cell cell : revealed) trial.givens[cell] = answer_[cell];
    const Count result = allowance_.count(trial);
    for (const Grid& rival : result.solutions) {
      if (rival == answer_) continue;
      for (Cells& group : independent_groups(puzzle_, differences(rival, answer_))) {
        for (const Cell cell : group) ++groups_with_[cell];
        groups_.push_back(std::move(group));
      }
    }
    return result.verdict;
  }

  bool is_met(const Cells& group) const {
    return std::any_of(group.begin(), group.end(), [&](Cell cell) { return chosen_[cell] != 0; });
  }

  std::optional<Cells> reveal_until_unique() {
    // A wide open grid would take thousands of rounds at one cell a group.
    constexpr std::size_t group_cells_per_given = 48;
    Cells revealed;
    for (std::size_t next = 0;;) {
      const Verdict verdict = test(revealed);
      if (verdict != Verdict::multiple) return verdict == Verdict::unique ? std::optional(revealed) : std::nullopt;
      for (; next < groups_.size(); ++next) {
        Cells& group = groups_[next];
        if (is_met(group)) continue;
        std::stable_sort(group.begin(), group.end(), [&](Cell a, Cell b) { return groups_with_[a] > groups_with_[b]; });
        for (std::size_t i = 0; i < group.size(); i += group_cells_per_given) {
          revealed.push_back(group[i]);
          chosen_[group[i]] = 1;
        }
      }
    }
  }

  void drop_needless(Cells& revealed) {
    for (std::size_t i = 0; i < revealed.size() && !allowance_.spent();) {
      Cells fewer = revealed;
      fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
      if (test(fewer) == Verdict::unique) {
        revealed = std::move(fewer);
      } else {
        ++i;
      }
    }
  }

  void improve(Cells& best) {
    constexpr int most_rounds = 200;
    std::fill(chosen_.begin(), chosen_.end(), 0);
    for (int round = 0; round < most_rounds && best.size() > 1 && !allowance_.spent(); ++round) {
      Cells cells;
      if (!meet_all(cells, best.size() - 1)) return;
      for (const Cell cell : cells) chosen_[cell] = 0;
      if (test(cells) == Verdict::unique) best = cells;
    }
  }

  /// Extends `cells` to at most `most` that meet every group, branching on the smallest group not yet met.
  bool meet_all(Cells& cells, std::size_t most) {
    const Cells* smallest = nullptr;
    for (const Cells& group : groups_) {
      if ((smallest == nullptr || group.size() < smallest->size()) && !is_met(group)) smallest = &group;
    }
    looks_left_ -= std::ssize(groups_);
    if (smallest == nullptr) return true;
    for (const Cell cell : *smallest) {
      if (cells.size() == most || looks_left_ < 0) break;
      cells.push_back(cell);
      chosen_[cell] = 1;
      if (meet_all(cells, most)) return true;
      chosen_[cell] = 0;
      cells.pop_back();
    }
    return false;
  }

  const Puzzle& puzzle_;
  const Grid& answer_;
  Allowance allowance_;
  std::vector<Cells> groups_;
  std::vector<int> groups_with_;      ///< By cell.
  std::vector<std::uint8_t> chosen_;  ///< By cell.
  std::int64_t looks_left_ = 2'000'000;
};

/// One given that leaves one answer, which need not be either witness.
std::optional<Given> single_repair(const Puzzle& puzzle, const Count& multiple, Allowance allowance) {
  for (const Cell cell : differences(multiple.solutions[0], multiple.solutions[1])) {
    for (Digit digit = 1; digit <= top_digit(puzzle) && !allowance.spent(); ++digit) {
      const Given given{cell, digit};
      if (allowance.count(with_givens(puzzle, {&given, 1})).verdict == Verdict::unique) return given;
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<Cell> differences(const Grid& first, const Grid& second) {
  Cells cells;
  for (Cell cell = 0; cell < std::ssize(first); ++cell) {
    if (first[cell] != second[cell]) cells.push_back(cell);
  }
  return cells;
}

std::optional<std::vector<Given>> repair(const Puzzle& puzzle, const Grid& answer, std::int64_t budget) {
  const std::optional<Cells> cells = Repairer(puzzle, answer, budget).run();
  if (!cells) return std::nullopt;
  std::vector<Given> givens;
  for (const Cell cell : *cells) givens.push_back({cell, answer[cell]});
  return givens;
}

std::optional<std::vector<Given>> repair(const Puzzle& puzzle, const Count& multiple, std::int64_t budget) {
  if (const auto given = single_repair(puzzle, multiple, Allowance(budget / 10))) return std::vector{*given};
  std::optional<std::vector<Given>> first = repair(puzzle, multiple.solutions[0], budget * 5 / 10);
  if (!first) return std::nullopt;
  return exchange_givens(puzzle, std::move(*first), Allowance(budget * 4 / 10));
}

}  // namespace cagepress::search
