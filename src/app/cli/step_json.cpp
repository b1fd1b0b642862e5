#include "app/cli/step_json.hpp"

#include <fmt/format.h>

#include "puzzles/model/rules.hpp"
#include "puzzles/notation/json.hpp"
#include "words/explain/sentence.hpp"

namespace cagepress::cli {
namespace {

class JsonArray {
 public:
  void add(const std::string& value) { items_ += (items_.empty() ? "" : ",") + value; }
  std::string str() const { return "[" + items_ + "]"; }
  void add_to(notation::JsonLine& line, std::string_view key) const {
    if (!items_.empty()) line.raw(key, str());
  }

 private:
  std::string items_;
};

std::string equation_json(const Equation& equation) {
  JsonArray terms;
  for (const House house : equation.houses) terms.add(fmt::format("[1,\"{}\"]", id_of(house)));
  for (const int cage : equation.cages) terms.add(fmt::format("[-1,{}]", cage));
  return terms.str();
}

std::string one_step_json(const Puzzle& puzzle, const Step& step, const words::Narrator& narrator) {
  const auto mark = [&](Cell cell, Digit digit) {
    return fmt::format("[{},{},{}]", row_of(puzzle, cell), column_of(puzzle, cell), digit);
  };
  JsonArray houses;
  JsonArray cages;
  JsonArray equations;
  JsonArray place;
  JsonArray remove;
  for (const House house : step.houses) houses.add(notation::json_string(id_of(house)));
  for (const int cage : step.cages) cages.add(std::to_string(cage));
  for (const Equation& equation : step.equations) equations.add(equation_json(equation));
  if (step.place) place.add(mark(step.place->cell, step.place->digit));
  for (const Marks& marks : step.remove) {
    for (const Digit digit : marks.digits) remove.add(mark(marks.cell, digit));
  }
  notation::JsonLine line;
  line.text("technique", id_of(step.technique)).text("text", narrator.reason(step));
  houses.add_to(line, "houses");
  cages.add_to(line, "cages");
  equations.add_to(line, "equations");
  place.add_to(line, "place");
  remove.add_to(line, "remove");
  return line.str();
}

}  // namespace

std::string steps_json(const Puzzle& puzzle, std::span<const Step> steps, const words::Language& language) {
  const words::Narrator narrator(puzzle, language);
  JsonArray list;
  for (const Step& step : steps) list.add(one_step_json(puzzle, step, narrator));
  return list.str();
}

}  // namespace cagepress::cli
