#include <fmt/format.h>

#include <cmath>

#include "app/api/batch.hpp"
#include "app/api/grades.hpp"
#include "app/api/picture.hpp"
#include "app/cli/console.hpp"
#include "app/cli/inputs.hpp"
#include "app/cli/pictures.hpp"
#include "base/text.hpp"
#include "puzzles/notation/write.hpp"
#include "recipe/read/keys.hpp"

namespace cagepress::cli {
namespace {

std::string value_name(const recipe::Key& key) {
  if (key.shape == recipe::Shape::flag) return "";
  if (key.shape == recipe::Shape::number) return "N";
  std::string name(key.shape == recipe::Shape::choice ? key.choices : key.name);
  for (char& c : name) c = c == ' ' ? '|' : key.shape == recipe::Shape::choice ? c : static_cast<char>(c - 'a' + 'A');
  return key.name == "teach" ? "TECHNIQUE" : name;
}

// The recipe's own puzzle keys, as options.
std::vector<Option> puzzle_options() {
  std::vector<Option> options;
  for (const recipe::Key& key : recipe::all_keys()) {
    if ((key.scopes & recipe::in_generate) == 0 || key.name == "kind") continue;
    options.push_back({std::string(key.name), value_name(key), std::string(key.help), std::string(key.choices)});
  }
  return options;
}

GenerateOptions generate_options(const Arguments& arguments) {
  GenerateOptions options{.kind = kind_named(arguments.words[0]),
                          .count = arguments.number("count", 1, api::most_generated),
                          .date = arguments.text("date"),
                          .jobs = arguments.jobs()};
  if (arguments.has("seed")) options.seed = recipe::parse_seed(arguments.text("seed"));
  for (const Option& option : puzzle_options()) {
    if (!arguments.has(option.name)) continue;
    options.settings.push_back(option.name + "=" + (option.value.empty() ? "yes" : arguments.text(option.name)));
  }
  return options;
}

std::string generated_json(const GeneratedPuzzle& made, std::optional<Date> date) {
  notation::JsonLine line(made.puzzle);
  api::add_grade(line.grid("solution", made.solution), made.grade);
  if (date) line.text("date", date->iso());
  return line.str() + "\n";
}

std::string generated_text(const GeneratedPuzzle& made, bool solution) {
  return notation::text_grid(made.puzzle, {.level = made.grade.level,
                                           .score = static_cast<int>(std::lround(made.grade.score * 100)),
                                           .solution = solution ? made.solution : Grid{}});
}

int run_generate(const Arguments& arguments) {
  const GenerateOptions options = generate_options(arguments);
  const api::Batch batch(options);
  const DrawOptions look = draw_options(arguments);
  const std::filesystem::path file = arguments.text("output");
  const std::string extension = lower_case(file.extension().string());
  const bool json = arguments.has("json") || extension == ".json" || extension == ".jsonl";
  const bool to_data_file = extension == ".json" || extension == ".jsonl" || extension == ".txt";
  std::optional<api::Painter> painter;
  if (!file.empty() && !to_data_file) painter.emplace(api::picture_format(file), look);
  if (!painter && (arguments.has("width") || arguments.has("dpi") || arguments.has("theme"))) {
    throw Error(Failure::bad_input, "--width, --dpi and --theme shape a picture, and none was asked for",
                "add `-o puzzle.png`");
  }
  if (batch.seed_was_drawn()) tell(fmt::format("Seed {0}: add `--seed {0}` to get the same again.", batch.seed()));

  ProgressLine progress;
  NumberedFiles files(file);
  int done = 0;
  const auto make = [&](const files::Sink& write) {
    batch.run([&](const GeneratedPuzzle& made) {
      ++done;
      if (painter) files.add(done, painter->paint(made.puzzle, {.solution = look.solution ? made.solution : Grid{}}));
      if (json || !painter) {
        write(json ? generated_json(made, batch.date()) : (done > 1 ? "\n" : "") + generated_text(made, look.solution));
      }
      progress.show("Making puzzles", done, options.count);
    });
  };
  if (to_data_file) {
    files.add_single(make);
  } else {
    make(print);
  }
  files.commit(done);
  return 0;
}

}  // namespace

Command generate_command() {
  std::vector<Option> options = puzzle_options();
  options.insert(options.end(),
                 {{"count", "N", "How many (default: 1). A larger count starts with the same puzzles."},
                  {"seed", "SEED", "The same seed gives the same puzzles. Without one, it is drawn and reported."},
                  {"date", "DATE", "The daily puzzle of a date, or of `today` in UTC: the same for everyone.", "today"},
                  output_option("FILE", "Write .svg, .png, .pdf or .eps pictures, or a .txt or .jsonl file.")});
  const std::vector<Option> pictures = picture_options();
  options.insert(options.end(), pictures.begin(), pictures.end());
  options.insert(options.end(), {json_option(), jobs_option()});
  return {
      .name = "generate",
      .usage = "KIND",
      .summary = "Make puzzles, as text, JSON or pictures.",
      .details = "KIND is calcudoku, kakuro, killer or sudoku. Each puzzle has one answer, and no two are alike.",
      .choices = kind_choices,
      .options = options,
      .examples = {"cagepress generate killer --level hard", "cagepress generate kakuro --size 13 --count 20 --json",
                   "cagepress generate calcudoku --size 4 --operations add,subtract -o slide.png --width 5in",
                   "cagepress generate sudoku --date today", "cagepress generate killer --teach outies"},
      .run = run_generate};
}

}  // namespace cagepress::cli
