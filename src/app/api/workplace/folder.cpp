#include "app/api/workplace/folder.hpp"

#include <fmt/format.h>

#include <chrono>
#include <limits>
#include <utility>

#include "app/api/drafts.hpp"
#include "base/files/decode.hpp"
#include "base/files/staging.hpp"
#include "base/limits.hpp"
#include "base/random.hpp"
#include "base/zip/zip.hpp"
#include "cagepress/error.hpp"

namespace cagepress::api {

Folder::Folder(const std::filesystem::path& path) : world_(std::make_shared<Drafts>()) {
  World::bundled();  // CAGEPRESS_DATA may be a path from where the program started.
  std::error_code cause;
  std::filesystem::create_directories(path, cause);
  if (!cause) std::filesystem::current_path(path, cause);
  if (cause) {
    throw Error(Failure::bad_input, "cannot work in this folder: " + cause.message(),
                std::filesystem::is_regular_file(path, cause) ? "name the folder that holds the recipe" : "",
                {path.string()});
  }
  path_ = std::filesystem::current_path();
  world_->confine(path_);
  files::sweep_abandoned(path_);
}

std::filesystem::path Folder::inside(const std::string& name) const {
  world_->require_inside(name);
  return name;
}

std::optional<std::string> Folder::read(const std::string& name, std::int64_t limit, std::string_view what) const {
  if (world_->find(inside(name)) == World::Found::nothing) return std::nullopt;
  return world_->bytes(name, limit, what);
}

void Folder::write(const std::string& name, std::string_view bytes) const {
  files::Staging staging;
  staging.add_durably(inside(name), bytes);
  staging.commit();
}

void Folder::write_together(const std::vector<std::pair<std::string, std::string>>& files) const {
  files::Staging staging;
  for (const auto& [name, bytes] : files) staging.add_durably(inside(name), bytes);
  staging.commit();
}

void Folder::move(const std::string& from, const std::string& to) const {
  if (has(to)) throw Error(Failure::bad_input, "there is already a file called " + to, "", {to});
  const std::filesystem::path source = inside(from);
  const std::filesystem::path target = inside(to);
  if (std::filesystem::is_symlink(source) && source.parent_path() != target.parent_path()) {
    write(to, world_->bytes(source, limits::artwork_bytes, "file"));
    return remove(from);
  }
  std::error_code cause;
  if (target.has_parent_path()) std::filesystem::create_directories(target.parent_path(), cause);
  if (!cause) std::filesystem::rename(source, target, cause);
  if (cause) throw Error(Failure::bad_input, "cannot move " + from + ": " + cause.message(), "", {from});
}

void Folder::remove(const std::string& name) const {
  std::error_code cause;
  if (has(name)) std::filesystem::remove(name, cause);
  if (cause) throw Error(Failure::bad_input, "cannot remove " + name + ": " + cause.message(), "", {name});
}

bool Folder::has(const std::string& name) const {
  const std::filesystem::path path = name;
  world_->require_inside(path.filename() == ".." || name.find('\0') != std::string::npos ? path
                                                                                         : "." / path.parent_path());
  std::error_code ignored;
  return std::filesystem::exists(std::filesystem::symlink_status(path, ignored));
}

std::vector<std::string> Folder::names_in(const std::string& folder) const {
  std::vector<std::string> names;
  if (world_->find(inside(folder)) != World::Found::folder) return names;
  for (const std::filesystem::path& path : world_->list(folder)) names.push_back(path.filename().string());
  return names;
}

std::int64_t Folder::changed(const std::string& name) const {
  if (!files::Fence(path_).holds(name)) return 0;
  std::error_code missing;
  const auto time = std::filesystem::last_write_time(name, missing);
  if (missing) return 0;
  const auto since_1970 = std::chrono::file_clock::to_sys(time).time_since_epoch();
  return std::chrono::duration_cast<std::chrono::microseconds>(since_1970).count();
}

std::optional<std::string> Folder::recipe(const std::string& name) const {
  return read(name, limits::recipe_bytes, "recipe");
}

std::optional<std::string> Folder::lock_of(const std::string& recipe) const {
  return read(lock_name(recipe), limits::lock_bytes, "lock");
}

std::string Folder::built_file(const std::filesystem::path& file) const {
  std::optional<std::string> bytes = read(file.string(), std::numeric_limits<std::int64_t>::max(), "file");
  if (!bytes) throw Error(Failure::bad_input, file.string() + " has gone", "make the files again");
  return std::move(*bytes);
}

std::string Folder::built_zip(const std::vector<std::pair<std::filesystem::path, std::string>>& files) const {
  for (const auto& [file, name] : files) inside(file.string());
  return zips::packed(files);
}

std::string lock_name(const std::string& recipe) {
  return std::filesystem::path(recipe).replace_extension(".lock").string();
}

std::string as_text(std::string bytes, const std::string& file) { return files::decode_text(std::move(bytes), file); }

std::string version_of(std::string_view bytes) { return fmt::format("{:016x}", checksum(bytes)); }

std::optional<std::string> bundled_file(const std::string& name) {
  const std::filesystem::path path = World::bundled() / name;
  World world;
  if (!is_bundled(path) || world.find(path) != World::Found::file) return std::nullopt;
  return world.bytes(path, limits::artwork_bytes, "part of the studio");
}

}  // namespace cagepress::api
