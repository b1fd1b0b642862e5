#include "app/cli/inputs.hpp"
#include "puzzles/model/rules.hpp"
#include "puzzles/notation/write.hpp"

namespace cagepress::cli {
namespace {

int run_convert(const Arguments& arguments) {
  if (!arguments.has("to") && !arguments.has("json")) {
    throw Error(Failure::bad_input, "`convert` needs a form to write",
                "add `--to json` or `--to text`; see `cagepress list formats`");
  }
  const notation::Form form = notation::parse_form(arguments.text("to", "json"));
  if (arguments.has("json") && form != notation::Form::json) {
    throw Error(Failure::bad_input, "--json and --to ask for different forms", "keep one of them");
  }
  Tally tally;
  for_each_puzzle(arguments, form == notation::Form::json, tally, [&](notation::Entry entry, const Place& place) {
    Result result;
    if (!entry.solution.empty() && !is_solution(entry.puzzle, entry.solution)) {
      entry.solution.clear();
      result = {
          .diagnostics = {{"the stored solution is wrong, and was left out", "`cagepress check` shows where", place}},
          .status = static_cast<int>(Failure::unmet)};
    }
    result.output = notation::write_entry(entry, form) + (form == notation::Form::text ? "\n" : "");
    return result;
  });
  return tally.status();
}

}  // namespace

Command convert_command() {
  return {.name = "convert",
          .usage = "PUZZLES --to FORM",
          .summary = "Write puzzles in another form.",
          .details = "The input's format is recognised by its content. A form that cannot hold every clue is refused.",
          .most_words = any_number_of_words,
          .options = {{"to", "FORM", "json, text, line (Sudoku as one line) or tatham (a Keen or Solo game ID).",
                       "json text line tatham keen solo"},
                      {"json", "", "The same as `--to json`."},
                      jobs_option()},
          .examples = {"cagepress convert links.txt --to json",
                       "cagepress generate calcudoku | cagepress convert - --to tatham"},
          .run = run_convert};
}

}  // namespace cagepress::cli
