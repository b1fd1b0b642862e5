#include "app/api/viewing/sketches.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "app/api/drafts.hpp"
#include "app/api/editing/recipe_text.hpp"
#include "app/api/generate.hpp"
#include "app/api/picture.hpp"
#include "app/api/viewing/study.hpp"
#include "base/text.hpp"
#include "puzzles/model/names.hpp"

namespace cagepress::api {
namespace {

GenerateTask sketch_task(const std::string& kind, const Options& options) {
  require_picture_options(options);
  GenerateTask task = generate_task_of(kind, options);
  if (task.seed.empty() && task.options.date.empty())
    throw Error(Failure::bad_input, "a picture needs a seed or a date");
  return task;
}

bool is_todays(const GenerateTask& task) { return folded(task.options.date) == "today"; }

}  // namespace

std::shared_ptr<const FirstPuzzle> Sketches::puzzle_of(const GenerateTask& task) {
  const World world;
  const std::string date = is_todays(task) ? world.today().iso() : task.options.date;
  const std::string key = Json{id_of(task.options.kind), task.seed, date, task.options.settings}.dump(
      -1, ' ', false, Json::error_handler_t::replace);
  if (std::shared_ptr<const FirstPuzzle> known = recent_.find(key)) return known;
  auto made = std::make_shared<const FirstPuzzle>(first_puzzle(world, task));
  return recent_.get(key, [&] { return made; });
}

Sketches::Picture Sketches::picture(const std::string& kind, const Options& options, const std::string& format) {
  if (!is_one_of(format, {"svg", "png", "pdf", "eps"}))
    throw Error(Failure::bad_input, fmt::format("`{}` is no format of a picture", format), "try svg, png, pdf or eps");
  const GenerateTask task = sketch_task(kind, options);
  Drafts world;
  world.confine(folder_.path());
  const PictureMaker pictures(world, "picture." + format, task.look);
  const std::shared_ptr<const FirstPuzzle> first = puzzle_of(task);
  const GeneratedPuzzle& made = first->puzzle;
  return {pictures.paint(made.puzzle, {.solution = task.look.solution ? made.solution : Grid{}}),
          !is_todays(task) && std::ranges::all_of(world.files_read(), is_bundled), pictures.edition().font_notes()};
}

Json Sketches::facts(const std::string& kind, const Options& options) {
  const std::shared_ptr<const FirstPuzzle> first = puzzle_of(sketch_task(kind, options));
  const GeneratedPuzzle& made = first->puzzle;
  Json facts = facts_json(made.puzzle, made.grade);
  facts["warnings"] = as_mistakes(first->warnings);
  facts["fontNotes"] = picture(kind, options, "svg").font_notes;
  return facts;
}

}  // namespace cagepress::api
