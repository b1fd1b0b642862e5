#include "pages/column/run.hpp"

#include <fmt/format.h>

#include <set>

#include "base/text.hpp"
#include "pages/layout/plan.hpp"
#include "recipe/placeholders.hpp"
#include "words/explain/rules.hpp"

namespace cagepress::pages::column {
namespace {

bool kinds_vary(const recipe::Column& column) {
  std::set<Family> families;
  for (const auto* issues : {&column.issues, &column.others}) {
    for (const recipe::Issue& issue : *issues) {
      for (const Request& request : issue.requests) families.insert(request.family());
      for (const recipe::Guest& guest : issue.guests) families.insert(family_of(guest.puzzle));
    }
  }
  return families.size() > 1;
}

}  // namespace

std::vector<Day> days_of(const recipe::Recipe& recipe, const recipe::Contents& contents) {
  const recipe::Column& column = recipe.column();
  const bool names_kind = kinds_vary(column);
  std::vector<Day> days;
  for (int index = 0; index < std::ssize(column.issues); ++index) {
    const recipe::Issue& issue = column.issues[index];
    Day day{issue.date, &column.looks[issue.look], recipe::in_group(contents.puzzles, index)};
    if (day.puzzles.empty()) continue;
    day.first = static_cast<int>(day.puzzles.data() - contents.puzzles.data());
    day.names_kind = names_kind;
    if (recipe.solutions == recipe::Solutions::next) {
      const std::span<const Numbered> carried = recipe::in_group(contents.carried, index);
      day.owed = carried.empty() ? recipe::in_group(contents.puzzles, index - 1) : carried;
      for (const Numbered& one : day.owed) {
        day.owed_items.push_back(carried.empty() ? static_cast<int>(&one - contents.puzzles.data())
                                                 : GridItem::carried(static_cast<int>(&one - contents.carried.data())));
      }
    }
    days.push_back(std::move(day));
  }
  return days;
}

std::string title_of(const Day& day, const words::Language& language) {
  const std::string& title = day.look->title;
  if (title.empty()) return recipe::kind_names(language, day.puzzles);
  return recipe::placeholders_in(title).empty() ? title
                                                : recipe::filled(title, recipe::facts_of(day.puzzles, language));
}

std::string answer_word(const words::Language& language, const Day& day) {
  return language.say(day.puzzles.size() > 1 ? "sheets.column.answers" : "sheets.column.answer");
}

std::string description_of(const Day& day, const edition::Edition& edition) {
  const words::Language language = edition::language_of(edition);
  const auto describe = [&](const Numbered& numbered) {
    const Puzzle& grid = numbered.verified.puzzle();
    return fmt::format("{}, {}×{}, {}. {}", language.kind(family_of(grid)), grid.cols, grid.rows,
                       recipe::rating_name(language, numbered),
                       words::rules_in_brief(language.with_symbols(numbered.symbols), words::rules_of(grid)));
  };
  return joined(words_for(day.puzzles, describe), " ");
}

}  // namespace cagepress::pages::column
