#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <string>
#include <string_view>

#include "base/files/decode.hpp"
#include "cagepress/error.hpp"

namespace cagepress::fuzzing {

/// Stops the run with a finding unless the promise holds.
inline void require(bool holds, std::string_view promise, std::string_view evidence = {}) {
  if (holds) return;
  std::cerr << "broken promise: " << promise << '\n' << evidence << '\n';
  std::abort();
}

/// Gives the bytes to `read`, which may refuse them with an Error that can be shown. Any other exception is a finding.
template <class Read>
int feed(const std::uint8_t* data, std::size_t size, Read read) {
  try {
    read(std::string(data, data + size));
  } catch (const Error& error) {
    require(!error.diagnostics().empty(), "a refusal gives its reason");
    require(files::is_utf8(error.what()), "a refusal is valid text", error.what());
  }
  return 0;
}

}  // namespace cagepress::fuzzing
