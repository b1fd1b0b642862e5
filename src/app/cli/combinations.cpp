#include "puzzles/logic/combinations.hpp"

#include <fmt/format.h>

#include "app/cli/console.hpp"
#include "app/cli/inputs.hpp"
#include "base/text.hpp"
#include "puzzles/model/request.hpp"

namespace cagepress::cli {
namespace {

// `12x`, `×12` or `17`. A bare number is a sum, but in Calcudoku, as on the page, it hides its operation.
logic::Clue clue_from(Kind kind, const std::string& text) {
  const std::size_t first = std::min(text.find_first_of("0123456789"), text.size());
  const std::size_t end = std::min(text.find_first_not_of("0123456789", first), text.size());
  const std::optional<std::uint64_t> target = parse_number(text.substr(first, end - first));
  const std::string sign = text.substr(0, first) + text.substr(end);
  const Operation bare = kind == Kind::calcudoku ? Operation::hidden : Operation::add;
  const std::optional<Operation> operation = sign.empty() ? bare : parse_operation(sign);
  if (!target || *target == 0 || end - first > 12 || !operation) {
    throw Error(
        Failure::bad_input, fmt::format("`{}` is not a clue", text),
        kind == Kind::calcudoku ? "write a number and its sign: 7+, 3-, 12x or 2/" : "write the total, such as 17");
  }
  if (kind != Kind::calcudoku && *operation != Operation::add) {
    throw Error(Failure::bad_input, fmt::format("a {} clue can only add", id_of(kind)), "write the total alone");
  }
  return {.operation = *operation, .target = static_cast<std::int64_t>(*target)};
}

Digit top_digit_for(Kind kind, const Arguments& arguments) {
  const std::optional<Size> size =
      arguments.has("size") ? parse_size(kind, arguments.text("size")) : default_size(kind);
  if (!size || !size_allowed(kind, *size)) {
    throw Error(Failure::bad_input, fmt::format("`{}` is not a size of {}", arguments.text("size"), id_of(kind)),
                "choose " + sizes_text(kind));
  }
  return kind == Kind::kakuro ? 9 : size->rows;
}

int run_combinations(const Arguments& arguments) {
  const Kind kind = kind_named(arguments.words[0]);
  if (kind == Kind::sudoku) throw Error(Failure::bad_input, "a Sudoku has no totals", "try `killer`");
  logic::Clue clue = clue_from(kind, arguments.words[1]);
  const bool pair = clue.operation == Operation::subtract || clue.operation == Operation::divide;
  if (!arguments.has("cells") && !pair)
    throw Error(Failure::bad_input, "how many cells does the clue cover?", "add `--cells 3`");
  clue.cells = arguments.number("cells", 2, 9);
  if (pair && clue.cells != 2)
    throw Error(Failure::bad_input, "a cage that subtracts or divides has two cells", "use `--cells 2`");
  clue.top = top_digit_for(kind, arguments);
  clue.bent = arguments.has("bent") && kind == Kind::calcudoku;
  if (arguments.has("bent") && !clue.bent)
    tell("Only a Calcudoku cage may repeat a digit, so --bent changes nothing here.");

  const std::vector<Combination> found = logic::combinations(clue);
  if (found.empty()) {
    throw Error(Failure::unmet, fmt::format("no combination of the digits 1 to {} makes {} in {}", clue.top,
                                            arguments.words[1], counted(clue.cells, "cell")));
  }
  const bool json = arguments.has("json");
  for (const Combination& digits : found) {
    std::string line;
    for (const Digit digit : digits) line += (line.empty() ? "" : json ? "," : " ") + std::to_string(digit);
    print(json ? "{\"digits\":[" + line + "]}\n" : line + "\n");
  }
  return 0;
}

}  // namespace

Command combinations_command() {
  return {.name = "combinations",
          .usage = "KIND CLUE --cells N",
          .summary = "List the digits that can make a clue.",
          .details = "A Calcudoku clue has its sign, as in 7+, 3-, 12x or 2/; without one, every operation is tried.",
          .fewest_words = 2,
          .most_words = 2,
          .choices = "calcudoku kakuro killer",
          .options = {{"cells", "N", "The cells in the cage or run."},
                      {"size", "N", "The grid's size, which is the highest digit (default: 6 for Calcudoku, else 9)."},
                      {"bent", "", "The cage turns corners, so that in Calcudoku it may repeat a digit."},
                      json_option(),
                      jobs_option()},
          .examples = {"cagepress combinations killer 17 --cells 3",
                       "cagepress combinations calcudoku 12x --cells 3 --size 6 --bent"},
          .run = run_combinations};
}

}  // namespace cagepress::cli
