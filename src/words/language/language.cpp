#include "words/language/language.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>

#include "base/text.hpp"
#include "words/language/phrasebook.hpp"
#include "words/language/rewording.hpp"

namespace cagepress::words {
namespace {

bool starts_with_word(std::string_view text, std::string_view word) {
  if (!text.starts_with(word)) return false;
  const char next = text.size() > word.size() ? text[word.size()] : ' ';
  return g_ascii_isdigit(word.back()) ? !g_ascii_isdigit(next) : next == ' ';
}

// Appends `value`, merging its first word with the last of `sentence` if the language does: "de" + "le bloc".
void append_contracted(std::string& sentence, std::string_view value, const Phrasebook& phrases) {
  for (const auto& [apart, merged] : phrases.contractions()) {
    const std::string_view first = std::string_view(apart).substr(0, apart.find(' ') + 1);
    const std::string_view second = std::string_view(apart).substr(first.size());
    if (!sentence.ends_with(first) || !starts_with_word(value, second)) continue;
    const std::size_t start = sentence.size() - first.size();
    if (start > 0 && sentence[start - 1] != ' ') continue;
    sentence.replace(start, first.size(), merged);
    value.remove_prefix(second.size());
    break;
  }
  sentence += value;
}

// Users' own words, such as a title, are never merged.
bool names_part_of_grid(std::string_view key) {
  return key.starts_with("steps.") || key.starts_with("hints.") || key.starts_with("terms.lists.") ||
         key.starts_with("variants.") || (key.starts_with("lessons.") && !key.starts_with("lessons.walkthrough."));
}

std::string joined_words(const Language& language, std::span<const std::string> words, std::string_view last_joint) {
  if (words.empty()) return "";
  std::string list = words.front();
  for (std::size_t i = 1; i < words.size(); ++i) {
    list = language.say(i + 1 < words.size() ? "terms.lists.comma" : last_joint,
                        {{"first", std::move(list)}, {"second", words[i]}});
  }
  return list;
}

}  // namespace

Language::Language() : phrases_(Phrasebook::bundled("en")) {}

Language Language::load(World& world, std::string_view name, const std::string& folder, const Place& place) {
  name = trimmed(name);
  const bool looks_like_path = name.find_first_of("./\\") != std::string_view::npos;
  if (const std::string tag = looks_like_path ? "" : Phrasebook::tag_named(name); !tag.empty()) {
    return Language(Phrasebook::bundled(tag));
  }
  const std::filesystem::path path = std::filesystem::path(folder) / name;
  if (!name.empty() && world.find(path) != World::Found::nothing) return Language(Phrasebook::read(world, path));
  if (looks_like_path) {
    throw Error(Failure::bad_input, "cannot find the language file " + yaml::cited(path.string()),
                "a path in a recipe is relative to the recipe", place);
  }
  throw Error(Failure::bad_input, "there is no language " + yaml::cited(name),
              fmt::format("choose {}, or give the path of your own language file", listed(bundled())), place);
}

std::vector<std::string> Language::bundled() { return Phrasebook::bundled_tags(); }

Language Language::addressing(Audience audience) const {
  Language changed = *this;
  changed.audience_ = audience;
  return changed;
}

bool Language::simplifies(std::string_view key) const {
  return for_children() && phrases_->find_for_children(key) != nullptr;
}

Language Language::with_symbols(Symbols symbols) const {
  Language changed = *this;
  changed.symbols_ = std::move(symbols);
  return changed;
}

std::string Language::digit(Digit digit) const {
  if (!symbols_) return std::to_string(digit);
  const int position = symbols_->position_of(digit);
  if (symbols_->sort == SymbolSet::Sort::letters) return symbols_->texts.at(position);
  const std::string name = symbols_->sort == SymbolSet::Sort::shapes
                               ? say(fmt::format("symbols.names.{}", bundled_shapes.at(position).id))
                               : symbols_->texts.at(position);
  return say("symbols.quoted", {{"name", name}});
}

std::string Language::text_of(std::string_view key, const Phrase& phrase, std::string_view form) const {
  if (!symbols_ || key.starts_with("terms.")) return phrase.text(form);
  const bool of_solving = names_part_of_grid(key) || key.starts_with("player.") || key.starts_with("image.") ||
                          key.starts_with("sheets.") || key.starts_with("lessons.");
  if (!of_solving) return phrase.text(form);
  const auto word = [&](const std::string& name) -> std::string_view { return phrase_of("symbols." + name).text(); };
  const std::string sort = symbol_sort_ids.at(static_cast<int>(symbols_->sort));
  const bool drawn = for_children() && symbols_->sort != SymbolSet::Sort::letters && names_part_of_grid(key);
  return reworded_for_symbols(phrase.text(form), {word("replaced.noun"), word("replaced.nouns"), word(sort + ".noun"),
                                                  word(sort + ".nouns"), word("articles"), drawn ? word("verbs") : ""});
}

const Phrase& Language::phrase_of(std::string_view key) const {
  if (symbols_ && !key.starts_with("symbols.")) {
    const char* sort = symbol_sort_ids.at(static_cast<int>(symbols_->sort));
    const std::string_view plain = key.starts_with("children.") ? key.substr(key.find('.') + 1) : key;
    for (const std::string& own : {fmt::format("symbols.{}.{}", sort, plain), fmt::format("symbols.{}", plain)}) {
      if (phrases_->find(own) != nullptr) return phrase_of(own);
    }
  }
  const Phrase* simpler = for_children() ? phrases_->find_for_children(key) : nullptr;
  return simpler != nullptr ? *simpler : phrases_->need(key);
}

std::string Language::say(std::string_view key, std::initializer_list<Fill> fills) const {
  const auto fill_named = [&](std::string_view name) { return std::ranges::find(fills, name, &Fill::name); };
  const Phrase& phrase = phrase_of(key);
  const auto count = phrase.forms.size() > 1 ? fill_named("count") : fills.end();
  const bool counted = count != fills.end() && count->number;
  std::string worded = text_of(key, phrase, counted ? phrases_->plural_form(*count->number) : "other");
  const std::string_view text = worded;
  if (text.find('{') == std::string_view::npos) return worded;
  const bool contracts = !phrases_->contractions().empty() && names_part_of_grid(key);
  const bool titled = key.ends_with(".titled");

  std::string sentence;
  sentence.reserve(2 * text.size());
  std::size_t done = 0;
  for (std::size_t at = text.find('{'); at != std::string_view::npos; at = text.find('{', at + 1)) {
    const std::string_view name = placeholder_at(text, at);
    if (name.empty()) continue;
    const auto fill = fill_named(lower_case(name));
    if (fill == fills.end()) {
      throw Error(Failure::bad_input, fmt::format("nothing fills `{{{}}}` in `{}`", name, key), "",
                  phrase.mark.place());
    }
    sentence += text.substr(done, at - done);
    if (name.front() >= 'A' && name.front() <= 'Z') {
      sentence += capitalised(fill->text);
    } else if (contracts) {
      append_contracted(sentence, fill->text, *phrases_);
    } else {
      sentence += fill->text;
    }
    done = at + name.size() + 2;
    // A title that is a question has its stop already.
    for (const std::string_view stop : {".", ":", "\u00a0:"}) {
      if (titled && sentence.ends_with('?') && text.substr(done).starts_with(stop)) done += stop.size();
    }
  }
  return sentence.append(text.substr(done));
}

std::string Language::say(Family family, std::string_view key, std::initializer_list<Fill> fills) const {
  const std::string own = fmt::format("variants.{}.{}", id_of(family.variant), key);
  const bool differs = family.variant != Variant::classic && (phrases_->find(own) != nullptr || simplifies(own));
  return say(differs ? own : key, fills);
}

std::vector<std::string> Language::keys(std::string_view prefix) const { return phrases_->keys(prefix); }
std::string Language::pattern(std::string_view key) const { return text_of(key, phrase_of(key), "other"); }

std::vector<std::string> Language::patterns() const {
  std::vector<std::string> all;
  for (const std::string& key : keys()) {
    for (const auto& [form, text] : phrase_of(key).forms) all.push_back(text);
  }
  if (!points()) return all;
  for (const std::string& key : keys("children.pointing.")) all.push_back(pattern(key));
  return all;
}

std::string Language::tag() const { return say("terms.tag"); }
std::string Language::name() const { return say("terms.name"); }

std::string Language::kind(Family family) const {
  std::string plain = say(fmt::format("terms.kinds.{}", id_of(family.kind)));
  if (family.variant == Variant::classic) return plain;
  if (family == Family{Kind::killer, Variant::windoku}) return say("terms.variants.killer-windoku");
  return say(fmt::format("terms.variants.{}", id_of(family.variant)), {{"kind", std::move(plain)}});
}

std::string Language::level(Kind kind, Level level) const {
  return say(fmt::format("terms.levels.{}", id_of(kind, level)));
}

std::string Language::sign(Operation operation) const {
  if (operation == Operation::multiply && !multiply_sign_.empty()) return multiply_sign_;
  if (operation == Operation::divide && !divide_sign_.empty()) return divide_sign_;
  if (operation == Operation::subtract && !subtract_sign_.empty()) return subtract_sign_;
  for (const auto& [known, key] : signed_operations) {
    if (known == operation) return say(std::string("terms.signs.") + key);
  }
  return "";
}

Language Language::with_signs(std::string multiply, std::string divide, std::string subtract) const {
  Language changed = *this;
  changed.multiply_sign_ = std::move(multiply);
  changed.divide_sign_ = std::move(divide);
  changed.subtract_sign_ = std::move(subtract);
  return changed;
}

std::string Language::range(const std::string& first, const std::string& last) const {
  return first == last ? first : say("book.range", {{"first", first}, {"last", last}});
}

std::string Language::all_of(std::span<const std::string> words) const {
  return joined_words(*this, words, "terms.lists.and");
}

std::string Language::one_of(std::span<const std::string> words) const {
  return joined_words(*this, words, "terms.lists.or");
}

std::string Language::date(Date date) const {
  const std::string day = date.day() == 1 ? say("terms.dates.first-day") : std::to_string(date.day());
  return say("terms.dates.short", {{"day", day}, {"month", month(date.month())}, {"year", date.year()}});
}

std::string Language::long_date(Date date) const {
  return say("terms.dates.long", {{"weekday", weekday(date.weekday())}, {"date", this->date(date)}});
}

std::string Language::weekday(int day) const { return say(fmt::format("terms.weekdays.{}", day + 1)); }
std::string Language::month(int month) const { return say(fmt::format("terms.months.{}", month)); }

std::vector<Diagnostic> Language::warnings() const {
  std::vector<Diagnostic> all;
  for (const auto& warning : {phrases_->borrowing(), for_children() ? phrases_->lack_for_children() : std::nullopt}) {
    if (warning) all.push_back(*warning);
  }
  return all;
}

bool Language::operator==(const Language& other) const {
  return audience_ == other.audience_ && multiply_sign_ == other.multiply_sign_ && divide_sign_ == other.divide_sign_ &&
         subtract_sign_ == other.subtract_sign_ && same_symbols(symbols_, other.symbols_) &&
         *phrases_ == *other.phrases_;
}

std::string capitalised(std::string text) {
  const gunichar first = g_utf8_get_char_validated(text.data(), static_cast<gssize>(text.size()));
  if (text.empty() || g_unichar_validate(first) == FALSE) return text;
  std::array<char, 6> capital{};
  const int length = g_unichar_to_utf8(g_unichar_totitle(first), capital.data());
  return text.replace(0, g_unichar_to_utf8(first, nullptr), capital.data(), length);
}

}  // namespace cagepress::words
