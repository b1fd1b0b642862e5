#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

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

  /// These two keep to the usual limits.
  std::optional<std::string> recipe(const std::string& name) const;
  std::optional<std::string> lock_of(const std::string& recipe) const;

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
