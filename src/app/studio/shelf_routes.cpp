#include <nlohmann/json.hpp>

#include <algorithm>

#include "app/api/workplace/starting_points.hpp"
#include "app/studio/portraits.hpp"
#include "app/studio/series.hpp"

namespace cagepress::studio {
namespace {

constexpr int portrait_width = 440;

struct FirstScreen {
  explicit FirstScreen(Workshop& shop)
      : shelf(shop.folder, shop.projects),
        work(shop, "shelf", Errands::brief),
        gallery(shop, "gallery", Errands::lengthy) {}

  Shelf shelf;
  Portraits work;
  Portraits gallery;
};

// Its `recipes`, the most recently changed first, and those that were `deleted`. See `Work` in start/words.js.
Json shelf_json(const api::Folder& folder, const Shelf& shelf) {
  std::vector<Json> listed;
  for (const Shelved& recipe : shelf.all()) {
    const std::string lock = api::lock_name(recipe.path());
    Json needs = Json::array();
    for (const auto& [path, file] : recipe.puzzle_files()) needs.push_back(file);
    listed.push_back(
        {{"name", recipe.name},
         {"bin", recipe.bin},
         {"changed", recipe.bin.empty() ? std::max(folder.changed(recipe.name), folder.changed(lock)) / 1000
                                        : std::strtoll(recipe.bin.c_str(), nullptr, 10)},
         {"values", recipe.values()},
         {"needs", std::move(needs)}});
  }
  std::ranges::stable_sort(listed, std::greater(),
                           [](const Json& each) { return each.at("changed").get<std::int64_t>(); });
  Json answer{{"recipes", Json::array()}, {"deleted", Json::array()}};
  for (Json& each : listed) {
    Json& list = answer[each.at("bin").get<std::string>().empty() ? "recipes" : "deleted"];
    list.push_back(std::move(each));
  }
  return answer;
}

Json gallery_cards() { return Json::parse(api::bundled_file("templates/gallery/cards.json").value_or("[]")); }

// The card with the question's `id`, and its recipe's `text` for the question's `paper`.
Json starting_point(const Question& question) {
  for (Json card : gallery_cards()) {
    if (card.at("id") != question.text("id")) continue;
    const std::string text = api::bundled_file("templates/gallery/" + question.text("id") + ".yaml").value_or("");
    card["text"] = api::made_current(text, question.has("paper") && question.text("paper") == "letter");
    return card;
  }
  throw Refused(404, "The gallery has no such starting point.");
}

// The server keeps these, and knows when they are out of date. The browser would not.
Answer portrait_answer(const std::vector<std::string>& pictures, std::size_t which) {
  if (pictures.empty()) throw Refused(503, "This takes too long to show in passing.");
  return {"image/png", pictures.at(which)};
}

Answer gallery_picture(FirstScreen& screen, const Question& question) {
  const Json card = starting_point(question);
  const auto draw = [&](const api::Preview& preview) {
    const Json page = card.value("inside", Json());
    return std::vector{preview.face(portrait_width),
                       page.is_null() ? preview.inside(portrait_width)
                                      : preview.page(page.at("document"), page.at("page"), portrait_width)};
  };
  // A hidden name, so that no lock of the user's is taken for its own.
  const std::string name = ".gallery-" + question.text("id") + ".yaml";
  return portrait_answer(screen.gallery.of(name, card.at("text"), draw), question.has("inside") ? 1 : 0);
}

Answer shelf_picture(FirstScreen& screen, const Question& question) {
  const Shelved recipe = screen.shelf.find(question.text("recipe"));
  const auto draw = [](const api::Preview& preview) { return std::vector{preview.face(portrait_width)}; };
  return portrait_answer(screen.work.of(recipe.name, recipe.text, draw), 0);
}

}  // namespace

Routes shelf_routes(Workshop& shop) {
  const auto screen = std::make_shared<FirstScreen>(shop);
  const auto route = [screen](const std::function<Json(Shelf&, const Question&)>& act) {
    return Route{[screen, act](const Question& question) { return json_answer(act(screen->shelf, question)); }};
  };
  const auto named = [](const std::string& name) { return Json{{"name", name}}; };
  const auto create = [named](Shelf& shelf, const Question& question) {
    const std::string text = api::reseeded(starting_point(question).at("text"));
    return named(shelf.add(question.text("id") + ".yaml", text));
  };
  const auto rename = [named](Shelf& shelf, const Question& question) {
    const Json body = question.json();
    return named(shelf.rename(question.text("recipe"), body.at("name"), body.value("edits", Json::array())));
  };
  const auto discard = [](Shelf& shelf, const Question& question) {
    shelf.discard(question.text("bin"));
    return Json::object();
  };
  const auto next_volume = [&shop](Shelf& shelf, const Question& question) {
    Json started;
    shop.errands.run("volume", std::chrono::hours(24),
                     [&] { started = start_next_volume(shop, shelf, question.text("recipe")); });
    return started;
  };
  const auto stop_volume = [&shop](const Question& /*unused*/) {
    shop.errands.cancel("volume");
    return json_answer(Json::object());
  };
  const auto rest = [screen](const Question& /*unused*/) {
    screen->work.rest();
    screen->gallery.rest();
    return json_answer(Json::object());
  };
  return {
      {"GET shelf",
       route([&shop](Shelf& shelf, const Question& /*unused*/) { return shelf_json(shop.folder, shelf); })},
      {"GET shelf-picture", {[screen](const Question& question) { return shelf_picture(*screen, question); }}},
      {"GET gallery", {[](const Question& /*unused*/) { return json_answer(gallery_cards()); }}},
      {"GET gallery-picture", {[screen](const Question& question) { return gallery_picture(*screen, question); }}},
      {"POST leave-shelf", {rest}},
      {"POST create", route(create)},
      {"POST duplicate", route([named](Shelf& shelf, const Question& question) {
         return named(shelf.duplicate(question.text("recipe")));
       })},
      {"POST rename", route(rename)},
      {"POST next-volume", route(next_volume)},
      {"POST stop-next-volume", {stop_volume}},
      {"POST delete", route([](Shelf& shelf, const Question& question) {
         return Json{{"bin", shelf.put_in_bin(question.text("recipe"))}};
       })},
      {"POST restore",
       route([named](Shelf& shelf, const Question& question) { return named(shelf.restore(question.text("bin"))); })},
      {"POST discard", route(discard)},
  };
}

}  // namespace cagepress::studio
