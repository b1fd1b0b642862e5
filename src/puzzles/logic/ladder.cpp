#include "puzzles/logic/ladder.hpp"

#include <algorithm>

#include "base/stop.hpp"
#include "puzzles/logic/propagate.hpp"
#include "puzzles/logic/tally.hpp"
#include "puzzles/logic/techniques/finders.hpp"

namespace cagepress::logic {
namespace {

constexpr auto make_passes() {
  using enum Technique;
  return std::to_array<Pass>({
      {1, {naked_single}, {}, find_naked_singles},
      {1, {hidden_single}, {}, find_hidden_singles},
      {2, {combinations}, {}, find_combinations},
      {2, {sign}, {}, find_signs},
      {3, {innies, outies, line_total}, {}, find_lone_cells<Reach::one_house>},
      {3, {line_product}, {}, find_line_products<1, 1>},
      {4, {sharing}, {}, find_sharing<0, 3>},
      {4, {sign_chain}, {}, find_sign_chains},
      {5, {innies, outies, line_total}, {}, find_lone_cells<Reach::several_houses>, true},
      {5, {pointing, claiming}, {}, find_locked_candidates},
      {5, {naked_pair, hidden_pair}, {}, find_subsets<2>},
      {6, {cage_pointing, cage_claiming}, {}, find_cage_overlaps},
      {6, {sign_claiming}, {}, find_sign_claims},
      {6, {leftovers}, {}, find_leftovers},
      {7, {sharing}, {}, find_sharing<4, Tally::capacity>},
      {7, {hidden_cage}, {}, find_hidden_cages<Reach::one_house>},
      {7, {line_product}, {}, find_line_products<2, 3>},
      {7, {naked_triple, hidden_triple}, {}, find_subsets<3>},
      {7, {naked_quad, hidden_quad}, {}, find_subsets<4>},
      {8, {hidden_cage}, {}, find_hidden_cages<Reach::several_houses>, true},
      {8, {difference}, {}, find_differences},
      {9, {cage_pointing, cage_claiming}, {hidden_cage}, find_hidden_cage_overlaps},
      {9, {wipe_out, possible_totals}, {}, find_neighbour_limits},
      {10, {x_wing, swordfish, jellyfish}, {}, find_fish},
      {10, {xy_wing, xyz_wing}, {}, find_wings},
      {11, {short_what_if}, {}, find_what_ifs<short_what_if>},
      {12, {long_what_if}, {}, find_what_ifs<long_what_if>},
      {13, {deep_what_if}, {}, find_what_ifs<deep_what_if>},
  });
}

constexpr auto passes = make_passes();

constexpr Indices propagated_passes = [] {
  Indices indices;
  for (std::size_t index = 0; index < passes.size(); ++index) {
    if (propagated.covers(passes[index].gives)) indices.add(static_cast<int>(index));
  }
  return indices;
}();

TechniqueSet usable_in(const Pass& pass, Repertoire repertoire) {
  return pass.several_houses ? repertoire.techniques - repertoire.in_one_house : repertoire.techniques;
}

Indices passes_for(Repertoire repertoire) {
  Indices allowed;
  for (int index = 0; index < std::ssize(passes); ++index) {
    const TechniqueSet techniques = usable_in(passes[index], repertoire);
    if (techniques.meets(passes[index].gives) && techniques.covers(passes[index].builds_on)) allowed.add(index);
  }
  return allowed;
}

}  // namespace

void Ladder::allow(Repertoire allowed) {
  static_assert(passes.size() <= most_passes);
  if (allowed == repertoire_) return;
  // A pass that serves several techniques has not looked for the new ones yet.
  for (const int index : allowed_) {
    const TechniqueSet added = usable_in(passes[index], allowed) - usable_in(passes[index], repertoire_);
    if (added.meets(passes[index].gives)) seen_[index] = 0;
  }
  repertoire_ = allowed;
  allowed_ = passes_for(allowed);
}

bool Ladder::reordered_by(TechniqueSet more) const {
  const Indices added = passes_for(repertoire_.techniques | more) - allowed_;
  for (const int index : allowed_) {
    if (!added.empty() && passes[added.lowest()].rung <= passes[index].rung) return true;
  }
  return false;
}

int Ladder::look(const Board& board, Findings& findings, int highest) {
  stop_if_asked();
  int found_at = 0;
  for (const int index : allowed_) {
    const Pass& pass = passes[index];
    if (pass.rung > (found_at != 0 ? found_at : highest)) break;
    if (seen_[index] == board.time()) continue;
    const Changes changes(board, seen_[index], &sums_);
    seen_[index] = board.time();
    findings.work += 1 + std::ssize(changes.log()) / 8;
    pass.find(board, changes, usable_in(pass, repertoire_), findings);
    if (findings.moves() != 0 || findings.contradicted()) found_at = pass.rung;
  }
  return found_at;
}

Outcome Ladder::hurry(Board& board, Findings& findings) {
  if (board.clashes() || !can_propagate(board, repertoire_.techniques))
    return climb(board, findings, nullptr, [](const Wave&) {});
  while (true) {
    findings.clear();
    int since = board.time();
    for (const int index : propagated_passes& allowed_) since = std::min(since, seen_[index]);
    if (!propagate(board, since, findings.work)) return Outcome::contradiction;
    for (const int index : propagated_passes) seen_[index] = board.time();
    // Every cage and sign has been read since its last change, so a full board needs no check.
    if (board.open_count() == 0) return Outcome::finished;
    const int found_at = look(board, findings);
    if (findings.contradicted()) return Outcome::contradiction;
    if (findings.work > findings.budget) return Outcome::out_of_budget;
    if (found_at == 0) return Outcome::stalled;
    findings.apply(board);
  }
}

std::optional<Outcome> Ladder::settled(const Board& board) {
  if (board.clashes()) return Outcome::contradiction;
  if (board.open_count() != 0) return std::nullopt;
  // Singles can fill a cage, or both ends of a sign, without reading it.
  for (const Sign sign : board.puzzle().signs) {
    if (board.placed(sign.smaller) >= board.placed(sign.larger)) return Outcome::contradiction;
  }
  for (const Cage& cage : board.puzzle().cages) {
    std::array<Digit, most_square_cells> digits;
    std::size_t count = 0;
    for (const Cell cell : cage.cells) digits[count++] = board.placed(cell);
    if (!makes_target(cage, {digits.data(), count})) return Outcome::contradiction;
  }
  return Outcome::finished;
}

}  // namespace cagepress::logic
