#include "cli/step_json.hpp"

#include <fmt/core.h>

#include "explain/sentence.hpp"
#include "model/rules.hpp"
#include "notation/json.hpp"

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

std::string equation_json(const logic::Equation& equation) {
  JsonArray terms;
  for (const House house : equation.houses) terms.add(fmt::format("[1,\"{}\"]", id_of(house)));
  for (const int cage : equation.cages) terms.add(fmt::format("[-1,{}]", cage));
  return terms.str();
}

std::string one_step_json(const Puzzle& puzzle, const logic::Step& step, const explaining::Narrator& narrator) {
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
  for (const logic::Equation& equation : step.equations) equations.add(equation_json(equation));
  if (step.place) place.add(mark(step.place->cell, step.place->digit));
  for (const logic::Marks& marks : step.remove) {
    for (const Digit digit : marks.digits) remove.add(mark(marks.cell, digit));
  }
  notation::JsonLine line;
  line.text("technique", logic::id_of(step.technique)).text("text", narrator.reason(step));
  houses.add_to(line, "houses");
  cages.add_to(line, "cages");
  equations.add_to(line, "equations");
  place.add_to(line, "place");
  remove.add_to(line, "remove");
  return line.str();
}

}  // namespace

std::string steps_json(const Puzzle& puzzle, std::span<const logic::Step> steps, const edition::Language& language) {
  const explaining::Narrator narrator(puzzle, language);
  JsonArray list;
  for (const logic::Step& step : steps) list.add(one_step_json(puzzle, step, narrator));
  return list.str();
}

}  // namespace cagepress::cli
