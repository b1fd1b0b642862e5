#pragma once

#include <string>
#include <vector>

namespace cagepress::cli {

/// The program, given the arguments after its name. Returns the exit status and throws nothing.
int run(const std::vector<std::string>& arguments);

}  // namespace cagepress::cli
