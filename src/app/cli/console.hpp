#pragma once

#include <chrono>
#include <cstdio>
#include <span>
#include <string>
#include <string_view>

#include "app/api/tasks.hpp"
#include "cagepress/error.hpp"

namespace cagepress::cli {

bool is_terminal(std::FILE* stream);

/// A result, to standard output. Throws Error if it cannot be written.
void print(std::string_view text);
/// Throws Error if the results could not all be written.
void flush_results();

/// A message and a line break, to standard error.
void tell(std::string_view message);
void tell(std::span<const Diagnostic> diagnostics);

/// One line on a terminal that says how far long work has come. Quick work and redirected output show nothing.
class ProgressLine {
 public:
  ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  /// A `total` of 0 is unknown.
  void show(const std::string& stage, int done, int total);

 private:
  bool terminal_;
  std::chrono::steady_clock::time_point due_;
};

/// Gives a task's results to `print`, its messages to `tell`, and its progress to a ProgressLine.
api::Client console_client(bool json);

}  // namespace cagepress::cli
