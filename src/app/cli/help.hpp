#pragma once

#include <string>
#include <string_view>

#include "app/cli/command.hpp"

namespace cagepress::cli {

inline constexpr std::string_view program_summary =
    "print-ready books, columns, worksheets and pictures of verified puzzles";
inline constexpr std::string_view exit_statuses =
    "Exit status: 0 success; 1 a failed check, or a request that cannot be met; 2 bad input or usage.";

std::string_view version();
std::string general_help();
std::string command_help(const Command& command);

/// "-o, --output FILE"
std::string spelling_of(const Option& option);

}  // namespace cagepress::cli
