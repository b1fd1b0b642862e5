#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "app/api/session.hpp"
#include "app/studio/downloads.hpp"
#include "app/studio/recipe_file.hpp"
#include "app/studio/route.hpp"

namespace cagepress::studio {

/// An open recipe, which all tabs share. After each change its own thread lays out the pages, saves the lock, and then
/// runs the printer's check. Any thread may call it.
class Project {
 public:
  Project(const api::Folder& folder, const std::string& name);
  Project(const Project&) = delete;
  Project& operator=(const Project&) = delete;
  ~Project();

  /// A `State`. It looks for changes on the disk, and then waits up to a second for a state other than number `known`.
  Json state(int known = -1);
  /// One of the last two that a state has named. Throws Refused (410) for any other.
  api::Preview preview(int id);
  std::string text();

  /// Each of these is for the `version` that the user sees, and throws Refused (409) if the disk has another.
  void change(const std::string& version, const std::string& run,
              const std::function<std::string(const std::string&)>& rewrite);
  void step(const std::string& version, bool back);
  /// Gives these slots new puzzles. With none, it removes the lock. Either can be undone.
  void replace(const std::string& version, const std::vector<std::string>& slots);
  /// Writes the files, as `cagepress build` does.
  void build(const std::string& version);

  /// The files that were built. Throws Refused (409) if they are out of date.
  Downloads downloads();

  /// Stops the work in hand until the next change, or `resume`.
  void cancel();
  void resume();
  /// Stops the work in hand for good. When this returns, nothing more is written.
  void close();

 private:
  enum class Due : std::uint8_t { nothing, look, check, pages };
  struct Progress {
    std::string stage{};
    int done = 0;
    int total = 0;
  };
  using Held = std::unique_lock<std::mutex>;

  void work();
  void make_pages(Held& held);
  void check(Held& held);
  void look(Held& held);
  /// Runs a call of the session with `mutex_` let go.
  void with_session(Held& held, std::string stage, const std::function<void()>& call);
  void with_lock_written(Held& held, std::string stage, const std::function<void()>& call);
  /// Interrupts the thread, and has the session until `call` returns.
  void take_over(Held& held, const std::function<void()>& call);
  void on_progress(const std::string& stage, int done, int total);
  void require_version(const std::string& version);
  void refresh();
  void outdate();
  void interrupt();
  void announce();
  void set_mistakes(const std::vector<Diagnostic>& diagnostics);

  const api::Folder& folder_;
  std::mutex mutex_;
  std::condition_variable changed_;
  RecipeFile file_;
  api::Session session_;

  Due due_ = Due::pages;
  bool busy_ = false;  // Some thread has the session.
  int waiting_ = 0;    // Requests that want it.
  bool interrupted_ = false;
  bool paused_ = false;
  bool closed_ = false;
  int round_ = 0;  // Counts the changes, so that work knows when it is out of date.

  int serial_ = 0;
  std::optional<Progress> progress_;
  std::chrono::steady_clock::time_point next_progress_;
  std::deque<std::pair<int, api::Preview>> previews_;
  bool current_ = false;  // Whether the last preview is of the recipe as it is.
  std::shared_ptr<const Json> mistakes_;
  std::optional<api::Proof> proof_;
  std::optional<api::Built> built_;
  Downloads downloads_;  // Of that.
  std::thread thread_;
};

}  // namespace cagepress::studio
