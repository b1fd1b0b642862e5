#include "recipe/read/issue_looks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "recipe/placeholders.hpp"
#include "recipe/read/phrases.hpp"

namespace cagepress::recipe {
namespace {

constexpr std::array<std::string_view, 6> look_keys{"title", "text", "credit", "width", "height", "hide"};

bool shapes_look(const Key& key) { return std::ranges::count(look_keys, key.name) > 0; }

}  // namespace

IssueLooks::IssueLooks(Reading& reading) : reading_(reading) {
  const yaml::Node nothing;
  for (int day = 0; day < week; ++day) {
    usual_[day] = on_weekday({}, reading.root, day, shapes_look, reading.mistakes);
    of_weekday_[day] = on(day, &nothing);
  }
}

int IssueLooks::on(int weekday, const yaml::Node* special) {
  if (special == nullptr) return of_weekday_[weekday];
  const PuzzleKeys keys = on_weekday(usual_[weekday], *special, weekday, shapes_look, reading_.mistakes);
  std::vector<const yaml::Node*> values(look_keys.size());
  std::ranges::transform(look_keys, values.begin(), [&](std::string_view key) { return keys[key]; });
  std::vector<IssueLook>& looks = reading_.product<Column>().looks;
  const auto [known, fresh] = known_.emplace(std::move(values), static_cast<int>(looks.size()));
  if (fresh) looks.push_back(read(keys));
  return known->second;
}

IssueLook IssueLooks::read(const PuzzleKeys& keys) {
  const Recipe& recipe = reading_.recipe;
  IssueLook look{.title = read_line(keys["title"], "title"),
                 .text = reading_.prose(keys["text"]),
                 .credit = keys["credit"] != nullptr ? read_line(keys["credit"], "credit") : recipe.author,
                 .height = read_side(keys["height"]),
                 .hidden = read_hidden(reading_, keys["hide"], in_column)};
  look.width = read_side(keys["width"]).value_or(look.width);
  for (const Passage& passage : look.text.passages) {
    for (const Passage::Line& line : passage.lines) note_placeholders(plain_text(line.words), "text", line.place);
  }
  for (const std::string_view key : look_keys) {
    const bool by_author = key == "credit" && keys[key] == nullptr;
    look.places.emplace(key, keys[key] != nullptr ? keys[key]->place()
                             : by_author          ? recipe.place_of("author")
                                                  : Place{recipe.place_of(key).file});
  }
  return look;
}

std::optional<Length> IssueLooks::read_side(const yaml::Node* node) {
  if (node == nullptr) return std::nullopt;
  const std::optional<Length> side = yaml::length_of(*node, reading_.mistakes);
  if (side && *side > inches(limits::slot_inches)) {
    reading_.mistakes.add(*node, fmt::format("this is past the limit of {}in", limits::slot_inches),
                          "check its unit: 19p6 is 82.6mm");
  }
  return side;
}

std::string IssueLooks::read_line(const yaml::Node* node, std::string_view key) {
  if (node == nullptr) return "";
  std::string text = on_one_line(yaml::text_of(*node, reading_.mistakes).value_or(""));
  note_placeholders(text, key, node->place());
  return text;
}

// Release 1.0 printed any braces as they were typed, so an unknown placeholder is no error.
void IssueLooks::note_placeholders(std::string_view text, std::string_view key, const Place& place) {
  numbered_ = numbered_ || has_placeholder(text, "number");
  for (Diagnostic& unknown : unknown_placeholders(text, fmt::format("`{}`", key), place)) {
    unknown.message += ", so that is printed as it is";
    unknown.warning = true;
    reading_.mistakes.add(std::move(unknown));
  }
}

}  // namespace cagepress::recipe
