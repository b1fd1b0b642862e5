#include <nlohmann/json.hpp>

#include "app/api/sketches.hpp"
#include "app/studio/workshop.hpp"

namespace cagepress::studio {
namespace {

// Any other name in the query is an option of `generate`.
Answer picture_answer(api::Sketches& sketches, const Question& question) {
  static const std::map<std::string, std::string> types{
      {"svg", "image/svg+xml"}, {"png", "image/png"}, {"pdf", "application/pdf"}, {"eps", "application/postscript"}};
  const std::string& kind = question.text("kind");
  const std::string& format = question.text("format");
  api::Options options = question.query;
  for (const char* name : {"kind", "format", "download", "lane"}) options.erase(name);
  if (format == "json") return json_answer(sketches.facts(kind, options));
  api::Sketches::Picture picture = sketches.picture(kind, options, format);
  Answer answer{types.at(format), std::move(picture.bytes), picture.lasting};
  if (question.has("download"))
    answer.download = (question.text("download").empty() ? "puzzle" : question.text("download")) + "." + format;
  return answer;
}

}  // namespace

Routes puzzle_routes(Workshop& shop) {
  const auto errand = [&shop](std::function<Answer(const Question&)> work) {
    return Route{[&shop, work = std::move(work)](const Question& question) {
      return shop.errands.run(question, [&] { return work(question); });
    }};
  };
  const auto picture = [sketches = std::make_shared<api::Sketches>(shop.folder)](const Question& question) {
    return picture_answer(*sketches, question);
  };
  const auto stop = [&shop](const Question& question) {
    shop.errands.cancel(question.text("lane"));
    return json_answer(Json::object());
  };
  return {{"GET picture", errand(picture)}, {"POST stop", {stop}}};
}

}  // namespace cagepress::studio
