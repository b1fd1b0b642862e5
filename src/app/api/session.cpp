#include "app/api/session.hpp"

#include <algorithm>
#include <array>
#include <thread>
#include <utility>

#include "app/api/budget.hpp"
#include "app/api/drafts.hpp"
#include "app/api/picture.hpp"
#include "app/api/summary.hpp"
#include "app/api/workplace/folder.hpp"
#include "base/files/output_folder.hpp"
#include "base/files/system.hpp"
#include "base/text.hpp"
#include "base/threads.hpp"
#include "output/web/losses.hpp"
#include "output/web/page.hpp"
#include "pages/layout/render.hpp"
#include "pages/publication.hpp"
#include "recipe/fill/fill.hpp"
#include "recipe/read/recipe.hpp"

namespace cagepress {
namespace api {
namespace {

Outline outline_of(const Stages& stages) {
  const int missing = stages.contents->missing;
  Outline outline{static_cast<int>(stages.contents->puzzles.size()) + missing,
                  missing + stages.contents->rehearsed,
                  {},
                  stages.warnings(),
                  stages.recipe->edition.font_notes()};
  if (!stages.plan) return outline;
  for (const pages::DocumentPlan& document : stages.plan->documents) {
    outline.documents.push_back({stages.recipe->name + document.suffix, document.page_count()});
  }
  return outline;
}

void report(const files::OutputFolder::Aftermath& aftermath, Built& built) {
  if (aftermath.removed > 0)
    built.notes.push_back("Removed " + counted(aftermath.removed, "outdated file") + " of an earlier build.");
  std::ranges::copy(aftermath.warnings, std::back_inserter(built.report.warnings));
}

}  // namespace

class Session::Work {
 public:
  Work(std::filesystem::path path, BuildOptions options, std::string only)
      : path_(std::move(path)), options_(std::move(options)), only_(std::move(only)) {
    if (!options_.progress) options_.progress = [](const std::string&, int, int) {};
  }

  Drafts& world() { return world_; }

  // Every call that takes time goes through here.
  auto run(const auto& call) {
    std::optional<decltype(call())> result;
    world_.stop() = false;
    const auto keep_result = [&] { result = call(); };
    const StopToken* outer = StopScope::current();
    stoppable(outer != nullptr ? *outer : world_.stop(), keep_result, options_.jobs);
    return std::move(*result);
  }

  bool changed() {
    const bool changed = world_.changed();
    current_ = current_ && !changed;
    return changed;
  }

  // Reading and planning are quick, so they follow any change. The Filler knows what it can keep.
  const Stages& stages() {
    if (current_ && !changed()) return stages_;
    world_.forget();
    stages_ = work_out(filler_);
    current_ = true;
    return stages_;
  }

  Outline check() {
    recipe::Filler checker(recipe::EmptySlots::rehearse);
    return outline_of(work_out(checker));
  }

  // Returns what the read-back found, and the list of puzzles.
  std::pair<Proof, std::string> print(const Stages& stages, const FileSink& sink) const {
    const recipe::Recipe& recipe = *stages.recipe;
    const Proof proof = stages.plan ? press(stages, sink, options_.progress) : Proof{};
    if (recipe.wants(recipe::Format::html)) {
      options_.progress("Writing the web edition", 0, 0);
      sink({recipe.name + ".html", web::html(recipe, stages.contents->puzzles)});
    }
    File list{recipe.name + ".puzzles.jsonl",
              puzzle_list(recipe, stages.contents->puzzles,
                          stages.plan ? std::span(stages.plan->locations) : std::span<const pages::Location>())};
    sink(list);
    return {proof, std::move(list.bytes)};
  }

  Proof prove() {
    const Stages& now = stages();
    return now.plan ? check_only(now, options_.progress) : Proof{};
  }

  void reroll(std::vector<std::string> slots) {
    options_.reroll = std::move(slots);
    current_ = false;
  }

  void keep() {
    const Stages& now = stages();
    const bool repeats = !now.contents->unsaved_seed && options_.reroll.empty();
    if (!now.contents->lock_text || (now.recipe->use() == recipe::Use::column && repeats)) return;
    const files::FolderMutex turn(path_.parent_path());
    wait_for(turn);
    files::Staging staging;
    stage_lock(stages(), staging);
    land(stages_, [&] { staging.commit(); });
  }

  Built build() {
    const files::FolderMutex turn(path_.parent_path());
    wait_for(turn);
    const Stages& now = stages();
    world_.require_inside(options_.output);

    // The lock is renamed first, so that no output ever shows a puzzle that the lock has not kept.
    files::Staging staging;
    stage_lock(now, staging);
    const std::vector<std::filesystem::path> inputs = world_.files_read();
    files::OutputFolder folder(options_.output, now.recipe->name, path_, inputs, staging);
    folder.spare([&](const std::string& name) { return is_other_issue(*now.recipe, name); });
    std::optional<Diagnostic> loss;
    auto [proof, list] = print(now, [&](const File& file) {
      const std::filesystem::path path = options_.output / file.name;
      if (file.name.ends_with(".html") && world_.may_read(path)) loss = web::lost_progress(path, file.bytes);
      file.extra ? folder.add_extra(file.name, file.bytes) : folder.add(file.name, file.bytes);
    });

    Outline outline = outline_of(now);
    if (loss) outline.warnings.push_back(*loss);
    const int pages = outline.documents.empty() ? 0 : outline.documents.front().pages;
    Built built{{outline.puzzles, pages, folder.written(), std::move(outline.warnings)},
                now.contents->notes,
                std::move(outline.font_notes),
                std::move(list),
                proof};
    built.report.summary = build_summary(now, proof, inputs, built.report.files, options_.output);
    land(now, [&] { report(folder.commit(), built); });
    return built;
  }

 private:
  // Two builds at once would each draw a seed, and one's book would not match the other's lock.
  void wait_for(const files::FolderMutex& turn) const {
    if (turn.try_lock()) return;
    options_.progress("Waiting for another build in this folder", 0, 0);
    for (; !turn.try_lock(); stop_if_asked()) std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }

  void stage_lock(const Stages& now, files::Staging& staging) const {
    const std::filesystem::path lock = now.recipe->lock_path();
    world_.require_inside(lock);
    files::sweep_abandoned(lock.parent_path());
    if (now.contents->lock_text) staging.add_durably(lock, *now.contents->lock_text);
  }

  // `commit` puts the staged lock in place.
  void land(const Stages& now, const std::function<void()>& commit) {
    const std::filesystem::path lock = now.recipe->lock_path();
    const std::optional<std::string>& lock_text = now.contents->lock_text;
    stop_if_asked();
    if (lock_text && world_.changed_at(lock)) {
      throw Error(Failure::bad_input, "this lock was changed during the build, so nothing was written", "build again",
                  {lock.string()});
    }
    options_.reroll.clear();  // First, since the lock may be in place although a later file fails.
    commit();
    if (!lock_text) return;
    world_.wrote(lock, *lock_text);
    filler_.lock_saved();
    current_ = false;
  }

  Stages work_out(recipe::Filler& filler) {
    const auto recipe = std::make_shared<recipe::Recipe>(recipe::read_recipe(world_, path_, options_.settings));
    if (!only_.empty()) recipe::keep_batch(*recipe, only_);
    const auto refuse_early = [&] {
      if (recipe->has_pages() && pages::is_slow_to_fill(*recipe)) pages::check_before_filling(*recipe);
    };
    const auto progress = [&](int done, int total) { options_.progress("Making puzzles", done, total); };
    const recipe::FillOptions options{options_.reroll, refuse_early, progress};
    const bool budgeted = recipe->use() == recipe::Use::book && recipe->book().pages;
    Stages stages =
        budgeted ? fill_pages(world_, *recipe, filler, options) : Stages{recipe, filler.fill(world_, *recipe, options)};
    if (!recipe->has_pages()) return stages;
    // Each issue and sheet stands alone, so some can be laid out without the rest. A book's length needs every puzzle.
    if (stages.contents->missing > 0 && recipe->use() == recipe::Use::book) {
      pages::check_before_filling(*stages.recipe);
    } else {
      options_.progress("Laying out pages", 0, 0);
      stages.plan = std::make_shared<const pages::Plan>(pages::plan(*stages.recipe, *stages.contents));
    }
    require_pngs_within_limit(stages);
    return stages;
  }

  std::filesystem::path path_;
  BuildOptions options_;
  std::string only_;
  Drafts world_;
  recipe::Filler filler_;
  Stages stages_;         // Kept until the next are ready, since its fonts and pictures then need no loading.
  bool current_ = false;  // Whether they answer to what the world has noted.
};

Session::Session(std::filesystem::path recipe, BuildOptions options, std::string only)
    : work_(std::make_unique<Work>(std::move(recipe), std::move(options), std::move(only))) {}

Session::Session(const Folder& folder, const std::string& recipe, BuildOptions options)
    : Session(recipe, std::move(options)) {
  work_->world().confine(folder.path());
}

Session::~Session() = default;

void Session::draft(const std::filesystem::path& path, std::optional<std::string> bytes) {
  work_->world().set(path, std::move(bytes));
}

bool Session::changed() { return work_->changed(); }

std::vector<std::filesystem::path> Session::files_read() { return work_->world().files_read(); }

Outline Session::outline() {
  return work_->run([&] { return outline_of(work_->stages()); });
}

Outline Session::check() {
  return work_->run([&] { return work_->check(); });
}

std::string Session::page(int document, int index, std::string_view format) {
  constexpr std::array formats{recipe::Format::svg, recipe::Format::png, recipe::Format::eps};
  const auto chosen = std::ranges::find_if(formats, [&](recipe::Format each) { return id_of(each) == format; });
  if (chosen == formats.end()) throw Error(Failure::bad_input, "a single page comes as svg, png or eps");
  return work_->run([&] {
    const Stages& stages = work_->stages();
    const pages::DocumentPlan& planned = stages.document_with(document, index);
    return page_file(pages::document_of(stages.plan, stages.contents, planned), index, *chosen, stages.recipe->dpi);
  });
}

Preview Session::preview() {
  return work_->run([&] { return Preview(std::make_shared<const Stages>(work_->stages())); });
}

void Session::keep(std::vector<std::string> reroll) {
  const bool rerolling = !reroll.empty();
  if (rerolling) work_->reroll(std::move(reroll));
  try {
    work_->run([&] {
      work_->keep();
      return true;
    });
  } catch (...) {
    if (rerolling) work_->reroll({});
    throw;
  }
}

Proof Session::prove() {
  return work_->run([&] { return work_->prove(); });
}

void Session::print(const FileSink& sink) {
  work_->run([&] { return work_->print(work_->stages(), sink); });
}

Built Session::build() {
  return work_->run([&] { return work_->build(); });
}

void Session::cancel() { work_->world().stop() = true; }

void stoppable(const std::atomic<bool>& stop, const std::function<void()>& work, int jobs) {
  try {
    with_jobs(jobs, [&] {
      const StopScope scope(&stop);
      work();
    });
  } catch (const Stopped&) {
    throw Cancelled();
  }
}

void heed_stop() { stop_if_asked(); }

}  // namespace api

BuildReport build(const std::filesystem::path& recipe, const BuildOptions& options) {
  api::Built built = api::Session(recipe, options).build();
  for (const std::string& note : built.font_notes) built.report.summary += note + "\n";
  return std::move(built.report);
}

}  // namespace cagepress
