#include <nlohmann/json.hpp>

#include "app/api/viewing/proofreading.hpp"
#include "app/api/viewing/sketches.hpp"
#include "app/api/viewing/study.hpp"
#include "app/studio/workshop.hpp"
#include "base/cache.hpp"

namespace cagepress::studio {
namespace {

// The puzzles that were looked at last, each by a number that is never used again.
class Studies {
 public:
  int add(std::shared_ptr<api::Study> study) {
    const int number = ++added_;
    kept_.get(number, [&] { return std::move(study); });
    return number;
  }

  std::shared_ptr<api::Study> of(const Question& question) {
    if (std::shared_ptr<api::Study> study = kept_.find(question.number("study"))) return study;
    throw Refused(410, "The studio has put this puzzle away. Open it or check it again.");
  }

 private:
  Cache<int, api::Study, 12> kept_;
  std::atomic<int> added_ = 0;
};

// A question may name a `lane`, and then cancels any earlier one in it. Nobody can cancel one that names none.
Answer errand_answer(Errands& errands, const Question& question, const std::function<Answer(const Question&)>& work) {
  const std::string lane = question.has("lane") ? question.text("lane") : "";
  errands.cancel(lane);
  Answer answer;
  errands.run(lane, lane.empty() ? Errands::brief : Errands::lengthy, [&] { answer = work(question); });
  return answer;
}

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

// The sandbox gives the player an origin of its own, from which the studio takes no orders.
Answer player_answer(api::Study& study) {
  std::string page = study.player();
  const std::string style = api::bundled_file("templates/studio/puzzle/player.css").value_or("");
  const std::string script = api::bundled_file("templates/studio/puzzle/player.js").value_or("");
  page.insert(page.find("</head>"), "<style>" + style + "</style><script>" + script + "</script>");
  return {.type = "text/html; charset=utf-8",
          .bytes = std::move(page),
          .policy =
              "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; font-src data:; "
              "img-src data:; frame-ancestors 'self'; base-uri 'none'; form-action 'none'; "
              "sandbox allow-scripts allow-forms"};
}

}  // namespace

Routes puzzle_routes(Workshop& shop) {
  const auto sketches = std::make_shared<api::Sketches>(shop.folder);
  const auto studies = std::make_shared<Studies>();
  const auto picture = [sketches](const Question& question) { return picture_answer(*sketches, question); };
  const auto chosen = [&shop, studies](const Question& question) {
    const api::Preview preview = shop.projects.preview_of(question);
    const int index = question.number("puzzle");
    const int study = studies->add(std::make_shared<api::Study>(preview, index));
    return json_answer({{"study", study}, {"facts", api::facts_of_puzzle(preview, index)}});
  };
  const auto read = [](const Question& question) {
    constexpr int most_listed = 500;
    return json_answer(api::read_puzzles(question.body, most_listed));
  };
  const auto check = [studies](const Question& question) {
    std::optional<Puzzle> sound;
    Json verdict = api::verdict_on(question.body, sound);
    if (sound) verdict["study"] = studies->add(std::make_shared<api::Study>(*sound));
    return json_answer(verdict);
  };
  const auto steps = [studies](const Question& question) { return json_answer(studies->of(question)->walkthrough()); };
  const auto step = [studies](const Question& question) {
    return Answer{"image/svg+xml", studies->of(question)->picture(question.number("step")), true};
  };
  const auto player = [studies](const Question& question) { return player_answer(*studies->of(question)); };
  const auto stop = [&shop](const Question& question) {
    shop.errands.cancel(question.text("lane"));
    return json_answer(Json::object());
  };

  const auto errand = [&shop](const std::function<Answer(const Question&)>& work) {
    return [&shop, work](const Question& question) { return errand_answer(shop.errands, question, work); };
  };
  return {{"GET picture", {errand(picture)}},
          {"GET puzzle", {chosen}},
          {"POST read-puzzles", {errand(read), 16 * megabyte}},
          {"POST check-puzzle", {errand(check), megabyte}},
          {"GET steps", {errand(steps)}},
          {"GET step", {errand(step)}},
          {"GET player", {errand(player)}},
          {"POST stop", {stop}}};
}

}  // namespace cagepress::studio
