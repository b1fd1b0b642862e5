#include "app/api/viewing/preview.hpp"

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
