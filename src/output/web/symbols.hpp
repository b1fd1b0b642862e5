#pragma once

#include "output/web/pictures.hpp"
#include "words/language/language.hpp"

namespace cagepress::web {

/// What the player shows and says for the symbols of `language`, in the order of their key. Its pictures join
/// `pictures`. The language's symbols are not those of one puzzle, so a word stays unspelt.
Json symbols_json(const words::Language& language, Pictures& pictures);

}  // namespace cagepress::web
