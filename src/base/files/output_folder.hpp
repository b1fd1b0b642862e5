#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/files/ledger.hpp"
#include "base/files/staging.hpp"
#include "cagepress/error.hpp"

namespace cagepress::files {

/// The files of one recipe in an output folder. A ledger there lists what earlier builds wrote, which is how a build
/// knows which leftovers are its own to remove. It never writes through a link that lies in the folder.
class OutputFolder {
 public:
  /// Files join `staging`, so that they land together with whatever else it holds.
  /// `inputs` are the files that the build read, which are never replaced or removed.
  OutputFolder(std::filesystem::path folder, std::string name, const std::filesystem::path& recipe,
               const std::vector<std::filesystem::path>& inputs, Staging& staging);

  /// `relative` uses `/`. Throws Error if it names an input, or lies behind a link. Safe from several threads.
  void add(const std::string& relative, std::string_view bytes);
  /// As `add`, for a file whose type is the same in every format, such as a cover. It outdates nothing.
  void add_extra(const std::string& relative, std::string_view bytes);

  /// Earlier files of the NAME folder that `spared` picks by their names are never outdated.
  void spare(std::function<bool(const std::string& name)> spared) { spared_ = std::move(spared); }

  struct Aftermath {
    int removed = 0;
    /// Of links that were replaced, other recipes' files, and outdated files that were kept because they were edited.
    std::vector<Diagnostic> warnings{};
  };

  /// Commits the staging, then removes the recipe's own files that this build outdates: those of a type that it wrote
  /// again, and every one in the NAME folder if it wrote there. Files of other types stay, so that building one format
  /// does not cost the user another.
  Aftermath commit();

  /// What was added, in order of name.
  std::vector<std::filesystem::path> written() const;

 private:
  bool is_input(const std::filesystem::path& path) const;
  bool is_own(const Written& file) const { return file.recipe.empty() || file.recipe == recipe_; }
  bool is_untouched(const Written& file) const { return checksum_of_file(folder_ / file.relative) == file.sum; }
  bool outdates(const std::filesystem::path& relative) const;
  void warn_of_links(Aftermath& aftermath) const;
  void warn_of_other_recipes(Aftermath& aftermath) const;
  /// Returns those that stay.
  Ledger remove_outdated(const Ledger& earlier, Aftermath& aftermath) const;

  std::filesystem::path folder_;
  std::string name_;
  std::string recipe_;                                           // As in `Written`.
  std::multimap<std::uintmax_t, std::filesystem::path> inputs_;  // By size.
  Staging& staging_;
  std::mutex mutex_;
  std::map<std::string, std::uint64_t> added_;  // With their checksums.
  std::set<std::filesystem::path> outdated_types_;
  bool wrote_pages_ = false;
  std::function<bool(const std::string&)> spared_;
};

}  // namespace cagepress::files
