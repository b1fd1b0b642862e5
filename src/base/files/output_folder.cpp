#include "base/files/output_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <optional>
#include <utility>

#include "base/files/world.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "cagepress/error.hpp"

namespace cagepress::files {
namespace {

namespace fs = std::filesystem;

std::optional<std::string> contents(const fs::path& path) {
  std::error_code ignored;
  if (!fs::is_regular_file(fs::symlink_status(path, ignored))) return std::nullopt;
  try {
    return World().bytes(path, std::numeric_limits<std::int64_t>::max(), "file");
  } catch (const Error&) {
    return std::nullopt;
  }
}

std::string ledger_text(const std::multimap<std::string, std::uint64_t>& ledger) {
  std::string text;
  for (const auto& [relative, sum] : ledger) text += fmt::format("{} {}\n", sum, relative);
  return text;
}

}  // namespace

OutputFolder::OutputFolder(fs::path folder, std::string name, Staging& staging)
    : folder_(std::move(folder)), name_(std::move(name)), staging_(staging) {
  sweep_abandoned(folder_);
  sweep_abandoned(folder_ / name_);
}

void OutputFolder::add(const std::string& relative, std::string_view bytes) {
  add_extra(relative, bytes);
  const std::scoped_lock guard(mutex_);
  outdated_types_.insert(fs::path(relative).extension());
}

void OutputFolder::add_extra(const std::string& relative, std::string_view bytes) {
  staging_.add(folder_ / relative, bytes);
  const std::uint64_t sum = checksum(bytes);
  const std::scoped_lock guard(mutex_);
  added_.emplace(relative, sum);
}

fs::path OutputFolder::ledger_path() const { return folder_ / ("." + name_ + ".written"); }

OutputFolder::Ledger OutputFolder::read_ledger() const {
  Ledger ledger;
  const std::string text = contents(ledger_path()).value_or("");
  for (const std::string_view line : split(text, '\n')) {
    const std::size_t space = line.find(' ');
    const std::optional<std::uint64_t> sum = parse_number(line.substr(0, space));
    if (!sum || space == std::string_view::npos) continue;
    const fs::path relative(line.substr(space + 1));
    // Whatever the ledger says, only this recipe's names are ever removed.
    const bool ours =
        relative.has_parent_path() ? relative.parent_path() == name_ : relative.string().starts_with(name_);
    if (ours) ledger.emplace(relative.generic_string(), *sum);
  }
  return ledger;
}

OutputFolder::Leftovers OutputFolder::commit() {
  const Ledger earlier = read_ledger();
  // Until the leftovers are gone the ledger lists both builds, so a kill at any moment forgets nothing.
  write_file(ledger_path(), ledger_text(earlier) + ledger_text(added_));
  staging_.commit();

  const bool wrote_pages =
      std::ranges::any_of(added_, [](const auto& file) { return fs::path(file.first).has_parent_path(); });
  Ledger kept = added_;
  Leftovers leftovers;
  for (auto at = earlier.begin(); at != earlier.end(); at = earlier.upper_bound(at->first)) {
    const fs::path relative = at->first;
    if (added_.contains(at->first)) continue;
    const std::optional<std::string> bytes = contents(folder_ / relative);
    if (!bytes) continue;
    const std::uint64_t sum = checksum(*bytes);
    const bool untouched =
        std::any_of(at, earlier.upper_bound(at->first), [&](const auto& e) { return e.second == sum; });
    const bool outdated = relative.has_parent_path() ? wrote_pages : outdated_types_.contains(relative.extension());
    std::error_code ignored;
    if (outdated && !untouched) {
      leftovers.edited.push_back(folder_ / relative);
    } else if (outdated && fs::remove(folder_ / relative, ignored)) {
      leftovers.removed.push_back(folder_ / relative);
    } else if (untouched) {
      kept.emplace(at->first, sum);
    }
  }
  write_file(ledger_path(), ledger_text(kept));
  return leftovers;
}

std::vector<fs::path> OutputFolder::written() const {
  std::vector<fs::path> paths;
  paths.reserve(added_.size());
  for (const auto& [relative, sum] : added_) paths.push_back(folder_ / relative);
  return paths;
}

}  // namespace cagepress::files
