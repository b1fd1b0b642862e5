#include "app/api/records.hpp"

#include "app/api/check.hpp"
#include "base/stop.hpp"

namespace cagepress::api {

std::string puzzle_list(const recipe::Recipe& recipe, std::span<const Numbered> puzzles,
                        std::span<const pages::Location> locations) {
  std::string text;
  for (std::size_t index = 0; index < puzzles.size(); ++index) {
    stop_if_asked();
    const Numbered& numbered = puzzles[index];
    notation::JsonLine line(numbered.verified.puzzle());
    line.grid("solution", numbered.verified.solution());
    add_grade(line, public_grade(numbered.verified, numbered.level));
    line.text("slot", numbered.slot).number("number", numbered.number);
    switch (recipe.use()) {
      case recipe::Use::book: line.number("chapter", numbered.group + 1); break;
      case recipe::Use::column: line.text("date", recipe.column().issues[numbered.group].date.iso()); break;
      case recipe::Use::worksheets: {
        const std::string& name = recipe.worksheets().pupils[numbered.group].name;
        line.text("pupil", name.empty() ? std::to_string(numbered.group + 1) : name);
      }
    }
    if (!locations.empty()) {
      line.number("page", locations[index].page);
      if (locations[index].solution_page > 0) line.number("solution_page", locations[index].solution_page);
    }
    text += line.str() + "\n";
  }
  return text;
}

}  // namespace cagepress::api
