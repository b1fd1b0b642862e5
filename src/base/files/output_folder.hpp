#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/files/staging.hpp"

namespace cagepress::files {

/// The files of one recipe in an output folder. A hidden ledger there, `.NAME.written`, lists what earlier builds
/// wrote, with a checksum of each. That is how a build knows which leftovers are its own to remove.
class OutputFolder {
 public:
  /// Files join `staging`, so that they land together with whatever else it holds.
  OutputFolder(std::filesystem::path folder, std::string name, Staging& staging);

  /// `relative` uses `/`. Safe from several threads.
  void add(const std::string& relative, std::string_view bytes);
  /// As `add`, for a file whose type is the same in every format, such as a cover. It outdates nothing.
  void add_extra(const std::string& relative, std::string_view bytes);

  struct Leftovers {
    std::vector<std::filesystem::path> removed;
    std::vector<std::filesystem::path> edited;  ///< Outdated, but changed by the user since, so kept.
  };

  /// Commits the staging, then removes what this build outdates: earlier files of a type that it wrote again, and
  /// every earlier file in the NAME folder if it wrote there. Files of other types stay, so that building one format
  /// does not cost the user another.
  Leftovers commit();

  /// What was added, in order of name.
  std::vector<std::filesystem::path> written() const;

 private:
  using Ledger = std::multimap<std::string, std::uint64_t>;
  std::filesystem::path ledger_path() const;
  Ledger read_ledger() const;

  std::filesystem::path folder_;
  std::string name_;
  Staging& staging_;
  std::mutex mutex_;
  Ledger added_;
  std::set<std::filesystem::path> outdated_types_;
};

}  // namespace cagepress::files
