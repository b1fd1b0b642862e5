#pragma once

#include <string>
#include <string_view>

namespace cagepress::words {

/// The words of symbols.yaml that turn a sentence about digits into one about symbols.
struct SymbolWords {
  std::string_view old_noun;  ///< Several, between spaces, as are `old_nouns`.
  std::string_view old_nouns;
  std::string_view noun;
  std::string_view nouns;
  std::string_view articles;  ///< "el=la, un=una": those after which a symbol's name needs the noun before it.
  std::string_view verbs;     ///< "write=draw", or empty.
};

/// Only whole words change. They keep their capital, and placeholders stay as they are.
std::string reworded_for_symbols(std::string_view sentence, const SymbolWords& words);

}  // namespace cagepress::words
