#include "pages/book/wording.hpp"

#include <algorithm>
#include <map>

#include "puzzles/model/difficulty.hpp"
#include "puzzles/model/rules.hpp"
#include "words/explain/narrator.hpp"

namespace cagepress::pages::book {
namespace {

// Each step of `detail` tells more chapters apart.
std::string described(const Book& book, int chapter, int detail) {
  const Range range = book.chapters[chapter];
  const auto puzzles = book.puzzles_in(range);
  const words::Language& language = book.edition.language;
  if (recipe::families_in(puzzles, false).size() > 1) return book.say("book.mixed-chapter");
  const std::vector<Family> families = recipe::families_in(puzzles);
  std::string title = language.kind(families.size() > 1 ? families.front().kind : families.front());
  // Only its size tells such a Sudoku from the usual one.
  const bool sized =
      std::ranges::all_of(puzzles, [](const Numbered& one) { return top_digit(one.verified.puzzle()) > 9; });
  const auto qualify = [&](const std::string& more) {
    title = book.say("book.qualified", {{"title", title}, {"detail", more}});
  };
  if (detail >= 2 || sized) title = book.say("book.sized", {{"kind", title}, {"size", sizes_in(book, range)}});
  if (!book.recipe.hides(recipe::Hidden::levels)) {
    if (detail >= 1) qualify(recipe::level_names(book.recipe, puzzles, recipe::Spelling::heading));
  } else if (detail >= 3) {
    return puzzle_numbers(book, range);
  }
  return title;
}

bool other_family(const Numbered& one, const Numbered& other) {
  return family_of(one.verified.puzzle()) != family_of(other.verified.puzzle());
}

// The stretches of `range` within which no puzzle `differs` from the first.
template <class Differs>
std::vector<Range> runs_in(const Book& book, Range range, Differs differs) {
  std::vector<Range> runs;
  for (int index = range.first; index < range.first + range.count; ++index) {
    if (runs.empty() || differs(book.puzzles[runs.back().first], book.puzzles[index])) runs.push_back({index, 0});
    ++runs.back().count;
  }
  return runs;
}

}  // namespace

std::vector<std::string> chapter_titles(const Book& book) {
  const int count = static_cast<int>(book.chapters.size());
  std::vector<std::string> titles;
  for (const recipe::Chapter& chapter : book.recipe.book().chapters) {
    const bool named_for_lesson = chapter.title.empty() && chapter.teach;
    titles.push_back(named_for_lesson ? words::technique_name(book.edition.language, *chapter.teach) : chapter.title);
  }
  if (count == 1 && titles[0].empty()) return {book.say("book.only-chapter")};

  const bool levels = !book.recipe.hides(recipe::Hidden::levels);
  const int most_detail = levels ? 2 : 3;
  for (int detail = 0; detail <= most_detail; ++detail) {
    std::map<std::string, std::vector<int>> chapters_called;
    for (int chapter = 0; chapter < count; ++chapter) {
      if (titles[chapter].empty()) chapters_called[described(book, chapter, detail)].push_back(chapter);
    }
    // The kind alone says nothing in a book of one kind.
    const bool telling = detail > (levels ? 0 : 1) || recipe::families_in(book.puzzles).size() > 1;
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
      std::ranges::minmax_element(puzzles, {}, [](const Numbered& one) { return cell_count(one.verified.puzzle()); });
  const auto size_of = [&](const Puzzle& puzzle) {
    return book.say("book.size", {{"columns", puzzle.cols}, {"rows", puzzle.rows}});
  };
  return book.edition.language.range(size_of(smallest->verified.puzzle()), size_of(largest->verified.puzzle()));
}

std::vector<Range> level_runs(const Book& book, Range range) {
  const bool named = !book.recipe.hides(recipe::Hidden::levels) &&
                     book.recipe.book().chapters[book.puzzles[range.first].group].label.empty();
  if (named && recipe::any_by_difficulty(book.puzzles_in(range))) {
    constexpr int fewest_worth_a_line = 3;
    const std::vector<Range> runs = runs_in(
        book, range, [](const Numbered& head, const Numbered& now) { return head.difficulty != now.difficulty; });
    const bool too_many = std::ssize(runs) > std::min(top_difficulty, range.count / fewest_worth_a_line);
    return too_many ? std::vector{range} : runs;
  }
  std::vector<Range> runs = runs_in(book, range, [&](const Numbered& head, const Numbered& now) {
    return (named && head.level != now.level) || other_family(head, now);
  });
  constexpr std::size_t most_runs = 8;
  const bool take_turns =
      runs_in(book, range, other_family).size() > recipe::families_in(book.puzzles_in(range)).size();
  if (runs.size() > most_runs || take_turns) runs.clear();
  return runs;
}

}  // namespace cagepress::pages::book
