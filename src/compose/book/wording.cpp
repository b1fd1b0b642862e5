#include "compose/book/wording.hpp"

#include <algorithm>
#include <map>

#include "explain/sentence.hpp"
#include "model/rules.hpp"

namespace cagepress::compose::book {
namespace {

std::string from_to(const edition::Language& language, const std::string& first, const std::string& last) {
  return first == last ? first : language.say("book.range", {{"first", first}, {"last", last}});
}

// Each step of `detail` tells more chapters apart.
std::string described(const Book& book, int chapter, int detail) {
  const Range range = book.chapters[chapter];
  const auto puzzles = book.puzzles_in(range);
  const edition::Language& language = book.edition.language;
  std::string title = kind_names(language, puzzles);
  if (kinds_in(puzzles).size() > 1) return book.say("book.mixed-chapter");
  const auto qualify = [&](const std::string& more) {
    title = book.say("book.qualified", {{"title", title}, {"detail", more}});
  };
  if (detail >= 2) title = book.say("book.sized", {{"kind", title}, {"size", sizes_in(book, range)}});
  if (detail >= 1) qualify(level_names(language, puzzles));
  return title;
}

}  // namespace

std::vector<Kind> kinds_in(std::span<const selection::Numbered> puzzles) {
  std::vector<Kind> found;
  for (const selection::Numbered& numbered : puzzles) {
    const Kind kind = numbered.verified.puzzle().kind;
    if (std::find(found.begin(), found.end(), kind) == found.end()) found.push_back(kind);
  }
  return found;
}

std::string kind_names(const edition::Language& language, std::span<const selection::Numbered> puzzles) {
  std::vector<std::string> names;
  for (const Kind kind : kinds_in(puzzles)) names.push_back(language.kind(kind));
  return language.all_of(names);
}

std::string level_names(const edition::Language& language, std::span<const selection::Numbered> puzzles) {
  const auto [easiest, hardest] = std::minmax_element(
      puzzles.begin(), puzzles.end(), [](const auto& one, const auto& other) { return one.level < other.level; });
  const Kind kind = puzzles.front().verified.puzzle().kind;
  return from_to(language, language.level(kind, easiest->level), language.level(kind, hardest->level));
}

std::string book_title(const recipe::Recipe& recipe, std::span<const selection::Numbered> puzzles) {
  return recipe.title.empty() ? kind_names(recipe.edition.language, puzzles) : recipe.title;
}

std::string book_subtitle(const recipe::Recipe& recipe, std::span<const selection::Numbered> puzzles) {
  if (!recipe.subtitle.empty()) return recipe.subtitle;
  const edition::Language& language = recipe.edition.language;
  if (kinds_in(puzzles).size() > 1) return language.say("book.subtitle.mixed", {{"count", puzzles.size()}});
  return language.say("book.subtitle.graded", {{"count", puzzles.size()}, {"levels", level_names(language, puzzles)}});
}

std::vector<std::string> chapter_titles(const Book& book) {
  const int count = static_cast<int>(book.chapters.size());
  std::vector<std::string> titles;
  for (const recipe::Chapter& chapter : book.recipe.chapters) {
    const bool named_for_lesson = chapter.title.empty() && chapter.teach;
    titles.push_back(named_for_lesson ? explaining::technique_name(book.edition.language, *chapter.teach)
                                      : chapter.title);
  }
  if (count == 1 && titles[0].empty()) return {book.say("book.only-chapter")};

  constexpr int most_detail = 2;
  for (int detail = 0; detail <= most_detail; ++detail) {
    std::map<std::string, std::vector<int>> chapters_called;
    for (int chapter = 0; chapter < count; ++chapter) {
      if (titles[chapter].empty()) chapters_called[described(book, chapter, detail)].push_back(chapter);
    }
    // The kind alone says nothing in a book of one kind.
    const bool telling = detail > 0 || kinds_in(book.puzzles).size() > 1;
    for (const auto& [title, chapters] : chapters_called) {
      if (detail < most_detail && (chapters.size() > 1 || !telling)) continue;
      for (const int chapter : chapters) titles[chapter] = title;
    }
  }
  return titles;
}

std::string puzzle_numbers(const Book& book, Range range) {
  const auto puzzles = book.puzzles_in(range);
  return book.say("book.puzzles",
                  {{"count", range.count}, {"first", puzzles.front().number}, {"last", puzzles.back().number}});
}

std::string sizes_in(const Book& book, Range range) {
  const auto puzzles = book.puzzles_in(range);
  const auto [smallest, largest] =
      std::minmax_element(puzzles.begin(), puzzles.end(), [](const auto& one, const auto& other) {
        return cell_count(one.verified.puzzle()) < cell_count(other.verified.puzzle());
      });
  const auto size_of = [&](const Puzzle& puzzle) {
    return book.say("book.size", {{"columns", puzzle.cols}, {"rows", puzzle.rows}});
  };
  return from_to(book.edition.language, size_of(smallest->verified.puzzle()), size_of(largest->verified.puzzle()));
}

std::vector<Range> level_runs(const Book& book, Range range) {
  std::vector<Range> runs;
  for (int index = range.first; index < range.first + range.count; ++index) {
    const selection::Numbered& now = book.puzzles[index];
    const selection::Numbered* head = runs.empty() ? nullptr : &book.puzzles[runs.back().first];
    if (head == nullptr || head->level != now.level || head->verified.puzzle().kind != now.verified.puzzle().kind) {
      runs.push_back({index, 0});
    }
    ++runs.back().count;
  }
  constexpr std::size_t most_runs = 8;
  if (runs.size() > most_runs) runs.clear();
  return runs;
}

}  // namespace cagepress::compose::book
