#include "puzzles/logic/describe.hpp"

#include <algorithm>

namespace cagepress::logic {
namespace {

bool among(const std::vector<Combination>& list, const Combination& combination) {
  return std::find(list.begin(), list.end(), combination) != list.end();
}

void drop_if_long(std::vector<Combination>& list) {
  if (std::ssize(list) > most_listed) list.clear();
}

/// Past this, no list would be short enough to print.
constexpr int most_weighed = 4 * most_listed;

}  // namespace

Tally unmarked(const Board& board, int cage, Tally tally, const Position& position) {
  const bool distinct = board.footprint(cage).distinct;
  for (int i = 0; i < tally.size; ++i) {
    if (position.placed[tally.cells[i]] != 0) continue;
    tally.digits[i] = board.all_digits();
    for (const Cell cell : board.cage(cage).cells) {
      const Digit digit = position.placed[cell];
      if (digit != 0 && (distinct || board.seen_from(cell).has(tally.cells[i]))) tally.digits[i].remove(digit);
    }
  }
  return tally;
}

Combinations describe_cage(const Board& board, int cage, const Position& position, bool by_candidates) {
  Combinations facts{.cage = cage};
  for (const Cell cell : board.cage(cage).cells) {
    if (position.placed[cell] != 0) facts.placed.push_back({cell, position.placed[cell]});
  }
  const std::optional<Tally> tally = tally_of(board, cage, position);
  if (!tally) return facts;
  const std::vector<Combination> all = combinations_of(unmarked(board, cage, *tally, position), most_weighed + 1);
  const bool complete = std::ssize(all) <= most_weighed;
  facts.fits = by_candidates ? combinations_of(*tally, most_weighed + 1) : all;
  if (by_candidates) {
    Digits in_play = complete ? Digits{} : board.all_digits();
    for (const Combination& combination : all) {
      for (const Digit digit : combination) in_play.add(digit);
      if (complete && !among(facts.fits, combination)) facts.dead.push_back(combination);
    }
    for (const Cell cell : board.cage(cage).cells) {
      if (position.placed[cell] == 0) facts.candidates.push_back({cell, position.candidates[cell] & in_play});
    }
  }
  for (std::vector<Combination>* list : {&facts.fits, &facts.dead}) {
    drop_if_long(*list);
    if (tally->size == std::ssize(board.cage(cage).cells)) continue;
    for (Combination& combination : *list) {
      for (const Placement& placed : facts.placed) combination.push_back(placed.digit);
      std::sort(combination.begin(), combination.end());
    }
    std::sort(list->begin(), list->end());
  }
  return facts;
}

std::vector<Combination> listed_combinations(const Tally& tally) {
  if (tally.size < 2 || !tally.minus.empty()) return {};
  std::vector<Combination> list = combinations_of(tally, most_listed + 1);
  drop_if_long(list);
  return list;
}

void describe_overlap(Overlap& overlap, Technique technique, const Tally& tally) {
  overlap.fits = listed_combinations(tally);
  overlap.dead.clear();
  if (technique != Technique::cage_claiming) return;
  std::vector<Combination> living;
  for (int i = 0; i < tally.size; ++i) {
    if (std::find(overlap.cells.begin(), overlap.cells.end(), tally.cells[i]) == overlap.cells.end()) continue;
    Tally pinned = tally;
    pinned.digits[i] &= overlap.digits;
    for (Combination& combination : combinations_of(pinned, most_listed + 1)) {
      if (!among(living, combination)) living.push_back(std::move(combination));
    }
  }
  for (Combination& combination : overlap.fits) {
    if (!among(living, combination)) overlap.dead.push_back(std::move(combination));
  }
  std::sort(living.begin(), living.end());
  drop_if_long(living);
  overlap.fits = std::move(living);
}

}  // namespace cagepress::logic
