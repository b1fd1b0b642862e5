#include "base/files/staging.hpp"

#include <fmt/format.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <string>
#include <system_error>
#include <utility>

#include "base/files/system.hpp"
#include "base/text.hpp"
#include "cagepress/error.hpp"

namespace cagepress::files {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view hidden_prefix = ".cagepress-";
constexpr std::string_view hidden_suffix = ".part";

Error unwritable(const fs::path& path, std::error_code cause) {
  std::string hint;
  if (cause == std::errc::no_space_on_device) hint = "free some space and try again; nothing was replaced";
  if (cause == std::errc::permission_denied || cause == std::errc::read_only_file_system) {
    hint = "use a folder that you may write in";
  }
  return {Failure::bad_input, "cannot write this file: " + cause.message(), hint, {path.string()}};
}

std::error_code last_error() { return {errno, std::generic_category()}; }

void write_all(OpenFile file, const fs::path& path, const Source& source, bool durable) {
  const auto require = [&](bool succeeded) {
    if (!succeeded) throw unwritable(path, last_error());
  };
  source([&](std::string_view bytes) {
    require(bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size());
  });
  // A small write fails only when it is flushed, so the flush and the close are checked too.
  require(std::fflush(file.get()) == 0 && (!durable || sync_to_disk(file.get())));
  require(std::fclose(file.release()) == 0);
}

Source all_at_once(std::string_view bytes) {
  return [bytes](const Sink& sink) { sink(bytes); };
}

}  // namespace

Staging::~Staging() {
  std::error_code ignored;
  for (const Staged& file : staged_) fs::remove(file.hidden, ignored);
}

void Staging::add(const fs::path& path, std::string_view bytes, Link link) {
  stage(path, all_at_once(bytes), false, link);
}
void Staging::add_durably(const fs::path& path, std::string_view bytes) { stage(path, all_at_once(bytes), true); }
void Staging::add_streamed(const fs::path& path, const Source& source) { stage(path, source, false); }

void Staging::stage(const fs::path& path, const Source& source, bool durable, Link link) {
  static std::atomic<unsigned> serial = 0;
  std::error_code cause;
  fs::path real = path;
  fs::file_status status = fs::symlink_status(path, cause);
  if (fs::is_symlink(status)) {
    status = link == Link::follow ? fs::status(path, cause) : fs::file_status(fs::file_type::not_found);
    if (fs::exists(status)) real = fs::canonical(path, cause);
  }
  if (fs::is_directory(status)) throw unwritable(path, std::make_error_code(std::errc::is_a_directory));
  // Renaming over a device or a pipe would replace it.
  if (fs::is_other(status)) throw Error(Failure::bad_input, "this is not an ordinary file", "", {path.string()});
  cause.clear();
  if (real.has_parent_path()) fs::create_directories(real.parent_path(), cause);
  if (cause) throw unwritable(path, cause);

  fs::path hidden;
  OpenFile file(nullptr, std::fclose);
  do {
    hidden = real.parent_path() / fmt::format("{}{}-{}{}", hidden_prefix, own_process(), serial++, hidden_suffix);
    file = open_file(hidden, "wbx");
  } while (file == nullptr && errno == EEXIST);
  if (file == nullptr) throw unwritable(path, last_error());
  std::error_code ignored;
  try {
    write_all(std::move(file), path, source, durable);
  } catch (...) {
    fs::remove(hidden, ignored);
    throw;
  }
  if (fs::exists(status)) fs::permissions(hidden, status.permissions(), ignored);
  const std::scoped_lock guard(mutex_);
  staged_.push_back({hidden, real});
}

void Staging::commit() {
  for (const Staged& file : staged_) {
    std::error_code cause;
    fs::rename(file.hidden, file.real, cause);
    if (cause) throw unwritable(file.real, cause);
  }
  staged_.clear();
}

void write_file(const fs::path& path, std::string_view bytes) {
  Staging staging;
  staging.add(path, bytes);
  staging.commit();
}

void sweep_abandoned(const fs::path& folder) {
  std::error_code fault;
  for (fs::directory_iterator at(folder.empty() ? "." : folder, fault); !fault && at != fs::directory_iterator();
       at.increment(fault)) {
    const std::string name = at->path().filename().string();
    if (!name.starts_with(hidden_prefix) || !name.ends_with(hidden_suffix)) continue;
    const auto writer = parse_number(split(std::string_view(name).substr(hidden_prefix.size()), '-').front());
    std::error_code ignored;
    if (writer && !is_running(*writer)) fs::remove(at->path(), ignored);
  }
}

}  // namespace cagepress::files
