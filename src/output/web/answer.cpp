#include "output/web/answer.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/stop.hpp"
#include "output/web/deductions.hpp"
#include "output/web/encode.hpp"
#include "puzzles/logic/tighten.hpp"
#include "words/explain/brief.hpp"
#include "words/explain/focus.hpp"
#include "words/explain/narrator.hpp"

namespace cagepress::web {
namespace {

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

std::string answer_of(const Verified& verified, const words::Schooling& schooling, const words::Language& language,
                      Phrases& phrases) {
  const Puzzle& puzzle = verified.puzzle();
  const logic::Board board(puzzle);
  const words::Narrator narrator(puzzle, language);
  const words::Names names(puzzle, language);
  // A hint ends with the page that gives its digit.
  const words::Allowance allowance = words::Allowance{}.less(language.pattern("hints.leaves"));

  // A list for each field, rather than an object for each step, puts like beside like and packs much smaller.
  std::map<std::string, Json> fields;
  const auto add = [&](const char* field, Json value) { fields[field].push_back(std::move(value)); };
  std::string numbers;
  for (Step& step : deductions(verified, schooling)) {
    stop_if_asked();
    const words::Spot marked = words::focus_of(step).in_player;
    std::set<int> houses;
    for (const House house : marked.houses) houses.insert(house_number(puzzle, house));
    add("technique", phrases.encode(words::technique_name(language, step.technique), numbers));
    const std::string nudge = narrator.nudge(step);
    const std::string text = narrator.reason(step);
    const std::string brief = words::step_in_brief(names, step, {}, allowance.less(nudge));
    add("nudge", phrases.encode(nudge, numbers));
    add("text", phrases.encode(text, numbers));
    add("brief", phrases.encode(brief == text ? "" : brief, numbers));
    // A cell that has its digit has lost the others.
    const std::vector<Cell> placed = logic::cells_read_as_placed(board, step);
    std::erase_if(step.because, [&](const Marks& marks) { return std::ranges::count(placed, marks.cell) > 0; });
    add("lead", lead_of(step));
    add("effort", effort_of(step));
    add("worth", words::worth_seeing(step));
    add("houses", houses);
    add("cages", std::set(marked.cages.begin(), marked.cages.end()));
    // A what-if cites signs all over the grid.
    if (!puzzle.signs.empty())
      add("signs", std::holds_alternative<Order>(step.facts) ? step.signs : std::vector<int>{});
    add("cells", marked.cells);
    add("placed", strides(placed));
    add("because", marks_json(step.because));
    add("remove", marks_json(step.remove));
    add("place", step.place ? step.place->cell : -1);
  }

  Json answer = Json::object();
  for (auto& [field, list] : fields) answer[field] = std::move(list);
  answer["usual"] = words::Allowance{}.usual;
  answer["solution"] = verified.solution();
  return answer.dump() + '\n' + numbers;
}

}  // namespace cagepress::web
