#include <nlohmann/json.hpp>

#include "app/api/recipe_text.hpp"
#include "app/studio/workshop.hpp"

namespace cagepress::studio {

Routes page_routes(Workshop& shop) {
  const auto survey = [&shop](const Question& question) {
    return json_answer(shop.projects.preview_of(question).survey());
  };
  const auto page = [&shop](const Question& question) {
    return png_answer(shop.projects.preview_of(question).page(question.number("document"), question.number("page"),
                                                              question.number("width")));
  };
  const auto grids = [&shop](const Question& question) {
    return json_answer(shop.projects.preview_of(question).grids(question.number("document"), question.number("page")));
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
