#include <nlohmann/json.hpp>

#include "app/api/editing/recipe_text.hpp"
#include "app/studio/workshop.hpp"

namespace cagepress::studio {
namespace {

// A name holds from one preview to the next, so new pages can be asked for before their survey has come.
int document_of(const Question& question, const api::Preview& preview) {
  return question.has("name") ? preview.document_named(question.text("name")) : question.number("document");
}

}  // namespace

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
  // The recipe as it would be after some `edits`, which are not made.
  const auto sample = [&shop](const Question& question) {
    const std::string text = api::edited(shop.projects.of(question)->text(), question.json("edits"));
    const api::Preview preview = shop.easel.preview(question.text("recipe"), text);
    const int width = question.number("width");
    return png_answer(question.has("face") ? preview.face(width) : preview.inside(width));
  };
  return {{"GET survey", {survey}}, {"GET page", {page}}, {"GET grids", {grids}}, {"GET sample", {sample}}};
}

}  // namespace cagepress::studio
