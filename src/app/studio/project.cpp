#include "app/studio/project.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

#include "app/api/editing/recipe_text.hpp"

namespace cagepress::studio {
namespace {

using namespace std::chrono_literals;

// Browsers keep pages by these numbers, so no two previews may share one.
std::atomic<int> previews_made = 0;

// Returns what stood in the way of `work`, or nothing if it was cancelled.
std::optional<std::vector<Diagnostic>> faults_of(const std::function<void()>& work) {
  try {
    work();
    return std::vector<Diagnostic>();
  } catch (const api::Cancelled&) {
    return std::nullopt;
  } catch (const Error& error) {
    return error.diagnostics();
  } catch (const std::exception& fault) {
    return std::vector<Diagnostic>{{fault.what()}};
  }
}

Json proof_json(const api::Proof& proof) {
  return {{"puzzles", proof.puzzles_read},
          {"answers", proof.answers_read},
          {"smallestType", proof.smallest_type},
          {"thinnestLine", proof.thinnest_line}};
}

Json built_json(const api::Built& built, const Downloads& downloads) {
  Json files = Json::array();
  for (const auto& [path, name] : downloads.files) {
    std::error_code gone;
    const std::uintmax_t size = std::filesystem::file_size(path, gone);
    files.push_back({{"name", path.generic_string()},
                     {"download", std::filesystem::path(name).filename().string()},
                     {"bytes", gone ? 0 : size}});
  }
  return {{"files", std::move(files)}, {"zip", downloads.zip}, {"notes", built.notes}};
}

}  // namespace

Project::Project(const api::Folder& folder, const std::string& name)
    : folder_(folder),
      file_(folder, name),
      session_(
          folder, name,
          {.progress = [this](const std::string& stage, int done, int total) { on_progress(stage, done, total); }}),
      mistakes_(std::make_shared<Json>(Json::array())) {
  thread_ = std::thread([this] { work(); });
}

Project::~Project() {
  close();
  thread_.join();
}

Json Project::state(int known) {
  Held held(mutex_);
  refresh();
  if (known == serial_) {
    if (due_ == Due::nothing) due_ = Due::look;
    changed_.notify_all();
    changed_.wait_for(held, 1s, [&] { return serial_ != known || closed_; });
  }
  if (known == serial_ && closed_) throw api::Cancelled();
  if (known == serial_) return {{"serial", serial_}};
  return {
      {"serial", serial_},
      {"name", file_.name()},
      {"version", file_.version()},
      {"missing", !file_.bytes()},
      {"text", file_.text()},
      {"values", file_.values()},
      {"canUndo", file_.can_step(true)},
      {"canRedo", file_.can_step(false)},
      {"working",
       progress_ ? Json{{"stage", progress_->stage}, {"done", progress_->done}, {"total", progress_->total}} : Json()},
      {"settled", due_ != Due::pages},
      {"paused", paused_},
      {"mistakes", *mistakes_},
      {"preview", previews_.empty() ? Json() : Json(previews_.back().first)},
      {"current", current_},
      {"proof", proof_ ? proof_json(*proof_) : Json()},
      {"built", built_ ? built_json(*built_, downloads_) : Json()}};
}

api::Preview Project::preview(int id) {
  const Held held(mutex_);
  for (const auto& [its_id, preview] : previews_) {
    if (its_id == id) return preview;
  }
  throw Refused(410, "These pages have changed since.");
}

std::string Project::text() {
  const Held held(mutex_);
  return file_.text();
}

void Project::change(const std::string& version, const std::string& run,
                     const std::function<std::string(const std::string&)>& rewrite) {
  const Held held(mutex_);
  require_version(version);
  file_.save(rewrite(file_.text()), run);
  if (file_.version() != version) outdate();
}

void Project::step(const std::string& version, bool back) {
  Held held(mutex_);
  take_over(held, [&] {
    require_version(version);
    file_.step(back);
    outdate();
  });
}

void Project::replace(const std::string& version, const std::vector<std::string>& slots) {
  Held held(mutex_);
  take_over(held, [&] {
    require_version(version);
    std::optional<std::string> earlier = folder_.lock_of(file_.name());
    with_lock_written(held, "Making a new puzzle", [&] {
      if (!slots.empty()) return session_.keep(slots);
      std::filesystem::remove(folder_.inside(api::lock_name(file_.name())));
    });
    file_.add_lock_step(std::move(earlier));
    outdate();
  });
}

void Project::build(const std::string& version) {
  Held held(mutex_);
  take_over(held, [&] {
    require_version(version);
    if (due_ == Due::pages || !current_) make_pages(held);
    const int round = round_;
    if (interrupted_) throw api::Cancelled();
    api::Built built;
    with_lock_written(held, "Making the files", [&] { built = session_.build(); });
    if (round != round_) throw Refused(409, file_.name() + " was changed while its files were being made.");
    set_mistakes(built.report.warnings);
    proof_ = built.proof;
    downloads_ = downloads_of(file_, built.report.files);
    built_ = std::move(built);
    due_ = Due::nothing;
  });
}

Downloads Project::downloads() {
  const Held held(mutex_);
  refresh();
  if (!built_) throw Refused(409, "The recipe has changed since these files were made.");
  return downloads_;
}

void Project::cancel() {
  const Held held(mutex_);
  paused_ = due_ > Due::look;
  interrupt();
  announce();
}

void Project::resume() {
  const Held held(mutex_);
  outdate();
}

void Project::close() {
  Held held(mutex_);
  closed_ = true;
  interrupt();
  announce();
  changed_.wait(held, [&] { return !busy_; });
}

void Project::work() {
  Held held(mutex_);
  const auto may_work = [&] { return due_ != Due::nothing && !paused_ && !busy_ && waiting_ == 0; };
  while (changed_.wait(held, [&] { return closed_ || may_work(); }), !closed_) {
    // The check is slow, so it leaves the cores to the new pages for a moment, and to any further typing.
    if (due_ == Due::check &&
        changed_.wait_for(held, 400ms, [&] { return closed_ || due_ != Due::check || !may_work(); }))
      continue;
    busy_ = true;
    interrupted_ = false;
    due_ == Due::pages ? make_pages(held) : due_ == Due::check ? check(held) : look(held);
    busy_ = false;
    changed_.notify_all();
  }
}

void Project::make_pages(Held& held) {
  const int round = round_;
  std::vector<Diagnostic> warnings;
  auto faults = faults_of([&] {
    std::optional<api::Preview> preview;
    with_session(held, "Reading the recipe", [&] { preview = session_.preview(); });
    if (round != round_) return;
    // The pages are shown first, since the lock must wait for any build in the folder.
    warnings = preview->warnings();
    previews_.emplace_back(++previews_made, std::move(*preview));
    if (previews_.size() > 2) previews_.pop_front();
    current_ = true;
    with_lock_written(held, "Saving the puzzles", [&] { session_.keep(); });
  });
  if (!faults || round != round_) return;
  due_ = faults->empty() ? Due::check : Due::nothing;
  faults->insert(faults->end(), warnings.begin(), warnings.end());
  set_mistakes(*faults);
}

void Project::check(Held& held) {
  const int round = round_;
  api::Proof proof;
  bool stale = false;
  const auto faults = faults_of([&] {
    with_session(held, "Checking the printer's rules", [&] {
      stale = session_.changed();
      if (!stale) proof = session_.prove();
    });
  });
  if (!faults || round != round_) return;
  if (stale) return outdate();
  due_ = Due::nothing;
  if (faults->empty()) proof_ = proof;
  if (!faults->empty()) set_mistakes(*faults);
  announce();
}

// The recipe itself is watched by `refresh`. This is for its lock and the files that it names.
void Project::look(Held& held) {
  due_ = Due::nothing;
  held.unlock();
  const bool stale = session_.changed();
  held.lock();
  if (stale) outdate();
}

void Project::with_session(Held& held, std::string stage, const std::function<void()>& call) {
  session_.draft(file_.name(), file_.bytes());
  progress_ = {std::move(stage)};
  announce();
  held.unlock();
  std::exception_ptr failure;
  try {
    call();
  } catch (...) {
    failure = std::current_exception();
  }
  held.lock();
  progress_.reset();
  announce();
  if (failure) std::rethrow_exception(failure);
}

void Project::with_lock_written(Held& held, std::string stage, const std::function<void()>& call) {
  file_.heed_lock();
  with_session(held, std::move(stage), call);
  file_.accept_lock();
}

void Project::take_over(Held& held, const std::function<void()>& call) {
  ++waiting_;
  interrupt();
  changed_.wait(held, [&] { return !busy_; });
  --waiting_;
  busy_ = true;
  interrupted_ = closed_;
  paused_ = false;
  const auto hand_back = [&](void* /*unused*/) {
    busy_ = false;
    announce();
  };
  const std::unique_ptr<void, decltype(hand_back)> until_return(this, hand_back);
  call();
}

void Project::on_progress(const std::string& stage, int done, int total) {
  const Held held(mutex_);
  // A session takes no notice of a `cancel` that comes just before its call.
  if (interrupted_) session_.cancel();
  const auto now = std::chrono::steady_clock::now();
  progress_ = {stage, done, total};
  if (now < next_progress_ && done > 0) return;
  next_progress_ = now + 100ms;
  announce();
}

void Project::require_version(const std::string& version) {
  if (closed_) throw Refused(409, file_.name() + " has been closed.");
  refresh();
  if (version != file_.version()) throw Refused(409, file_.name() + " was changed elsewhere.");
}

void Project::refresh() {
  if (file_.refresh()) outdate();
}

void Project::outdate() {
  ++round_;
  due_ = Due::pages;
  paused_ = false;
  current_ = false;
  proof_.reset();
  built_.reset();
  interrupt();
  announce();
}

void Project::interrupt() {
  interrupted_ = true;
  session_.cancel();
}

void Project::announce() {
  ++serial_;
  changed_.notify_all();
}

void Project::set_mistakes(const std::vector<Diagnostic>& diagnostics) {
  mistakes_ = std::make_shared<Json>(api::as_mistakes(diagnostics, file_.name(), file_.text()));
  announce();
}

}  // namespace cagepress::studio
