#include "app/api/workplace/volumes.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

#include "app/api/editing/recipe_text.hpp"
#include "app/api/press.hpp"
#include "app/api/workplace/starting_points.hpp"
#include "base/text.hpp"
#include "recipe/read/dates.hpp"
#include "recipe/read/phrases.hpp"

namespace cagepress::api {
namespace {

Json removal_edit(const std::vector<std::string>& path) { return {{"op", "remove"}, {"path", path}}; }

// A volume's number may be written in either of these ways, or in figures.
constexpr std::array<std::string_view, 2> volume_numerals{
    "I II III IV V VI VII VIII IX X XI XII XIII XIV XV XVI XVII XVIII XIX XX",
    "One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve"};

// Where a title gives its volume's number.
struct TitleNumber {
  std::size_t phrase = 0;  // Where "Book Two" starts.
  std::size_t at = 0;      // Where "Two" does.
  std::size_t length = 0;
  int value = 0;
  std::string_view numerals{};  // Empty for figures.
};

TitleNumber as_title_number(std::string_view word) {
  for (const std::string_view numerals : volume_numerals) {
    const std::vector<std::string_view> all = split(numerals, ' ');
    const auto found = std::ranges::find_if(all, [&](auto each) { return lower_case(each) == lower_case(word); });
    if (found != all.end()) return {0, 0, word.size(), static_cast<int>(found - all.begin()) + 1, numerals};
  }
  return {0, 0, word.size(), word.size() <= 3 ? static_cast<int>(parse_number(word).value_or(0)) : 0};
}

// Most numbers in titles count puzzles, so it must follow a word such as "Book", or else end the title. `known` is the
// recipe's `volume`, or 0.
std::optional<TitleNumber> find_title_number(std::string_view title, int known, bool may_be_bare) {
  constexpr std::string_view markers = "volume vol vol. book part no. issue band teil tome livre volumen libro tomo";
  const std::vector<std::string_view> words = split(title, ' ');
  for (std::size_t index = words.size(); index-- > 1;) {
    const bool hashed = words[index].starts_with('#');
    const std::string_view rest = words[index].substr(hashed ? 1 : 0);
    const std::string_view word = rest.substr(0, rest.find_first_of(":,.)"));
    const std::string_view before = words[index - 1].substr(words[index - 1].starts_with('(') ? 1 : 0);
    const bool marked = recipe::is_among(lower_case(before), markers);
    const bool last = index + 1 == words.size();
    TitleNumber number = as_title_number(word);
    number.at = word.data() - title.data();
    number.phrase = words[marked ? index - 1 : index].data() - title.data();
    const bool fits = known == 0 ? number.value > 0 && (last || word != rest) : number.value == known;
    if (marked || hashed ? fits : may_be_bare && last && number.value == std::max(known, 1)) return number;
  }
  return std::nullopt;
}

int stated_volume(const Json& values) {
  return static_cast<int>(std::min<std::uint64_t>(parse_number(text_under(values, "volume")).value_or(0), 9999));
}

std::string with_volume_number(std::string title, int known, int next, bool may_be_bare) {
  const std::optional<TitleNumber> number = find_title_number(title, known, may_be_bare);
  if (!number) return title;
  const std::vector<std::string_view> all = split(number->numerals, ' ');
  const bool spelt = !number->numerals.empty() && next <= std::ssize(all);
  const std::string word = spelt ? std::string(all[next - 1]) : std::to_string(next);
  return title.replace(number->at, number->length, title[number->at] >= 'a' ? lower_case(word) : word);
}

std::vector<std::string> sequel_notes(const Json& values) {
  std::vector<std::string> notes;
  const Json cover = values.value("cover", Json());
  const Json chapters = values.value("chapters", Json::array());
  if (values.contains("isbn")) notes.emplace_back("It needs an ISBN of its own.");
  if (values.contains("site")) notes.emplace_back("Its QR codes need a web address of their own.");
  if (cover.contains("front") || cover.contains("wrap")) notes.emplace_back("It still has the same finished cover.");
  if (values.contains("from") || std::ranges::any_of(chapters, [](const Json& each) { return each.contains("from"); }))
    notes.emplace_back("Choose other puzzles in place of those that come from a file.");
  return notes;
}

}  // namespace

Volume volume_of(const Json& values) {
  const std::string title = text_under(values, "title");
  const int stated = stated_volume(values);
  const std::optional<TitleNumber> in_title = find_title_number(title, stated, true);
  const std::optional<TitleNumber> number =
      in_title ? in_title : find_title_number(text_under(values, "subtitle"), stated, false);
  Volume volume{text_under(values, "series"), number ? number->value : std::max(stated, 1)};
  if (!volume.series.empty()) return volume;
  volume.series = in_title && in_title->phrase > 0 ? title.substr(0, in_title->phrase) : title;
  volume.series.erase(volume.series.find_last_not_of(" ,:-") + 1);
  return volume;
}

Sequel sequel_to(const std::string& model, const Volume& next, const Preview& last,
                 const std::vector<std::string>& avoid) {
  const Json values = values_of(model);
  const recipe::Book& before = last.stages().recipe->book();
  const int puzzles = static_cast<int>(last.stages().contents->puzzles.size());
  Json edits = Json::array({set_edit("series", next.series), set_edit("volume", std::to_string(next.number)),
                            set_edit("avoid", avoid), removal_edit({"isbn"}), removal_edit({"site"})});
  if (values.value("cover", Json()).contains("barcode") && values.at("cover").at("barcode") == "yes")
    edits.push_back(removal_edit({"cover", "barcode"}));
  if (values.contains("first-number") || before.first_number != 1)
    edits.push_back(set_edit("first-number", std::to_string(before.first_number + puzzles)));
  if (before.first_date) edits.push_back(set_edit("first-date", (*before.first_date + puzzles).iso()));

  for (const char* key : {"title", "subtitle"}) {
    const std::string words = text_under(values, key);
    std::string now = with_volume_number(words, stated_volume(values), next.number, std::string_view(key) == "title");
    if (before.first_date && values.contains("first-date")) {
      now = replaced(now, std::to_string(recipe::parse_date(text_under(values, "first-date")).year()),
                     std::to_string((*before.first_date + puzzles).year()));
    }
    if (now != words) edits.push_back(set_edit(key, now));
  }
  return {reseeded(edited(model, edits)), sequel_notes(values)};
}

}  // namespace cagepress::api
