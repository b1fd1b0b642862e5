#include "kinds/aim.hpp"
#include "kinds/square/knob.hpp"

namespace cagepress::kinds {

using logic::Technique;
using logic::TechniqueSet;

Aim aim_of(const Request& request) {
  const Kind kind = request.kind;
  const int felt = request.rows >= 7 ? 50 : 40;
  Aim aim{.finishes = logic::techniques_of(kind, request.level)};
  const TechniqueSet below = logic::techniques_below(kind, request.level);
  // A level's longest what-ifs are for puzzles from elsewhere: nobody enjoys a grid that is made to need them.
  if (!request.teach) {
    aim.finishes = aim.finishes.without(Technique::deep_what_if);
    if (!below.has(Technique::short_what_if)) aim.finishes = aim.finishes.without(Technique::long_what_if);
  }
  if (!below.empty()) aim.obstacles.push_back({below, request.teach ? 30 : felt});
  if (request.teach) {
    const TechniqueSet taught = teaching_set(kind, *request.teach);
    aim.finishes = aim.finishes & taught;
    aim.taught = request.teach;
    aim.obstacles.push_back({taught.without(*request.teach), KNOB("TFELT", 30)});
  }
  return aim;
}

TechniqueSet teaching_set(Kind kind, Technique technique) {
  return logic::techniques_up_to(kind, technique) |
         (logic::techniques_of(kind) & TechniqueSet{Technique::combinations});
}

std::vector<Level> levels_teaching(Kind kind, Technique technique) {
  std::vector<Level> levels;
  for (const Level level : levels_of(kind)) {
    const TechniqueSet below = logic::techniques_below(kind, level);
    if (logic::techniques_of(kind, level).has(technique) && !below.has(technique)) levels.push_back(level);
  }
  return levels;
}

}  // namespace cagepress::kinds
