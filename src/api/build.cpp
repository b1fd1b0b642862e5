#include "api/build.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "api/press.hpp"
#include "api/records.hpp"
#include "api/slots.hpp"
#include "api/threads.hpp"
#include "files/system.hpp"
#include "model/counted.hpp"
#include "player/page.hpp"

namespace cagepress {
namespace api {
namespace {

bool has_pages(const recipe::Recipe& recipe) {
  return recipe.formats != std::vector{recipe::Format::html} || recipe.cover;
}

void check_layout(const recipe::Recipe& recipe) {
  if (has_pages(recipe) && recipe.use == recipe::Use::book) compose::check_book(recipe);
}

compose::Publication compose_pages(const recipe::Recipe& recipe, const Slots& slots) {
  if (recipe.use == recipe::Use::column) return compose::compose_column(recipe, slots.puzzles, slots.carried);
  if (recipe.use == recipe::Use::worksheets) return compose::compose_worksheets(recipe, slots.puzzles);
  return compose::compose_book(recipe, slots.puzzles);
}

// Advice on fitting Calcudoku depends on the widest clue, and a failed first build locks no puzzles.
compose::Publication compose_or_name_seed(const recipe::Recipe& recipe, const Slots& slots) {
  try {
    return compose_pages(recipe, slots);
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

Built build_in_turn(const recipe::Recipe& recipe, const BuildOptions& options, const StageProgress& progress) {
  const Slots slots =
      fill_slots(recipe, {.rerolls = options.reroll, .progress = [&](std::int64_t done, std::int64_t total) {
                            progress("Making puzzles", static_cast<int>(done), static_cast<int>(total));
                          }});
  Built built{.report = {.puzzles = static_cast<int>(slots.puzzles.size()), .warnings = recipe.warnings},
              .notes = slots.notes};
  add_warnings(built.report.warnings, slots.warnings);

  std::optional<compose::Publication> publication;
  if (has_pages(recipe)) {
    progress("Laying out pages", 0, 0);
    publication = compose_or_name_seed(recipe, slots);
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
    folder.add(recipe.name + ".html", player::html(recipe, slots.puzzles));
  }
  built.puzzle_list =
      puzzle_list(recipe, slots.puzzles, publication ? publication->locations : std::vector<compose::Location>{});
  folder.add(recipe.name + ".puzzles.jsonl", built.puzzle_list);
  report_leftovers(folder.commit(), built);

  built.report.files = folder.written();
  built.report.summary = build_summary(recipe, slots.puzzles, publication ? &*publication : nullptr, proof,
                                       built.report.files, options.output);
  return built;
}

}  // namespace

Built build_recipe(const recipe::Recipe& recipe, const BuildOptions& options) {
  const StageProgress progress = options.progress ? options.progress : [](const std::string&, int, int) {};
  check_layout(recipe);
  // Two builds at once would each draw a seed, and one's book would not match the other's lock.
  const files::FolderTurn turn(recipe.lock_path().parent_path(),
                               [&] { progress("Waiting for another build in this folder", 0, 0); });
  Built built;
  with_jobs(options.jobs, [&] { built = build_in_turn(recipe, options, progress); });
  return built;
}

Survey survey_recipe(const recipe::Recipe& recipe, int jobs) {
  check_layout(recipe);
  Survey survey{.warnings = recipe.warnings};
  with_jobs(jobs, [&] {
    const Slots slots = check_slots(recipe);
    survey.locked = static_cast<int>(slots.puzzles.size());
    survey.to_make = slots.made;
    add_warnings(survey.warnings, slots.warnings);
    if (slots.made == 0 && has_pages(recipe)) add_warnings(survey.warnings, compose_pages(recipe, slots).warnings);
  });
  return survey;
}

}  // namespace api

BuildReport build(const std::filesystem::path& recipe, const BuildOptions& options) {
  return api::build_recipe(recipe::read_recipe(recipe, options.settings), options).report;
}

}  // namespace cagepress
