#include "base/files/ledger.hpp"

#include <fmt/format.h>

#include <limits>

#include "base/files/staging.hpp"
#include "base/files/world.hpp"
#include "base/random.hpp"
#include "base/text.hpp"

namespace cagepress::files {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view ledger_suffix = ".written";
// A line that starts so names the recipe of the lines below it, which are each a checksum and a file.
constexpr std::string_view recipe_heading = "recipe ";

fs::path ledger_path(const fs::path& folder, const std::string& name) {
  return folder / fmt::format(".{}{}", name, ledger_suffix);
}

std::optional<std::string> contents(const fs::path& path) {
  std::error_code ignored;
  if (!fs::is_regular_file(fs::symlink_status(path, ignored))) return std::nullopt;
  try {
    return World().bytes(path, std::numeric_limits<std::int64_t>::max(), "file");
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

Ledger read_ledger(const fs::path& folder, const std::string& name) {
  Ledger ledger;
  std::string recipe;
  std::error_code ignored;
  const bool pages_are_linked = fs::is_symlink(folder / name, ignored);  // No build wrote what lies behind a link.
  const std::string text = contents(ledger_path(folder, name)).value_or("");
  for (const std::string_view line : split(text, '\n')) {
    if (line.starts_with(recipe_heading)) recipe = line.substr(recipe_heading.size());
    const std::size_t space = line.find(' ');
    const std::optional<std::uint64_t> sum = parse_number(line.substr(0, space));
    if (!sum || space == std::string_view::npos) continue;
    const fs::path relative(line.substr(space + 1));
    const bool possible = relative.has_parent_path() ? relative.parent_path() == name && !pages_are_linked
                                                     : relative.string().starts_with(name);
    if (possible) ledger.push_back({relative.generic_string(), *sum, recipe});
  }
  return ledger;
}

void write_ledger(const fs::path& folder, const std::string& name, const Ledger& ledger) {
  std::string text;
  std::string_view recipe;
  for (const Written& file : ledger) {
    if (file.recipe != recipe) text += fmt::format("{}{}\n", recipe_heading, file.recipe);
    recipe = file.recipe;
    text += fmt::format("{} {}\n", file.sum, file.relative);
  }
  Staging staging;
  staging.add(ledger_path(folder, name), text, Link::replace);
  staging.commit();
}

std::vector<std::string> ledger_names(const fs::path& folder) {
  std::vector<std::string> names;
  std::error_code fault;
  for (fs::directory_iterator at(folder.empty() ? "." : folder, fault); !fault && at != fs::directory_iterator();
       at.increment(fault)) {
    const std::string stem = at->path().stem().string();
    if (stem.starts_with('.') && at->path().extension() == ledger_suffix) names.push_back(stem.substr(1));
  }
  return names;
}

std::optional<std::uint64_t> checksum_of_file(const fs::path& path) {
  const std::optional<std::string> bytes = contents(path);
  return bytes ? std::optional(checksum(*bytes)) : std::nullopt;
}

}  // namespace cagepress::files
