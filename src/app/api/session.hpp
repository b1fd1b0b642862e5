#pragma once

#include <atomic>
#include <exception>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/api/viewing/preview.hpp"
#include "cagepress/cagepress.hpp"

namespace cagepress::api {

class Folder;

/// What a recipe comes to, short of drawing its pages.
struct Outline {
  struct Document {
    std::string name{};  ///< That of its PDF, less `.pdf`: "book", "book-answers", "book-cover", "daily-2027-01-04".
    int pages = 0;
  };

  int puzzles = 0;
  int to_make = 0;                    ///< How many of those `check` found to be neither locked nor guests.
  std::vector<Document> documents{};  ///< The main one first. None for a recipe that is only a web edition.
  std::vector<Diagnostic> warnings{};
  std::vector<std::string> font_notes{};  ///< A sentence for each font that stands in for the theme's.
};

/// A finished file.
struct File {
  std::string name{};  ///< Within the output folder, with `/`.
  std::string bytes{};
  bool extra = false;  ///< It is of this type whatever the recipe's `format`, as a cover is.
};

/// Called from several threads at once.
using FileSink = std::function<void(const File&)>;

/// What the read-back found in the main document and the answers.
struct Proof {
  int puzzles_read = 0;
  int answers_read = 0;
  double smallest_type = 0;  ///< In points, as is the next.
  double thinnest_line = 0;
};

struct Built {
  BuildReport report{};
  std::vector<std::string> notes{};       ///< On the lock and on leftover files, a sentence each.
  std::vector<std::string> font_notes{};  ///< As in `Outline`.
  std::string puzzle_list{};              ///< As in NAME.puzzles.jsonl.
  Proof proof{};
};

/// What a call throws after `Session::cancel`.
struct Cancelled : std::exception {
  const char* what() const noexcept override { return "cancelled"; }
};

/// Runs `work`, which throws Cancelled within a tenth of a second of any thread setting `stop`. `jobs` limits its
/// threads, and 0 is every core.
void stoppable(const std::atomic<bool>& stop, const std::function<void()>& work, int jobs = 0);
/// For stoppable work that only waits: ends it here if it has been told to stop.
void heed_stop();

/// A recipe that is being worked on. Each call answers for the recipe, and the files that it names, as they are at that
/// moment, and redoes only what has changed since the call before. Mistakes throw Error. After any exception the
/// session is still good, and still holds its earlier work. One call at a time, but for `cancel`.
class Session {
 public:
  /// Reads nothing yet. `options.reroll` applies until a build comes to save it. `only` is a column's batch, such as
  /// "February 2027".
  explicit Session(std::filesystem::path recipe, BuildOptions options = {}, std::string only = {});
  /// Reads and writes nothing outside this folder, bundled data and installed fonts aside. A recipe that leads
  /// elsewhere is a mistake.
  Session(const Folder& folder, const std::string& recipe, BuildOptions options = {});
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session();

  /// Takes `bytes` for the file at `path`, such as a recipe that is being typed. Nothing goes back to the disk.
  /// A folder still lists only the files that it has there.
  void draft(const std::filesystem::path& path, std::optional<std::string> bytes);

  /// Whether a file that was read, or looked for, has changed since the last call.
  bool changed();
  /// The files that its latest work was made from.
  std::vector<std::filesystem::path> files_read();

  Outline outline();

  /// Finds the mistakes that `build` would, and keeps nothing. Where many puzzles are still to be made it makes only
  /// some, and then its list of documents is not whole.
  Outline check();

  /// One page, from 0, of one of the outline's documents, as `svg`, `png` or `eps`. It is not read back.
  std::string page(int document, int index, std::string_view format = "svg");

  Preview preview();

  /// Saves the lock, if that is needed for a build to have the puzzles of `preview`, after rerolling these slots.
  /// A column's lock also says which issues went out, so one that repeats without it is left for `build` to save.
  void keep(std::vector<std::string> reroll = {});

  /// Makes each PDF, and checks it as a build would. Nothing is written.
  Proof prove();

  /// Gives `sink` every file of a build, each checked. Nothing is written, not even the lock.
  void print(const FileSink& sink);

  /// Prints, and only then puts the lock and the files in place.
  Built build();

  /// Ends the call in progress, if there is one, within a tenth of a second. Any thread may call it. A call from
  /// within `stoppable` heeds that `stop` instead.
  void cancel();

 private:
  class Work;
  std::unique_ptr<Work> work_;
};

}  // namespace cagepress::api
