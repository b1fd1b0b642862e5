#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <mutex>
#include <string_view>
#include <vector>

namespace cagepress::files {

/// Takes the next bytes of a file.
using Sink = std::function<void(std::string_view)>;
/// Gives a file's bytes to a sink, a piece at a time.
using Source = std::function<void(const Sink&)>;

/// What to do about a symbolic link at a file's place. Follow only a name that the user gave.
enum class Link : std::uint8_t { follow, replace };

/// Files that appear whole or not at all. Each is written beside its place under a hidden name, and `commit` renames
/// them all, so a full disk or a kill leaves every real name as it was. Uncommitted files go with the object.
class Staging {
 public:
  Staging() = default;
  Staging(const Staging&) = delete;
  Staging& operator=(const Staging&) = delete;
  ~Staging();

  /// Makes the folders on the way. Throws Error if the bytes cannot all be written. Safe from several threads.
  void add(const std::filesystem::path& path, std::string_view bytes, Link link = Link::follow);
  /// As `add`, but the bytes are on the disk before the rename, so that they survive a power cut too.
  void add_durably(const std::filesystem::path& path, std::string_view bytes);
  /// As `add`, for a file that is too large to hold. If `source` throws, nothing is added.
  void add_streamed(const std::filesystem::path& path, const Source& source);
  /// Puts the files in place, in the order they were added.
  void commit();

 private:
  struct Staged {
    std::filesystem::path hidden;
    std::filesystem::path real;
  };
  void stage(const std::filesystem::path& path, const Source& source, bool durable, Link link = Link::follow);

  std::mutex mutex_;
  std::vector<Staged> staged_;
};

/// One file, whole or not at all.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Removes the hidden files that a killed Staging left in `folder`.
void sweep_abandoned(const std::filesystem::path& folder);

}  // namespace cagepress::files
