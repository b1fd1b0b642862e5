#include "app/api/editing/recipe_blame.hpp"

#include <algorithm>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>

#include "base/text.hpp"

namespace cagepress::api::editing {
namespace {

bool starts_at(const yaml::Mark& mark, const Place& place) {
  const Place own = mark.place();
  return place.column > 0 && own.line == place.line && own.column == place.column && own.length == place.length;
}

// Outermost first, since a map starts where its first key does.
std::optional<Blame> starting_at(const yaml::Node& node, const yaml::Route& route, const Place& place) {
  if (starts_at(node.key_mark, place)) return Blame{route, Blame::Part::key};
  if (starts_at(node.mark, place)) return Blame{route, Blame::Part::value};
  for (std::size_t i = 0; i < node.children.size(); ++i) {
    if (std::optional<Blame> blame = starting_at(node.children[i], yaml::operator/(route, i), place)) return blame;
  }
  return std::nullopt;
}

// The deepest value that has the place's line to itself, or that holds its column.
yaml::Route holding(const yaml::Editor& editor, const Place& place) {
  const std::string_view text = editor.text();
  const std::vector<std::string_view> lines = split(text, '\n');
  if (place.line > std::ssize(lines)) return {};
  const std::size_t start = lines[place.line - 1].data() - text.data();
  const std::size_t end = yaml::line_end(text, start);
  const auto on_line = [&](const yaml::Extent& entry) { return entry.lead <= end && entry.end >= start; };
  const auto begun = [&](const yaml::Extent& entry) {
    return on_line(entry) && (entry.lead < start || std::cmp_less(yaml::column_at(text, entry.lead), place.column));
  };
  yaml::Route route;
  for (const yaml::Extent* extent = &editor.extent();;) {
    const std::vector<yaml::Extent>& entries = extent->children;
    const bool alone = std::ranges::count_if(entries, on_line) == 1;
    const auto entry = std::find_if(entries.rbegin(), entries.rend(),
                                    [&](const yaml::Extent& one) { return alone ? on_line(one) : begun(one); });
    if (entry == entries.rend()) return route;
    route.push_back(entries.rend() - entry - 1);
    extent = &*entry;
  }
}

// A value may also name the folder that the file is in, as a language does.
std::optional<Blame> naming(const yaml::Node& node, const yaml::Route& route, const std::filesystem::path& folder,
                            const std::string& file) {
  if (node.is_text() && !trimmed(node.text).empty()) {
    const std::string named = (folder / replaced(trimmed(node.text), "\\", "/")).lexically_normal().generic_string();
    if (file == named || (node.key == "language" && file.starts_with(named))) return Blame{route, Blame::Part::file};
  }
  for (std::size_t i = 0; i < node.children.size(); ++i) {
    if (std::optional<Blame> blame = naming(node.children[i], yaml::operator/(route, i), folder, file)) return blame;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Blame> blame_for(const Diagnostic& diagnostic, const std::string& file, const yaml::Editor& editor,
                               const yaml::Node& values) {
  const Place& place = diagnostic.place;
  if (!place.file.empty() && place.file != file) {
    return naming(values, {}, std::filesystem::path(file).parent_path(),
                  std::filesystem::path(place.file).lexically_normal().generic_string());
  }
  if (place.line <= 0) return Blame{};
  if (std::optional<Blame> blame = starting_at(editor.root(), {}, place)) return blame;
  return Blame{holding(editor, place)};
}

Json path_named(std::string_view message, const yaml::Node& values) {
  const Home top = home_of(values, {});
  std::set<std::vector<std::string_view>> paths;
  for (const std::string& words : cited_in(message)) {
    const std::string name = words.substr(0, words.find(':'));
    if (const recipe::Key* key = top.find(name)) {
      paths.insert({key->name});
    } else if (const recipe::Key* inner = recipe::find_key(name, recipe::in_cover);
               inner != nullptr && top.find("cover") != nullptr) {
      paths.insert({"cover", inner->name});
    }
  }
  return paths.size() == 1 ? Json(*paths.begin()) : Json();
}

std::vector<std::string> cited_in(std::string_view message) {
  const std::vector<std::string_view> parts = split(message, '`');
  std::vector<std::string> cited;
  for (std::size_t i = 1; i + 1 < parts.size(); i += 2) cited.emplace_back(parts[i]);
  return cited;
}

}  // namespace cagepress::api::editing
