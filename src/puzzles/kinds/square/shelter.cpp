#include "puzzles/kinds/square/shelter.hpp"

#include <vector>

#include "base/stop.hpp"
#include "puzzles/kinds/square/clue_doubt.hpp"
#include "puzzles/kinds/square/judge.hpp"
#include "puzzles/logic/solve.hpp"
#include "puzzles/logic/sums.hpp"

namespace cagepress::kinds::square {
namespace {

/// Measures how well a draft's other cages leave the planted ones alone.
class ShelterGauge {
 public:
  /// The last techniques of the stages in which a draft is solved, so that the search has a slope to follow.
  static constexpr std::array stages{Technique::outies, Technique::pointing, Technique::cage_pointing,
                                     Technique::hidden_cage, Technique::xyz_wing};

  ShelterGauge(Cells planted, const Fill& fill, const Request& request)
      : planted_(planted), judge_(aim_of(request)), puzzle_(fill.blank()) {}

  /// How little the clues say, and above all about the planted cells by the rule of 45. It needs no solve.
  int vagueness(const KillerDraft& draft) {
    constexpr int cost_of_sum = 30;
    draft.write(puzzle_);
    board_.load(puzzle_);
    const logic::Sums finder(board_, Operation::add);
    sums_.clear();
    finder.list(finder.regions().list, logic::most_sum_cells, sums_);
    int vagueness = clue_doubt(puzzle_);
    for (const logic::OpenSum& sum : sums_) {
      if (sum.one_sided() && sum.cells().meets(planted_))
        vagueness -= cost_of_sum * (logic::most_sum_cells + 1 - sum.cells().size());
    }
    return vagueness;
  }

  /// How many stages, less the lesson's own technique, leave every planted cell open.
  int stages_survived(const KillerDraft& draft) {
    draft.write(puzzle_);
    solver_.load(puzzle_);
    int survived = 0;
    for (const Technique last : stages) {
      solver_.run(judge_.aim().obstacles.back().allowed & techniques_up_to(family_of(puzzle_), last));
      if (!solver_.open().covers(planted_)) break;
      ++survived;
    }
    return survived;
  }

  bool has_move(const KillerDraft& draft) {
    draft.write(puzzle_);
    return judge_.rare_has_move(puzzle_);
  }

 private:
  Cells planted_;
  Judge judge_;
  Puzzle puzzle_;
  logic::Board board_;
  std::vector<logic::OpenSum> sums_;
  logic::Solver solver_;
};

/// Makes the changes that leave a draft no less vague. Returns its vagueness.
int blur(KillerDraft& draft, ShelterGauge& gauge, Random& random) {
  constexpr int changes = 400;
  int vaguest = gauge.vagueness(draft);
  for (int change = 0; change < changes; ++change) {
    KillerDraft next = draft;
    if (!next.change(random.below(draft.fill().cell_count()), random)) continue;
    const int vagueness = gauge.vagueness(next);
    if (vagueness < vaguest) continue;
    draft = next;
    vaguest = vagueness;
  }
  return vaguest;
}

}  // namespace

std::optional<KillerDraft> shelter(std::span<const Cells> cages, const Fill& fill, const Request& request,
                                   Random& random) {
  constexpr int most_idle = 600;
  constexpr int half_life = 15;
  std::optional<KillerDraft> draft = KillerDraft::around(cages, fill, request, random);
  if (!draft) return std::nullopt;
  Cells planted;
  for (const Cells cage : cages) planted |= cage;
  ShelterGauge gauge(planted, fill, request);
  int vagueness = blur(*draft, gauge, random);
  if (gauge.has_move(*draft)) return draft;

  int survived = gauge.stages_survived(*draft);
  for (int idle = 0; idle < most_idle; ++idle) {
    stop_if_asked();
    KillerDraft next = *draft;
    if (!next.change(random.below(fill.cell_count()), random)) continue;
    const int next_vagueness = gauge.vagueness(next);
    if (next_vagueness + tolerance(random, half_life) < vagueness) continue;
    const int next_survived = gauge.stages_survived(next);
    if (next_survived < survived) continue;
    if (next_survived == std::ssize(ShelterGauge::stages) && gauge.has_move(next)) return next;
    if (next_survived > survived) idle = 0;
    draft = next;
    vagueness = next_vagueness;
    survived = next_survived;
  }
  return std::nullopt;
}

}  // namespace cagepress::kinds::square
