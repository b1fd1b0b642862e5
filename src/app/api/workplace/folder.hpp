#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cagepress::api {

class Drafts;

/// The folder that an editor works in. Names are paths within it, and each function throws Error for one that leads
/// out, by `..` or by a link. Any thread may use it.
class Folder {
 public:
  /// Makes the folder if there is none, and moves the program there, so that messages name its files briefly.
  explicit Folder(const std::filesystem::path& path);

  /// From the root.
  const std::filesystem::path& path() const { return path_; }
  /// The name as a path, for work that is not done here.
  std::filesystem::path inside(const std::string& name) const;

  /// Nothing if there is no such file. `what` names its sort in messages.
  std::optional<std::string> read(const std::string& name, std::int64_t limit, std::string_view what) const;
  /// Whole or not at all, and on the disk when it returns.
  void write(const std::string& name, std::string_view bytes) const;
  /// The same for pairs of a name and its bytes. None is put in place until the disk has taken them all.
  void write_together(const std::vector<std::pair<std::string, std::string>>& files) const;
  /// Throws Error if anything has the name `to`. A link that would break by moving becomes a copy.
  void move(const std::string& from, const std::string& to) const;
  /// A file, a link or an empty folder, if it is there.
  void remove(const std::string& name) const;

  /// Whether anything has this name, be it only a link that leads nowhere. The last part of the name is not followed.
  bool has(const std::string& name) const;
  /// What a folder holds, hidden files aside, in order. Nothing if there is no such folder.
  std::vector<std::string> names_in(const std::string& folder) const;
  /// When a file was last written, in microseconds since 1970. It is 0 for one that is missing or outside.
  std::int64_t changed(const std::string& name) const;

  /// These two keep to the usual limits.
  std::optional<std::string> recipe(const std::string& name) const;
  std::optional<std::string> lock_of(const std::string& recipe) const;

  /// A build's files, singly or in a ZIP, where each has the name beside it. Both throw Error if one has gone.
  std::string built_file(const std::filesystem::path& file) const;
  std::string built_zip(const std::vector<std::pair<std::filesystem::path, std::string>>& files) const;

 private:
  std::filesystem::path path_;
  std::shared_ptr<Drafts> world_;
};

/// "book.lock" for "book.yaml".
std::string lock_name(const std::string& recipe);

/// A file's bytes as UTF-8 with `\n` line ends. Throws Error, naming `file`, if they are not text.
std::string as_text(std::string bytes, const std::string& file);

/// Differs whenever the bytes do.
std::string version_of(std::string_view bytes);

/// A file of `fonts/` or `templates/`, or nothing.
std::optional<std::string> bundled_file(const std::string& name);

}  // namespace cagepress::api
