#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/date.hpp"
#include "base/stop.hpp"
#include "cagepress/error.hpp"

namespace cagepress {

/// All that the program takes from outside: files, the date, and the word to stop. As it stands, it is the real disk
/// and clock; a test or an editor overrides what it would supply itself. It notes every answer that it gives about a
/// file, and so can tell when work is out of date. Any thread may use it.
class World {
 public:
  enum class Found : std::uint8_t { nothing, file, folder, other };

  World() = default;
  World(const World&) = delete;
  World& operator=(const World&) = delete;
  virtual ~World() = default;

  /// The bytes of a file, or of standard input for `-`. Throws Error if it cannot be read or is longer than `limit`.
  /// `what` names the sort of file in messages: "recipe".
  std::string bytes(const std::filesystem::path& path, std::int64_t limit, std::string_view what);
  /// The same, through `decode`.
  std::string text(const std::filesystem::path& path, std::int64_t limit, std::string_view what);
  /// `files::decode_text`, keeping its warning.
  std::string decode(std::string bytes, const std::string& file);
  /// The warnings about text that was decoded since the last call. Whoever reads a user's files passes them on.
  std::vector<Diagnostic> take_warnings();
  /// What is at a path. A broken link is `other`.
  Found find(const std::filesystem::path& path);
  /// What a folder holds, hidden files aside, in order of name.
  std::vector<std::filesystem::path> list(const std::filesystem::path& folder);

  /// The folder that holds `fonts/` and `templates/`, which is the same for the life of the program: $CAGEPRESS_DATA,
  /// or else `share/cagepress` beside or above the program or library. Throws Error if there is none.
  static const std::filesystem::path& bundled();

  virtual Date today() const { return Date::today(); }
  StopToken& stop() { return stop_; }

  /// Whether any question since `forget` has a new answer. Files are compared by content, since a save may keep both
  /// size and time, but one that still has its `stamp` is not read again. Each change is reported once.
  bool changed();
  /// The same for one path. This reports a change until `changed` has.
  bool changed_at(const std::filesystem::path& path);
  /// Every file that has been read since `forget`, in order of path.
  std::vector<std::filesystem::path> files_read();
  /// Takes these as the bytes last read from `path`, so that the program's own writing is no change.
  void wrote(const std::filesystem::path& path, std::string_view bytes);
  void forget();

 protected:
  virtual std::string fetch(const std::filesystem::path& path, std::int64_t limit, std::string_view what) const;
  virtual Found look(const std::filesystem::path& path) const;
  virtual std::vector<std::filesystem::path> entries(const std::filesystem::path& folder) const;
  /// As `files::stamp_of`, for what `fetch` would give.
  virtual std::optional<std::uint64_t> stamp(const std::filesystem::path& path) const;

  static Error past_limit(const std::filesystem::path& path, std::int64_t limit, std::string_view what);

 private:
  struct Question {
    enum class About : std::uint8_t { bytes, presence, entries };

    About about = About::bytes;
    std::filesystem::path path{};
    std::int64_t limit = 0;

    bool operator<(const Question& other) const { return std::tie(about, path) < std::tie(other.about, other.path); }
  };

  struct Answer {
    std::uint64_t sum = 0;
    std::optional<std::uint64_t> stamp{};  // Taken before the bytes were read.
  };

  Answer answer_again(const Question& question, const Answer& known) const;
  void note(const Question& question, const Answer& answer);

  StopToken stop_ = false;
  std::mutex mutex_;
  std::vector<Diagnostic> warnings_;
  std::map<Question, Answer> answers_;
};

}  // namespace cagepress
