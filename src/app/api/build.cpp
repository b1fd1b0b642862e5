#include "app/api/build.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "app/api/press.hpp"
#include "app/api/records.hpp"
#include "app/api/summary.hpp"
#include "base/files/system.hpp"
#include "base/text.hpp"
#include "base/threads.hpp"
#include "output/web/page.hpp"
#include "recipe/fill/fill.hpp"
#include "recipe/lock/slots.hpp"
#include "recipe/read/recipe.hpp"

namespace cagepress {
namespace api {
namespace {

void check_layout(const recipe::Recipe& recipe) {
  if (recipe.has_pages() && recipe.use() == recipe::Use::book) pages::check_book(recipe);
}

pages::Publication compose_pages(const recipe::Recipe& recipe, const recipe::Contents& contents) {
  if (recipe.use() == recipe::Use::column) return pages::compose_column(recipe, contents);
  if (recipe.use() == recipe::Use::worksheets) return pages::compose_worksheets(recipe, contents);
  return pages::compose_book(recipe, contents);
}

// Advice on fitting Calcudoku depends on the widest clue, and a failed first build locks no puzzles.
pages::Publication compose_or_name_seed(const recipe::Recipe& recipe, const recipe::Contents& contents,
                                        const recipe::Slots& slots) {
  try {
    return compose_pages(recipe, contents);
  } catch (const Error& error) {
    const bool clues_vary = std::any_of(slots.puzzles.begin(), slots.puzzles.end(), [](const auto& numbered) {
      return numbered.verified.puzzle().kind == Kind::calcudoku;
    });
    std::error_code ignored;
    const bool repeatable = recipe.seed || std::filesystem::exists(recipe.lock_path(), ignored);
    if (error.failure() != Failure::unmet || !clues_vary || repeatable) throw;
    std::vector<Diagnostic> diagnostics = error.diagnostics();
    std::string& hint = diagnostics.back().hint;
    hint += fmt::format("{}also add `seed: {}`, since other puzzles may have wider clues", hint.empty() ? "" : "; ",
                        slots.seed);
    throw Error(error.failure(), std::move(diagnostics));
  }
}

void add_warnings(std::vector<Diagnostic>& warnings, const std::vector<Diagnostic>& more) {
  warnings.insert(warnings.end(), more.begin(), more.end());
}

void report_leftovers(const files::OutputFolder::Leftovers& leftovers, Built& built) {
  if (!leftovers.removed.empty()) {
    built.notes.push_back("Removed " + counted(std::ssize(leftovers.removed), "outdated file") +
                          " of an earlier build.");
  }
  for (const std::filesystem::path& path : leftovers.edited) {
    built.report.warnings.push_back(
        {.message = "this file is from an earlier build, but was kept because it has been edited",
         .place = {path.string()},
         .warning = true});
  }
}

Built build_in_turn(World& world, const recipe::Recipe& recipe, const BuildOptions& options,
                    const StageProgress& progress) {
  const recipe::Slots slots = recipe::fill_slots(
      world, recipe, {.rerolls = options.reroll, .progress = [&](std::int64_t done, std::int64_t total) {
                        progress("Making puzzles", static_cast<int>(done), static_cast<int>(total));
                      }});
  Built built{.report = {.puzzles = static_cast<int>(slots.puzzles.size()), .warnings = recipe.warnings},
              .notes = slots.notes};
  add_warnings(built.report.warnings, slots.warnings);

  const recipe::Contents contents = recipe::contents_of(recipe, slots);
  std::optional<pages::Publication> publication;
  if (recipe.has_pages()) {
    progress("Laying out pages", 0, 0);
    publication = compose_or_name_seed(recipe, contents, slots);
    add_warnings(built.report.warnings, publication->warnings);
    built.report.pages = publication->main.page_count;
  }

  // The lock is renamed first, so that no output ever shows a puzzle that the lock has not kept.
  files::Staging staging;
  files::sweep_abandoned(recipe.lock_path().parent_path());
  if (slots.lock_text) staging.add_durably(recipe.lock_path(), *slots.lock_text);
  files::OutputFolder folder(options.output, recipe.name, staging);
  const Proof proof = publication ? press(recipe, slots, *publication, folder, progress) : Proof{};
  if (recipe.wants(recipe::Format::html)) {
    progress("Writing the web edition", 0, 0);
    folder.add(recipe.name + ".html", web::html(recipe, slots.puzzles));
  }
  built.puzzle_list =
      puzzle_list(recipe, slots.puzzles, publication ? publication->locations : std::vector<pages::Location>{});
  folder.add(recipe.name + ".puzzles.jsonl", built.puzzle_list);
  report_leftovers(folder.commit(), built);
  if (slots.lock_text) world.wrote(recipe.lock_path(), *slots.lock_text);

  built.report.files = folder.written();
  built.report.summary = build_summary(recipe, slots.puzzles, publication ? &*publication : nullptr, proof,
                                       built.report.files, options.output);
  return built;
}

}  // namespace

Built build_recipe(World& world, const recipe::Recipe& recipe, const BuildOptions& options) {
  const StageProgress progress = options.progress ? options.progress : [](const std::string&, int, int) {};
  check_layout(recipe);
  // Two builds at once would each draw a seed, and one's book would not match the other's lock.
  const files::FolderMutex turn(recipe.lock_path().parent_path(),
                                [&] { progress("Waiting for another build in this folder", 0, 0); });
  Built built;
  with_jobs(options.jobs, [&] { built = build_in_turn(world, recipe, options, progress); });
  return built;
}

Survey survey_recipe(World& world, const recipe::Recipe& recipe, int jobs) {
  check_layout(recipe);
  Survey survey{.warnings = recipe.warnings};
  with_jobs(jobs, [&] {
    const recipe::Slots slots = recipe::check_slots(world, recipe);
    survey.locked = static_cast<int>(slots.puzzles.size());
    survey.to_make = slots.made;
    add_warnings(survey.warnings, slots.warnings);
    if (slots.made == 0 && recipe.has_pages())
      add_warnings(survey.warnings, compose_pages(recipe, recipe::contents_of(recipe, slots)).warnings);
  });
  return survey;
}

}  // namespace api

BuildReport build(const std::filesystem::path& recipe, const BuildOptions& options) {
  World world;
  return api::build_recipe(world, recipe::read_recipe(world, recipe, options.settings), options).report;
}

}  // namespace cagepress
