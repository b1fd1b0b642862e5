#include <nlohmann/json.hpp>

#include "app/api/editing/catalogue.hpp"
#include "app/api/editing/recipe_text.hpp"
#include "app/studio/workshop.hpp"

namespace cagepress::studio {

Routes editing_routes(Workshop& shop) {
  // Each of these does something to a recipe, and answers with its state.
  const auto order = [&shop](const std::function<void(Project&, const Json&)>& act) {
    return Route{[&shop, act](const Question& question) {
      const std::shared_ptr<Project> project = shop.projects.of(question);
      act(*project, question.json());
      return json_answer(project->state());
    }};
  };
  const auto edit = [](Project& project, const Json& body) {
    project.change(body.at("version"), body.value("run", ""), [&](const std::string& text) {
      return body.contains("text") ? body.at("text").get<std::string>() : api::edited(text, body.at("edits"));
    });
  };
  const auto state = [&shop](const Question& question) {
    return json_answer(shop.projects.of(question)->state(question.has("known") ? question.number("known") : -1));
  };
  return {
      {"GET catalogue", {[](const Question& /*unused*/) { return json_answer(api::catalogue()); }}},
      {"GET state", {state}},
      {"POST edit", order(edit)},
      {"POST undo", order([](Project& project, const Json& body) { project.step(body.at("version"), true); })},
      {"POST redo", order([](Project& project, const Json& body) { project.step(body.at("version"), false); })},
      {"POST replace",
       order([](Project& project, const Json& body) { project.replace(body.at("version"), body.at("slots")); })},
      {"POST build", order([](Project& project, const Json& body) { project.build(body.at("version")); })},
      {"POST cancel", order([](Project& project, const Json& /*unused*/) { project.cancel(); })},
      {"POST resume", order([](Project& project, const Json& /*unused*/) { project.resume(); })},
  };
}

}  // namespace cagepress::studio
