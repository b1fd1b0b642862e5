#include "puzzles/kinds/propose.hpp"

#include <algorithm>

#include "puzzles/kinds/kakuro/propose.hpp"
#include "puzzles/kinds/square/calcudoku.hpp"
#include "puzzles/kinds/square/climb.hpp"
#include "puzzles/kinds/square/futoshiki.hpp"
#include "puzzles/kinds/square/killer.hpp"
#include "puzzles/kinds/square/loosen.hpp"
#include "puzzles/kinds/square/plant_cages.hpp"
#include "puzzles/kinds/square/sudoku.hpp"
#include "puzzles/kinds/square/tune.hpp"

namespace cagepress::kinds {
namespace {

/// The rarer the Sudoku, the more it has to be steered towards.
std::optional<square::SudokuDraft> draft_sudoku(const Request& request, Random& random) {
  using enum Technique;
  if (square::is_wide(request)) return square::sample_sudoku(request, random);
  if (request.level == Level::fiendish) return square::climb_sudoku(request, random);
  if (aim_of(request).is_planted) return square::plant_subset(request, random);
  if (request.teach >= x_wing && request.teach <= jellyfish) {
    return square::refine(square::SudokuDraft(request, random), request, random);
  }
  // With so few techniques, a draft needs more givens than a quick try puts back.
  if (request.level == Level::easy && request.known != Repertoire{}) {
    return square::refine(square::SudokuDraft(request, random), request, random);
  }
  if (square::is_plain(request) && request.rows == 6 && request.level == Level::medium) {
    // One dug grid in two thousand is this, but edits to a few random givens soon find one.
    square::SudokuDraft draft(square::Fill(request, random), request.symmetric);
    while (draft.givens().size() < 10) draft.give(random.below(draft.fill().cell_count()));
    return square::refine(draft, request, random);
  }
  return square::sample_sudoku(request, random);
}

template <square::Draft Type>
std::optional<Type> draft_by_refining(const Request& request, Random& random) {
  if (request.teach >= Technique::long_what_if) return square::climb_to_what_if(Type(request, random), request, random);
  return square::refine(Type(request, random), request, random);
}

std::optional<square::CalcudokuDraft> draft_calcudoku(const Request& request, Random& random) {
  if (square::suits_loosening(request)) return square::loosen_calcudoku(request, random);
  return draft_by_refining<square::CalcudokuDraft>(request, random);
}

std::optional<square::KillerDraft> draft_killer(const Request& request, Random& random) {
  if (aim_of(request).is_planted) return square::plant_cages(request, random);
  return draft_by_refining<square::KillerDraft>(request, random);
}

template <auto MakeDraft>
std::optional<Puzzle> propose_square(const Request& request, Random& random) {
  const auto draft = MakeDraft(request, random);
  return draft ? std::optional(square::tune(*draft, request, random)) : std::nullopt;
}

using Generator = std::optional<Puzzle> (*)(const Request&, Random&);

// A new `Kind` does not compile without a case here, nor a new case without a row of traits.
#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wswitch"
constexpr std::optional<Generator> generator_of(Kind kind) {
  switch (kind) {
    case Kind::calcudoku: return propose_square<draft_calcudoku>;
    case Kind::kakuro: return kakuro::propose;
    case Kind::killer: return propose_square<draft_killer>;
    case Kind::futoshiki: return propose_square<draft_by_refining<square::FutoshikiDraft>>;
    case Kind::sudoku: return propose_square<draft_sudoku>;
  }
  return std::nullopt;
}
#pragma GCC diagnostic pop
static_assert(!generator_of(static_cast<Kind>(kind_traits.size())), "each kind needs a row in model/traits.hpp");

}  // namespace

std::optional<Puzzle> propose(const Request& request, Random& random) {
  return generator_of(request.kind).value()(request, random);
}

Patience patience_for(const Request& request) {
  constexpr int few_misses = 40;
  const bool is_quick = request.rows <= 4 && request.level <= Level::expert;
  const int repeats = is_quick && !request.teach ? 10'000 : 300;
  // Products reach every level that the usual operations do, though the hardest takes many attempts.
  const bool multiplies = !request.teach && std::ranges::count(request.operations, Operation::multiply) != 0;
  // Without these options the request is in the tables of what is within reach, and failing is only bad luck.
  if ((request.operations.empty() || multiplies) && request.max_clue == 0 && !request.hide_operations) {
    const int cost_of_attempt = has_cages(request.kind)              ? 1
                                : square::is_wide(request)           ? 10
                                : request.variant == Variant::jigsaw ? 4
                                                                     : 1;
    return {traits_of(request.kind).tuning.attempts / cost_of_attempt, repeats, request.teach ? few_misses : 200};
  }
  // A failed attempt makes about as many solves as there are cells, and each costs in proportion to them too.
  const int cells = request.rows * request.cols;
  const int cost_of_what_ifs = has_only_pairs(request) ? 1 : 12;
  const int cost_of_level = request.level <= Level::expert ? 1 : request.level == Level::master ? 6 : cost_of_what_ifs;
  return {std::min(400'000 / (cells * cells * cost_of_level), 1000) + 1, repeats, few_misses};
}

}  // namespace cagepress::kinds
