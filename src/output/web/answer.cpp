#include "output/web/answer.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "output/web/deductions.hpp"
#include "output/web/encode.hpp"
#include "puzzles/logic/tighten.hpp"
#include "words/explain/sentence.hpp"

namespace cagepress::web {
namespace {

/// What to mark on the grid for one step. Houses are positions in `houses_of`.
struct Scene {
  std::set<int> houses{};
  std::set<int> cages{};
  std::vector<Cell> cells{};
};

std::vector<Cell> key_cells(const Facts& facts) {
  if (const auto* locked = std::get_if<Locked>(&facts)) return locked->cells;
  if (const auto* subset = std::get_if<Subset>(&facts)) return subset->cells;
  if (const auto* overlap = std::get_if<Overlap>(&facts)) return overlap->cells;
  if (const auto* wipe_out = std::get_if<WipeOut>(&facts)) return wipe_out->victim.open;
  if (const auto* totals = std::get_if<PossibleTotals>(&facts)) return totals->parts[totals->subject].cells;
  if (const auto* fish = std::get_if<Fish>(&facts)) return fish->cells;
  if (const auto* wing = std::get_if<Wing>(&facts)) return {wing->pivot.cell, wing->first.cell, wing->second.cell};
  std::vector<Cell> cells;
  if (const auto* sum = std::get_if<Sum>(&facts)) {
    cells = sum->innies;
    cells.insert(cells.end(), sum->outies.begin(), sum->outies.end());
  } else if (const auto* what_if = std::get_if<WhatIf>(&facts)) {
    cells.push_back(what_if->assumption.cell);
    for (const Step& link : what_if->chain) {
      if (link.place) cells.push_back(link.place->cell);
    }
  }
  return cells;
}

Scene scene_of(const Puzzle& puzzle, const Step& step) {
  Scene scene{.cells = key_cells(step.facts)};
  // These cite houses and cages all over the grid, and shading them all would point at nothing.
  if (std::holds_alternative<WhatIf>(step.facts) || std::holds_alternative<Wing>(step.facts)) return scene;
  const auto add = [&](const std::vector<House>& houses) {
    for (const House house : houses) scene.houses.insert(static_cast<int>(house.shape) * puzzle.rows + house.index);
  };
  if (const auto* sum = std::get_if<Sum>(&step.facts)) {
    add(sum->houses);
    scene.cages.insert(sum->cages.begin(), sum->cages.end());
    return scene;
  }
  if (!std::holds_alternative<Combinations>(step.facts)) add(step.houses);
  if (std::holds_alternative<PossibleTotals>(step.facts)) {
    add({std::get<PossibleTotals>(step.facts).house});
  }
  scene.cages.insert(step.cages.begin(), step.cages.end());
  return scene;
}

/// For each set of digits, a list of its bits and then the strides of its cells.
Json marks_json(const std::vector<Marks>& list) {
  std::map<int, std::vector<Cell>> cells_by_digits;
  for (const Marks& marks : list) cells_by_digits[static_cast<int>(marks.digits.bits())].push_back(marks.cell);
  Json groups = Json::array();
  for (const auto& [digits, cells] : cells_by_digits) {
    std::vector<int> numbers = strides(cells);
    numbers.insert(numbers.begin(), digits);
    groups.emplace_back(numbers);
  }
  return groups;
}

/// The sentence of player.yaml that gives a placement's reason without its digit.
std::string_view lead_of(const Step& step) {
  if (!step.place) return "";
  if (std::holds_alternative<InHouse>(step.facts)) return "home";
  if (std::holds_alternative<Combinations>(step.facts)) return "cage";
  if (const auto* sum = std::get_if<Sum>(&step.facts)) return sum->operation == Operation::add ? "sum" : "product";
  return "cell";
}

/// What a step adds to a hint's length. Any step costs more than the next rung does.
int effort_of(const Step& step) {
  const auto* what_if = std::get_if<WhatIf>(&step.facts);
  return 2 * (1 + (what_if != nullptr ? static_cast<int>(what_if->chain.size()) : 0)) + rung(step.technique);
}

}  // namespace

std::string answer_of(const Verified& verified, const words::Language& language, Phrases& phrases) {
  const Puzzle& puzzle = verified.puzzle();
  const logic::Board board(puzzle);
  const words::Narrator narrator(puzzle, language);

  // A list for each field, rather than an object for each step, puts like beside like and packs much smaller.
  std::map<std::string, Json> fields;
  const auto add = [&](const char* field, Json value) { fields[field].push_back(std::move(value)); };
  std::string numbers;
  for (Step& step : deductions(verified)) {
    const Scene scene = scene_of(puzzle, step);
    add("technique", phrases.encode(words::technique_name(language, step.technique), numbers));
    add("nudge", phrases.encode(narrator.nudge(step), numbers));
    add("text", phrases.encode(narrator.reason(step), numbers));
    // A cell that has its digit has lost the others.
    const std::vector<Cell> placed = logic::cells_read_as_placed(board, step);
    std::erase_if(step.because, [&](const Marks& marks) { return std::ranges::count(placed, marks.cell) > 0; });
    add("lead", lead_of(step));
    add("effort", effort_of(step));
    add("houses", scene.houses);
    add("cages", scene.cages);
    add("cells", scene.cells);
    add("placed", strides(placed));
    add("because", marks_json(step.because));
    add("remove", marks_json(step.remove));
    add("place", step.place ? step.place->cell : -1);
  }

  Json answer = Json::object();
  for (auto& [field, list] : fields) answer[field] = std::move(list);
  answer["solution"] = verified.solution();
  return answer.dump() + '\n' + numbers;
}

}  // namespace cagepress::web
