#include "app/api/viewing/preview.hpp"

#include <nlohmann/json.hpp>

#include "app/api/press.hpp"
#include "app/api/viewing/soft_proof.hpp"
#include "graphics/frame/geometry.hpp"
#include "pages/layout/render.hpp"

namespace cagepress::api {
namespace {

std::string png_of_part(const Stages& stages, const pages::DocumentPlan& planned, int index, frame::Box part,
                        int width) {
  return soft_proof(pages::document_of(stages.plan, stages.contents, planned), index, part, width,
                    stages.plan->edition);
}

void find_grid_boxes(const frame::Frame& drawing, const frame::Matrix& to_page, std::vector<frame::Box>& boxes) {
  for (const frame::Item& item : drawing.items) {
    if (const auto* tag = std::get_if<frame::GridTag>(&item))
      boxes.push_back(to_page(frame::box_at(tag->corner, {tag->cell * tag->cols, tag->cell * tag->rows})));
    if (const auto* placed = std::get_if<frame::Placed>(&item))
      find_grid_boxes(*placed->frame, to_page * frame::matrix_of(*placed), boxes);
  }
}

}  // namespace

std::vector<Diagnostic> Preview::warnings() const { return stages_->warnings(); }

int Preview::document_named(const std::string& name) const {
  for (int index = 0; stages_->plan && index < std::ssize(stages_->plan->documents); ++index) {
    if (stages_->recipe->name + stages_->plan->documents[index].suffix == name) return index;
  }
  throw Error(Failure::bad_input, "there is no document of this name");
}

std::string Preview::page(int document, int index, int width) const {
  const pages::DocumentPlan& planned = stages_->document_with(document, index);
  return png_of_part(*stages_, planned, index, frame::box_at({}, planned.trim).inset(-stages_->bleed_of(planned)),
                     width);
}

Json Preview::grids(int document, int index) const {
  const pages::DocumentPlan& planned = stages_->document_with(document, index);
  const std::vector<pages::GridItem> items = pages::grids_in(planned.pages[index].items);
  Json places = Json::array();
  if (items.empty()) return places;
  std::vector<frame::Box> boxes;
  find_grid_boxes(pages::render(*stages_->plan, *stages_->contents, planned, index), {}, boxes);
  for (std::size_t at = 0; at < items.size(); ++at) {
    const frame::Box box = boxes.at(at);
    if (items[at].puzzle < 0) continue;  // The answer to an earlier build's puzzle.
    places.push_back({{"puzzle", items[at].puzzle},
                      {"answer", items[at].answer},
                      {"box", {box.left.pt, box.top.pt, box.width().pt, box.height().pt}}});
  }
  return places;
}

std::string Preview::face(int width) const {
  using Role = pages::DocumentPlan::Role;
  const pages::DocumentPlan& main = stages_->document_with(0, 0);
  if (const pages::DocumentPlan* cover = stages_->plan->find(Role::cover)) {
    const Length left = (cover->trim.width + stages_->plan->spine.value()) / 2;
    return png_of_part(*stages_, *cover, 0, {left, {}, cover->trim.width, cover->trim.height}, width);
  }
  const pages::DocumentPlan* issue = stages_->plan->find(Role::issue);
  const pages::DocumentPlan& first = issue != nullptr ? *issue : main;
  return png_of_part(*stages_, first, 0, frame::box_at({}, first.trim), width);
}

std::string Preview::inside(int width) const {
  const bool has_own_page = stages_->plan && stages_->recipe->use() != recipe::Use::column;
  if (!has_own_page) return face(width);
  const pages::DocumentPlan& main = stages_->plan->main();
  return png_of_part(*stages_, main, stages_->plan->locations.at(0).page - 1, frame::box_at({}, main.trim), width);
}

}  // namespace cagepress::api
