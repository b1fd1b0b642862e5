#include "words/language/phrasebook.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <set>

#include "base/files/world.hpp"
#include "base/text.hpp"

namespace cagepress::words {
namespace {

using namespace std::string_view_literals;

constexpr std::array plural_forms{"zero"sv, "one"sv, "two"sv, "few"sv, "many"sv, "other"sv};

constexpr std::string_view childrens_prefix = "children.";

bool is_plural_form(std::string_view word) { return std::ranges::count(plural_forms, word) > 0; }

std::filesystem::path languages_folder() { return World::bundled() / "templates" / "languages"; }

bool is_language_file(const std::filesystem::path& path) {
  const std::string ending = lower_case(path.extension().string());
  return ending == ".yaml" || ending == ".yml";
}

// French sets a space before some marks. Translators type a plain one, since the other sort is invisible in a file.
std::string with_tied_marks(std::string_view text) {
  std::string tied;
  for (std::size_t space = text.find(' '); space != std::string_view::npos; space = text.find(' ')) {
    tied += text.substr(0, space);
    text.remove_prefix(space + 1);
    const bool ties = text.substr(0, 1).find_first_of(":;?!") == 0 || text.starts_with("»") || tied.ends_with("«");
    tied += ties ? "\u00a0"sv : " "sv;
  }
  tied += text;
  while (tied.ends_with('\n')) tied.pop_back();
  return tied;
}

void add_phrases(const yaml::Node& node, const std::string& key, Phrasebook::Phrases& phrases,
                 yaml::Mistakes& mistakes) {
  const auto names_form = [](const yaml::Node& child) { return is_plural_form(child.key) && child.is_text(); };
  if (node.is_text()) {
    phrases[key] = {{{"other", with_tied_marks(node.text)}}, node.mark};
  } else if (!node.is_map()) {
    mistakes.add(node, fmt::format("`{}` needs a sentence", key), "write it after the colon, between quotes");
  } else if (!node.children.empty() && std::ranges::all_of(node.children, names_form)) {
    Phrase phrase{.mark = node.key_mark};
    for (const yaml::Node& form : node.children) phrase.forms.emplace_back(form.key, with_tied_marks(form.text));
    if (node.find("other") != nullptr) {
      phrases[key] = std::move(phrase);
    } else {
      mistakes.add({fmt::format("`{}` has no form for other numbers", key), "add `other:`", node.key_place()});
    }
  } else {
    for (const yaml::Node& child : node.children) add_phrases(child, key + "." + child.key, phrases, mistakes);
  }
}

std::set<std::string> placeholders_of(std::string_view text) {
  std::set<std::string> names;
  for (std::size_t at = text.find('{'); at != std::string_view::npos; at = text.find('{', at + 1)) {
    const std::string_view name = placeholder_at(text, at);
    names.insert(name.empty() ? "?" : lower_case(name));
  }
  return names;
}

struct Mismatches {
  std::vector<std::string> messages{};
  bool unknown = false;  // Some placeholder is one that nothing may fill.
};

Mismatches compare_placeholders(const std::string& key, const Phrase& phrase, const Phrase& english) {
  const std::set<std::string> wanted = placeholders_of(english.text());
  std::set<std::string> allowed = wanted;
  for (const auto& form : english.forms) allowed.merge(placeholders_of(form.second));
  if (english.forms.size() > 1) allowed.insert("count");
  Mismatches found;
  for (const auto& [form, text] : phrase.forms) {
    const std::set<std::string> used = placeholders_of(text);
    for (const std::string& name : used) {
      if (allowed.contains(name)) continue;
      found.unknown = true;
      found.messages.push_back(name == "?" ? fmt::format("`{}` has a `{{` that opens no placeholder", key)
                                           : fmt::format("`{}` has no placeholder `{{{}}}`", key, name));
    }
    const std::set<std::string> in_same_form = placeholders_of(english.text(form));
    for (const std::string& name : wanted) {
      // "One puzzle" need not show its number.
      if (used.contains(name) || !in_same_form.contains(name) || (name == "count" && form != "other")) continue;
      found.messages.push_back(fmt::format("`{}` has lost its `{{{}}}`", key, name));
    }
  }
  return found;
}

std::string english_hint(std::string_view key) {
  return "in English it is " + yaml::cited(Phrasebook::bundled("en")->need(key).text());
}

// "one=0 1, few=x2" gives ("one", "0 1") and ("few", "x2"). Without any `=` there are no rules.
std::vector<std::pair<std::string, std::string>> grammar_rules(const Phrase* phrase) {
  std::vector<std::pair<std::string, std::string>> rules;
  if (phrase == nullptr || phrase->text().find('=') == std::string::npos) return rules;
  for (const std::string_view rule : split(phrase->text(), ',')) {
    const std::size_t sign = std::min(rule.find('='), rule.size());
    rules.emplace_back(trimmed(rule.substr(0, sign)), trimmed(rule.substr(std::min(sign + 1, rule.size()))));
  }
  return rules;
}

}  // namespace

const std::string& Phrase::text(std::string_view form) const {
  const auto match = std::ranges::find_if(forms, [&](const auto& entry) { return entry.first == form; });
  return match != forms.end() ? match->second : text("other");
}

std::string_view placeholder_at(std::string_view text, std::size_t at) {
  const auto in_name = [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '-' || c == '_';
  };
  std::size_t end = at + 1;
  while (end < text.size() && in_name(text[end])) ++end;
  return end < text.size() && text[end] == '}' ? text.substr(at + 1, end - at - 1) : std::string_view{};
}

const std::vector<std::string>& Phrasebook::bundled_tags() {
  static const std::vector<std::string> tags = [] {
    World world;
    std::vector<std::string> found;
    for (const auto& folder : world.list(languages_folder())) {
      if (world.find(folder / "terms.yaml") == World::Found::file) found.push_back(folder.filename().string());
    }
    return found;
  }();
  return tags;
}

std::shared_ptr<const Phrasebook> Phrasebook::bundled(const std::string& tag) {
  static std::mutex mutex;
  static std::map<std::string, std::shared_ptr<const Phrasebook>> opened;
  const std::scoped_lock lock(mutex);
  if (const auto known = opened.find(tag); known != opened.end()) return known->second;

  auto book = std::make_shared<Phrasebook>();
  book->origin_ = (languages_folder() / tag).string();
  for (const auto& path : World().list(book->origin_)) {
    if (is_language_file(path)) book->areas_[path.stem().string()].unread = path;
  }
  yaml::Mistakes mistakes;
  book->read_grammar(mistakes);
  mistakes.finish();
  return opened[tag] = book;
}

std::string Phrasebook::tag_named(std::string_view name) {
  std::string wanted = folded(name);
  if (std::ranges::count(bundled_tags(), wanted) > 0) return wanted;
  for (const std::string& tag : bundled_tags()) {
    for (const char* key : {"terms.name", "terms.english-name"}) {
      if (folded(bundled(tag)->need(key).text()) == wanted) return tag;
    }
  }
  return "";
}

std::shared_ptr<const Phrasebook> Phrasebook::read(World& world, const std::filesystem::path& path) {
  auto book = std::make_shared<Phrasebook>();
  book->origin_ = path.string();
  yaml::Mistakes mistakes;
  if (world.find(path) == World::Found::folder) {
    for (const auto& file : world.list(path)) {
      if (is_language_file(file)) book->add_user_file(world, file, folded(file.stem().string()), mistakes);
    }
  } else {
    book->add_user_file(world, path, "", mistakes);
  }
  book->read_grammar(mistakes);
  Phrases released;
  const yaml::Node listed = yaml::load(world, languages_folder() / "release-1.0.yaml", "language", mistakes);
  for (const yaml::Node& sentence : listed.children) add_phrases(sentence, sentence.key, released, mistakes);
  book->compare_with_english(released, mistakes);
  mistakes.finish();
  book->need("terms.tag");
  return book;
}

// A file on its own holds every area, each under its name.
void Phrasebook::add_user_file(World& world, const std::filesystem::path& path, const std::string& area,
                               yaml::Mistakes& mistakes) {
  const yaml::Node file = yaml::load(world, path, "language", mistakes);
  if (!file.is_map()) {
    mistakes.add({"this is not a language file", "begin with `extends: en`, then the sentences to change",
                  Place{.file = path.string()}});
    return;
  }
  Phrases phrases;
  for (const yaml::Node& child : file.children) {
    if (folded(child.key) != "extends") {
      add_phrases(child, area.empty() ? child.key : area + "." + child.key, phrases, mistakes);
    } else if (const std::string tag = tag_named(child.text); !tag.empty()) {
      extended_ = bundled(tag);
    } else {
      mistakes.add(child, "`extends` takes a bundled language", suggestion(child.text, bundled_tags()));
    }
  }
  std::map<std::string, std::string> spellings;
  for (const std::string& key : bundled("en")->keys()) {
    for (const std::string& spelt : {key, std::string(childrens_prefix) + key}) spellings[folded(spelt)] = spelt;
  }
  for (auto& [typed, phrase] : phrases) {
    const auto known = spellings.find(folded(typed));
    const std::string& key = known != spellings.end() ? known->second : typed;
    areas_[key.substr(0, key.find('.'))].phrases[key] = std::move(phrase);
  }
}

void Phrasebook::read_grammar(yaml::Mistakes& mistakes) {
  const Phrase* plurals = find("terms.plurals");
  for (const auto& [form, numbers] : grammar_rules(plurals)) {
    bool readable = is_plural_form(form) && !numbers.empty();
    for (const std::string_view number : split(numbers, ' ')) {
      if (number.empty()) continue;
      readable = readable && parse_number(number.substr(number.starts_with('x') ? 1 : 0));
      plurals_.emplace_back(number, form);
    }
    if (readable) continue;
    mistakes.add({"cannot read this plural rule", "write rules such as `one=1, many=x12 x13 x14, few=x2 x3 x4`",
                  plurals->mark.place()});
  }
  const Phrase* merges = find("terms.contractions");
  contractions_ = grammar_rules(merges);
  for (const auto& [apart, merged] : contractions_) {
    if (split(apart, ' ').size() == 2 && !merged.empty()) continue;
    mistakes.add({"cannot read this contraction", "write two words and what they become: `de le=du, à le=au`",
                  merges->mark.place()});
  }
}

const Phrasebook::Phrases& Phrasebook::phrases_of(const std::string& name, Area& area) const {
  std::call_once(area.once, [&] {
    if (area.unread.empty()) return;
    yaml::Mistakes mistakes;
    World world;
    add_phrases(yaml::load(world, area.unread, "language", mistakes), name, area.phrases, mistakes);
    mistakes.finish();
  });
  return area.phrases;
}

const Phrase* Phrasebook::find_own(std::string_view key) const {
  if (const auto area = areas_.find(key.substr(0, key.find('.'))); area != areas_.end()) {
    const Phrases& phrases = phrases_of(area->first, area->second);
    if (const auto match = phrases.find(key); match != phrases.end()) return &match->second;
  }
  return nullptr;
}

const Phrase* Phrasebook::find(std::string_view key) const {
  const Phrase* own = find_own(key);
  return own == nullptr && extended_ ? extended_->find(key) : own;
}

const Phrase* Phrasebook::find_for_children(std::string_view key) const {
  if (const Phrase* own = find_own(std::string(childrens_prefix).append(key))) return own;
  // A language that extends none keeps one voice: what it borrows is for adults, as its own sentences are.
  const bool is_users = find_own(key) != nullptr && std::ranges::count(borrowed_, key) == 0;
  return extended_ && !is_users ? extended_->find_for_children(key) : nullptr;
}

const Phrase& Phrasebook::need(std::string_view key) const {
  if (const Phrase* phrase = find(key)) return *phrase;
  const auto missing = [](std::string_view name) { return fmt::format("the sentence `{}` is missing", name); };
  std::vector<Diagnostic> all;
  for (const std::string& other : bundled("en")->keys(key.starts_with(childrens_prefix) ? "children.pointing." : "")) {
    if (find(other) == nullptr) all.push_back({missing(other), english_hint(other), Place{.file = origin_}});
  }
  const auto asked = std::ranges::find(all, missing(key), &Diagnostic::message);
  if (asked == all.end()) throw Error(Failure::bad_input, missing(key), "", Place{.file = origin_});

  // The others come too, or a translator would meet them one build at a time.
  constexpr std::size_t most_shown = 10;
  std::rotate(all.begin(), asked, all.end());
  const std::size_t count = all.size();
  all.resize(std::min(count, most_shown));
  all.push_back({fmt::format("this language lacks {} in all", counted(count, "sentence")),
                 "translate them, or add `extends: en` to print them in English", Place{.file = origin_}});
  throw Error(Failure::bad_input, std::move(all));
}

std::vector<std::string> Phrasebook::keys(std::string_view prefix) const {
  std::vector<std::string> found = extended_ ? extended_->keys(prefix) : std::vector<std::string>{};
  for (auto& [name, area] : areas_) {
    const bool is_named = prefix.starts_with(name + ".");
    if (!is_named && (!name.starts_with(prefix) || name + "." == childrens_prefix)) continue;
    for (const auto& entry : phrases_of(name, area)) {
      if (entry.first.starts_with(prefix)) found.push_back(entry.first);
    }
  }
  std::ranges::sort(found);
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

void Phrasebook::compare_with_english(const Phrases& released, yaml::Mistakes& mistakes) {
  constexpr int most_reported = 100;
  const std::shared_ptr<const Phrasebook> english = bundled("en");
  for (auto& [name, area] : areas_) {
    for (const auto& [key, phrase] : area.phrases) {
      if (mistakes.count() >= most_reported) return;
      // A children's sentence has the placeholders of the one that it stands in for.
      const std::string plain = key.substr(key.starts_with(childrens_prefix) ? childrens_prefix.size() : 0);
      const std::string& model = english->find(plain) != nullptr ? plain : key;
      const Phrase* now = english->find(model);
      const auto then = released.find(folded(key));
      const Mismatches mismatches = now != nullptr ? compare_placeholders(key, phrase, *now) : Mismatches{};
      if (then != released.end() && compare_placeholders(key, phrase, then->second).messages.empty()) {
        if (mismatches.unknown) borrowed_.push_back(key);
      } else if (now == nullptr) {
        const std::string close = nearest(key, english->keys());
        mistakes.add({"there is no sentence " + yaml::cited(key),
                      close.empty() ? "the keys are those in " + english->origin_ : "did you mean `" + close + "`?",
                      phrase.mark.place()});
      } else {
        for (const std::string& text : mismatches.messages)
          mistakes.add({text, english_hint(model), phrase.mark.place()});
      }
    }
  }
  for (const std::string& key : english->keys()) {
    if (!released.contains(key) && find(key) == nullptr) borrowed_.push_back(key);
  }
  for (const std::string& key : borrowed_) areas_[key.substr(0, key.find('.'))].phrases[key] = lender().need(key);
}

const Phrasebook& Phrasebook::lender() const {
  const Phrase* own = find("terms.tag");
  const std::string tag = own != nullptr ? tag_named(own->text().substr(0, own->text().find('-'))) : "";
  return extended_ ? *extended_ : *bundled(tag.empty() ? "en" : tag);
}

std::optional<Diagnostic> Phrasebook::borrowing() const {
  if (borrowed_.empty()) return std::nullopt;
  return Diagnostic{fmt::format("sentences that are newer than this language are printed in {}",
                                lender().need("terms.english-name").text()),
                    fmt::format("translate `{}` from {}", fmt::join(borrowed_, "`, `"), bundled("en")->origin_),
                    Place{.file = origin_}, true};
}

std::optional<Diagnostic> Phrasebook::lack_for_children() const {
  if (!keys(childrens_prefix).empty()) return std::nullopt;
  return Diagnostic{"this language has no sentences for children, so they get the adults'",
                    fmt::format("translate children.yaml from {}, or write `audience: adults`", bundled("en")->origin_),
                    Place{.file = origin_}, true};
}

bool Phrasebook::operator==(const Phrasebook& other) const {
  if (this == &other) return true;
  const auto alike = [&](const std::string& key) { return find(key)->forms == other.find(key)->forms; };
  return std::ranges::all_of(std::array{""sv, childrens_prefix}, [&](std::string_view prefix) {
    const std::vector<std::string> all = keys(prefix);
    return all == other.keys(prefix) && std::ranges::all_of(all, alike);
  });
}

std::string_view Phrasebook::plural_form(std::int64_t count) const {
  const std::string number = std::to_string(count);
  for (const auto& [pattern, form] : plurals_) {
    if (pattern.starts_with('x') ? number.ends_with(std::string_view(pattern).substr(1)) : number == pattern)
      return form;
  }
  return "other";
}

}  // namespace cagepress::words
