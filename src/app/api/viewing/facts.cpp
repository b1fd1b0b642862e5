#include "app/api/viewing/facts.hpp"

#include <nlohmann/json.hpp>

#include "puzzles/model/rules.hpp"
#include "words/explain/sentence.hpp"

namespace cagepress::api {

Json facts_json(const Puzzle& puzzle, const std::optional<Grade>& grade) {
  const words::Language english;
  Json facts{{"name", english.kind(family_of(puzzle))}, {"rows", puzzle.rows}, {"cols", puzzle.cols}};
  if (!grade) return facts;
  facts["level"] = grade->level;
  if (grade->level == "beyond") return facts;
  facts["difficulty"] = difficulty_of(puzzle, *grade);
  facts["techniques"] = Json::array();
  for (const std::string& id : grade->techniques)
    facts["techniques"].push_back(words::technique_name(english, parse_technique(id).value()));
  return facts;
}

}  // namespace cagepress::api
