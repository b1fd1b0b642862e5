#pragma once

#include <optional>
#include <string>
#include <string_view>

/// Right-to-left text beside other words.
namespace cagepress::frame {

/// A user's name or title, made ready to stand among other words. If it has letters that run from right to left, it is
/// put between Unicode's isolates, so that it neither turns the sentence round nor draws in the numbers beside it.
std::string isolated(std::string_view text);

/// The direction of the first letter outside the isolates of `text`, which is UTF-8. Nothing if it has no isolate.
std::optional<bool> runs_right_to_left_around_isolates(std::string_view text);

}  // namespace cagepress::frame
