#include "base/files/output_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/random.hpp"
#include "base/text.hpp"

namespace cagepress::files {
namespace {

namespace fs = std::filesystem;

bool is_link(const fs::path& path) {
  std::error_code ignored;
  return fs::is_symlink(path, ignored);
}

// So that a recipe and its output can move together.
std::string path_from(const fs::path& folder, const fs::path& recipe) {
  std::error_code ignored;
  const fs::path path = fs::proximate(fs::absolute(recipe, ignored), fs::absolute(folder / ".", ignored), ignored);
  return replaced(path.generic_string(), "\n", " ");
}

std::string some_of(const std::set<std::string>& files) {
  constexpr std::size_t most = 4;
  std::vector<std::string> names(files.begin(), files.end());
  if (names.size() > most) {
    names.resize(most - 1);
    names.push_back(fmt::format("{} more", files.size() - names.size()));
  }
  return listed(names, "and");
}

}  // namespace

OutputFolder::OutputFolder(fs::path folder, std::string name, const fs::path& recipe,
                           const std::vector<fs::path>& inputs, Staging& staging)
    : folder_(std::move(folder)), name_(std::move(name)), recipe_(path_from(folder_, recipe)), staging_(staging) {
  std::error_code ignored;
  for (const fs::path& input : inputs) inputs_.emplace(fs::file_size(input, ignored), input);
  sweep_abandoned(folder_);
  if (!is_link(folder_ / name_)) sweep_abandoned(folder_ / name_);
}

void OutputFolder::add(const std::string& relative, std::string_view bytes) {
  add_extra(relative, bytes);
  const std::scoped_lock guard(mutex_);
  outdated_types_.insert(fs::path(relative).extension());
}

void OutputFolder::add_extra(const std::string& relative, std::string_view bytes) {
  const fs::path path = folder_ / relative;
  const bool page = fs::path(relative).has_parent_path();
  if (page && is_link(path.parent_path())) {
    throw Error(Failure::bad_input, "this is a link, and a build never writes through one, so nothing was written",
                "remove the link, or name another folder with `-o`", {path.parent_path().string()});
  }
  if (is_input(path)) {
    throw Error(Failure::bad_input, "the build reads this file and would replace it, so nothing was written",
                "copy it to another name and use that in the recipe, or name another folder with `-o`",
                {path.string()});
  }
  staging_.add(path, bytes, Link::replace);
  const std::uint64_t sum = checksum(bytes);
  const std::scoped_lock guard(mutex_);
  added_[relative] = sum;
  wrote_pages_ = wrote_pages_ || page;
}

bool OutputFolder::is_input(const fs::path& path) const {
  std::error_code ignored;
  const auto [first, end] = inputs_.equal_range(fs::file_size(path, ignored));
  return std::any_of(first, end, [&](const auto& input) { return fs::equivalent(input.second, path, ignored); });
}

bool OutputFolder::outdates(const fs::path& relative) const {
  if (!relative.has_parent_path()) return outdated_types_.contains(relative.extension());
  return wrote_pages_ && !(spared_ && spared_(relative.filename().string()));
}

void OutputFolder::warn_of_links(Aftermath& aftermath) const {
  for (const fs::path& path : written()) {
    if (!is_link(path)) continue;
    aftermath.warnings.push_back({"this was a link, and is now a file; what it pointed to is as it was",
                                  "to write somewhere else, name that folder with `-o`",
                                  {path.string()},
                                  true});
  }
}

// Every ledger is read, since the cover of book.yaml has the name of the book of book-cover.yaml.
void OutputFolder::warn_of_other_recipes(Aftermath& aftermath) const {
  struct Clash {
    std::set<std::string> replaced{};
    std::set<std::string> left{};
  };
  std::map<std::string, Clash> clashes;
  for (const std::string& name : ledger_names(folder_)) {
    for (const Written& file : read_ledger(folder_, name)) {
      const bool replaced = added_.contains(file.relative);
      if (is_own(file) || !(replaced || name == name_) || !is_untouched(file)) continue;
      (replaced ? clashes[file.recipe].replaced : clashes[file.recipe].left).insert(file.relative);
    }
  }
  for (const auto& [recipe, clash] : clashes) {
    std::vector<std::string> deeds;
    if (!clash.replaced.empty()) deeds.push_back("replaced its " + some_of(clash.replaced));
    if (!clash.left.empty()) deeds.push_back("left its " + some_of(clash.left));
    std::error_code ignored;
    aftermath.warnings.push_back(
        {fmt::format("another recipe, {}, made files here; this build {}",
                     fs::proximate(folder_ / recipe, ignored).string(), joined(deeds, ", and ")),
         "give each recipe a name of its own, or a folder of its own with `-o`",
         {folder_.string()},
         true});
  }
}

Ledger OutputFolder::remove_outdated(const Ledger& earlier, Aftermath& aftermath) const {
  Ledger kept;
  std::set<std::string> untouched;
  std::set<std::string> edited;  // After a kill, a file may be listed with the checksums of two builds.
  for (const Written& file : earlier) {
    if (added_.contains(file.relative) || untouched.contains(file.relative)) continue;
    const fs::path path = folder_ / file.relative;
    const std::optional<std::uint64_t> sum = checksum_of_file(path);
    const bool outdated = is_own(file) && outdates(file.relative) && !is_input(path);
    if (sum != file.sum) {
      if (sum && outdated) edited.insert(file.relative);
      continue;
    }
    untouched.insert(file.relative);
    std::error_code ignored;
    if (outdated && fs::remove(path, ignored)) {
      ++aftermath.removed;
    } else {
      kept.push_back({file.relative, file.sum, is_own(file) ? recipe_ : file.recipe});
    }
  }
  for (const std::string& relative : edited) {
    if (untouched.contains(relative)) continue;
    aftermath.warnings.push_back({"this file is from an earlier build, but was kept because it has been edited",
                                  "",
                                  {(folder_ / relative).string()},
                                  true});
  }
  return kept;
}

OutputFolder::Aftermath OutputFolder::commit() {
  Aftermath aftermath;
  warn_of_links(aftermath);
  warn_of_other_recipes(aftermath);
  const auto record = [&](Ledger ledger) {
    for (const auto& [relative, sum] : added_) ledger.push_back({relative, sum, recipe_});
    write_ledger(folder_, name_, ledger);
  };
  // Until the leftovers are gone the ledger lists both builds, so a kill at any moment forgets nothing.
  const Ledger earlier = read_ledger(folder_, name_);
  record(earlier);
  staging_.commit();
  record(remove_outdated(earlier, aftermath));
  return aftermath;
}

std::vector<fs::path> OutputFolder::written() const {
  std::vector<fs::path> paths;
  paths.reserve(added_.size());
  for (const auto& [relative, sum] : added_) paths.push_back(folder_ / relative);
  return paths;
}

}  // namespace cagepress::files
