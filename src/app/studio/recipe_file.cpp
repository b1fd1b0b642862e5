#include "app/studio/recipe_file.hpp"

#include <nlohmann/json.hpp>

#include <utility>

#include "app/api/editing/recipe_text.hpp"
#include "app/studio/route.hpp"
#include "cagepress/error.hpp"

namespace cagepress::studio {
namespace {

std::string version_of_file(const std::optional<std::string>& bytes) {
  return bytes ? api::version_of(*bytes) : "none";
}

}  // namespace

std::string with_line_ends_of(const std::string& model, const std::string& text) {
  if (model.find("\r\n") == std::string::npos) return text;
  std::string bytes;
  for (const char c : text) bytes += c == '\n' ? "\r\n" : std::string(1, c);
  return bytes;
}

RecipeFile::RecipeFile(const api::Folder& folder, std::string name) : folder_(folder), name_(std::move(name)) {
  take(folder_.recipe(name_));
  if (!bytes_) throw Refused(404, "There is no " + name_ + " in this folder.");
}

bool RecipeFile::refresh() {
  std::optional<std::string> now = folder_.recipe(name_);
  if (now == bytes_) return false;
  take(std::move(now));
  forget();
  return true;
}

void RecipeFile::save(const std::string& text, const std::string& run) {
  if (bytes_ && text == text_) return;
  std::string bytes = with_line_ends_of(bytes_.value_or(""), api::as_text(text, name_));
  if (std::ssize(bytes) > megabyte) throw Refused(413, "This would take the recipe past the limit of 1 MB.");
  put(name_, bytes);
  if (bytes_ && (run.empty() || run != run_)) remember({false, bytes_});
  run_ = run;
  take(std::move(bytes));
}

void RecipeFile::step(bool back) {
  std::deque<Step>& from = back ? undo_ : redo_;
  if (!from.empty() && from.back().of_lock) heed_lock();
  if (from.empty()) return;
  const Step& next = from.back();
  Step reverse{next.of_lock, next.of_lock ? folder_.lock_of(name_) : bytes_};
  put(next.of_lock ? api::lock_name(name_) : name_, next.bytes);
  next.of_lock ? accept_lock() : take(next.bytes);
  from.pop_back();
  (back ? redo_ : undo_).push_back(std::move(reverse));
  run_.clear();
}

void RecipeFile::heed_lock() {
  const std::string known = lock_version_;
  accept_lock();
  if (!known.empty() && known != lock_version_) forget();
}

void RecipeFile::accept_lock() { lock_version_ = version_of_file(folder_.lock_of(name_)); }

void RecipeFile::add_lock_step(std::optional<std::string> earlier) {
  remember({true, std::move(earlier)});
  run_.clear();
}

void RecipeFile::take(std::optional<std::string> bytes) {
  if (bytes) text_ = api::as_text(*bytes, name_);
  values_ = std::make_shared<api::Json>(api::values_of(text_));
  version_ = version_of_file(bytes);
  bytes_ = std::move(bytes);
}

void RecipeFile::put(const std::string& name, const std::optional<std::string>& bytes) const {
  try {
    if (bytes) folder_.write(name, *bytes);
  } catch (const Error& error) {
    throw Refused(507, name + ": " + error.diagnostics().front().message);
  }
  if (!bytes) std::filesystem::remove(folder_.inside(name));
}

void RecipeFile::remember(Step step) {
  constexpr std::size_t most_bytes = 32 * megabyte;
  redo_.clear();
  undo_.push_back(std::move(step));
  std::size_t held = 0;
  for (const Step& each : undo_) held += each.bytes ? each.bytes->size() : 0;
  for (; held > most_bytes && undo_.size() > 1; undo_.pop_front())
    held -= undo_.front().bytes ? undo_.front().bytes->size() : 0;
}

void RecipeFile::forget() {
  undo_.clear();
  redo_.clear();
  run_.clear();
}

}  // namespace cagepress::studio
