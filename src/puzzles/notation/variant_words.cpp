#include "puzzles/notation/variant_words.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <array>
#include <memory>
#include <string>
#include <vector>

#include "puzzles/notation/decode.hpp"
#include "puzzles/notation/lines.hpp"

namespace cagepress::notation {
namespace {

constexpr std::size_t longest_word = 60;

// Each rule, and the words for it with commas between. A space at the end asks for the whole word.
constexpr auto words_for_rules = std::to_array<VariantWords>({
    {"diagonal,sudoku x ,sudokux,x sudoku,xsudoku,killer x ,killerx,x killer,sudoku en x ", "diagonals"},
    {"jigsaw,killerjigsaw,irregular,irregulier,unregelmassig,unregelmaessig,nonomino,squiggl,freiform,chaos sudoku,"
     "chaossudoku,sudoku chaos,formsudoku",
     "jigsaw regions"},
    {"windoku,hypersudoku,hyper sudoku,sudoku hyper ,hipersudoku,hiper sudoku,sudoku hiper ,fenstersudoku,"
     "fenster sudoku,nrc sudoku,sudoku nrc,extra region,extra box",
     "extra regions (windoku)"},
    {"samurai,samourai,gattai", "overlapping grids (samurai)"},
    {"futoshiki,greater than,inequalit,inegalit,desigualdad,vergleichssudoku,vergleichs sudoku,ungleichung",
     "signs between cells (futoshiki)"},
    {"thermo,termo ,termometro,termosudoku", "thermometers"},
    {"arrow,pfeil,fleche,flecha", "arrows"},
    {"knight,springer,cavalier,caballo", "the knight's move"},
    {"antiking,anti king,king s move,anti roi ,antirrey,anti rey ,antikonig,anti konig", "the king's move"},
    {"consecutiv,consecutif,konsekutiv,kropki", "marks for neighbouring digits"},
    {"odd even,even odd,gerade ungerade,pair impair,par impar", "odd and even cells"},
    {"disjoint,colour sudoku,color sudoku,coloursudoku,colorsudoku,farbsudoku,asterisk sudoku,girandola,argyle,"
     "centre dot,center dot",
     "extra groups of cells"},
    {"sandwich,skyscraper,wolkenkratzer,gratte ciel,rascacielos,little killer", "clues outside the grid"},
    {"renban,whisper,palindrom", "lines through cells"},
    {"quadruple,sudoku xv ,xv sudoku,str8ts", "rules of its own"},
});

const std::vector<VariantWords>& words_starting_with(char letter) {
  static const auto index = [] {
    std::array<std::vector<VariantWords>, 26> lists;
    for (const auto& [all, rule] : words_for_rules) {
      for (const std::string_view words : split(all, ',')) lists[words.front() - 'a'].push_back({words, rule});
    }
    return lists;
  }();
  return index[letter - 'a'];
}

// Adds the letters and digits of `text` in lower case and without accents, with one space after each run of them.
void add_bare_words(std::string_view text, std::string& words) {
  const bool ascii = std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
  const std::unique_ptr<char, void (*)(gpointer)> folded_text(
      ascii ? nullptr : g_str_to_ascii(plain(text).c_str(), "C"), g_free);
  for (const char c : ascii ? text : std::string_view(folded_text.get())) {
    if (is_letter(c) || is_digit(c)) {
      words += static_cast<char>(c | ' ');
    } else if (words.back() != ' ') {
      words += ' ';
    }
  }
  if (words.back() != ' ') words += ' ';
}

std::optional<VariantWords> variant_among(std::string_view words) {
  const auto opening = [](std::string_view rest) -> std::optional<VariantWords> {
    if (!is_lower(rest.front())) return std::nullopt;
    for (const VariantWords& known : words_starting_with(rest.front())) {
      if (rest.starts_with(known.words)) return VariantWords{trimmed(known.words), known.rule};
    }
    return std::nullopt;
  };
  for (std::size_t at = 1; at < words.size(); at = words.find(' ', at) + 1) {
    std::string_view rest = words.substr(at);
    std::optional<VariantWords> found = opening(rest);
    if (!found && (take(rest, "anti") || take(rest, "non"))) found = opening(rest);
    // Givens may be symmetric about a diagonal.
    const auto symmetry = [&] { return contains(words, "sym") || contains(words, "simetr"); };
    if (found && !(found->words == "diagonal" && symmetry())) return found;
  }
  return std::nullopt;
}

bool ends_word(char c) { return c == ' ' || c == '\t' || c == ',' || c == ';' || c == '|'; }

std::optional<VariantWords> variant_in_line(std::string_view line) {
  std::string words = " ";
  words.reserve(longest_word);
  while (!line.empty()) {
    const std::string_view word = line.substr(0, std::ranges::find_if(line, ends_word) - line.begin());
    if (word.size() <= longest_word) add_bare_words(word, words);
    line.remove_prefix(std::min(word.size() + 1, line.size()));
  }
  return variant_among(words);
}

// Every name has four letters in a row, and hardly any row of a grid has.
bool has_four_letters(std::string_view line) {
  for (std::size_t at = 3; at < line.size(); at += 4) {
    if (!is_letter(line[at])) continue;
    const auto other = [](char c) { return !is_letter(c); };
    const std::string_view before = line.substr(at - 3, 3);
    const std::string_view after = line.substr(at + 1, 3);
    const auto left = std::find_if(before.rbegin(), before.rend(), other) - before.rbegin();
    if (left + (std::ranges::find_if(after, other) - after.begin()) >= 3) return true;
  }
  return false;
}

}  // namespace

std::optional<VariantWords> variant_named_in(std::string_view prose) {
  for (Lines lines(prose); !lines.done(); lines.advance()) {
    // "Flèche" has only three, but is no row of a grid either.
    const std::string_view line = lines.raw();
    if (!has_four_letters(line) && !contains(line, '\xC3')) continue;
    if (const std::optional<VariantWords> found = variant_in_line(line)) return found;
  }
  return std::nullopt;
}

std::optional<VariantWords> variant_named_in_link(std::string_view link) {
  std::string words = " ";
  add_bare_words(link, words);
  return variant_among(words);
}

void warn_of_variant(std::string_view prose, Entry& entry) {
  if (const std::optional<VariantWords> found = variant_named_in(prose)) {
    entry.warnings.push_back(
        fmt::format("\"{}\" suggests a variant with {}, but only the usual rules are checked and printed", found->words,
                    found->rule));
  }
}

}  // namespace cagepress::notation
