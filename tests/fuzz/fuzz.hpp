#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <string>
#include <string_view>
#include <utility>

#include "base/files/decode.hpp"
#include "cagepress/error.hpp"

namespace cagepress::fuzzing {

/// Stops the run with a finding unless the promise holds.
inline void require(bool holds, std::string_view promise, std::string_view evidence = {}) {
  if (holds) return;
  std::cerr << "broken promise: " << promise << '\n' << evidence << '\n';
  std::abort();
}

/// The first line of `text`, and all that follows it.
inline std::pair<std::string, std::string> head_and_rest(std::string_view text) {
  const std::size_t end = text.find('\n');
  return {std::string(text.substr(0, end)), std::string(end == std::string_view::npos ? "" : text.substr(end + 1))};
}

/// Why the last input was refused. Empty if it was accepted.
inline std::string refusal;

/// Gives the bytes to `read`, which may refuse them with an Error that can be shown. Any other exception is a finding.
template <class Read>
int feed(const std::uint8_t* data, std::size_t size, Read read) {
  refusal.clear();
  try {
    read(std::string(data, data + size));
  } catch (const Error& error) {
    require(!error.diagnostics().empty(), "a refusal gives its reason");
    require(files::is_utf8(error.what()), "a refusal is valid text", error.what());
    refusal = error.what();
  }
  return 0;
}

}  // namespace cagepress::fuzzing
