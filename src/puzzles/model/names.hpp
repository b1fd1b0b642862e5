#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "cagepress/puzzle.hpp"
#include "puzzles/model/traits.hpp"

namespace cagepress {

/// A kind's levels, easiest first, without `beyond`.
std::span<const Level> levels_of(Kind kind);

/// The names used in recipes, on the command line and in JSON. Printed names come from the language.
std::string_view id_of(Kind kind);
std::string_view id_of(Kind kind, Level level);
std::string_view id_of(Verdict verdict);
/// `+ - * / = ?`
char sign_of(Operation operation);

/// These accept any letter case and the other names in use, such as `mathdoku`, or `easy` for a gentle Kakuro.
std::optional<Kind> parse_kind(std::string_view text);
std::optional<Level> parse_level(Kind kind, std::string_view text);
/// A word (`add`, `times`, `division`) or a sign (`+ - − * x × / : ÷ = ?`).
std::optional<Operation> parse_operation(std::string_view text);

}  // namespace cagepress
