#include "app/api/generate.hpp"

#include <fmt/format.h>

#include <cmath>

#include "app/api/check.hpp"
#include "app/api/numbered_files.hpp"
#include "app/api/picture.hpp"
#include "app/api/tasks.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "puzzles/notation/write.hpp"
#include "puzzles/select/generate.hpp"
#include "recipe/read/dates.hpp"
#include "recipe/read/options.hpp"

namespace cagepress::api {
namespace {

recipe::Ramp ramp_of(const GenerateOptions& options, std::vector<Diagnostic>& warnings) {
  std::vector<std::pair<std::string, std::string>> pairs;
  for (const std::string& setting : options.settings) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string::npos) {
      throw Error(Failure::bad_input, fmt::format("the setting `{}` has no value", setting), "write it as KEY=VALUE");
    }
    pairs.emplace_back(setting.substr(0, equals), setting.substr(equals + 1));
  }
  pairs.emplace_back("kind", id_of(options.kind));
  if (!options.size.empty()) pairs.emplace_back("size", options.size);
  if (!options.level.empty()) pairs.emplace_back("level", options.level);
  return recipe::read_options(pairs, warnings);
}

// One run of `generate`, with its options read and its seed settled.
struct Batch {
  Batch(const World& world, const GenerateOptions& asked) : options(asked), ramp(ramp_of(asked, warnings)) {
    if (!asked.date.empty()) date = folded(asked.date) == "today" ? world.today() : recipe::parse_date(asked.date);
    if (asked.count < 1 || asked.count > most_generated) {
      throw Error(Failure::bad_input, fmt::format("the count must be from 1 to the limit of {}", most_generated));
    }
    seed = seed_is_drawn() ? recipe::fresh_seed() : asked.seed.value_or(0);
  }

  bool seed_is_drawn() const { return !options.seed && !date; }

  // Hands over each puzzle in order, as soon as it is made.
  void run(const std::function<void(GeneratedPuzzle)>& deliver) const {
    select::Seen seen;
    select::generate_stream(
        date ? mix(seed, date->iso()) : seed, options.count,
        [&](std::int64_t index) { return select::Order{.request = ramp.at(index), .slot = std::to_string(index + 1)}; },
        seen,
        [&](std::int64_t index, const Verified& made) {
          const Request& request = ramp.at(index);
          deliver(
              {made.puzzle(), made.solution(), public_grade(made, request.any_level ? made.level() : request.level)});
        },
        options.jobs);
  }

  GenerateOptions options;
  std::vector<Diagnostic> warnings;
  recipe::Ramp ramp;
  std::optional<Date> date;
  std::uint64_t seed = 0;  // With a date and no seed it is 0, the same for everyone.
};

std::string generated_json(const GeneratedPuzzle& made, std::optional<Date> date) {
  notation::JsonLine line(made.puzzle);
  add_grade(line.grid("solution", made.solution), made.grade, difficulty_of(made.puzzle, made.grade));
  if (date) line.text("date", date->iso());
  return line.str() + "\n";
}

std::string generated_text(const GeneratedPuzzle& made, bool solution) {
  return notation::text_grid(made.puzzle, {.level = made.grade.level,
                                           .score = static_cast<int>(std::lround(made.grade.score * 100)),
                                           .difficulty = difficulty_of(made.puzzle, made.grade),
                                           .solution = solution ? made.solution : Grid{}});
}

}  // namespace

FirstPuzzle first_puzzle(const World& world, GenerateTask task) {
  if (!task.seed.empty()) task.options.seed = recipe::parse_seed(task.seed);
  task.options.count = 1;
  const Batch batch(world, task.options);
  FirstPuzzle first{.warnings = batch.warnings};
  batch.run([&](GeneratedPuzzle made) { first.puzzle = std::move(made); });
  return first;
}

void generate_puzzles(GenerateTask task, const Client& client) {
  if (!task.seed.empty()) task.options.seed = recipe::parse_seed(task.seed);
  World world;
  const Batch batch(world, task.options);
  const std::string extension = lower_case(task.file.extension().string());
  const bool json = client.json || extension == ".json" || extension == ".jsonl";
  const bool to_data_file = extension == ".json" || extension == ".jsonl" || extension == ".txt";
  std::optional<PictureMaker> pictures;
  if (!task.file.empty() && !to_data_file) pictures.emplace(world, task.file, task.look);
  if (!pictures && !task.shaping.empty()) {
    throw Error(Failure::bad_input, fmt::format("--{} is for a picture, and none was asked for", task.shaping.front()),
                "add `-o puzzle.png`");
  }
  client.report(world.take_warnings());
  if (!batch.warnings.empty()) client.report(batch.warnings);
  if (batch.seed_is_drawn()) client.note(fmt::format("Seed {0}: add `--seed {0}` to get the same again.", batch.seed));

  NumberedFiles written(task.file);
  const bool solution = task.look.solution;
  if (pictures && solution && batch.seed_is_drawn())
    client.note("This is the answer to a new puzzle. For that of an earlier one, give its `--seed`.");
  int done = 0;
  const auto make = [&](const files::Sink& write) {
    batch.run([&](const GeneratedPuzzle& made) {
      ++done;
      if (pictures) written.add(done, pictures->paint(made.puzzle, {.solution = solution ? made.solution : Grid{}}));
      if (json || !pictures)
        write(json ? generated_json(made, batch.date) : (done > 1 ? "\n" : "") + generated_text(made, solution));
      client.progress("Making puzzles", done, task.options.count);
    });
  };
  if (to_data_file) {
    written.add_single(make);
  } else {
    make(client.print);
  }
  if (pictures) note_fonts(pictures->edition(), client);
  written.commit(done, client);
}

}  // namespace cagepress::api

cagepress::GenerateReport cagepress::generate(const GenerateOptions& options) {
  const api::Batch batch(World(), options);
  GenerateReport report{.seed = batch.seed};
  batch.run([&](GeneratedPuzzle made) { report.puzzles.push_back(std::move(made)); });
  return report;
}
