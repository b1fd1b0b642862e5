#include "app/api/check.hpp"
#include "app/api/numbered_files.hpp"
#include "app/api/picture.hpp"
#include "app/api/puzzle_files.hpp"
#include "base/files/staging.hpp"
#include "puzzles/notation/full_grid.hpp"
#include "recipe/stored/set_ids.hpp"

namespace cagepress::api {
namespace {

pages::ImageContent content_of(const notation::Entry& entry, const Place& place, bool solution) {
  if (!solution && notation::is_full_grid(entry.puzzle)) {
    throw Error(Failure::unmet, std::string(notation::full_grid_message), "add `--solution` to draw it as an answer",
                place);
  }
  if (!solution) return {.entries = entry.entries};
  Grid answer = only_answer(entry.puzzle, place);
  if (!entry.solution.empty() && entry.solution != answer) {
    throw Error(Failure::unmet, "the stored solution is wrong, so the puzzle may be misprinted",
                "`cagepress check` shows where; correct it or take it out", place);
  }
  return {.solution = std::move(answer)};
}

}  // namespace

PuzzleCounts draw_files(const PuzzleFiles& files, const std::filesystem::path& picture, const PictureOptions& look,
                        const Client& client) {
  World world;
  const PictureMaker pictures(world, picture, look);
  NumberedFiles written(picture);
  recipe::SetIds labels;
  bool by_slot = false;
  const auto draw_one = [&](const notation::Entry& entry, const Place& place) {
    std::string bytes = pictures.paint(entry.puzzle, content_of(entry, place, look.solution), place);
    return Result{.then = [&, bytes = std::move(bytes), slot = entry.slot](int number) {
      written.add(number, bytes, by_slot ? labels.for_name(slot) : "");
    }};
  };
  PuzzleCounts counts;
  for (const std::string& path : files.paths) {
    recipe::PuzzleFile file = recipe::open_puzzle_file(world, path);
    by_slot = file.is_lock();
    for_each_puzzle(world, std::move(file), files, client, counts, draw_one);
  }
  note_fonts(pictures.edition(), client);
  written.commit(counts.all, client);
  return counts;
}

}  // namespace cagepress::api

void cagepress::draw(const Puzzle& puzzle, const std::filesystem::path& file, const DrawOptions& options) {
  api::require_well_formed(puzzle, options.entries);
  World world;
  const api::PictureMaker pictures(world, file, {options});
  const notation::Entry entry{.puzzle = puzzle, .entries = options.entries};
  files::write_file(file, pictures.paint(puzzle, api::content_of(entry, {}, options.solution)));
}
