#include "compose/teach/teacher.hpp"

#include <algorithm>
#include <map>

#include "compose/teach/guide.hpp"
#include "compose/teach/hints.hpp"

namespace cagepress::compose {

struct Teacher::Material {
  const edition::Edition& edition;
  edition::Language language;
  std::vector<Kind> kinds{};
  std::map<Kind, teach::Guide> guides{};
  std::map<int, teach::Lesson> lessons{};
  std::vector<teach::Hints> hints{};

  teach::Setting setting(Extent room) const { return {edition, language, room}; }
};

Teacher::Teacher(const recipe::Recipe& recipe, std::span<const selection::Numbered> puzzles) {
  Material material{recipe.edition, explaining::language_of(recipe.edition)};
  teach::Samples samples(puzzles);
  for (int index = 0; index < std::ssize(puzzles); ++index) {
    const selection::Numbered& numbered = puzzles[index];
    const Kind kind = numbered.verified.puzzle().kind;
    if (!material.guides.contains(kind)) {
      material.kinds.push_back(kind);
      material.guides[kind] = teach::make_guide(kind, recipe, puzzles, samples);
    }
    const recipe::Chapter& chapter = recipe.chapters[numbered.group];
    if (chapter.teach && !material.lessons.contains(numbered.group)) {
      material.lessons[numbered.group] = teach::make_lesson(recipe, numbered.group, puzzles, samples);
    }
    if (chapter.hints) material.hints.push_back(teach::make_hints(numbered, index, chapter.teach, material.language));
  }
  material_ = std::make_shared<const Material>(std::move(material));
}

std::vector<Kind> Teacher::kinds() const { return material_->kinds; }

Blocks Teacher::guide(Kind kind, Extent room) const {
  return teach::set_guide(material_->setting(room), material_->guides.at(kind));
}

Blocks Teacher::lesson(int chapter, Extent room) const {
  const auto lesson = material_->lessons.find(chapter);
  return lesson == material_->lessons.end() ? Blocks{} : teach::set_lesson(material_->setting(room), lesson->second);
}

Blocks Teacher::hints(std::span<const int> pages, Extent room) const {
  return teach::set_hints(material_->setting(room), material_->hints, pages);
}

}  // namespace cagepress::compose
