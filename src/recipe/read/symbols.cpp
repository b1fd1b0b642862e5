#include "recipe/read/symbols.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <memory>
#include <set>

#include "base/text.hpp"
#include "graphics/artwork/picture.hpp"
#include "graphics/draw/symbols.hpp"
#include "graphics/frame/script_words.hpp"
#include "graphics/frame/stand_ins.hpp"
#include "puzzles/model/rules.hpp"
#include "puzzles/model/traits.hpp"
#include "recipe/read/phrases.hpp"

namespace cagepress::recipe {
namespace {

constexpr const char* symbol_forms =
    "write digits, letters, shapes, a word of different letters, or a list such as `[cat.png, dog.png, …]`";

// A picture keeps the pixels to be sharp in the largest cell of a page.
constexpr Length largest_symbol = millimetres(45);

SymbolSet alphabet_symbols() {
  SymbolSet symbols;
  for (char letter = 'A'; letter < 'A' + largest_sudoku_side; ++letter) symbols.texts.emplace_back(1, letter);
  return symbols;
}

SymbolSet shape_symbols() {
  return {SymbolSet::Sort::shapes, words_for(bundled_shapes, [](BundledShape shape) { return shape.character; })};
}

// In capitals, each with its accents. Empty if there is anything else.
std::vector<std::string> letters_of_word(std::string_view word) {
  std::vector<std::string> letters;
  for (const char32_t character : frame::code_points_of(word)) {
    if (g_unichar_isalpha(character) != FALSE) {
      letters.emplace_back();
    } else if (letters.empty() || g_unichar_ismark(character) == FALSE) {
      return {};
    }
    letters.back() += frame::utf8_of(std::u32string(1, g_unichar_totitle(character)));
  }
  return letters;
}

// É follows E, in any locale.
std::string without_composed_accents(const std::string& letter) {
  return std::unique_ptr<gchar, decltype(&g_free)>(g_utf8_normalize(letter.c_str(), -1, G_NORMALIZE_NFD), g_free).get();
}

bool runs_from_right(const std::string& letter) {
  const GUnicodeScript script = g_unichar_get_script(g_utf8_get_char(letter.c_str()));
  return script == G_UNICODE_SCRIPT_ARABIC || script == G_UNICODE_SCRIPT_HEBREW;
}

std::string or_meant(std::string_view word, const std::string& hint) {
  if (folded(word) == "pictures") return "list their files, as in `[cat.png, dog.png, …]`";
  const std::string close = nearest(word, {"digits", "letters", "shapes"});
  return close.empty() ? hint : fmt::format("did you mean `{}`?", close);
}

}  // namespace

std::optional<Diagnostic> objection_to_symbols(const SymbolSet& symbols, Kind kind, Digit top, const Place& place) {
  if (!traits_of(kind).digits_are_names) {
    return Diagnostic{fmt::format("only Sudoku can have `symbols`: the clues of a {} need its digits as numbers",
                                  name_of(Family(kind))),
                      "remove `symbols`, or make the puzzles Sudoku", place};
  }
  if (suits(symbols, top)) return std::nullopt;
  const std::string needs = fmt::format("a {0}×{0} Sudoku needs {0}", top);
  if (!symbols.word.empty()) {
    const std::string word = joined(words_for(symbols.word, [&](int at) { return symbols.texts[at]; }), "");
    return Diagnostic{fmt::format("this word has {}, and {}", counted(symbols.size(), "letter"), needs),
                      or_meant(word, fmt::format("choose a word of {} different letters, or write `letters`", top)),
                      place};
  }
  if (symbols.sort == SymbolSet::Sort::shapes) {
    return Diagnostic{fmt::format("there are only {} shapes, and {}", symbols.size(), needs),
                      fmt::format("write `letters`, or list {} pictures of your own", top), place};
  }
  return Diagnostic{fmt::format("this lists {}, and {}", counted(symbols.size(), "picture"), needs),
                    fmt::format("add {} more{}, or write `shapes` or `letters`", top - symbols.size(),
                                symbols.size() >= sides_of(kind).front() ? ", use smaller grids" : ""),
                    place};
}

std::optional<SymbolSet> SymbolReader::read_word(const yaml::Node& node) {
  const std::string word = tidied(node.text);
  std::vector<std::string> letters = letters_of_word(word);
  if (letters.empty()) {
    mistakes_.add(node, fmt::format("{} is not a word of letters alone", yaml::cited(word)), symbol_forms);
    return std::nullopt;
  }
  SymbolSet symbols{.texts = letters};
  std::ranges::sort(symbols.texts, {}, without_composed_accents);
  if (const auto twice = std::ranges::adjacent_find(symbols.texts); twice != symbols.texts.end()) {
    mistakes_.add(node, fmt::format("{} has {} more than once, and a row cannot", yaml::cited(word), *twice),
                  or_meant(word, "choose a word whose letters all differ, such as PLANET or WONDERFUL"));
    return std::nullopt;
  }
  if (runs_from_right(letters.front())) std::ranges::reverse(letters);
  // The key to ALMOST would spell it.
  if (letters == symbols.texts) {
    for (int at = 1; at < symbols.size(); at += 2) std::swap(symbols.texts[at - 1], symbols.texts[at]);
  }
  for (const std::string& letter : letters)
    symbols.word.push_back(static_cast<int>(std::ranges::find(symbols.texts, letter) - symbols.texts.begin()));
  try {
    const edition::Edition lettered = edition_.with(std::make_shared<const SymbolSet>(symbols));
    for (int position = 0; position < symbols.size(); ++position) {
      if (graphics::shaped_symbol(position, false, lettered)->glyphs.size() == 1) continue;
      mistakes_.add(node,
                    fmt::format("{} is printed in several pieces, which cannot be read back from a cell",
                                yaml::cited(symbols.texts[position])),
                    "choose a word whose letters have no separate marks");
      return std::nullopt;
    }
  } catch (const Error& error) {
    mistakes_.add(node, error);
    return std::nullopt;
  }
  return symbols;
}

// `cat.png`, or `cat: IMG_0042.jpg`.
void SymbolReader::add_picture(const yaml::Node& item, SymbolSet& symbols) {
  const bool is_named = item.is_map() && item.children.size() == 1;
  const yaml::Node& file = is_named ? item.children.front() : item;
  if (!yaml::text_of(file, mistakes_)) return;
  const std::filesystem::path path = folder_ / replaced(trimmed(file.text), "\\", "/");
  const std::string name = tidied(replaced(is_named ? file.key : path.stem().string(), "_", " "));
  if (world_.find(path) != World::Found::file) {
    return mistakes_.add(
        file, fmt::format("cannot find the picture {}", yaml::cited(file.text)),
        path.has_extension() ? fmt::format("it was looked for at {}", yaml::cited(path.string())) : symbol_forms);
  }
  try {
    const frame::Tones tones = edition_.in_colour() ? frame::Tones::colour : frame::Tones::grey;
    auto image = artwork::load_picture(world_, path.string(), {{largest_symbol, largest_symbol}, tones});
    const auto is_same = [&](const auto& other) {
      return other->width == image->width && other->pixels == image->pixels;
    };
    if (const auto same = std::ranges::find_if(symbols.pictures, is_same); same != symbols.pictures.end()) {
      mistakes_.add(
          file, fmt::format("this prints just as {} does", yaml::cited(symbols.texts[same - symbols.pictures.begin()])),
          "give each digit a picture of its own");
    } else if (name.empty() || name.find('*') != std::string::npos || std::ranges::count(symbols.texts, name) > 0) {
      mistakes_.add(file, fmt::format("hints cannot tell this picture by the name {}", yaml::cited(name)),
                    fmt::format("give it a plain name of its own, as in `- kitten: {}`", file.text));
    }
    if (edition_.stand_ins) edition_.stand_ins->admit(name);
    symbols.pictures.push_back(std::move(image));
    symbols.texts.push_back(name);
  } catch (const Error& error) {
    mistakes_.add(file, error);
  }
}

std::optional<SymbolSet> SymbolReader::read_pictures(const yaml::Node& node) {
  const int before = mistakes_.count();
  const std::vector<yaml::Node> items = node.is_list() ? node.children : comma_items(node, mistakes_);
  if (items.empty() || std::ssize(items) > largest_sudoku_side) {
    mistakes_.add(node, fmt::format("`symbols` takes from 1 to {} pictures", largest_sudoku_side), symbol_forms);
    return std::nullopt;
  }
  SymbolSet symbols{SymbolSet::Sort::pictures};
  for (const yaml::Node& item : items) add_picture(item, symbols);
  return mistakes_.count() == before ? std::optional(std::move(symbols)) : std::nullopt;
}

Symbols SymbolReader::read(const yaml::Node* node) {
  if (node == nullptr) return nullptr;
  const auto [known, fresh] = known_.try_emplace(node);
  if (!fresh) return known->second;
  const std::string word = folded(node->text);
  std::optional<SymbolSet> symbols;
  if (node->is_list() || word.find_first_of(".,") != std::string::npos) {
    symbols = read_pictures(*node);
  } else if (!node->is_text()) {
    mistakes_.add(*node, "`symbols` needs a word or a list", symbol_forms);
  } else if (is_among(word, "letters shapes")) {
    symbols = word == "letters" ? alphabet_symbols() : shape_symbols();
  } else if (!is_among(word, "digits numbers none no")) {
    symbols = read_word(*node);
  }
  if (symbols) known->second = std::make_shared<const SymbolSet>(std::move(*symbols));
  return known->second;
}

Symbols SymbolReader::read_for(const yaml::Node* node, bool own, std::span<const Request> requests,
                               std::span<const Guest> guests) {
  Symbols symbols = read(node);
  if (!symbols) return nullptr;
  std::map<Kind, std::set<Digit>> tops;
  for (const Request& request : requests) tops[request.kind].insert(request.rows);
  for (const Guest& guest : guests) tops[guest.puzzle.kind].insert(top_digit(guest.puzzle));
  if (tops.empty()) return nullptr;
  if (!tops.contains(Kind::sudoku)) {
    const std::optional<Diagnostic> objection = objection_to_symbols(*symbols, tops.begin()->first, 0, node->place());
    if (own && objection) mistakes_.add(*objection);
    if (!own && !idle_) idle_ = objection;
    return nullptr;
  }
  used_ = true;
  for (const Digit top : tops.at(Kind::sudoku)) {
    if (auto objection = objection_to_symbols(*symbols, Kind::sudoku, top, node->place()))
      mistakes_.add(std::move(*objection));
  }
  return symbols;
}

void SymbolReader::finish() {
  if (idle_ && !used_) mistakes_.add(*idle_);
}

}  // namespace cagepress::recipe
