// What a `Preview` says of itself, as JSON. Its pictures are in preview.cpp.
#include <nlohmann/json.hpp>

#include <array>

#include "app/api/press.hpp"
#include "app/api/viewing/preview.hpp"
#include "graphics/edition/paper.hpp"
#include "graphics/frame/geometry.hpp"
#include "pages/cover/wrap.hpp"
#include "pages/layout/render.hpp"
#include "recipe/read/keys.hpp"

namespace cagepress::api {
namespace {

Json box_json(frame::Box box) { return {box.left.pt, box.top.pt, box.width().pt, box.height().pt}; }

void find_grid_boxes(const frame::Frame& drawing, const frame::Matrix& to_page, std::vector<frame::Box>& boxes) {
  for (const frame::Item& item : drawing.items) {
    if (const auto* tag = std::get_if<frame::GridTag>(&item))
      boxes.push_back(to_page(frame::box_at(tag->corner, {tag->cell * tag->cols, tag->cell * tag->rows})));
    if (const auto* placed = std::get_if<frame::Placed>(&item))
      find_grid_boxes(*placed->frame, to_page * frame::matrix_of(*placed), boxes);
  }
}

Json cover_guides(const Stages& stages) {
  std::vector<Diagnostic> unused;
  const pages::cover::Wrap wrap{*stages.recipe, {}, stages.plan->spine.value(), unused};
  return {{"back", box_json(wrap.back())},
          {"spine", box_json(wrap.spine())},
          {"front", box_json(wrap.front())},
          {"barcode", box_json(wrap.barcode())},
          {"safety", wrap.rules.safety.pt}};
}

Json document_json(const Stages& stages, const pages::DocumentPlan& document) {
  constexpr std::array roles{"main", "answers", "cover", "issue"};
  const bool bound = document.purpose == frame::Purpose::book;
  Json json{{"role", roles.at(static_cast<int>(document.role))},
            {"name", stages.recipe->name + document.suffix},
            {"pages", document.page_count()},
            {"width", document.trim.width.pt},
            {"height", document.trim.height.pt},
            {"bleed", stages.bleed_of(document).pt},
            {"bound", bound},
            {"bookmarks", Json::array()}};
  for (const frame::Bookmark& mark : document.bookmarks)
    json["bookmarks"].push_back({{"title", mark.title}, {"page", mark.page}, {"depth", mark.depth}});
  static const std::vector<std::string> part_names = choices_of(*recipe::find_key("parts", recipe::in_book));
  for (const auto& [sort, page] : document.parts) {
    if (sort < recipe::Part::Sort::prose) json["parts"][part_names.at(static_cast<int>(sort))] = page;
  }
  if (document.role == pages::DocumentPlan::Role::cover) json["cover"] = cover_guides(stages);
  if (bound || document.purpose == frame::Purpose::sheets) {
    const edition::Printer& printer = stages.recipe->edition.printer;
    json["margins"] = {{"inside", (bound ? printer.gutter(document.page_count()) : printer.margin).pt},
                       {"outside", printer.margin.pt}};
  }
  return json;
}

// The names of the chapters, issues or pupils.
Json groups_json(const recipe::Recipe& recipe) {
  Json names = Json::array();
  if (recipe.use() == recipe::Use::book) {
    for (const recipe::Chapter& chapter : recipe.book().chapters) names.push_back(chapter.title);
  } else if (recipe.use() == recipe::Use::column) {
    for (const recipe::Issue& issue : recipe.column().issues) names.push_back(issue.date.iso());
  } else {
    for (const recipe::Pupil& pupil : recipe.worksheets().pupils) names.push_back(pupil.name);
  }
  return names;
}

bool is_guest(const recipe::Recipe& recipe, int group) {
  if (recipe.use() == recipe::Use::book) return !recipe.book().chapters[group].guests.empty();
  return recipe.use() == recipe::Use::column && !recipe.column().issues[group].guests.empty();
}

Json puzzles_json(const Stages& stages) {
  Json list = Json::array();
  for (const Numbered& numbered : stages.contents->puzzles) {
    const Puzzle& puzzle = numbered.verified.puzzle();
    const pages::Location at = stages.plan ? stages.plan->locations[list.size()] : pages::Location{};
    list.push_back({{"slot", numbered.slot},
                    {"number", numbered.number},
                    {"group", numbered.group},
                    {"kind", id_of(puzzle.kind)},
                    {"variant", id_of(family_of(puzzle).variant)},
                    {"rows", puzzle.rows},
                    {"cols", puzzle.cols},
                    {"level", id_of(puzzle.kind, numbered.level)},
                    {"difficulty", recipe::difficulty_shown(numbered)},
                    {"byDifficulty", numbered.difficulty != 0},
                    {"guest", is_guest(*stages.recipe, numbered.group)},
                    {"page", at.page - 1},
                    {"answerPage", at.solution_page - 1}});
  }
  return list;
}

Json cost_json(const recipe::Recipe& recipe, int pages) {
  const edition::Tariff* tariff = recipe.tariff(pages);
  if (tariff == nullptr) return nullptr;
  Json json{{"printing", tariff->amount(tariff->cost(pages))},
            {"lowestPrice", tariff->amount(tariff->lowest_price(pages))},
            {"dated", tariff->dated}};
  const std::optional<recipe::Price>& price = recipe.book().price;
  if (price && price->cents >= tariff->lowest_price(pages)) {
    json["price"] = tariff->amount(price->cents);
    json["royalty"] = tariff->amount(tariff->royalty(pages, price->cents));
  }
  return json;
}

Json book_json(const Stages& stages) {
  const recipe::Recipe& recipe = *stages.recipe;
  const int pages = stages.plan->main().page_count();
  return {{"binding", recipe.book().binding == recipe::Binding::hardcover ? "hardcover" : "paperback"},
          {"stock", recipe.stock(pages).id},
          {"bleed", recipe.edition.printer.bleed.pt},
          {"spine", stages.plan->spine ? Json(stages.plan->spine->pt) : Json()},
          {"cost", cost_json(recipe, pages)}};
}

}  // namespace

Json Preview::grids(int document, int index) const {
  const pages::DocumentPlan& planned = stages_->document_with(document, index);
  const std::vector<pages::GridItem> items = pages::grids_in(planned.pages[index].items);
  Json places = Json::array();
  if (items.empty()) return places;
  std::vector<frame::Box> boxes;
  find_grid_boxes(pages::render(*stages_->plan, *stages_->contents, planned, index), {}, boxes);
  for (std::size_t at = 0; at < items.size(); ++at) {
    if (items[at].puzzle < 0) continue;  // The answer to an earlier build's puzzle.
    places.push_back({{"puzzle", items[at].puzzle}, {"answer", items[at].answer}, {"box", box_json(boxes.at(at))}});
  }
  return places;
}

Json Preview::survey() const {
  constexpr std::array uses{"book", "column", "worksheets"};
  const recipe::Recipe& recipe = *stages_->recipe;
  Json documents = Json::array();
  if (stages_->plan) {
    for (const pages::DocumentPlan& document : stages_->plan->documents)
      documents.push_back(document_json(*stages_, document));
  }
  return {{"use", uses.at(static_cast<int>(recipe.use()))},
          {"title", recipe::title_of(recipe, stages_->contents->puzzles)},
          {"printer", {{"id", recipe.edition.printer.id}, {"name", recipe.edition.printer.name}}},
          {"paper", edition::paper_name(recipe.paper)},
          {"ink", recipe.edition.in_colour() ? "colour" : "black"},
          {"book", stages_->plan && recipe.use() == recipe::Use::book ? book_json(*stages_) : Json()},
          {"fontNotes", recipe.edition.font_notes()},
          {"documents", std::move(documents)},
          {"groups", groups_json(recipe)},
          {"puzzles", puzzles_json(*stages_)}};
}

}  // namespace cagepress::api
