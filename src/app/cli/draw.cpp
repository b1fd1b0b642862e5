#include "app/api/inspection.hpp"
#include "app/api/picture.hpp"
#include "app/cli/inputs.hpp"
#include "app/cli/pictures.hpp"

namespace cagepress::cli {
namespace {

pages::ImageContent content_of(const notation::Entry& entry, const Place& place, bool solution) {
  if (!solution) return {.entries = entry.entries};
  Grid answer = api::only_answer(entry.puzzle, place);
  if (!entry.solution.empty() && entry.solution != answer) {
    throw Error(Failure::unmet, "the stored solution is wrong, so the puzzle may be misprinted",
                "`cagepress check` shows where; correct it or take it out", place);
  }
  return {.solution = std::move(answer)};
}

int run_draw(const Arguments& arguments) {
  if (!arguments.has("output")) {
    throw Error(Failure::bad_input, "`draw` needs a file to write", "add `-o puzzle.svg`, or .png, .pdf or .eps");
  }
  const DrawOptions options = draw_options(arguments);
  const api::Painter painter(api::picture_format(arguments.text("output")), options);
  NumberedFiles files(arguments.text("output"));
  Tally tally;
  for_each_puzzle(arguments, false, tally, [&](const notation::Entry& entry, const Place& place) {
    return Result{.then = [&, bytes = painter.paint(entry.puzzle, content_of(entry, place, options.solution))] {
      files.add(tally.entries + 1, bytes);
    }};
  });
  files.commit(tally.entries);
  return tally.status();
}

}  // namespace

Command draw_command() {
  Command command{.name = "draw",
                  .usage = "PUZZLES -o FILE",
                  .summary = "Draw puzzles as SVG, PNG, PDF or EPS pictures.",
                  .details =
                      "Each is tightly cropped, and shows the puzzle's `entries` if it has any. Several puzzles "
                      "give numbered files. `-` reads standard input.",
                  .most_words = any_number_of_words,
                  .options = picture_options(),
                  .examples = {"cagepress draw puzzle.txt -o puzzle.svg",
                               "cagepress draw puzzle.txt -o answer.png --solution --width 2in --dpi 600"},
                  .run = run_draw};
  command.options.insert(command.options.begin(),
                         output_option("FILE", "The picture; its extension chooses the format."));
  command.options.push_back(jobs_option());
  return command;
}

}  // namespace cagepress::cli
