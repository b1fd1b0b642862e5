#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <span>
#include <utility>

#include "app/api/editing/recipe_order.hpp"
#include "app/api/editing/recipe_text.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace cagepress::api {
namespace editing {
namespace {

using yaml::Node;
using yaml::Route;
using yaml::operator/;

// One step of a path: a key, or else a position.
struct Step {
  std::string key{};
  std::size_t position = 0;

  bool is_key() const { return !key.empty(); }
};

using Steps = std::span<const Step>;

[[noreturn]] void refuse_edit(const std::string& why) { throw Error(Failure::bad_input, "this edit " + why); }

const Json& field_of(const Json& edit, const char* name) {
  if (!edit.is_object() || !edit.contains(name)) refuse_edit(fmt::format("has no `{}`", name));
  return edit[name];
}

Step step_from(const Json& step) {
  if (step.is_number_integer() && step >= 0) return {.position = step.get<std::size_t>()};
  if (!step.is_string() || trimmed(step.get<std::string>()).empty()) refuse_edit("needs a key or a position from 0");
  return {.key = as_node(step).text};
}

Node keyed(Node value, std::string key) {
  value.key = std::move(key);
  return value;
}

// The value within the maps and lists that lead to it.
Node nested(Steps steps, Node value) {
  for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
    if (step->position > 0) refuse_edit("names an item past the end of its list");
    value = {.type = step->is_key() ? Node::Type::map : Node::Type::list, .children = {keyed(value, step->key)}};
  }
  return value;
}

// The key that a value stands for when it is given alone, as `Ann` does for `{name: Ann}`.
std::string implied_key(const Home& home, bool listed) {
  if (home.is(recipe::KeyType::page) && !listed) return "text";
  if (home.is(recipe::KeyType::pupils) && listed) return "name";
  return home.is(recipe::KeyType::puzzles) && listed ? "kind" : "";
}

// Turns edits of the values that an editor shows into changes to the text.
class RecipeEditor {
 public:
  explicit RecipeEditor(const std::string& text) : editor_(open_recipe(text)) {}

  const std::string& text() const { return editor_.text(); }

  void apply(const Json& edit) {
    const Json& op = field_of(edit, "op");
    const Json& path = field_of(edit, "path");
    if (!path.is_array() || std::ssize(path) > limits::nesting) refuse_edit("needs a path of keys and positions");
    std::vector<Step> steps;
    for (const Json& step : path) steps.push_back(step_from(step));
    if (steps.empty() && op != "set") refuse_edit("has an empty path");
    if (op == "set") return set({}, steps, as_node(field_of(edit, "value")));
    if (op == "remove") return remove(steps);
    if (op == "insert") return insert(steps, as_node(field_of(edit, "value")));
    if (op == "move") return move(steps, step_from(field_of(edit, "to")));
    if (op == "rename") return rename(steps, step_from(field_of(edit, "to")));
    refuse_edit("is none of set, remove, insert, move and rename");
  }

 private:
  // Good until the next change.
  const Node& seen(const Route& route) {
    if (seen_text_ != text()) {
      // Each change reads the whole text again, and nothing else can be saved meanwhile.
      bytes_read_ += std::ssize(text());
      if (bytes_read_ > 16 * limits::megabyte)
        throw Error(Failure::bad_input, "this is too much to change at once", "make the change in the text itself");
      values_ = tidied_values(editor_.root());
      seen_text_ = text();
    }
    return yaml::follow(values_, route);
  }

  Home home(const Route& route) const { return home_of(editor_.root(), route); }

  // Any other value counts as a list of one.
  bool exists(Steps steps) {
    const Node* node = &seen({});
    for (const Step& step : steps) {
      const std::vector<const Node*> items = yaml::items_of(*node);
      node = step.is_key() ? node->find(step.key) : step.position < items.size() ? items[step.position] : nullptr;
      if (node == nullptr) return false;
    }
    return true;
  }

  // Of steps that exist. Each value that is taken for a list becomes one.
  Route reach(Steps steps) {
    Route route;
    for (const Step& step : steps) {
      if (!step.is_key()) make_list(route);
      route.push_back(step.is_key() ? position_of(seen(route), step.key).value_or(0) : step.position);
    }
    return route;
  }

  void make_list(const Route& route) {
    if (route.empty()) refuse_edit("must start with a key");
    if (yaml::follow(editor_.root(), route).is_list()) return;
    Node list{.type = Node::Type::list};
    for (const Node* item : yaml::items_of(seen(route))) list.children.push_back(keyed(*item, ""));
    editor_.reshape(route, std::move(list));
  }

  void add_key(const Route& map, Node entry) {
    const std::size_t position = place_for(entry, seen(map), home(map));
    editor_.insert(map, position, std::move(entry));
  }

  void set(const Route& route, Steps steps, const Node& value) {
    if (steps.empty()) return assign(route, value);
    const Step& step = steps.front();
    if (!step.is_key()) {
      if (seen(route).is_empty()) return editor_.replace(route, nested(steps, value));
      make_list(route);
      const std::size_t count = seen(route).children.size();
      if (step.position > count) refuse_edit("names an item past the end of its list");
      if (step.position == count) return editor_.insert(route, count, nested(steps.subspan(1), value));
      return set(route / step.position, steps.subspan(1), value);
    }
    if (!seen(route).is_map()) return set_through(route, steps, value);
    if (const std::optional<std::size_t> position = position_of(seen(route), step.key))
      return set(route / *position, steps.subspan(1), value);
    add_key(route, nested(steps, value).children.front());
  }

  // A value gives way to a map, which keeps it if it stood for one of the map's keys.
  void set_through(const Route& route, Steps steps, const Node& value) {
    const Node& old = seen(route);
    const Home own = home(route);
    const std::string implied = old.is_empty() ? "" : implied_key(own, old.key.empty());
    if (implied.empty() && old.is_list() && own.scope != 0)
      refuse_edit(fmt::format("names the key {} in a list", yaml::cited(steps.front().key)));
    Node map = nested(steps, value);
    if (implied.empty() || map.find(implied) != nullptr) return editor_.replace(route, std::move(map));
    const Node kept = keyed(old, implied);
    map.children.insert(place_for(kept, map, own) == 0 ? map.children.begin() : map.children.end(), kept);
    editor_.reshape(route, std::move(map));
  }

  // Changes only what differs.
  void assign(const Route& route, const Node& value) {
    const Node& old = seen(route);
    if (yaml::same_value(old, value)) return;
    if (route.empty() && !value.is_map()) refuse_edit("must leave the recipe a map");
    const bool alike = yaml::follow(editor_.root(), route).type == value.type && !value.children.empty();
    if (route.empty() || (alike && value.is_map())) return assign_keys(route, value);
    // Each change reads the text again, so a long list that has no comments to keep is quicker typed anew.
    constexpr std::size_t most_one_by_one = 40;
    if (alike &&
        (std::max(old.children.size(), value.children.size()) <= most_one_by_one || editor_.has_comments(route)))
      return assign_items(route, value.children);
    editor_.replace(route, value);
  }

  void assign_keys(const Route& map, const Node& value) {
    for (const Node& entry : value.children) set(map, std::vector{Step{entry.key}}, entry);
    for (std::size_t i = seen(map).children.size(); i-- > 0;) {
      if (value.find(seen(map / i).key) == nullptr) editor_.remove(map, i);
    }
  }

  // An item that is still wanted keeps its comments, wherever it goes.
  void assign_items(const Route& list, std::span<const Node> wanted) {
    const auto position_in = [](std::span<const Node> items, std::size_t from, const Node& item) {
      while (from < items.size() && !yaml::same_value(items[from], item)) ++from;
      return from < items.size() ? std::optional(from) : std::nullopt;
    };
    for (std::size_t i = 0; i < wanted.size();) {
      const std::vector<Node>& items = seen(list).children;
      const std::optional<std::size_t> found = position_in(items, i, wanted[i]);
      const bool spare = i < items.size() && !position_in(wanted, i, items[i]);
      if (found && spare) {
        editor_.remove(list, i);
        continue;
      }
      if (found) {
        editor_.move(list, *found, i);
      } else if (spare) {
        assign(list / i, wanted[i]);
      } else {
        editor_.insert(list, i, wanted[i]);
      }
      ++i;
    }
    while (seen(list).children.size() > wanted.size()) editor_.remove(list, wanted.size());
  }

  void remove(Steps steps) {
    if (exists(steps)) remove_at(reach(steps));
  }

  void remove_at(const Route& route) {
    const Route parent(route.begin(), route.end() - 1);
    const Node& holder = seen(parent);
    if (holder.children.size() > 1 || holder.key.empty()) return editor_.remove(parent, route.back());
    if (parent.size() == 1 && holder.key == "cover") return editor_.replace(parent, as_node(true));
    remove_at(parent);
  }

  void insert(Steps steps, const Node& value) {
    const Steps list = steps.back().is_key() ? steps : steps.first(steps.size() - 1);
    if (!exists(list) || seen(reach(list)).is_empty()) return set({}, list, nested(std::vector{Step{}}, value));
    const Route route = reach(list);
    make_list(route);
    const std::size_t count = seen(route).children.size();
    editor_.insert(route, steps.back().is_key() ? count : std::min(steps.back().position, count), value);
  }

  void move(Steps steps, const Step& to) {
    if (steps.back().is_key() || to.is_key() || !exists(steps)) refuse_edit("names no item of a list");
    if (to.position == steps.back().position) return;
    const Route list = reach(steps.first(steps.size() - 1));
    make_list(list);
    if (to.position >= seen(list).children.size()) refuse_edit("moves an item past the end of its list");
    editor_.move(list, steps.back().position, to.position);
  }

  void rename(Steps steps, const Step& to) {
    if (!steps.back().is_key() || !to.is_key() || !exists(steps)) refuse_edit("names no key");
    const Route route = reach(steps);
    if (position_of(seen({route.begin(), route.end() - 1}), to.key).value_or(route.back()) != route.back())
      refuse_edit(fmt::format("would set {} twice", yaml::cited(to.key)));
    editor_.rename(route, to.key);
  }

  yaml::Editor editor_;
  std::optional<std::string> seen_text_;
  Node values_;
  std::int64_t bytes_read_ = 0;
};

}  // namespace
}  // namespace editing

std::string edited(const std::string& text, const Json& edits) {
  if (!edits.is_array()) throw Error(Failure::bad_input, "edits come as an array");
  editing::RecipeEditor editor(text);
  const std::string before = editor.text();
  for (const Json& edit : edits) editor.apply(edit);
  return editor.text() == before ? text : editor.text();
}

}  // namespace cagepress::api
