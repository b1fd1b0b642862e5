#include "recipe/fill/fill.hpp"

#include "words/teach/lessons.hpp"

namespace cagepress::recipe {

Contents contents_of(const Recipe& recipe, const Slots& slots) {
  Contents contents{slots.puzzles, slots.carried};
  if (recipe.use() != Use::book || !recipe.has_pages()) return contents;
  words::Course course{.techniques = recipe.book().techniques};
  for (const Chapter& chapter : recipe.book().chapters) course.chapters.push_back({chapter.requests, chapter.teach});
  contents.lessons = words::choose_lessons(course, contents.puzzles);
  const words::Language language = edition::language_of(recipe.edition);
  for (int index = 0; index < std::ssize(contents.puzzles); ++index) {
    const Numbered& numbered = contents.puzzles[index];
    const Chapter& chapter = recipe.book().chapters[numbered.group];
    if (chapter.hints)
      contents.hints.push_back({index, words::choose_hints(numbered.verified, chapter.teach, language)});
  }
  return contents;
}

}  // namespace cagepress::recipe
