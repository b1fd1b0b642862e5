#include "app/cli/console.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <chrono>
#include <memory>
#include <system_error>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace cagepress::cli {
namespace {

using namespace std::chrono_literals;

// The terminal is one for the whole process, and only one thread prints at a time.
bool progress_showing = false;

void wipe_progress() {
  if (progress_showing) std::fputs("\r\x1b[K", stderr);
  progress_showing = false;
}

Error lost_results() {
  return {Failure::bad_input, "cannot write the results: " + std::generic_category().message(errno)};
}

class ProgressLine {
 public:
  ProgressLine() = default;
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { wipe_progress(); }

  // A `total` of 0 is unknown.
  void show(const std::string& stage, int done, int total) {
    if (!terminal_) return;
    const auto now = std::chrono::steady_clock::now();
    // A stage with no count is announced once, so it cannot wait for the next update.
    if (done > 0 && now < due_) return;
    if (done > 0) due_ = now + 100ms;
    const std::string count = total > 0  ? fmt::format(": {} of {}", done, total)
                              : done > 0 ? fmt::format(": {}", done)
                                         : "…";
    std::fputs(fmt::format("\r{}{}\x1b[K", stage, count).c_str(), stderr);
    progress_showing = true;
  }

 private:
  bool terminal_ = is_terminal(stderr);
  std::chrono::steady_clock::time_point due_ = std::chrono::steady_clock::now() + 300ms;
};

}  // namespace

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

void print(std::string_view text) {
  static const bool to_terminal = is_terminal(stdout);
  if (to_terminal) wipe_progress();
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) throw lost_results();
}

void flush_results() {
  if (std::fflush(stdout) != 0) throw lost_results();
}

void tell(std::string_view message) {
  wipe_progress();
  std::fflush(stdout);
  const std::string line = std::string(message) + "\n";
  std::fwrite(line.data(), 1, line.size(), stderr);
}

void tell(std::span<const Diagnostic> diagnostics) {
  for (const Diagnostic& diagnostic : diagnostics) tell(to_string(diagnostic));
}

api::Client console_client(bool json) {
  const auto say = [](auto message) { tell(message); };
  const auto show = [line = std::make_shared<ProgressLine>()](const std::string& stage, int done, int total) {
    line->show(stage, done, total);
  };
  return {.json = json, .print = print, .report = say, .note = say, .progress = show};
}

}  // namespace cagepress::cli
