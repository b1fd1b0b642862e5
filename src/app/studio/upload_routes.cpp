#include <nlohmann/json.hpp>

#include <algorithm>
#include <filesystem>
#include <memory>
#include <mutex>

#include "app/api/editing/recipe_text.hpp"
#include "app/api/workplace/own_files.hpp"
#include "app/studio/file_names.hpp"
#include "app/studio/workshop.hpp"

namespace cagepress::studio {
namespace {

std::filesystem::file_type type_at(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::symlink_status(path, ignored).type();
}

// Adds files to the folder, and replaces none but the theme whose fonts are being changed.
class Uploads {
 public:
  explicit Uploads(const api::Folder& folder) : folder_(folder) {}

  std::string add(const std::string& sort, const std::string& given, const std::string& bytes) {
    PlainName name = plain_name(given);
    api::require_usable(folder_, sort, name.numbered(1), bytes);
    const std::scoped_lock turn(mutex_);
    // A recipe takes the lock of its own name for its own, even one that is made later.
    if (name.extension == ".lock" && !holds(name.numbered(1), bytes)) name.stem += ".copy";
    for (int number = 1;; ++number) {
      std::string file = name.numbered(number);
      if (holds(file, bytes)) return file;
      if (!is_free(file)) continue;
      folder_.write(file, bytes);
      return file;
    }
  }

  Json theme(const std::string& name) const {
    const std::string bytes = theme_bytes(name);
    return {{"values", api::values_of(api::as_text(bytes, name))}, {"version", api::version_of(bytes)}};
  }

  Json edit_theme(const std::string& name, const std::string& version, const Json& edits) {
    const std::scoped_lock turn(mutex_);
    const std::string before = theme_bytes(name);
    if (api::version_of(before) != version)
      throw Refused(409, name + " has just been changed elsewhere, so it was left as it is.");
    if (std::ranges::any_of(edits, [](const Json& edit) { return edit.at("path").at(0) != "fonts"; }))
      throw Refused(400, "Only a theme's fonts can be changed here.");
    const std::string after = api::edited(api::as_text(before, name), edits);
    api::require_usable(folder_, "theme", name, after);
    folder_.write(name, with_line_ends_of(before, after));
    return theme(name);
  }

 private:
  bool is_plain_file(const std::string& name) const {
    return type_at(folder_.path() / name) == std::filesystem::file_type::regular;
  }

  bool holds(const std::string& name, const std::string& bytes) const {
    std::error_code ignored;
    return is_plain_file(name) && std::filesystem::file_size(folder_.path() / name, ignored) == bytes.size() &&
           folder_.read(name, api::largest_own_file, "file") == bytes;
  }

  // A recipe and its lock keep each other's names, though one of them may be missing.
  bool is_free(const std::string& name) const {
    std::filesystem::path path = folder_.path() / name;
    const auto absent = [&] { return type_at(path) == std::filesystem::file_type::not_found; };
    const auto lacks = [&](const char* extension) {
      path.replace_extension(extension);
      return absent();
    };
    if (type_at(path) == std::filesystem::file_type::none) throw Refused(507, "The folder cannot be read.");
    const bool paired = name.ends_with(".lock") || name.ends_with(".yaml") || name.ends_with(".yml");
    return paired ? lacks(".lock") && lacks(".yaml") && lacks(".yml") : absent();
  }

  std::string theme_bytes(const std::string& name) const {
    const std::optional<std::string> bytes = folder_.recipe(name);
    const bool hidden = name.starts_with('.') || name.find("/.") != std::string::npos;
    if (!bytes || hidden || !is_plain_file(name) || !(name.ends_with(".yaml") || name.ends_with(".yml")))
      throw Refused(404, "There is no theme called " + name + " in this folder.");
    return *bytes;
  }

  const api::Folder& folder_;
  std::mutex mutex_;
};

}  // namespace

Routes upload_routes(Workshop& shop) {
  const api::Folder& folder = shop.folder;
  const auto uploads = std::make_shared<Uploads>(folder);
  Routes routes;
  routes["GET file-sorts"] = {[](const Question&) { return json_answer(api::file_sorts()); }};
  routes["GET files"] = {
      [&folder](const Question& asked) { return json_answer(api::files_of_sort(folder, asked.text("sort"))); }};
  routes["GET thumbnail"] = {[&folder](const Question& asked) {
    return Answer{"image/png", api::thumbnail(folder, asked.text("name")), asked.has("version")};
  }};
  routes["POST upload"] = {
      [uploads](const Question& asked) {
        return json_answer({{"name", uploads->add(asked.text("sort"), asked.text("name"), asked.body)}});
      },
      api::largest_own_file};
  routes["GET roster"] = {[&folder](const Question& asked) {
    const std::string& name = asked.text("name");
    std::optional<std::string> bytes = folder.read(name, megabyte, "class list");
    if (!bytes) throw Refused(404, "There is no file called " + name + " in this folder.");
    return json_answer(api::roster_in(std::move(*bytes), name));
  }};
  // Reads names that were pasted, and keeps nothing.
  routes["POST roster"] = {[](const Question& asked) { return json_answer(api::roster_in(asked.body, "")); }, megabyte};
  routes["GET theme-fonts"] = {
      [uploads](const Question& asked) { return json_answer(uploads->theme(asked.text("name"))); }};
  routes["POST theme-fonts"] = {[uploads](const Question& asked) {
    const Json body = asked.json();
    return json_answer(uploads->edit_theme(asked.text("name"), body.at("version"), body.at("edits")));
  }};
  return routes;
}

}  // namespace cagepress::studio
