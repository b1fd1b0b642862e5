#include "puzzles/kinds/aim.hpp"

#include <algorithm>

#include "puzzles/model/traits.hpp"

namespace cagepress::kinds {
namespace {

bool is_rare(Technique technique) {
  using enum Technique;
  return (technique >= naked_triple && technique <= hidden_quad) ||
         (technique >= possible_totals && technique <= xyz_wing);
}

/// Whether the clues can be made to show its pattern before anything is solved.
bool can_be_planted(Technique technique, const Request& request) {
  const bool is_subset = (kin::triples | kin::quads).has(technique);
  if (!has_sum_cages(request.kind)) return is_subset && has_boxes(request.kind);
  // A Killer that needs its pattern while nearly every cell is open is never among the lesson's easiest.
  const int easiest = kin::quads.has(technique) ? 6 : is_subset ? 7 : 9;
  const bool is_too_easy = request.difficulty != 0 && request.difficulty < easiest;
  return (is_subset || technique == Technique::x_wing || technique == Technique::xyz_wing) && !is_too_easy;
}

/// What finishes a puzzle, and what must not, by its level and its lesson.
Aim aim_by_techniques(const Request& request) {
  const Family family = request.family();
  Aim aim{.finishes = techniques_of(family, request.level), .level = request.level};
  TechniqueSet& finishes = aim.finishes.techniques;
  const TechniqueSet below = techniques_below(family, request.level);
  if (!below.empty()) aim.obstacles.push_back({below, request.teach ? 30 : request.rows >= 7 ? 50 : 40});
  if (request.teach) {
    const TechniqueSet taught = techniques_up_to(family, *request.teach);
    finishes &= taught;
    if (is_rare(*request.teach)) aim.rare = request.teach;
    aim.is_planted = can_be_planted(*request.teach, request);
    aim.is_held = aim.is_planted && has_cages(request.kind);
    aim.obstacles.push_back({taught.without(*request.teach), aim.rare ? 20 : 30});
    return aim;
  }
  // A level's longest what-ifs are there to grade puzzles from elsewhere. Ours need only the first that it adds.
  finishes.remove(Technique::deep_what_if);
  if (!below.has(Technique::short_what_if)) finishes.remove(Technique::long_what_if);
  return aim;
}

/// A level takes the levels below it as read, whatever a course teaches later.
void keep_to_course(Aim& aim, const Request& request) {
  const TechniqueSet below = techniques_below(request.family(), request.level);
  Repertoire known{request.known.techniques | below, request.known.in_one_house - below};
  // With no digit given, no clue of a Killer leaves a cell only one.
  if (has_sum_cages(request.kind) && !is_for_beginners(request)) known.techniques.add(Technique::hidden_single);
  const Repertoire narrowed = aim.finishes & known;
  const auto is_passed = [&](const Obstacle& obstacle) {
    return !obstacle.allowed.techniques.covers(narrowed.techniques);
  };
  if (std::ranges::all_of(aim.obstacles, is_passed)) aim.finishes = narrowed;
  if (!request.teach || !request.in_several_houses) return;
  // Several houses are harder to see than the rest of the level, so none of that may stand in for them.
  const Repertoire in_one_house{techniques_of(request.family(), request.level), TechniqueSet{*request.teach}};
  aim.obstacles.push_back({known & in_one_house, 30});
}

}  // namespace

bool is_left_alone(const Request& request, Random& random) {
  const int tiny_grid_cells = has_runs(request.kind) ? 36 : 16;
  return request.difficulty == 0 && request.rows * request.cols <= tiny_grid_cells && random.percent(15);
}

Aim aim_of(const Request& request) {
  Aim aim = aim_by_techniques(request);
  keep_to_course(aim, request);
  // A lesson decides by itself how hard its puzzles are.
  if (!request.teach) aim.difficulties = leaning_of(request.family(), request.size(), request.level);
  if (request.difficulty != 0) aim.difficulties = {request.difficulty, request.difficulty};
  if (request.difficulty == 1) aim.moves_in_sight = moves_for_beginners;
  return aim;
}

Aim aim_of_draft(const Request& request) {
  Aim aim = aim_of(request);
  // Such a Futoshiki needs its hardest move while nearly every cell is open, and tuning seldom brings that about.
  const bool tops_hard = has_signs(request.kind) && request.level == Level::hard && request.difficulty == 8;
  if (tops_hard && !request.teach && request.known == Repertoire{} && request.size() == default_size(request.kind))
    aim.obstacles.front().open_percent = 80;
  return aim;
}

}  // namespace cagepress::kinds
