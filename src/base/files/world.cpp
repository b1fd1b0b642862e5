#include "base/files/world.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <utility>

#include "base/files/decode.hpp"
#include "base/files/system.hpp"
#include "base/limits.hpp"
#include "base/random.hpp"

namespace cagepress {
namespace {

namespace fs = std::filesystem;

// Otherwise the markers, and both sides, would be printed as prose or as pupils.
void refuse_half_merged(std::string_view text, const std::string& file) {
  const std::size_t before = text.starts_with("<<<<<<< ") ? 0 : text.find("\n<<<<<<< ");
  if (before == std::string_view::npos || text.find("\n>>>>>>> ", before) == std::string_view::npos) return;
  const auto line = 1 + std::count(text.begin(), text.begin() + before + 1, '\n');
  throw Error(Failure::bad_input, "this file holds git's conflict markers: it was changed on both sides of a merge",
              "keep the lines that you want, and remove the `<<<<<<<`, `=======` and `>>>>>>>` lines",
              {file, static_cast<int>(line)});
}

constexpr std::uint64_t unreadable_file = 1;

fs::path find_bundled() {
  std::error_code ignored;
  if (const char* chosen = std::getenv("CAGEPRESS_DATA"); chosen != nullptr && *chosen != '\0') {
    if (fs::is_directory(fs::path(chosen) / "templates", ignored)) return fs::absolute(chosen);
    throw Error(Failure::bad_input, std::string("CAGEPRESS_DATA names ") + chosen + ", which has no templates folder");
  }
  fs::path folder = fs::canonical(files::own_file(), ignored);
  for (int up = 0; up < 4; ++up) {
    folder = folder.parent_path();
    if (fs::is_directory(folder / "share/cagepress/templates", ignored)) return folder / "share/cagepress";
  }
  throw Error(Failure::bad_input, "cannot find the bundled fonts and templates",
              "install cagepress again, or set CAGEPRESS_DATA to the folder that holds fonts/ and templates/");
}

// An answer lasts only as long as the process, so any hash will do. This one is quicker than `checksum`.
std::uint64_t checksum_of_bytes(std::string_view bytes) { return std::hash<std::string_view>()(bytes); }

std::uint64_t checksum_of_names(const std::vector<fs::path>& paths) {
  std::uint64_t sum = 0;
  for (const fs::path& path : paths) sum = mix(sum, path.string());
  return sum;
}

}  // namespace

std::string World::bytes(const fs::path& path, std::int64_t limit, std::string_view what) {
  if (path == "-") return fetch(path, limit, what);
  const Question question{Question::About::bytes, path, limit};
  try {
    const std::optional<std::uint64_t> before = stamp(path);
    std::string fetched = fetch(path, limit, what);
    note(question, {checksum_of_bytes(fetched), before});
    return fetched;
  } catch (const Error&) {
    note(question, {unreadable_file});
    throw;
  }
}

std::string World::text(const fs::path& path, std::int64_t limit, std::string_view what) {
  return decode(bytes(path, limit, what), files::display_name(path));
}

std::string World::decode(std::string bytes, const std::string& file) {
  const std::scoped_lock guard(mutex_);
  std::string text = files::decode_text(std::move(bytes), file, &warnings_);
  refuse_half_merged(text, file);
  return text;
}

std::vector<Diagnostic> World::take_warnings() {
  const std::scoped_lock guard(mutex_);
  return std::exchange(warnings_, {});
}

World::Found World::find(const fs::path& path) {
  const Found found = look(path);
  note({Question::About::presence, path}, {static_cast<std::uint64_t>(found)});
  return found;
}

std::vector<fs::path> World::list(const fs::path& folder) {
  std::vector<fs::path> paths = entries(folder);
  note({Question::About::entries, folder}, {checksum_of_names(paths)});
  return paths;
}

const fs::path& World::bundled() {
  static const fs::path folder = find_bundled();
  return folder;
}

bool World::changed() {
  const std::scoped_lock guard(mutex_);
  bool any = false;
  for (auto& [question, known] : answers_) {
    const Answer now = answer_again(question, known);
    any = std::exchange(known, now).sum != now.sum || any;
  }
  return any;
}

bool World::changed_at(const fs::path& path) {
  const std::scoped_lock guard(mutex_);
  return std::ranges::any_of(answers_, [&](const auto& noted) {
    return noted.first.path == path && answer_again(noted.first, noted.second).sum != noted.second.sum;
  });
}

std::vector<fs::path> World::files_read() {
  const std::scoped_lock guard(mutex_);
  std::vector<fs::path> paths;
  for (const auto& [question, known] : answers_) {
    if (question.about == Question::About::bytes && known.sum != unreadable_file) paths.push_back(question.path);
  }
  return paths;
}

void World::wrote(const fs::path& path, std::string_view bytes) {
  const std::scoped_lock guard(mutex_);
  answers_[{Question::About::presence, path}] = {static_cast<std::uint64_t>(Found::file)};
  answers_[{Question::About::bytes, path, std::numeric_limits<std::int64_t>::max()}] = {checksum_of_bytes(bytes)};
}

void World::forget() {
  const std::scoped_lock guard(mutex_);
  answers_.clear();
  warnings_.clear();
}

// The first answer stands, so that a save between two readings is not missed.
void World::note(const Question& question, const Answer& answer) {
  const std::scoped_lock guard(mutex_);
  answers_.emplace(question, answer);
}

World::Answer World::answer_again(const Question& question, const Answer& known) const {
  if (question.about == Question::About::presence) return {static_cast<std::uint64_t>(look(question.path))};
  if (question.about == Question::About::entries) return {checksum_of_names(entries(question.path))};
  const std::optional<std::uint64_t> now = stamp(question.path);
  if (now && now == known.stamp) return known;
  try {
    // A pipe would block, or give its bytes to the wrong reader.
    if (look(question.path) != Found::file) return {unreadable_file};
    return {checksum_of_bytes(fetch(question.path, question.limit, "file")), now};
  } catch (const Error&) {
    return {unreadable_file};
  }
}

std::optional<std::uint64_t> World::stamp(const fs::path& path) const { return files::stamp_of(path); }

World::Found World::look(const fs::path& path) const {
  std::error_code ignored;
  const fs::file_status status = fs::status(path, ignored);
  if (fs::is_regular_file(status)) return Found::file;
  if (fs::is_directory(status)) return Found::folder;
  return fs::exists(fs::symlink_status(path, ignored)) ? Found::other : Found::nothing;
}

std::vector<fs::path> World::entries(const fs::path& folder) const {
  std::vector<fs::path> paths;
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(folder, ignored)) {
    if (!entry.path().filename().string().starts_with('.')) paths.push_back(entry.path());
  }
  std::ranges::sort(paths);
  return paths;
}

Error World::past_limit(const fs::path& path, std::int64_t limit, std::string_view what) {
  return {Failure::bad_input,
          fmt::format("this {} is past the limit of {} MB", what, limit / limits::megabyte),
          "",
          {files::display_name(path)}};
}

std::string World::fetch(const fs::path& path, std::int64_t limit, std::string_view what) const {
  const auto unreadable = [&](int code) {
    return Error(Failure::bad_input,
                 fmt::format("cannot read this {}: {}", what, std::generic_category().message(code)), "",
                 {files::display_name(path)});
  };
  const bool piped = path == "-";
  const files::OpenFile opened = piped ? files::OpenFile(nullptr, std::fclose) : files::open_file(path, "rb");
  std::FILE* file = piped ? stdin : opened.get();
  if (file == nullptr) throw unreadable(errno);

  std::string bytes;
  std::error_code no_size;
  const std::uintmax_t size = piped ? 0 : fs::file_size(path, no_size);
  if (!no_size && size > static_cast<std::uintmax_t>(limit)) throw past_limit(path, limit, what);
  if (!no_size) bytes.reserve(size);
  std::array<char, 1 << 16> block{};
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), file)) {
    if (static_cast<std::int64_t>(bytes.size() + count) > limit) throw past_limit(path, limit, what);
    bytes.append(block.data(), count);
  }
  if (std::ferror(file) != 0) throw unreadable(errno);
  return bytes;
}

}  // namespace cagepress
