#pragma once

#include <filesystem>
#include <functional>
#include <string>

/// The application that `cagepress studio` serves. Its page is in templates/studio.
namespace cagepress::studio {

struct Options {
  std::filesystem::path folder{};
  int port = 0;       ///< 0 is any that is free.
  bool open = false;  ///< Whether to start the browser.
  /// Whether it ends by itself long after its last tab has closed, as it must if it has no terminal to be stopped from.
  bool ends_when_left = false;
  std::function<void(const std::string&)> on_address{};  ///< Called once it listens.
  std::function<void(const std::string&)> on_note{};
};

/// `cagepress` within the user's documents folder, wherever the desktop has that. It need not exist.
std::filesystem::path documents_folder();

/// Returns when the user quits. Throws Error if it cannot start.
void run(const Options& options);

}  // namespace cagepress::studio
