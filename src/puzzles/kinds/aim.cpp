#include "puzzles/kinds/aim.hpp"

namespace cagepress::kinds {
namespace {

bool is_rare(Technique technique) {
  using enum Technique;
  return (technique >= naked_triple && technique <= hidden_quad) ||
         (technique >= possible_totals && technique <= xyz_wing);
}

}  // namespace

Aim aim_of(const Request& request) {
  const Kind kind = request.kind;
  Aim aim{.finishes = techniques_of(kind, request.level)};
  const TechniqueSet below = techniques_below(kind, request.level);
  if (!below.empty()) aim.obstacles.push_back({below, request.teach ? 30 : request.rows >= 7 ? 50 : 40});
  if (request.teach) {
    const TechniqueSet taught = techniques_up_to(kind, *request.teach);
    aim.finishes = aim.finishes & taught;
    if (is_rare(*request.teach)) aim.rare = request.teach;
    aim.obstacles.push_back({taught.without(*request.teach), aim.rare ? 20 : 30});
    return aim;
  }
  // A level's longest what-ifs are there to grade puzzles from elsewhere. Ours need only the first that it adds.
  aim.finishes = aim.finishes.without(Technique::deep_what_if);
  if (!below.has(Technique::short_what_if)) aim.finishes = aim.finishes.without(Technique::long_what_if);
  return aim;
}

}  // namespace cagepress::kinds
