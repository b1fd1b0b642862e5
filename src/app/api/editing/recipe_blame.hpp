#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/api/editing/recipe_values.hpp"

namespace cagepress::api::editing {

/// What in a recipe a diagnostic is about.
struct Blame {
  enum class Part : std::uint8_t {
    key,
    value,   ///< From its start.
    within,  ///< Somewhere in the value, or beside it.
    file,    ///< In the file that the value names.
  };

  yaml::Route route{};  ///< Empty for the recipe as a whole.
  Part part = Part::within;
};

/// `values` are the editor's, tidied. Nothing if it is about some file that the recipe does not name.
std::optional<Blame> blame_for(const Diagnostic& diagnostic, const std::string& file, const yaml::Editor& editor,
                               const yaml::Node& values);

/// The path of the one key that a message names, whether or not the recipe has it; or null.
Json path_named(std::string_view message, const yaml::Node& values);

/// Each stretch of a message that stands between backticks.
std::vector<std::string> cited_in(std::string_view message);

}  // namespace cagepress::api::editing
