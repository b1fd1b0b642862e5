#include "words/teach/first_solve.hpp"

#include <algorithm>
#include <array>
#include <iterator>

#include "base/stop.hpp"
#include "puzzles/logic/slice.hpp"
#include "puzzles/model/difficulty.hpp"
#include "words/explain/scene.hpp"
#include "words/teach/topics.hpp"

namespace cagepress::words {
namespace {

constexpr int first_puzzles_compared = 24;
constexpr TechniqueSet first_ideas = kin::singles | TechniqueSet{Technique::combinations, Technique::sign};
constexpr std::array plain_sorts{Move::Sort::lone_cages, Move::Sort::cage_ends, Move::Sort::last_gaps};
// A variant with no grid smaller than this shows only an ending. Its puzzles are dear, so each gives several.
constexpr int side_of_endings = 7;
constexpr int endings_from_puzzle = 6;
constexpr int fewest_cells_in_ending = 8;

std::optional<Cell> only_gap(const Grid& grid, const std::vector<Cell>& cells) {
  const auto open = [&](Cell cell) { return grid[cell] == 0; };
  if (std::ranges::count_if(cells, open) != 1) return std::nullopt;
  return *std::ranges::find_if(cells, open);
}

// Whether the clue alone settles the cage's last cell. A difference or a quotient may leave a choice.
bool settles_gap(const Puzzle& puzzle, const Grid& grid, const Cage& cage) {
  int ways = 0;
  for (const Digit digit : Digits::up_to(top_digit(puzzle))) {
    Combination digits;
    for (const Cell cell : cage.cells) digits.push_back(grid[cell] == 0 ? digit : grid[cell]);
    ways += makes_target(cage, digits) ? 1 : 0;
  }
  return ways == 1;
}

// All the digits of one sort that can be written at a glance.
Move plain_move(const Verified& sample, const Grid& grid, Move::Sort sort) {
  const Puzzle& puzzle = sample.puzzle();
  Move move{sort, grid};
  const auto add = [&](Cell cell, Step step) {
    step.place = {cell, sample.solution()[cell]};
    if (std::ranges::count(move.steps, step.place, &Step::place) == 0) move.steps.push_back(std::move(step));
  };
  if (sort == Move::Sort::last_gaps) {
    for (const House house : houses_of(puzzle)) {
      if (const std::optional<Cell> gap = only_gap(grid, cells_of(puzzle, house)))
        add(*gap, {.technique = Technique::hidden_single, .houses = {house}});
    }
    return move;
  }
  for (int index = 0; index < std::ssize(puzzle.cages); ++index) {
    const Cage& cage = puzzle.cages[index];
    const std::optional<Cell> gap = only_gap(grid, cage.cells);
    if (gap && (cage.cells.size() == 1) == (sort == Move::Sort::lone_cages) && settles_gap(puzzle, grid, cage))
      add(*gap, {.technique = Technique::combinations, .cages = {index}});
  }
  return move;
}

void write_in(Grid& grid, const Move& move) {
  for (const Step& step : move.steps) {
    if (step.place) grid[step.place->cell] = static_cast<std::uint8_t>(step.place->digit);
  }
}

std::vector<House> own_houses(const Puzzle& puzzle) {
  std::vector<House> houses = houses_of(puzzle);
  std::erase_if(houses, [&](House house) { return !is_variants_own(puzzle, house); });
  return houses;
}

// A digit with one place left in a house of the variant's own, which is what the solve is there to show.
std::optional<Step> single_in_own_house(const Puzzle& puzzle, const Grid& grid) {
  const Position position = plain_position(puzzle, grid);
  for (const House house : own_houses(puzzle)) {
    for (const Digit digit : Digits::up_to(top_digit(puzzle))) {
      std::vector<Cell> homes = cells_of(puzzle, house);
      std::erase_if(homes, [&](Cell cell) { return !position.candidates[cell].has(digit); });
      if (homes.size() != 1 || grid[homes.front()] != 0) continue;
      return Step{.technique = Technique::hidden_single,
                  .houses = {house},
                  .place = Placement{homes.front(), digit},
                  .facts = InHouse{house}};
    }
  }
  return std::nullopt;
}

// With no steps if the techniques find no digit.
Move next_move(const Verified& sample, const Grid& grid, Repertoire known) {
  for (const Move::Sort sort : plain_sorts) {
    if (Move move = plain_move(sample, grid, sort); !move.steps.empty()) return move;
  }
  if (std::optional<Step> own = single_in_own_house(sample.puzzle(), grid))
    return {Move::Sort::reasoned, grid, {std::move(*own)}};
  const auto hint = [&](Repertoire allowed) {
    return logic::hint(sample.puzzle(), grid, sample.solution(), allowed).trace.steps;
  };
  std::vector<Step> steps = hint(known & first_ideas);
  if (std::ranges::any_of(steps, [](const Step& step) { return !first_ideas.has(step.technique); }))
    steps = hint(first_ideas);
  return {Move::Sort::reasoned, grid, std::move(steps)};
}

Grid opening_grid(const Verified& sample) {
  Grid grid = sample.puzzle().givens;
  grid.resize(sample.solution().size());
  return grid;
}

Grid after_plain_moves(const Verified& sample, Grid grid) {
  for (Grid before; grid != before;) {
    before = grid;
    for (const Move::Sort sort : plain_sorts) write_in(grid, plain_move(sample, grid, sort));
  }
  return grid;
}

// As full as the grid can be while it still needs a thought, filled from afar towards one of the variant's own cells.
Grid nearly_full(const Verified& sample, int turn) {
  const Puzzle& puzzle = sample.puzzle();
  const std::vector<Cell> own = cells_in(puzzle, own_houses(puzzle));
  const Cell last = own[own.size() * turn / endings_from_puzzle];
  std::vector<Cell> order = white_cells(puzzle);
  std::ranges::stable_sort(order, std::greater<>(), [&](Cell cell) { return distance_between(puzzle, cell, last); });
  Grid grid = opening_grid(sample);
  for (const Cell cell : order) {
    if (grid[cell] != 0) continue;
    Grid fuller = grid;
    fuller[cell] = sample.solution()[cell];
    fuller = after_plain_moves(sample, std::move(fuller));
    if (std::ranges::count(fuller, 0) - std::ranges::count(sample.solution(), 0) >= fewest_cells_in_ending)
      grid = std::move(fuller);
  }
  return grid;
}

std::optional<FirstSolve> solve_plainly(const Verified& sample, Grid grid, Repertoire known) {
  FirstSolve solve{.puzzle = sample.puzzle(), .solution = sample.solution(), .is_ending = grid != opening_grid(sample)};
  while (grid != solve.solution) {
    Move move = next_move(sample, grid, known);
    if (move.steps.empty()) return std::nullopt;
    write_in(grid, move);
    if (move.sort != Move::Sort::reasoned && !solve.moves.empty() && solve.moves.back().sort == move.sort) {
      std::ranges::move(move.steps, std::back_inserter(solve.moves.back().steps));
    } else {
      solve.moves.push_back(std::move(move));
    }
  }
  return solve;
}

// About how many lines it takes to tell, and more for whatever sets it apart from the book's puzzles.
int burden_of(const FirstSolve& solve, const Rules& rules, Repertoire known) {
  int burden = 0;
  int thoughts = 0;
  int on_own_rule = 0;
  const auto uses_own_rule = [&](const Step& step) {
    const auto* hidden = std::get_if<InHouse>(&step.facts);
    return step.technique == Technique::sign || (hidden != nullptr && is_variants_own(solve.puzzle, hidden->house));
  };
  for (const Move& move : solve.moves) {
    const int steps = static_cast<int>(move.steps.size());
    if (move.sort != Move::Sort::reasoned) {
      burden += 1 + steps / 2;
      continue;
    }
    ++thoughts;
    on_own_rule += std::ranges::any_of(move.steps, uses_own_rule) ? 1 : 0;
    burden += 2 + steps * steps / 2;
    for (const Step& step : move.steps) {
      burden += !first_ideas.has(step.technique) ? 60 : !known.techniques.has(step.technique) ? 20 : 0;
      const auto* read = std::get_if<Combinations>(&step.facts);
      if (read != nullptr) burden += read->fits.empty() ? 6 : static_cast<int>(read->fits.size()) - 1;
    }
  }
  // Runs with one clue are easily mixed up.
  const std::vector<Cage>& cages = solve.puzzle.cages;
  for (const Cage& cage : cages)
    burden += has_runs(rules.kind) && std::ranges::count(cages, cage.target, &Cage::target) > 1 ? 1 : 0;
  // A puzzle that fills itself in shows nothing.
  burden += 6 * std::max(0, 2 - thoughts);
  if (rules.variant != Variant::classic || has_signs(rules.kind))
    burden += 5 * (thoughts - on_own_rule) + (on_own_rule == 0 ? 30 : 0);
  for (const Operation operation : rules_of(solve.puzzle).operations) {
    burden += rules.operations.contains(operation) ? -5 : operation == Operation::equal ? 8 : 200;
  }
  return burden;
}

// The book's operations in small cages, short runs, and given digits or many one-cell cages only if the book has some.
std::vector<Request> tiny_requests(const Rules& rules, const Request& like, int side) {
  Request request = like;
  request.rows = request.cols = side;
  request.level = has_operations(rules.kind) ? std::min(like.level, Level::medium) : Level::easy;
  request.operations.clear();
  for (const Operation operation : rules.operations) {
    if (operation <= Operation::divide) request.operations.push_back(operation);
  }
  if (!request.operations.empty()) request.hide_operations = false;
  if (request.operations.empty() || !objections(request).empty()) request.operations = like.operations;
  std::vector<Request> plainer;
  if (has_runs(rules.kind) || (has_sum_cages(rules.kind) && rules.givens))
    plainer = {at_difficulty(request, 1, true), at_difficulty(request, 2, true)};
  const bool is_small_variant = rules.variant != Variant::classic && side < side_of_endings;
  if (has_signs(rules.kind) || is_small_variant || rules.operations.contains(Operation::equal))
    plainer = {request, at_difficulty(request, 1, true), at_difficulty(request, 2, true)};
  std::erase_if(plainer, [](const Request& one) { return !objections(one).empty(); });
  return plainer.empty() ? std::vector{request} : plainer;
}

}  // namespace

std::optional<FirstSolve> find_first_solve(const Rules& rules, const Request& like, Repertoire known,
                                           Samples& samples) {
  std::optional<FirstSolve> best;
  int least = 0;
  for (const int side : teaching_sides(rules.family())) {
    if (best || side < std::min(4, *rules.tops.rbegin())) continue;
    const std::vector<Request> requests = tiny_requests(rules, like, side);
    const int turns = static_cast<int>(requests.size());
    const bool shows_ending = rules.variant != Variant::classic && side >= side_of_endings;
    for (int index = 0; index < first_puzzles_compared; ++index) {
      stop_if_asked();
      const int number = shows_ending ? index / endings_from_puzzle : index;
      const Verified* sample = samples.get(requests[number % turns], number / turns);
      if (sample == nullptr) continue;
      Grid start = shows_ending ? nearly_full(*sample, index % endings_from_puzzle) : opening_grid(*sample);
      std::optional<FirstSolve> solve = solve_plainly(*sample, std::move(start), known);
      if (!solve) continue;
      const int burden = burden_of(*solve, rules, known);
      if (best && burden >= least) continue;
      best = std::move(solve);
      least = burden;
    }
  }
  if (best) samples.show(best->puzzle);
  return best;
}

}  // namespace cagepress::words
