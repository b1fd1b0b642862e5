#include "recipe/read/roster/notes.hpp"

#include <algorithm>
#include <vector>

#include "base/files/decode.hpp"
#include "base/text.hpp"
#include "recipe/read/phrases.hpp"

namespace cagepress::recipe::roster {
namespace {

// In lower case, with no accents. No name starts with one of the stems, or is one of the codes.
constexpr std::string_view private_stems =
    "allerg alerg anaphyla asthm asmatic autism autist coeliac celiac coeliaq zoliak diabet dysle disle dyscalc "
    "discalc dyskalk dysprax dysphas legasthen epilep epipen inhaler inhalador medicat medicament medicacion "
    "medikament wheelchair rollstuhl safeguard forderbedarf forderschwerpunkt nachteilsausgleich";
constexpr std::string_view private_codes =
    "adhd adhs tdah asd ehcp iep fsm eal esl lrs ppre aesh ulis neae acnee acneae";

bool has_private_word(std::string_view text) {
  static const std::vector<std::string_view> stems = split(private_stems, ' ');
  const std::vector<std::string> words = files::plain_words(text);
  const auto is_private = [](const std::string& word) {
    return is_among(word, private_codes) ||
           std::ranges::any_of(stems, [&](std::string_view stem) { return word.starts_with(stem); });
  };
  // "Amit SEN" is a name as the French write it.
  return std::ranges::any_of(words, is_private) || (words.size() > 2 && text.ends_with(" SEN"));
}

// Two marks that each stand between digits, as in 4/5/16.
bool has_date(std::string_view text) {
  int marks = 0;
  for (std::size_t at = 1; at + 1 < text.size(); ++at) {
    if (is_digit(text[at - 1]) && is_digit(text[at + 1]) && is_one_of(text.substr(at, 1), {"/", ".", "-"})) ++marks;
  }
  return marks > 1;
}

// With its brackets or its dash. Empty if there is none.
std::string_view first_aside(std::string_view text) {
  std::size_t start = text.find_first_of("([{<*", 1);
  for (const std::string_view dash : {" -", "- ", " –", "– ", "—", " /"}) start = std::min(start, text.find(dash, 1));
  if (start == std::string_view::npos) return {};
  const std::size_t bracket = std::string_view("([{<").find(text[start]);
  const std::size_t end = bracket == std::string_view::npos ? bracket : text.find(")]}>"[bracket], start);
  return text.substr(start, end == std::string_view::npos ? end : end + 1 - start);
}

bool is_note(std::string_view aside, std::string_view name) {
  const auto is_small = [](char c) { return c >= 'a' && c <= 'z'; };
  const auto is_capital = [](char c) { return c >= 'A' && c <= 'Z'; };
  if (is_data(aside) || aside.starts_with('*')) return true;
  if (std::ranges::none_of(aside, is_small)) {
    // "Ida VOSS - HOLM" has a surname in capitals.
    return std::ranges::count_if(aside, is_capital) > 2 &&
           std::ranges::any_of(split(trimmed(name), ' ').back(), is_small);
  }
  return std::ranges::any_of(split(aside, ' '), [&](std::string_view word) {
    word.remove_prefix(std::min(word.find_first_not_of("([{<-/"), word.size()));
    return !word.empty() && is_small(word.front());
  });
}

}  // namespace

bool is_data(std::string_view text) {
  constexpr int most_digits = 4;
  // A spreadsheet's errors start with `#`, as in `#REF!`.
  return std::ranges::count_if(text, is_digit) > most_digits || has_date(text) ||
         text.find_first_of("@:;|=%") != std::string_view::npos ||
         (text.starts_with('#') && std::ranges::none_of(text.substr(0, 2), is_digit)) || commas_in(text) > 1 ||
         has_private_word(text);
}

std::string without_note(std::string_view cell) {
  constexpr std::size_t longest_cell = 500;
  if (cell.starts_with('=') || cell.size() > longest_cell) return std::string(cell);
  cell.remove_prefix(std::min(cell.find_first_not_of('*'), cell.size()));
  std::string name;
  for (std::string_view aside = first_aside(cell); !aside.empty(); aside = first_aside(cell)) {
    const std::size_t start = aside.data() - cell.data();
    name += cell.substr(0, start);
    if (!is_note(aside, name)) name += aside;
    cell.remove_prefix(start + aside.size());
  }
  return tidied(name.append(cell));
}

bool has_aside(std::string_view name) { return !first_aside(name).empty(); }

int commas_in(std::string_view name) {
  const std::vector<std::string_view> parts = split(name, ',');
  const auto is_suffix = [](std::string_view part) { return is_among(folded(part), "jr jr. sr sr. ii iii iv"); };
  return static_cast<int>(std::ssize(parts) - std::ranges::count_if(parts, is_suffix)) - 1;
}

}  // namespace cagepress::recipe::roster
