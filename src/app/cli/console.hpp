#pragma once

#include <cstdio>
#include <span>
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

/// Gives a task's results to `print`, its messages to `tell`, and its progress to one line of a terminal.
/// Quick work and redirected output show no progress.
api::Client console_client(bool json);

}  // namespace cagepress::cli
