#include "app/api/grades.hpp"

#include <fmt/format.h>

namespace cagepress::api {
namespace {

template <class Techniques>
Grade grade_with(std::string_view level, double score, const Techniques& techniques) {
  Grade grade{.level = std::string(level), .score = score};
  for (const Technique technique : techniques) grade.techniques.emplace_back(id_of(technique));
  return grade;
}

}  // namespace

Grade public_grade(Kind kind, const logic::Grade& grade) {
  return grade_with(id_of(kind, grade.level), grade.score / 100.0, grade.techniques);
}

Grade public_grade(const Verified& verified, Level level) {
  return grade_with(id_of(verified.puzzle().kind, level), verified.score(), verified.techniques());
}

void add_grade(notation::JsonLine& line, const Grade& grade) {
  line.text("level", grade.level)
      .raw("score", fmt::format("{:.2f}", grade.score))
      .texts("techniques", grade.techniques);
}

}  // namespace cagepress::api
