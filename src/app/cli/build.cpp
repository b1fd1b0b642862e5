#include "app/api/build.hpp"

#include <utility>

#include "app/cli/command.hpp"
#include "app/cli/console.hpp"
#include "app/cli/watch.hpp"

namespace cagepress::cli {
namespace {

void build_once(World& world, const Arguments& arguments, BuildOptions options) {
  const recipe::Recipe recipe = recipe::read_recipe(world, arguments.words[0], options.settings);
  ProgressLine progress;
  options.progress = [&](const std::string& stage, int done, int total) { progress.show(stage, done, total); };
  const api::Built built = api::build_recipe(world, recipe, options);
  tell(built.report.warnings);
  for (const std::string& note : built.notes) tell(note);
  if (arguments.has("json")) tell(built.report.summary);
  print(arguments.has("json") ? built.puzzle_list : built.report.summary);
}

int run_build(const Arguments& arguments) {
  if (arguments.words[0] == "-") {
    throw Error(Failure::bad_input,
                "a recipe must be a file, because its name names the book and its lock is kept beside it",
                "save it as NAME.yaml, and build that");
  }
  BuildOptions options{.output = arguments.text("output", "out"),
                       .reroll = arguments.all("reroll"),
                       .settings = arguments.all("set"),
                       .jobs = arguments.jobs()};
  World world;
  if (!arguments.has("watch")) {
    build_once(world, arguments, options);
    return 0;
  }
  watch(world, [&] {
    build_once(world, arguments, options);
    options.reroll.clear();  // Or every save would change the puzzle again.
  });
}

}  // namespace

Command build_command() {
  return {
      .name = "build",
      .usage = "RECIPE",
      .summary = "Make a book, a column or worksheets from a recipe.",
      .details = "The puzzles are kept in NAME.lock beside the recipe, so later builds change only what you ask for.",
      .options = {output_option("DIR", "The folder to write in (default: out)."),
                  {.name = "reroll",
                   .value = "SLOT",
                   .help = "Replace one puzzle: a book's puzzle number, a date, or a `slot` from "
                           "NAME.puzzles.jsonl. May be repeated.",
                   .repeats = true},
                  {.name = "set",
                   .value = "KEY=VALUE",
                   .help = "Override a top-level key for this build. Never changes an existing lock. May be repeated.",
                   .repeats = true},
                  {"watch", "", "Build again whenever the recipe, or a file that it names, is saved."},
                  {"json", "", "Print the numbered puzzles as JSON Lines."},
                  jobs_option()},
      .examples = {"cagepress build my-book.yaml", "cagepress build my-book.yaml --reroll 17",
                   "cagepress build my-book.yaml --set language=de --set paper=a5 -o german"},
      .run = run_build};
}

}  // namespace cagepress::cli
