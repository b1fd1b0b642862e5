#include "output/web/symbols.hpp"

#include "base/text.hpp"
#include "graphics/frame/script_words.hpp"

namespace cagepress::web {

Json symbols_json(const words::Language& language, Pictures& pictures) {
  const SymbolSet& symbols = *language.symbols();
  Json json{{"sort", symbol_sort_ids.at(static_cast<int>(symbols.sort))}};
  // As numbers, since the page's text fonts are cut to every character that it holds.
  if (symbols.sort == SymbolSet::Sort::shapes) {
    for (const char32_t shape : frame::code_points_of(joined(symbols.texts, "")))
      json["shapes"].push_back(static_cast<int>(shape));
  }
  for (Digit digit = 1; digit <= symbols.size(); ++digit) json["names"].push_back(language.digit(digit));
  for (const auto& picture : symbols.pictures) json["pictures"].push_back(add_picture(pictures, *picture));
  return json;
}

}  // namespace cagepress::web
