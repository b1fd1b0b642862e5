#include <chrono>
#include <thread>

#include "app/api/session.hpp"
#include "app/cli/command.hpp"
#include "app/cli/console.hpp"

namespace cagepress::cli {
namespace {

void report_build(const api::Built& built, bool json) {
  tell(built.report.warnings);
  for (const std::string& note : built.notes) tell(note);
  for (const std::string& note : built.font_notes) tell(note);
  if (json) tell(built.report.summary);
  print(json ? built.puzzle_list : built.report.summary);
}

// Builds now, and again after every change, until the program is stopped. A failure is reported and survived.
[[noreturn]] void watch(api::Session& session, const std::function<void()>& build) {
  const auto changed_soon = [&] {
    std::this_thread::sleep_for(std::chrono::milliseconds(150));
    return session.changed();
  };
  while (true) {
    try {
      build();
      flush_results();
    } catch (const std::exception& fault) {
      tell(fault.what());
    }
    tell("Watching for changes. Press Ctrl+C to stop.");
    while (!changed_soon()) {
    }
    while (changed_soon()) {  // The editor is still writing.
    }
  }
}

int run_build(const Arguments& arguments) {
  if (arguments.words[0] == "-") {
    throw Error(Failure::bad_input,
                "a recipe must be a file, because its name names the book and its lock is kept beside it",
                "save it as NAME.yaml, and build that");
  }
  const api::Client client = console_client(arguments.has("json"));
  api::Session session(arguments.words[0],
                       {.output = arguments.text("output", "out"),
                        .reroll = arguments.all("reroll"),
                        .settings = arguments.all("set"),
                        .jobs = arguments.jobs(),
                        .progress = client.progress},
                       arguments.text("only"));
  const auto build = [&] { report_build(session.build(), client.json); };
  if (arguments.has("watch")) watch(session, build);
  build();
  return 0;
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
                  {"only", "DATES",
                   "Write just these issues of a column: a date, a range or a month. The lock keeps the whole run."},
                  {"watch", "", "Build again whenever the recipe, or a file that it names, is saved."},
                  {"json", "", "Print the numbered puzzles as JSON Lines."},
                  jobs_option()},
      .examples = {"cagepress build my-book.yaml", "cagepress build my-book.yaml --reroll 17",
                   "cagepress build my-book.yaml --set language=de --set paper=a5 -o german",
                   "cagepress build column.yaml --only \"February 2027\""},
      .run = run_build};
}

}  // namespace cagepress::cli
