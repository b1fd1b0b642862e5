#include "words/explain/example_text.hpp"

#include <algorithm>

#include "words/explain/narrator.hpp"
#include "words/explain/reasons.hpp"
#include "words/explain/sources.hpp"

namespace cagepress::words {
namespace {

bool share_line(const Puzzle& puzzle, Cell one, Cell other) {
  return row_of(puzzle, one) == row_of(puzzle, other) || column_of(puzzle, one) == column_of(puzzle, other);
}

// Whether `digits` can go in `cells`, one in each, in some order.
bool can_lay_out(const Puzzle& puzzle, std::span<const Marks> cells, Combination digits) {
  const auto fits = [&] {
    for (std::size_t index = 0; index < cells.size(); ++index) {
      if (!cells[index].digits.has(digits[index])) return false;
      for (std::size_t earlier = 0; earlier < index; ++earlier) {
        if (digits[earlier] == digits[index] && share_line(puzzle, cells[earlier].cell, cells[index].cell))
          return false;
      }
    }
    return true;
  };
  std::ranges::sort(digits);
  while (!fits()) {
    if (!std::ranges::next_permutation(digits).found) return false;
  }
  return true;
}

// The digits that the step leaves alone in the cage's cells, if the scene goes on to write one. Otherwise what it
// removes.
std::string outcome_in_cage(const Names& names, const Scene& scene, const Cage& cage) {
  if (scene.sequel.empty()) return names.conclusion(scene.step);
  Position after = scene.position;
  apply_step(names.puzzle(), scene.step, after);
  std::vector<Placement> settled;
  for (const Cell cell : cage.cells) {
    if (after.candidates[cell].size() == 1) settled.push_back({cell, after.candidates[cell].lowest()});
  }
  std::ranges::sort(settled, {}, &Placement::cell);
  const Language& language = names.language();
  const auto written = [&](Placement one) {
    return language.say("lessons.example.written", {{"digit", names.digit(one.digit)}, {"cell", names.cell(one.cell)}});
  };
  return language.say("lessons.example.settled", {{"digits", language.all_of(words_for(settled, written))}});
}

// List, test, cross off. The test is against all that the reader can see, which may be more than the step needs.
std::string combinations_tested(const Names& names, const Scene& scene, const Combinations& facts) {
  const Puzzle& puzzle = names.puzzle();
  const Cage& cage = puzzle.cages[facts.cage];
  const Language& language = names.language();
  std::vector<Marks> cells;
  cells.reserve(cage.cells.size());
  for (const Cell cell : cage.cells) cells.push_back({cell, scene.position.candidates[cell]});
  std::vector<Combination> fits = facts.fits;
  std::erase_if(fits, [&](const Combination& digits) { return !can_lay_out(puzzle, cells, digits); });
  std::vector<Combination> all = facts.fits;
  all.insert(all.end(), facts.dead.begin(), facts.dead.end());
  std::ranges::sort(all);
  const Story story{scene.position.placed, scene.lead};
  const std::string limits = limits_with_sources(names.at(story), scene.step, cells, digits_in(all));
  if (limits.empty()) return "";
  const auto listed = [&](const std::vector<Combination>& list) {
    return language.one_of(names.combinations(list, cage.operation, cage.target));
  };
  return paragraph_of(
      {language.say(
           "lessons.example.tested",
           {{"cage", names.cage(facts.cage)}, {"all", listed(all)}, {"limits", limits}, {"fits", listed(fits)}}),
       outcome_in_cage(names, scene, cage)});
}

// In a cage of three cells, only the two that share no line can hold the same digit.
std::string repeat_laid_out(const Names& names, const Combinations& facts) {
  const Puzzle& puzzle = names.puzzle();
  const Cage& cage = puzzle.cages[facts.cage];
  if (cage.cells.size() != 3 || facts.fits.size() != 1 || !facts.placed.empty()) return "";
  const Combination& digits = facts.fits.front();
  const auto twice = std::ranges::adjacent_find(digits);
  if (twice == digits.end()) return "";
  std::vector<Cell> ends = cage.cells;
  std::ranges::sort(ends);
  const auto corner = std::ranges::find_if(ends, [&](Cell cell) {
    return std::ranges::all_of(cage.cells, [&](Cell other) { return share_line(puzzle, cell, other); });
  });
  if (corner == ends.end()) return "";
  const Cell middle = *corner;
  ends.erase(corner);
  return names.language().say("lessons.example.corner",
                              {{"cage", names.cage(facts.cage)},
                               {"combination", names.combination(digits, cage.operation, cage.target)},
                               {"digit", *twice},
                               {"ends", names.all_cells(ends)},
                               {"other", twice == digits.begin() ? digits.back() : digits.front()},
                               {"corner", names.cell(middle)}});
}

// The scene's step and sequel, where a lesson has its own way to tell them. Otherwise empty.
std::string method_shown(const Names& names, const Scene& scene) {
  const auto* facts = std::get_if<Combinations>(&scene.step.facts);
  if (facts == nullptr || facts->fits.empty() || !facts->placed.empty()) return "";
  return facts->dead.empty() ? repeat_laid_out(names, *facts) : combinations_tested(names, scene, *facts);
}

}  // namespace

std::vector<std::string> example_in_words(const Names& names, const Scene& scene) {
  const Narrator narrator(names.puzzle(), names.language());
  std::string method = method_shown(names, scene);
  if (method.empty()) {
    return words_for(narrator.thoughts(scene.steps(), scene.position.placed),
                     [](const Thought& thought) { return thought.text; });
  }
  std::vector<Step> lead = scene.lead;
  std::erase_if(lead, [&](const Step& earlier) {
    return earlier.technique == Technique::combinations && earlier.cages == scene.step.cages;
  });
  std::vector<std::string> texts = narrator.reasons(lead, scene.position.placed);
  texts.push_back(std::move(method));
  return texts;
}

std::string digits_in_words(const Names& names, const Scene& scene) {
  const std::vector<Placement> digits = digits_relied_on(names.puzzle(), scene);
  if (digits.empty()) return "";
  return names.language().say("lessons.example.digits", {{"digits", names.placements(digits)}});
}

std::string cage_worked(const Names& names, const Cage& cage, const Grid& solution) {
  std::vector<Cell> cells = cage.cells;
  std::ranges::sort(cells);
  Combination digits;
  for (const Cell cell : cells) digits.push_back(solution[cell]);
  if (cage.operation != Operation::add && cage.operation != Operation::multiply) std::ranges::sort(digits);
  return names.combination(digits, cage.operation, cage.target) + " = " + std::to_string(cage.target);
}

}  // namespace cagepress::words
