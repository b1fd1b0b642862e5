#include "pages/column/arrange.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "pages/column/notes.hpp"

namespace cagepress::pages::column {
namespace {

using frame::Box;

constexpr Length endless = inches(1000);
constexpr Length cell_for_a_pencil = points(20);

// The largest length up to `most` that `works`, given that nought does.
Length largest(Length most, Length within, const auto& works) {
  if (works(most)) return most;
  Length least;
  while (most - least > within) {
    const Length middle = (least + most) / 2;
    (works(middle) ? least : most) = middle;
  }
  return least;
}

bool apart(const Box& one, const Box& other) {
  return one.right <= other.left || other.right <= one.left || one.bottom <= other.top || other.bottom <= one.top;
}

Length under_head(const Demands& demands, Length width) {
  return demands.head ? demands.head(width) + demands.gap * (demands.puzzles.label > Length{} ? 1.2 : 0.8) : Length{};
}

Holding all_notes(const Demands& demands) { return {demands.text || demands.credit, !demands.answers.all.empty()}; }

// One way to set the puzzles, at whatever size.
struct Scheme {
  RowCounts counts{};
  Alike alike = Alike::cell;
  bool head_in_panel = false;  // The puzzles then have the space's whole height.
};

// As large as `room` allows, or else as small as they may be.
Length widest(const Demands& demands, const Scheme& scheme, Extent room) {
  return largest(room.width * 1.1, points(0.005), [&](Length width) {
    const Extent size = Rows(demands, demands.puzzles, scheme.counts, scheme.alike, width).size();
    return size.width <= room.width && size.height <= room.height;
  });
}

// Which of the boxes around the puzzles hold the words and the answers.
struct Homes {
  std::size_t words = 0;
  std::size_t answers = 0;
};

class SpaceArranger {
 public:
  SpaceArranger(const Demands& demands, Extent space, bool tight) : demands_(demands), space_(space), tight_(tight) {}

  void consider(const Scheme& scheme) {
    const Extent room{space_.width, space_.height - top_of(scheme)};
    const auto puzzles_at = [&](Length width) {
      return Rows(demands_, demands_.puzzles, scheme.counts, scheme.alike, width);
    };
    const auto fits = [&](Length width) {
      const Rows puzzles = puzzles_at(width);
      return puzzles.size().width <= room.width && puzzles.size().height <= room.height &&
             !homes_for(boxes(scheme, puzzles), wanted_side(puzzles)).empty();
    };
    const Length most = widest(demands_, scheme, room);
    const Rows at_most = puzzles_at(most);
    if ((best_ && merit(scheme, at_most, largest_side(at_most)) <= best_merit_) || !fits({})) return;
    const Rows puzzles = puzzles_at(largest(most, points(0.25), fits));
    const std::vector<Box> around = boxes(scheme, puzzles);
    const Length least = wanted_side(puzzles);
    for (const Homes homes : homes_for(around, least)) {
      const Length growth = largest(std::max(Length{}, largest_side(puzzles) - least), points(0.25), [&](Length more) {
        return holds(around, homes, answer_rows(demands_, least + more));
      });
      const double value = merit(scheme, puzzles, least + growth) - waste(puzzles, homes);
      // An earlier way is a plainer one, and only a clear gain displaces it.
      if (best_ && value <= best_merit_ + 0.004) continue;
      best_merit_ = value;
      best_ = placed(scheme, puzzles, homes, least + growth);
    }
  }

  const std::optional<Arrangement>& best() const { return best_; }

 private:
  static constexpr std::size_t below = 0;
  static constexpr std::size_t panel = 1;
  static constexpr std::size_t notch = 3;

  Length top_of(const Scheme& scheme) const {
    return scheme.head_in_panel ? Length{} : under_head(demands_, space_.width);
  }

  Length wanted_side(const Rows& puzzles) const {
    return tight_ ? Length{} : std::min(puzzles.usual_side() * 0.32, inches(1.5));
  }
  static Length largest_side(const Rows& puzzles) { return puzzles.usual_side() * 0.8; }

  double merit(const Scheme& scheme, const Rows& puzzles, Length side) const {
    const RowCounts one_row{static_cast<int>(demands_.answers.all.size())};
    const double answers =
        holding_.answers ? std::log(Rows(demands_, demands_.answers, one_row, side).usual_side().pt) : 0;
    return std::log(puzzles.usual_cell().pt) * 0.7 + std::log(puzzles.least_cell().pt) * 0.3 + answers * 0.1 -
           (scheme.head_in_panel ? 0.03 : 0);
  }

  // Holes among the puzzles. Filling one is no gain if it opens another at their side.
  double waste(const Rows& puzzles, Homes homes) const {
    if (homes.words != notch && homes.answers != notch) return puzzles.holes();
    return 1 - puzzles.size().width / space_.width;
  }

  // Under a short grid at either end of a single row, and under the rest of it. `foot` is the row's.
  std::pair<Box, Box> split_foot(const Rows& puzzles, Length foot) const {
    const Extent row = puzzles.size();
    const std::vector<Extent>& grids = puzzles.extents();
    const bool leading = grids.front().height <= grids.back().height;
    const Extent grid = leading ? grids.front() : grids.back();
    const Length rise = row.height - puzzles.label() - grid.height;
    if (puzzles.rows().size() > 1 || rise < demands_.gap * 2) return {};
    const Length gutter = demands_.gap * 2;
    const Length split = leading ? grid.width : row.width - grid.width - gutter;
    Box left{{}, foot + demands_.gap * 1.4, split, space_.height};
    Box right{split + gutter, left.top, space_.width, space_.height};
    (leading ? left : right).top -= rise;
    return leading ? std::pair(left, right) : std::pair(right, left);
  }

  // Under the puzzles; beside them, to the space's foot and to their own; the two of `split_foot`; and beside each row.
  std::vector<Box> boxes(const Scheme& scheme, const Rows& puzzles, Length above = {}, Length air = {}) const {
    const Length gutter = demands_.gap * 2;
    const Length left = puzzles.size().width + gutter;
    Length top = top_of(scheme) + above;
    if (scheme.head_in_panel) {
      const Length width = space_.width - left;
      if (width < demands_.least_measure * 1.3) return {};
      return {Box{}, Box{left, under_head(demands_, width), space_.width, space_.height}};
    }
    const Length foot = top + puzzles.size().height + air * (static_cast<double>(puzzles.rows().size()) - 1);
    const auto [under_short, under_rest] = split_foot(puzzles, foot);
    std::vector<Box> boxes{{{}, foot + demands_.gap * 1.4 + air, space_.width, space_.height},
                           {left, top, space_.width, space_.height},
                           {left, top, space_.width, foot},
                           under_short,
                           under_rest};
    for (const Extent row : puzzles.rows()) {
      if (puzzles.rows().size() > 1) boxes.push_back({row.width + gutter, top, space_.width, top + row.height});
      top += row.height + puzzles.gap_down() + air;
    }
    return boxes;
  }

  Holding held_by(std::size_t box, Homes homes) const {
    return {holding_.words && box == homes.words, holding_.answers && box == homes.answers};
  }

  std::optional<Notes> notes_at(const std::vector<Box>& around, std::size_t box, Holding holding,
                                const std::vector<Rows>& answers) const {
    if (!holding.words && !holding.answers) return box == below ? std::optional(Notes{}) : std::nullopt;
    const Extent room{around[box].width(), around[box].height()};
    return notes_in(demands_, room, holding, answers, box == below ? Length{} : demands_.least_measure);
  }

  bool holds(const std::vector<Box>& around, Homes homes, const std::vector<Rows>& answers) const {
    return notes_at(around, homes.answers, held_by(homes.answers, homes), answers).has_value();
  }

  std::vector<Homes> homes_for(const std::vector<Box>& around, Length side) const {
    const std::vector<Rows> answers = answer_rows(demands_, side);
    std::vector<Homes> found;
    std::vector<std::size_t> for_words;
    std::vector<std::size_t> for_answers;
    for (std::size_t box = 0; box < around.size(); ++box) {
      if (around[box].right == Length{}) continue;
      if (holds(around, {box, box}, answers)) found.push_back({box, box});
      if (!holding_.words || !holding_.answers) continue;
      if (notes_at(around, box, {.words = true}, answers)) for_words.push_back(box);
      if (notes_at(around, box, {.answers = true}, answers)) for_answers.push_back(box);
    }
    for (const std::size_t words : for_words) {
      for (const std::size_t other : for_answers) {
        if (apart(around[words], around[other])) found.push_back({words, other});
      }
    }
    return found;
  }

  // Height that nothing needs is shared among the gaps.
  Arrangement placed(const Scheme& scheme, const Rows& puzzles, Homes homes, Length side) const {
    const std::vector<Rows> answers = answer_rows(demands_, side);
    std::vector<Box> around = boxes(scheme, puzzles);
    const Notes of_words = notes_at(around, homes.words, held_by(homes.words, homes), answers).value_or(Notes{});
    const Notes of_answers = notes_at(around, homes.answers, held_by(homes.answers, homes), answers).value_or(Notes{});
    Length spare = space_.height - top_of(scheme) - puzzles.size().height;
    for (const auto& [box, notes] : {std::pair(homes.words, of_words), std::pair(homes.answers, of_answers)}) {
      if (notes.height > Length{} && around[box].bottom == space_.height)
        spare = std::min(spare, around[box].height() - notes.height);
    }
    const bool alone = homes.words == below && homes.answers == below;
    const Length share = spare / (static_cast<double>(puzzles.rows().size()) + 1);
    const Length air = holding_.words || holding_.answers ? std::min(share, demands_.gap * 2) : share;
    const Length above = scheme.head_in_panel ? Length{} : air;
    around = boxes(scheme, puzzles, above, air);

    Arrangement result{.height = space_.height, .head = {{}, space_.width}};
    if (scheme.head_in_panel) result.head = {{around[panel].left, {}}, space_.width - around[panel].left};
    result.puzzles = puzzles.spots({{}, top_of(scheme) + above}, air, alone ? space_.width : Length{});
    place_notes(demands_, of_words, around[homes.words], result);
    if (homes.answers != homes.words) place_notes(demands_, of_answers, around[homes.answers], result);
    return result;
  }

  const Demands& demands_;
  Extent space_;
  bool tight_;
  Holding holding_ = all_notes(demands_);
  std::optional<Arrangement> best_;
  double best_merit_ = 0;
};

// The fewest rows that leave room for a pencil, or else those with the largest cells.
std::optional<Rows> rows_across(const Demands& demands, Length width) {
  const int count = static_cast<int>(demands.puzzles.all.size());
  const auto worth = [](const Rows& rows) { return rows.least_cell() * (1 - rows.holes() * 2); };
  std::optional<Rows> best;
  for (int rows = 1; rows <= count && !(best && best->least_cell() >= cell_for_a_pencil); ++rows) {
    for (const RowCounts& counts : even_rows(count, rows)) {
      for (const Alike alike : {Alike::height, Alike::cell}) {
        Rows tried(demands, demands.puzzles, counts, alike, widest(demands, {counts, alike}, {width, endless}));
        if (tried.size().width <= width && (!best || worth(tried) > worth(*best) * 1.05)) best = std::move(tried);
      }
    }
  }
  return best;
}

std::vector<Rows> answers_across(const Demands& demands) {
  const auto count = static_cast<double>(std::max<std::size_t>(demands.answers.all.size(), 1));
  return answer_rows(demands, demands.width * 0.37 / std::sqrt(count));
}

std::optional<Notes> notes_under(const Demands& demands, const std::vector<Rows>& answers) {
  return notes_in(demands, {demands.width, endless}, all_notes(demands), answers, {});
}

}  // namespace

std::optional<Arrangement> arrange_in(const Demands& demands, Length height, bool tight) {
  const Extent space{demands.width, height};
  SpaceArranger arranger(demands, space, tight);
  const int count = static_cast<int>(demands.puzzles.all.size());
  for (const bool head_in_panel : {false, true}) {
    if (head_in_panel && (!demands.head || space.width < space.height)) break;
    for (int rows = 1; rows <= count; ++rows) {
      for (const RowCounts& counts : even_rows(count, rows)) {
        for (const Alike alike : {Alike::height, Alike::cell, Alike::row_width})
          arranger.consider({counts, alike, head_in_panel});
      }
    }
  }
  return arranger.best();
}

std::optional<Length> foot_needed(const Demands& demands) {
  const std::vector<Rows> answers = answers_across(demands);
  const std::optional<Notes> notes = notes_under(demands, answers);
  return notes ? std::optional(notes->height) : std::nullopt;
}

std::optional<Arrangement> arrange_down(const Demands& demands, Length least_foot) {
  const Length width = demands.width;
  const std::optional<Rows> puzzles = rows_across(demands, width);
  const std::vector<Rows> answers = answers_across(demands);
  const std::optional<Notes> notes = notes_under(demands, answers);
  if (!puzzles || !notes) return std::nullopt;

  const Length top = under_head(demands, width);
  Arrangement result{
      .height = top + puzzles->size().height, .head = {{}, width}, .puzzles = puzzles->spots({{}, top}, {}, width)};
  const Length foot = std::max(notes->height, least_foot);
  if (foot > Length{}) result.height += demands.gap + foot;
  place_notes(demands, *notes, {{}, result.height - foot, width, result.height}, result);
  return result;
}

Arrangement arrange_alone(const Demands& demands, Length height) {
  const int count = static_cast<int>(demands.puzzles.all.size());
  std::optional<Rows> best;
  for (int rows = 1; rows <= count; ++rows) {
    const Scheme scheme{even_rows(count, rows).front(), Alike::height};
    Rows tried(demands, demands.puzzles, scheme.counts, scheme.alike, widest(demands, scheme, {demands.width, height}));
    const bool gains = best && tried.size().height <= height && tried.usual_cell() > best->usual_cell() * 1.2;
    if (!best || best->size().width > demands.width || gains) best = std::move(tried);
  }
  return best ? Arrangement{.height = best->size().height, .puzzles = best->spots({})} : Arrangement{};
}

}  // namespace cagepress::pages::column
