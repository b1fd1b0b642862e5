#include "pages/book/labels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "graphics/draw/symbols.hpp"
#include "graphics/frame/text.hpp"
#include "puzzles/model/difficulty.hpp"
#include "recipe/placeholders.hpp"

namespace cagepress::pages::book {
namespace {

using recipe::Hidden;

// A number with as many digits, none of them narrow.
int as_wide_as(int number) {
  int wide = 8;
  for (; number >= 10; number /= 10) wide = wide * 10 + 8;
  return wide;
}

int widest_number(const recipe::Recipe& recipe, int puzzles) {
  return as_wide_as(recipe.book().first_number + puzzles - 1);
}

// At worst a puzzle has a page, an answer page and a page of hints to itself.
int widest_page_number(int puzzles) { return as_wide_as(puzzles * 3 + 200); }

// The 28th of the month with the longest name, in a year when it falls on the weekday with the longest.
Date widest_date(const edition::Edition& edition) {
  const frame::TextStyle style = edition.style(edition::Type::caption);
  const auto widest = [&](int first, int last, std::string (words::Language::*name)(int) const) {
    std::pair<Length, int> best;
    for (int one = first; one <= last; ++one) {
      const Length width = frame::line((edition.language.*name)(one), style).width;
      if (width > best.first) best = {width, one};
    }
    return best.second;
  };
  const int month = widest(1, 12, &words::Language::month);
  const int weekday = widest(0, 6, &words::Language::weekday);
  for (int year = 2080;; ++year) {
    const std::optional<Date> date = Date::of(year, month, 28);
    if (!date || date->weekday() == weekday) return date.value_or(Date{});
  }
}

// The first puzzle of each level of each family. None if no level changes, or if one falls.
std::vector<int> level_openings(std::span<const Tile> tiles) {
  std::map<Family, recipe::Rating> reached;
  std::vector<int> openings;
  for (int position = 0; position < std::ssize(tiles); ++position) {
    const recipe::Rating level = tiles[position].rating;
    const auto [known, fresh] = reached.try_emplace(family_of(*tiles[position].puzzle), level);
    if (level < known->second) return {};
    if (fresh || level > known->second) openings.push_back(position);
    known->second = level;
  }
  return openings.size() > reached.size() ? openings : std::vector<int>{};
}

std::string link_to(const recipe::Recipe& recipe, int number) {
  return fmt::format("{}#{}", recipe.book().site, number);
}

}  // namespace

Labels::Labels(const recipe::Recipe& recipe, const recipe::Chapter& chapter, std::span<const Tile> tiles, int puzzles,
               const edition::Edition& edition)
    : recipe_(recipe), chapter_(chapter), edition_(edition) {
  std::map<Family, std::set<recipe::Rating>> grades;
  for (const Tile& tile : tiles) grades[family_of(*tile.puzzle)].insert(tile.rating);
  // What the user's line says is not said twice.
  const auto says = [&](std::string_view name) { return recipe::has_placeholder(chapter.caption, name); };
  names_kind_ = grades.size() > 1 && !says("kind");
  const bool by_difficulty = !tiles.empty() && tiles.front().rating.difficulty != 0;
  names_level_ = !recipe.hides(Hidden::levels) && !says("level") && !(by_difficulty && says("difficulty"));
  shows_date_ = recipe.book().first_date && !says("date");
  if (!recipe.hides(Hidden::levels) && chapter.label.empty()) openings_ = level_openings(tiles);

  const int number = widest_number(recipe, puzzles);
  if (!recipe.book().site.empty()) code_side_ = code_side_for(link_to(recipe, number));
  const std::optional<Date> date = shows_date_ || says("date") ? std::optional(widest_date(edition)) : std::nullopt;
  for (const auto& [family, ratings] : grades) {
    for (const recipe::Rating rating : ratings) {
      widest_.push_back(label(number, family, rating, top_difficulty, date));
      widest_.back().opens_level = marks_levels() && rating.difficulty == 0;
    }
  }
  const int page = widest_page_number(puzzles);
  widest_pages_ = {recipe.solutions == recipe::Solutions::none ? 0 : page, chapter.hints ? page : 0};
}

Label Labels::label(int number, Family family, recipe::Rating rating, int difficulty, std::optional<Date> date) const {
  using recipe::Spelling;
  const words::Language& language = edition_.language;
  const auto name = [&](Spelling spelling) {
    return chapter_.label.empty() ? recipe::rating_name(language, family.kind, rating, spelling) : chapter_.label;
  };
  const auto grade = [&](Spelling spelling) {
    if (!names_kind_) return names_level_ ? name(spelling) : "";
    return names_level_
               ? language.say("book.kind-and-level", {{"kind", language.kind(family)}, {"level", name(spelling)}})
               : language.kind(family);
  };
  return {.number = number,
          .kind = family.kind,
          .grade = grade(edition_.theme.badge == edition::Badge::none ? Spelling::full : Spelling::heading),
          .brief_grade = grade(Spelling::figures),
          .badge = names_level_ ? std::optional(rating) : std::nullopt,
          .date = shows_date_ ? date : std::nullopt,
          .own = recipe::filled(chapter_.caption, {std::to_string(number), language.kind(family), name(Spelling::full),
                                                   date ? language.date(*date) : "", std::to_string(difficulty)}),
          .code_side = code_side_,
          .booklet = recipe_.solutions == recipe::Solutions::separate};
}

Label Labels::of(int position, const Numbered& numbered) const {
  Label made = label(numbered.number, family_of(numbered.verified.puzzle()), recipe::rating_of(numbered),
                     recipe::difficulty_shown(numbered), numbered.date);
  // A difficulty may change with every puzzle, and its scale is seen at a glance.
  made.opens_level = names_level_ && numbered.difficulty == 0 && std::ranges::binary_search(openings_, position);
  if (!recipe_.book().site.empty()) made.link = link_to(recipe_, numbered.number);
  return made;
}

std::vector<CaptionStyle> Labels::styles() const {
  std::vector<CaptionStyle> all;
  for (const bool own_leads : {true, false}) {
    if (own_leads && !recipe::has_placeholder(chapter_.caption, "number")) continue;
    for (const CaptionForm form : caption_forms) {
      all.push_back({form, !recipe_.hides(Hidden::page_references), own_leads});
      if (code_side_ > Length{}) all.push_back({form, all.back().references, own_leads, true});
    }
  }
  return all;
}

CaptionRoom Labels::room(const CaptionStyle& style) const {
  CaptionRoom most;
  for (const Label& one : widest_) {
    const Caption caption = puzzle_caption(edition_, one, widest_pages_, style);
    most = {std::max({most.width, caption.above.width, caption.below.width}),
            std::max(most.height, caption.above.height + caption.below.height), caption.beside.extent()};
  }
  most.height += graphics::key_height(chapter_.symbols, edition_);
  return most;
}

Extent answer_caption_size(const recipe::Recipe& recipe, const edition::Edition& edition, int puzzles) {
  const int page = recipe.hides(Hidden::page_references) ? 0 : widest_page_number(puzzles);
  return answer_caption(edition, widest_number(recipe, puzzles), page, {}).extent();
}

}  // namespace cagepress::pages::book
