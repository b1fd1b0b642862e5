#include <nlohmann/json.hpp>

#include <algorithm>

#include "app/api/editing/catalogue.hpp"
#include "app/api/editing/recipe_text.hpp"
#include "app/studio/workshop.hpp"

namespace cagepress::studio {
namespace {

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

// A name holds from one preview to the next, so new pages can be asked for before their survey has come.
int document_of(const Question& question, const api::Preview& preview) {
  return question.has("name") ? preview.document_named(question.text("name")) : question.number("document");
}

// The last recipe that was sampled, whose puzzles the next sample can use. Only the errands of one lane touch it.
struct LastSample {
  std::string name{};
  std::unique_ptr<api::Session> session{};
};

// The recipe as it would be after some `edits`, which are not made.
Answer sample_answer(Workshop& shop, LastSample& last, const Question& question) {
  const std::string& name = question.text("recipe");
  const std::string text = api::edited(shop.projects.of(question)->text(), question.json("edits"));
  const int width = question.number("width");
  std::string png;
  shop.errands.run("sample", Errands::brief, [&] {
    if (last.name != name) last = {name, std::make_unique<api::Session>(shop.folder, name)};
    last.session->draft(name, text);
    png = last.session->preview().face(width);
  });
  return png_answer(std::move(png));
}

Routes page_routes(Workshop& shop) {
  const auto survey = [&shop](const Question& question) {
    return json_answer(shop.projects.preview_of(question).survey());
  };
  const auto page = [&shop](const Question& question) {
    const api::Preview preview = shop.projects.preview_of(question);
    return png_answer(preview.page(document_of(question, preview), question.number("page"), question.number("width")));
  };
  const auto grids = [&shop](const Question& question) {
    const api::Preview preview = shop.projects.preview_of(question);
    return json_answer(preview.grids(document_of(question, preview), question.number("page")));
  };
  const auto sample = [&shop, last = std::make_shared<LastSample>()](const Question& question) {
    return sample_answer(shop, *last, question);
  };
  return {{"GET survey", {survey}}, {"GET page", {page}}, {"GET grids", {grids}}, {"GET sample", {sample}}};
}

Routes download_routes(Workshop& shop) {
  const auto file = [&shop](const Question& question) {
    const std::filesystem::path name = question.text("name");
    const Downloads downloads = shop.projects.of(question)->downloads();
    const auto found = std::ranges::find(downloads.files, name, &Downloads::File::first);
    if (found == downloads.files.end()) throw Refused(404, "This is not one of the recipe's files.");
    return Answer{.type = "application/octet-stream",
                  .bytes = shop.folder.built_file(name),
                  .download = std::filesystem::path(found->second).filename().string()};
  };
  const auto zip = [&shop](const Question& question) {
    const Downloads downloads = shop.projects.of(question)->downloads();
    return Answer{
        .type = "application/zip", .bytes = shop.folder.built_zip(downloads.files), .download = downloads.zip};
  };
  return {{"GET built", {file}}, {"GET zip", {zip}}};
}

}  // namespace

Routes project_routes(Workshop& shop) {
  Routes routes;
  for (const auto more : {editing_routes, page_routes, download_routes}) routes.merge(more(shop));
  return routes;
}

}  // namespace cagepress::studio
