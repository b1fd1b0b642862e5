// Each of these reads an OpenSum, which sums.hpp shows to be true, as if it were a cage.
#include "puzzles/logic/cite.hpp"
#include "puzzles/logic/describe.hpp"
#include "puzzles/logic/techniques/finders.hpp"

namespace cagepress::logic {
namespace {

void explain_sum(Step& step, const Board& board, const OpenSum& sum, const Tally& tally, bool by_candidates) {
  Sum facts = cite_sum(step, board, sum);
  facts.fits = listed_combinations(tally);
  step.facts = std::move(facts);
  if (!by_candidates) return;
  for (const Cell cell : sum.cells()) rely_on_candidates(step, board, cell);
}

void read_sum(const Board& board, const OpenSum& sum, Technique technique, Findings& out) {
  const Tally tally = tally_of(board, sum);
  const std::optional<Filling> supported = support(tally, out.work);
  if (!supported) {
    return out.contradict([&](DeadEnd& end) {
      end.reason.technique = technique;
      explain_sum(end.reason, board, sum, tally, true);
      end.contradiction = {.form = Contradiction::Form::broken_sum, .sum = std::get<Sum>(end.reason.facts)};
    });
  }
  if (tally.size == 1) {
    out.place(tally.cells[0], (*supported)[0].lowest());
  } else {
    for (int i = 0; i < tally.size; ++i) out.remove(board, tally.cells[i], tally.digits[i] - (*supported)[i]);
  }
  out.conclude(technique, [&](Step& step) { explain_sum(step, board, sum, tally, tally.size > 1); });
}

struct SumScope {
  Operation operation = Operation::add;
  std::optional<Reach> reach{};  ///< Nothing for both.
  int least = 1;
  int most = 1;
};

/// Visits the sums that may have something new to say. Only a placement changes which sums there are.
template <class Visit>
void for_each_sum(const Board& board, const Changes& changes, SumScope scope, Findings& out, Visit visit) {
  const bool any_placed = changes.any_placed();
  if (!any_placed && scope.most == 1) return;
  const Cells changed = any_placed ? board.open() : changes.cells();
  out.work += board.cage_count();
  for (const Reach reach : {Reach::one_house, Reach::several_houses}) {
    if (scope.reach && reach != scope.reach) continue;
    for (const OpenSum& sum : changes.sums().of(board, scope.operation, reach, scope.most, out.work)) {
      if (sum.cells().size() >= scope.least && sum.cells().meets(changed)) visit(sum);
    }
  }
}

}  // namespace

template <Reach Within>
void find_lone_cells(const Board& board, const Changes& changes, TechniqueSet allowed, Findings& out) {
  const bool has_lines_only = !has_boxes(board.puzzle().kind);
  for_each_sum(board, changes, {.reach = Within}, out, [&](const OpenSum& sum) {
    const Technique by_side = sum.innies.empty() ? Technique::outies : Technique::innies;
    const Technique technique = has_lines_only ? Technique::line_total : by_side;
    if (allowed.has(technique)) read_sum(board, sum, technique, out);
  });
}

template <Reach Within>
void find_hidden_cages(const Board& board, const Changes& changes, TechniqueSet /*allowed*/, Findings& out) {
  for_each_sum(board, changes, {.reach = Within, .least = 2, .most = most_sum_cells}, out, [&](const OpenSum& sum) {
    if (sum.one_sided()) read_sum(board, sum, Technique::hidden_cage, out);
  });
}

void find_differences(const Board& board, const Changes& changes, TechniqueSet /*allowed*/, Findings& out) {
  for_each_sum(board, changes, {.least = 2, .most = most_sum_cells}, out, [&](const OpenSum& sum) {
    if (!sum.one_sided()) read_sum(board, sum, Technique::difference, out);
  });
}

template <int Least, int Most>
void find_line_products(const Board& board, const Changes& changes, TechniqueSet /*allowed*/, Findings& out) {
  const SumScope scope{.operation = Operation::multiply, .reach = Reach::one_house, .least = Least, .most = Most};
  for_each_sum(board, changes, scope, out,
               [&](const OpenSum& sum) { read_sum(board, sum, Technique::line_product, out); });
}

template Finder find_lone_cells<Reach::one_house>;
template Finder find_lone_cells<Reach::several_houses>;
template Finder find_hidden_cages<Reach::one_house>;
template Finder find_hidden_cages<Reach::several_houses>;
template Finder find_line_products<1, 1>;
template Finder find_line_products<2, 3>;

}  // namespace cagepress::logic
