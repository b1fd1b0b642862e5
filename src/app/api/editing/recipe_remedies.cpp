#include "app/api/editing/recipe_remedies.hpp"

#include <algorithm>
#include <cctype>
#include <nlohmann/json.hpp>

#include "app/api/editing/advice.hpp"
#include "app/api/editing/recipe_text.hpp"
#include "base/text.hpp"
#include "puzzles/model/family.hpp"
#include "puzzles/model/names.hpp"
#include "recipe/read/syntax.hpp"

namespace cagepress::api::editing {
namespace {

using yaml::Node;
using yaml::Route;
using yaml::operator/;

Json path_with(Json path, const Json& step) {
  path.push_back(step);
  return path;
}

bool is_choice(const Home& home, const std::string& word) {
  return home.key != nullptr && std::ranges::count(recipe::choices_of(*home.key), word) > 0;
}

// Turns a way out into edits. Each member that does so returns false if the advice does not fit this recipe.
class RemedyMaker {
 public:
  RemedyMaker(const Diagnostic& diagnostic, const Blame& blame, const Node& typed, const Node& values)
      : message_(diagnostic.message), blame_(blame), typed_(typed), values_(values) {}

  // Null if any step cannot be followed. `alone` says that the hint has no other way.
  Json edits_for(const Way& way, bool alone) {
    edits_ = Json::array();
    const auto follows = [&](const Advice& advice) { return follow_advice(advice, alone); };
    return std::ranges::all_of(way.steps, follows) ? edits_ : Json();
  }

 private:
  const Node& at(const Route& route) const { return yaml::follow(values_, route); }
  Home home(const Route& route) const { return home_of(values_, route); }
  Json path(const Route& route) const { return path_of(values_, route); }
  bool is_exact() const {
    return !blame_.route.empty() && (blame_.part == Blame::Part::key || blame_.part == Blame::Part::value);
  }

  bool edit(const char* op, const Json& where, const char* field = nullptr, const Json& value = {}) {
    edits_.push_back({{"op", op}, {"path", where}});
    if (field != nullptr) edits_.back()[field] = value;
    return true;
  }

  bool follow_advice(const Advice& advice, bool alone) {
    using Verb = Advice::Verb;
    const bool bare = advice.key.empty();
    switch (advice.verb) {
      case Verb::set: return bare ? write_value(advice.value) : set(advice);
      case Verb::write:
        // Where a hint shows several forms of a value, or one for another key, they are examples.
        return bare ? write_value(advice.value)
                    : alone && is_exact() && at(blame_.route).key == advice.key && set(advice);
      case Verb::choose: return choose(advice.value);
      case Verb::mean: return mean(advice.value);
      case Verb::remove: return bare ? remove_mistaken() : remove(advice.key);
      case Verb::add_to: return add_to(advice);
      case Verb::take_out: return take_out(advice);
      case Verb::move: return move(advice);
    }
    return false;
  }

  // The map nearest to the mistake that takes a key, or with `present` that has it.
  std::optional<Route> map_for(const std::string& key, bool present) const {
    for (Route route = blame_.route;; route.pop_back()) {
      if (at(route).is_map() && (present ? at(route).find(key) != nullptr : home(route).find(key) != nullptr))
        return route;
      if (route.empty()) break;
    }
    const std::optional<std::size_t> cover = position_of(values_, "cover");
    if (!cover || recipe::find_key(key, recipe::in_cover) == nullptr) return std::nullopt;
    return !present || at({*cover}).find(key) != nullptr ? std::optional(Route{*cover}) : std::nullopt;
  }

  // The maps of a list at the top.
  std::vector<Route> maps_of(std::string_view key) const {
    const std::optional<std::size_t> list = position_of(values_, key);
    if (!list) return {};
    if (at({*list}).is_map()) return {{*list}};
    std::vector<Route> maps;
    for (std::size_t i = 0; i < at({*list}).children.size(); ++i) maps.push_back({*list, i});
    return maps;
  }

  std::string family_at(const Route& route) const {
    const auto text_of = [&](std::string_view key) {
      const Node* node = at(route).find(key) != nullptr ? at(route).find(key) : values_.find(key);
      return node == nullptr ? "" : node->text;
    };
    const std::optional<Kind> kind = parse_kind(text_of("kind"));
    return kind ? name_of(Family(*kind, parse_variant(text_of("variant")).value_or(Variant::classic))) : "";
  }

  std::vector<Route> maps_meant(const Advice& advice) const {
    std::vector<Route> maps = maps_of(advice.family.empty() ? "chapters" : "pupils");
    if (advice.each_chapter) return maps;
    if (!advice.chapters.empty()) {
      std::vector<Route> named;
      for (const std::size_t number : advice.chapters) {
        if (number < 1 || number > maps.size()) return {};
        named.push_back(maps[number - 1]);
      }
      return named;
    }
    if (advice.family.empty()) return maps_near(advice.key);
    const bool by_default = family_at({}) == advice.family;
    std::erase_if(maps, [&](const Route& pupil) {
      return family_at(pupil) != advice.family || (by_default && at(pupil).find(advice.key) == nullptr);
    });
    if (by_default) maps.emplace_back();
    return maps;
  }

  // A default is no use to a chapter that has its own value. If a default is at fault in only one chapter, the
  // setting goes there; if it may be in any of several, there is no telling where.
  std::vector<Route> maps_near(const std::string& key) const {
    const std::optional<Route> map = map_for(key, false);
    if (!map) return {};
    const recipe::Key* own = home(*map).find(key);
    if (own == nullptr || !own->by_weekday) return {*map};
    if (blame_.part == Blame::Part::file) return {};
    if (!map->empty() || blame_.route.empty()) return {*map};
    const Home fault = home({blame_.route.front()});
    if (fault.key == nullptr || !fault.key->by_weekday) return {*map};
    std::vector<Route> heirs = maps_of("chapters");
    std::erase_if(heirs, [&](const Route& chapter) { return at(chapter).find(fault.key->name) != nullptr; });
    if (std::ranges::none_of(heirs, [&](const Route& chapter) { return at(chapter).find(key) != nullptr; }))
      return {*map};
    return heirs.size() == 1 ? heirs : std::vector<Route>();
  }

  // The weekdays that the mistake stands under, if a value has them too.
  std::optional<std::string> weekdays_in(const Node* node) const {
    const Route& route = blame_.route;
    for (std::size_t depth = 1; node != nullptr && depth < route.size(); ++depth) {
      const Route map(route.begin(), route.begin() + static_cast<std::ptrdiff_t>(depth));
      const Node* same = at(map).is_map() && home(map).scope == 0 ? node->find(at(map / route[depth]).key) : nullptr;
      if (same != nullptr) return same->key;
    }
    return std::nullopt;
  }

  bool set(const Advice& advice) {
    yaml::Mistakes ignored;
    const Node setting = recipe::parse_keys(advice.key + ": " + advice.value, "hint", ignored);
    const Node* value = setting.find(advice.key);
    const std::vector<Route> maps = maps_meant(advice);
    if (value == nullptr || maps.empty()) return false;
    for (const Route& map : maps) {
      Json where = path_with(path(map), advice.key);
      if (const std::optional<std::string> days = weekdays_in(at(map).find(advice.key))) where.push_back(*days);
      if (!value->is_map()) edit("set", where, "value", as_json(*value));
      for (std::size_t i = 0; value->is_map() && i < value->children.size(); ++i)
        edit("set", path_with(where, value->children[i].key), "value", as_json(value->children[i]));
    }
    return true;
  }

  // One of the key's choices, a range that was written backwards, or a number with the unit that it lacked.
  bool write_value(const std::string& words) {
    if (!is_exact()) return false;
    if (is_choice(home(blame_.route), words)) return edit("set", path(blame_.route), "value", words);
    const std::string& old = at(blame_.route).text;
    return (words.find(" to ") != std::string::npos || (!old.empty() && words.starts_with(old))) && respell(words);
  }

  bool choose(const std::string& word) {
    if (blame_.part == Blame::Part::file) return false;
    if (blame_.part == Blame::Part::key) return rename(word);
    if (at(blame_.route).is_map() && cited_in(message_) == std::vector<std::string>{"kind"})
      return edit("set", path_with(path(blame_.route), "kind"), "value", word);
    const Node& node = at(blame_.route);
    if (blame_.part == Blame::Part::within)  // What a `#` cut short.
      return node.is_text() && word.starts_with(node.text + " #") && edit("set", path(blame_.route), "value", word);
    return respell(word) || (node.is_text() && is_choice(home(blame_.route), word) && write_value(word));
  }

  bool mean(const std::string& word) {
    if (!is_exact()) return false;
    if (blame_.part == Blame::Part::key) return rename(word);
    const recipe::Key* key = home(blame_.route).key;
    if (key == nullptr || !key->by_weekday || !is_one_of(word, {"level", "difficulty"})) return respell(word);
    // A level under `difficulty`, or the reverse. The key moves only with all of its value.
    return at(blame_.route).key == key->name && rename(word);
  }

  bool rename(const std::string& key) {
    const Route map(blame_.route.begin(), blame_.route.end() - 1);
    return (home(map).scope == 0 || home(map).find(key) != nullptr) && edit("rename", path(blame_.route), "to", key);
  }

  // In place of the words that the message cites, which may be only a part of the value: `easy to hrad`.
  bool respell(const std::string& words) {
    const Node& node = at(blame_.route).is_text() ? at(blame_.route) : yaml::follow(typed_, blame_.route);
    if (!node.is_text()) return false;
    const std::vector<std::string> cited = cited_in(message_);
    for (auto wrong = cited.rbegin(); wrong != cited.rend(); ++wrong) {
      const std::size_t start = whole_word_at(node.text, *wrong);
      if (start != std::string::npos)
        return edit("set", path(blame_.route), "value", std::string(node.text).replace(start, wrong->size(), words));
    }
    return false;
  }

  static std::size_t whole_word_at(const std::string& text, const std::string& word) {
    const auto is_letter = [&](std::size_t i) {
      return i < text.size() && std::isalnum(static_cast<unsigned char>(text[i])) != 0;
    };
    const auto joins = [&](std::size_t i) { return i > 0 && is_letter(i - 1) && is_letter(i); };
    std::size_t start = word.empty() ? std::string::npos : text.find(word);
    while (start != std::string::npos && (joins(start) || joins(start + word.size())))
      start = text.find(word, start + 1);
    return start;
  }

  // Text with commas may hold more than the item that is meant.
  bool remove_mistaken() {
    const bool whole =
        blame_.part == Blame::Part::key || yaml::follow(typed_, blame_.route).text.find(',') == std::string::npos;
    return is_exact() && whole && edit("remove", path(blame_.route));
  }

  bool remove(const std::string& key) {
    const std::optional<Route> map = map_for(key, true);
    return map && edit("remove", path_with(path(*map), key));
  }

  // A new `parts` would take the place of the usual ones.
  bool add_to(const Advice& advice) {
    const std::optional<Route> map = map_for(advice.key, advice.key == "parts");
    return map && edit("insert", path_with(path(*map), advice.key), "value", advice.value);
  }

  bool take_out(const Advice& advice) {
    const std::optional<Route> map = map_for(advice.key, true);
    if (!map) return false;
    const std::vector<const Node*> items = yaml::items_of(*at(*map).find(advice.key));
    const auto item = std::ranges::find(items, advice.value, &Node::text);
    return item != items.end() && edit("remove", path_with(path_with(path(*map), advice.key), item - items.begin()));
  }

  // It never takes the place of a value that is there.
  bool move(const Advice& advice) {
    if (blame_.part != Blame::Part::key) return false;
    const Node& node = at(blame_.route);
    const std::string key = advice.value.empty() ? node.key : advice.value;
    const Node* map = advice.key.empty() ? &values_ : values_.find(advice.key);
    if (map != nullptr && map->find(key) != nullptr) return false;
    edit("set", advice.key.empty() ? Json::array({key}) : Json::array({advice.key, key}), "value", as_json(node));
    return edit("remove", path(blame_.route));
  }

  const std::string& message_;
  const Blame& blame_;
  const Node& typed_;
  const Node& values_;
  Json edits_;
};

}  // namespace

Json remedies_for(const Diagnostic& diagnostic, const Blame& blame, const yaml::Editor& editor, const Node& values) {
  constexpr std::size_t most = 4;
  RemedyMaker maker(diagnostic, blame, editor.root(), values);
  const std::vector<Way> ways = ways_in(diagnostic.hint);
  std::vector<std::string> results{editor.text()};
  Json remedies = Json::array();
  for (const Way& way : ways) {
    try {
      const Json edits = maker.edits_for(way, ways.size() == 1);
      std::string result = edits.is_null() ? editor.text() : edited(editor.text(), edits);
      if (std::ranges::count(results, result) > 0) continue;
      results.push_back(std::move(result));
      remedies.push_back({{"edits", edits}});
      if (!way.note.empty()) remedies.back()["note"] = way.note;
      if (remedies.size() == most) break;
    } catch (const Error&) {
      continue;  // What cannot be typed is not offered.
    }
  }
  return remedies;
}

}  // namespace cagepress::api::editing
