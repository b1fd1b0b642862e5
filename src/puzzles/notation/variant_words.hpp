#pragma once

#include <optional>
#include <string_view>

#include "puzzles/notation/entry.hpp"

namespace cagepress::notation {

/// Words that name a variant, in English, French, German or Spanish.
struct VariantWords {
  std::string_view words;  ///< In lower case, without accents; they may be only the start of a word.
  std::string_view rule;   ///< As in messages: "diagonals".
};

/// The first such words in `prose`. Codes and links, which are too long for words, are passed over.
std::optional<VariantWords> variant_named_in(std::string_view prose);

/// The first such words in a web address.
std::optional<VariantWords> variant_named_in_link(std::string_view link);

/// Adds a warning if `prose`, which came with the entry, names a variant. Words alone are no reason to refuse it:
/// "Sudoku X" may be the tenth.
void warn_of_variant(std::string_view prose, Entry& entry);

}  // namespace cagepress::notation
