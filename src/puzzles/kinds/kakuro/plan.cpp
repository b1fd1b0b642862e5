#include "puzzles/kinds/kakuro/plan.hpp"

#include <algorithm>
#include <array>

#include "puzzles/kinds/aim.hpp"
#include "puzzles/kinds/kakuro/run_rules.hpp"
#include "puzzles/logic/digit_sets.hpp"

namespace cagepress::kinds::kakuro {
namespace {

/// What leaves a draft of one level near a difficulty before any steering. Found by trying.
struct Style {
  Level level{};
  int up_to = 0;  ///< Difficulty.
  RunLengths lengths{};
  int pull = 0;  ///< Towards forced runs. At 2 nearly half are, and at 9 nearly three quarters.
};

constexpr std::array styles{
    Style{Level::easy, 1, {275, 0, true}, 7}, Style{Level::easy, 2, {310, 300}, 9},
    Style{Level::easy, 3, {330, 300}, 7},     Style{Level::easy, 4, {370, 330}, 2},
    Style{Level::medium, 4, {345, 330}, 3},   Style{Level::medium, 5, {370, 330}, 2},
    Style{Level::medium, 6, {360, 330}, 3},   Style{Level::hard, top_difficulty, {380}},
};

Style style_of(Level level, int difficulty) {
  for (const Style& style : styles) {
    if (style.level == level && difficulty <= style.up_to) return style;
  }
  return {};
}

/// A run that is not forced costs the more, the further its total is from one that is.
Prices prices_for(int pull, int largest_total) {
  Prices prices{};
  for (int length = 2; length <= 9; ++length) {
    const int least = length * (length + 1) / 2;
    const int most = 10 * length - least;
    for (int total = least; total <= most; ++total) {
      const int distance = most > largest_total ? total - least : std::min(total - least, most - total);
      const int excess = std::max(0, total - largest_total);
      const int price = is_forced(length, total) && excess == 0 ? 0 : 4 + distance + 4 * excess;
      prices[length][total] = static_cast<std::int16_t>(pull * price);
    }
  }
  return prices;
}

/// For a request at any level: the usual one, or the one below if no more has been taught and it can do.
Level level_for(const Request& request) {
  if (!request.any_level) return request.level;
  const Level usual = at_difficulty(request, request.difficulty, false).level;
  if (usual == Level::easy || request.known.techniques.covers(techniques_of(Kind::kakuro, usual))) return usual;
  const std::vector<int> below = difficulties_within_reach(Kind::kakuro, request.size(), level_below(usual));
  return std::ranges::count(below, request.difficulty) != 0 ? level_below(usual) : usual;
}

/// A plan that comes near a difficulty, but asks for no score.
Plan plan_near(Level level, int difficulty) {
  const Style style = style_of(level, difficulty);
  const bool is_first_puzzle = level == Level::easy && difficulty == 1;
  return {.level = level,
          .lengths = style.lengths,
          .prices = prices_for(style.pull, is_first_puzzle ? first_puzzle_largest_total : 45),
          .most_shared = difficulty <= 5 ? few_cells : 9,
          .is_first_puzzle = is_first_puzzle};
}

}  // namespace

bool is_forced(int length, int total) { return logic::sets_adding_to(length, total).size() == 1; }

Plan plan_for(const Request& request, Random& random) {
  const Level level = level_for(request);
  if (!can_have_way_in(Kind::kakuro, request.size(), level)) return {.level = level, .needs_way_in = false};
  if (request.difficulty == 0) {
    std::optional<Difficulties> leaning = leaning_of(Kind::kakuro, request.size(), level);
    if (!leaning || is_left_alone(request, random))
      return {.level = level, .lengths = style_of(level, top_difficulty).lengths};
    // Drafts come down to their scores from above, and would all gather at the top.
    if (random.percent(40)) --leaning->most;
    Plan plan = plan_near(level, leaning->most);
    plan.scores = scores_of(Kind::kakuro, request.size(), *leaning);
    return plan;
  }
  Plan plan = plan_near(level, request.difficulty);
  const Scores scores = scores_of(Kind::kakuro, request.size(), request.difficulty);
  plan.scores = scores;
  plan.insists = true;
  // The first and last difficulties are open at one end.
  if (request.difficulty < top_difficulty)
    plan.target = random.between(request.difficulty == 1 ? scores.most - 60 : scores.least, scores.most);
  return plan;
}

}  // namespace cagepress::kinds::kakuro
