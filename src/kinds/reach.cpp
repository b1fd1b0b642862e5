// What can be generated at each size.
#include "kinds/request.hpp"

namespace cagepress::kinds {
namespace {

Level highest_level(Kind kind, Size size) {
  if (kind == Kind::kakuro) return Level::fiendish;
  if (kind == Kind::calcudoku) return size.rows == 3 ? Level::expert : Level::fiendish;
  return size.rows == 4 ? Level::easy : Level::fiendish;
}

}  // namespace

std::vector<Level> levels_within_reach(Kind kind, Size size) {
  std::vector<Level> levels;
  for (const Level level : levels_of(kind)) {
    if (level <= highest_level(kind, size)) levels.push_back(level);
  }
  return levels;
}

std::vector<logic::Technique> teachable(Kind kind, Size size) {
  std::vector<logic::Technique> techniques;
  for (const logic::Technique technique : logic::techniques_of(kind)) {
    if (logic::lowest_level(kind, technique) <= highest_level(kind, size)) techniques.push_back(technique);
  }
  return techniques;
}

}  // namespace cagepress::kinds
