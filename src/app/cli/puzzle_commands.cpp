#include "app/api/options.hpp"
#include "app/api/reference.hpp"
#include "app/api/tasks.hpp"
#include "app/cli/command.hpp"
#include "app/cli/console.hpp"

namespace cagepress::cli {
namespace {

Option language_option() {
  return {"language", "NAME", "A language from `list languages`, or your own file.", "en de fr es"};
}
Option slot_option() {
  return {
      .name = "slot",
      .value = "SLOT",
      .help = "Only this puzzle of a lock or a .puzzles.jsonl file: 17, 2.5, 2027-03-04 or ann-lee.2. May be repeated.",
      .repeats = true};
}
Option entries_option() {
  return {"entries", "GRID",
          "What a player has written in the puzzle: a file of rows, or rows such as 12.4/34../..../4321."};
}
Option theme_option() {
  return {"theme", "NAME", "A theme from `list themes`, or your own file.", "classic modern children"};
}

Option solution_option() { return {"solution", "", "Show the answer."}; }

Option symbols_option() {
  return {"symbols", "SYMBOLS", "Draw a Sudoku with letters, shapes, a word, or pictures such as cat.png,dog.png,...",
          "digits letters shapes"};
}

std::vector<Option> picture_options() {
  return {{"width", "LENGTH", "The picture's exact width, such as 3in, 80mm, 19p6 or, for a screen, 800px."},
          {"height", "LENGTH", "Its exact height. With --width, the grid is centred on a card of that size."},
          {"dpi", "N", "A PNG's pixels to the inch (default: 300)."},
          {"caption", "TEXT", "Your own words, to go with the grid."},
          {"transparent", "", "No white behind the picture, so that the page shows through."},
          {"ink", "INK", "black, or colour for the theme's colours and tinted cages.", "black colour"},
          theme_option()};
}

// A command's own `options`, and then those that shape a picture.
std::vector<Option> with_picture_options(std::vector<Option> options) {
  for (Option& option : picture_options()) options.push_back(std::move(option));
  options.push_back(language_option());
  options.push_back({"audience", "WHO", "Words for adults or for children (default: the theme's).", "adults children"});
  return options;
}

api::Options options_of(const Arguments& arguments) {
  api::Options options;
  for (const auto& [name, values] : arguments.options) options[name] = values.front();
  return options;
}

api::PuzzleFiles files_of(const Arguments& arguments) {
  return {arguments.words, arguments.jobs(), arguments.all("slot"), arguments.text("entries")};
}

int status_of(const api::PuzzleCounts& counts) {
  if (counts.unreadable > 0) return static_cast<int>(Failure::bad_input);
  return counts.unmet > 0 ? static_cast<int>(Failure::unmet) : 0;
}

int run_generate(const Arguments& arguments) {
  api::GenerateTask task = api::generate_task_of(arguments.words[0], options_of(arguments));
  task.options.jobs = arguments.jobs();
  task.file = arguments.text("output");
  api::Client client = console_client(arguments.has("json"));
  client.report = [](std::span<const Diagnostic> warnings) { tell(api::with_options_in_hints(warnings)); };
  try {
    api::generate_puzzles(task, client);
  } catch (const Error& error) {
    throw Error(error.failure(), api::with_options_in_hints(error.diagnostics()));
  }
  return 0;
}

int run_check(const Arguments& arguments) {
  const bool grade = !arguments.has("no-grade");
  return status_of(api::check_files(files_of(arguments), grade, console_client(arguments.has("json"))));
}

int run_explain(const Arguments& arguments) {
  const bool slides = arguments.has("slides");
  const api::ExplainTask task{.hint = arguments.has("hint") || (arguments.has("entries") && !slides),
                              .slides = slides,
                              .file = arguments.text("output"),
                              .paper = arguments.text("paper"),
                              .look = api::picture_options_of(options_of(arguments)),
                              .shaping = api::shaping_options_of(options_of(arguments))};
  return status_of(api::explain_files(files_of(arguments), task, console_client(arguments.has("json"))));
}

int run_draw(const Arguments& arguments) {
  if (!arguments.has("output")) {
    throw Error(Failure::bad_input, "`draw` needs a file to write", "add `-o puzzle.svg`, or .png, .pdf or .eps");
  }
  const api::PictureOptions look = api::picture_options_of(options_of(arguments));
  return status_of(api::draw_files(files_of(arguments), arguments.text("output"), look, console_client(false)));
}

int run_convert(const Arguments& arguments) {
  if (!arguments.has("to") && !arguments.has("json")) {
    throw Error(Failure::bad_input, "`convert` needs a form to write",
                "add `--to json` or `--to text`; see `cagepress list formats`");
  }
  const std::string form = arguments.text("to", "json");
  return status_of(api::convert_files(files_of(arguments), form, console_client(arguments.has("json"))));
}

}  // namespace

Command generate_command() {
  std::vector<Option> options;
  for (const api::PuzzleKey& key : api::puzzle_keys()) {
    options.push_back({.name = key.name,
                       .value = key.value,
                       .help = key.help,
                       .choices = key.choices,
                       .takes_yes = key.value.empty()});
  }
  options.insert(options.end(),
                 {{"count", "N", "How many (default: 1). A larger count starts with the same puzzles."},
                  {"seed", "SEED", "The same seed gives the same puzzles. Without one, it is drawn and reported."},
                  {"date", "DATE", "The daily puzzle of a date, or of `today` in UTC: the same for everyone.", "today"},
                  output_option("FILE", "Write .svg, .png, .pdf or .eps pictures, or a .txt or .jsonl file."),
                  solution_option(),
                  symbols_option()});
  options = with_picture_options(options);
  options.insert(options.end(), {json_option(), jobs_option()});
  return {
      .name = "generate",
      .usage = "KIND",
      .summary = "Make puzzles, as text, JSON or pictures.",
      .details =
          "KIND is calcudoku, kakuro, killer, sudoku or futoshiki. Each puzzle has one answer, and no two are alike.",
      .choices = joined(api::kind_names()),
      .options = options,
      .examples = {"cagepress generate killer --level hard", "cagepress generate sudoku --difficulty 1-5 --count 5",
                   "cagepress generate sudoku --variant jigsaw --size 7",
                   "cagepress generate kakuro --size 13 --count 20 --json",
                   "cagepress generate calcudoku --size 4 --operations add,subtract -o slide.png --width 5in",
                   "cagepress generate sudoku --date today", "cagepress generate killer --teach outies"},
      .run = run_generate};
}

Command check_command() {
  return {.name = "check",
          .usage = "PUZZLES|RECIPE",
          .summary = "Proof-read puzzles, or find the mistakes in a recipe.",
          .details =
              "Says whether each puzzle has exactly one answer, and grades it. With several answers it suggests "
              "givens; with none it looks for the misprint. `list formats` shows what it reads, and `-` is "
              "standard input.",
          .most_words = any_number_of_words,
          .options = {{"no-grade", "", "Only count the answers, which is faster."},
                      slot_option(),
                      entries_option(),
                      json_option(),
                      jobs_option()},
          .examples = {"cagepress check puzzles.txt", "cagepress check my-book.yaml",
                       "cagepress check daily.lock --slot 2027-03-04", "cagepress generate kakuro | cagepress check -"},
          .run = run_check};
}

Command explain_command() {
  std::vector<Option> options = with_picture_options(
      {{"hint", "", "From the puzzle's `entries`: name the rule that they break, or else reason to one new digit."},
       {"slides", "", "Make 16:9 slides that ask each step and then show it: one PDF, or numbered pictures."},
       slot_option(),
       entries_option(),
       output_option("FILE", "A PDF with diagrams. A hint or slides may also be .svg, .png or .eps."),
       {"paper", "PAPER", "The paper of a PDF with diagrams (default: a4).", "a4 a5 letter"}});
  options.insert(options.end(), {json_option(), jobs_option()});
  return {.name = "explain",
          .usage = "PUZZLES",
          .summary = "Show how to solve a puzzle step by step, or give one hint.",
          .details =
              "No step guesses. A long hint gives its key step; `--json` and `-o hint.pdf` give them all. `-` reads "
              "standard input. A hint's picture and slides take the options of `draw`; "
              "slides start from the puzzle's `entries`, and are in colour unless you ask for black.",
          .most_words = any_number_of_words,
          .options = options,
          .examples = {"cagepress explain puzzle.txt", "cagepress explain stuck.json --hint",
                       "cagepress explain daily.lock --slot 2027-03-04 --hint --entries reader.txt",
                       "cagepress generate killer | cagepress explain - -o walkthrough.pdf",
                       "cagepress explain stuck.json --hint -o hint.png --width 600px --ink colour",
                       "cagepress explain puzzle.txt --slides -o lesson.pdf"},
          .run = run_explain};
}

Command draw_command() {
  std::vector<Option> options = with_picture_options(
      {output_option("FILE", "The picture; its extension chooses the format."), solution_option(), symbols_option()});
  options.insert(options.end(), {slot_option(), entries_option(), jobs_option()});
  return {
      .name = "draw",
      .usage = "PUZZLES -o FILE",
      .summary = "Draw puzzles as SVG, PNG, PDF or EPS pictures.",
      .details =
          "Each is tightly cropped, unless it has both a width and a height, and shows the puzzle's `entries` if "
          "it has any. Several puzzles give numbered files. `-` reads standard input.",
      .most_words = any_number_of_words,
      .options = options,
      .examples = {"cagepress draw puzzle.txt -o puzzle.svg",
                   "cagepress draw puzzle.txt -o answer.png --solution --width 2in --dpi 600",
                   "cagepress draw puzzle.txt -o card.png --width 1200px --height 630px --ink colour --caption Monday"},
      .run = run_draw};
}

Command convert_command() {
  return {.name = "convert",
          .usage = "PUZZLES --to FORM",
          .summary = "Write puzzles in another form.",
          .details = "The input's format is recognised by its content. A form that cannot hold every clue is refused.",
          .most_words = any_number_of_words,
          .options = {{"to", "FORM", "json, text, line (Sudoku as one line) or tatham (a Keen, Solo or Unequal ID).",
                       "json text line tatham keen solo unequal"},
                      {"json", "", "The same as `--to json`."},
                      slot_option(),
                      entries_option(),
                      jobs_option()},
          .examples = {"cagepress convert links.txt --to json",
                       "cagepress generate calcudoku | cagepress convert - --to tatham"},
          .run = run_convert};
}

}  // namespace cagepress::cli
