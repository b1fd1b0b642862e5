#include <fmt/format.h>

#include "app/api/build.hpp"
#include "app/cli/console.hpp"
#include "app/cli/findings.hpp"
#include "app/cli/inputs.hpp"
#include "base/files/decode.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "puzzles/notation/json.hpp"

namespace cagepress::cli {
namespace {

void check_recipe(World& world, const recipe::Recipe& recipe, const Arguments& arguments) {
  const api::Survey survey = api::survey_recipe(world, recipe, arguments.jobs());
  tell(survey.warnings);
  const std::string name = files::display_name(recipe.path);
  const int puzzles = survey.locked + survey.to_make;
  print(arguments.has("json") ? notation::JsonLine()
                                        .text("recipe", name)
                                        .number("puzzles", puzzles)
                                        .number("verified", survey.locked)
                                        .str() +
                                    "\n"
                              : fmt::format("{}: no mistakes. {}: {} chosen and verified, {} for `build` to make.\n",
                                            name, counted(puzzles, "puzzle"), survey.locked, survey.to_make));
}

int run_check(const Arguments& arguments) {
  World world;
  const bool json = arguments.has("json");
  const bool grade = !arguments.has("no-grade");
  const auto check_one = [&](const notation::Entry& entry, const Place& place) {
    const api::Inspection found = api::inspect(entry, grade);
    Result result{.output = json ? findings_json(entry, found) : findings_text(entry, place, found),
                  .status = found.sound() ? 0 : static_cast<int>(Failure::unmet)};
    if (json && found.wrong_stored_solution) result.diagnostics.push_back({"the stored solution is wrong", "", place});
    return result;
  };

  Tally tally;
  for (const std::string& path : arguments.words) {
    if (lower_case(path).ends_with(".yaml") || lower_case(path).ends_with(".yml")) {
      check_recipe(world, recipe::read_recipe(world, path), arguments);
    } else if (std::string text = world.text(path, limits::puzzle_file_bytes, "puzzle file");
               recipe::looks_like_recipe(text)) {
      check_recipe(world, recipe::parse_recipe(world, std::move(text), path), arguments);
    } else {
      for_each_puzzle(notation::Reader(std::move(text), files::display_name(path)), arguments.jobs(), json, tally,
                      check_one);
    }
  }
  if (!json && tally.entries > 1) {
    tell(fmt::format("{} checked: {} sound, {} unsound, {} unreadable.", counted(tally.entries, "puzzle"),
                     tally.entries - tally.unmet - tally.unreadable, tally.unmet, tally.unreadable));
  }
  return tally.status();
}

}  // namespace

Command check_command() {
  return {.name = "check",
          .usage = "PUZZLES|RECIPE",
          .summary = "Proof-read puzzles, or find the mistakes in a recipe.",
          .details =
              "Says whether each puzzle has exactly one answer, and grades it. With several answers it suggests "
              "givens; with none it looks for the misprint. `list formats` shows what it reads, and `-` is "
              "standard input.",
          .most_words = any_number_of_words,
          .options = {{"no-grade", "", "Only count the answers, which is faster."}, json_option(), jobs_option()},
          .examples = {"cagepress check puzzles.txt", "cagepress check my-book.yaml",
                       "cagepress generate kakuro | cagepress check -"},
          .run = run_check};
}

}  // namespace cagepress::cli
