#include "pages/layout/misfit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "graphics/edition/paper.hpp"
#include "puzzles/model/difficulty.hpp"
#include "puzzles/model/names.hpp"

namespace cagepress::pages {
namespace {

double area_of(Extent paper) { return paper.width.pt * paper.height.pt; }

std::vector<Extent> papers_of(const edition::Printer& printer) {
  std::vector<Extent> papers;
  const auto add = [&](Extent paper) {
    const auto same = [&](Extent other) { return edition::same_paper(paper, other); };
    if (printer.offers(paper) && std::ranges::none_of(papers, same)) papers.push_back(paper);
  };
  for (const edition::Trim& trim : printer.trims) add(trim.size);
  for (const edition::Paper& paper : edition::named_papers()) add(paper.size);
  return papers;
}

Ladder paper_ladder(const std::vector<Extent>& papers) {
  Ladder ladder{"paper"};
  for (const Extent size : papers) {
    ladder.rungs.push_back(
        {fmt::format("`paper: {}`", edition::paper_name(size)), [size](Draft& draft) { draft.recipe.paper = size; }});
  }
  return ladder;
}

}  // namespace

Ladder larger_papers(const recipe::Recipe& recipe) {
  std::vector<Extent> papers = papers_of(recipe.edition.printer);
  const bool upright = recipe.paper.height > recipe.paper.width;
  std::erase_if(papers, [&](Extent paper) {
    const bool no_larger = paper.width <= recipe.paper.width && paper.height <= recipe.paper.height;
    return no_larger || area_of(paper) < area_of(recipe.paper) * 0.99 || (upright && paper.width >= paper.height);
  });
  std::ranges::stable_sort(papers, {}, area_of);
  return paper_ladder(papers);
}

Misfit with_seed_advice(Misfit misfit, const recipe::Contents& contents) {
  if (contents.unsaved_seed &&
      std::ranges::any_of(recipe::families_in(contents.puzzles), has_operations, &Family::kind)) {
    misfit.note += fmt::format("{}also add `seed: {}`, since other puzzles may have wider clues",
                               misfit.note.empty() ? "" : "; ", *contents.unsaved_seed);
  }
  return misfit;
}

std::vector<Ladder> with_more_room(const recipe::Recipe& recipe, std::vector<Ladder> first) {
  if (recipe.use() == recipe::Use::book && recipe.places.contains("margins") && !recipe.book().margins.narrow) {
    first.push_back(narrow_margins());
  }
  first.push_back(larger_papers(recipe));
  if (recipe.edition.large_print) {
    first.push_back(
        {"large-print", {{"`large-print: no`", [](Draft& draft) { draft.recipe.edition.large_print = false; }}}});
  }
  return first;
}

Ladder narrow_margins() {
  const auto narrow = [](Draft& draft) { std::get<recipe::Book>(draft.recipe.product).margins = {.narrow = true}; };
  return {"margins", {{"`margins: narrow`", narrow}}};
}

std::vector<Request*> requests_in(recipe::Recipe& recipe) {
  std::vector<Request*> requests;
  const auto add_all = [&](auto& groups) {
    for (auto& group : groups) {
      for (Request& request : group.requests) requests.push_back(&request);
    }
  };
  if (auto* book = std::get_if<recipe::Book>(&recipe.product)) add_all(book->chapters);
  if (auto* sheets = std::get_if<recipe::Worksheets>(&recipe.product)) add_all(sheets->pupils);
  if (auto* column = std::get_if<recipe::Column>(&recipe.product)) add_all(column->issues);
  return requests;
}

Ladder smaller_sizes(Family family, int side, recipe::Recipe recipe,
                     const std::function<std::vector<Request*>(recipe::Recipe&)>& requests_of,
                     const std::string& where) {
  std::vector<Request*> requests = requests_of(recipe);
  std::erase_if(requests, [&](const Request* request) { return request->family() != family; });
  Ladder ladder{"size" + where};
  for (const int smaller : sides_of(family)) {
    const auto is_larger = [&](const Request* request) { return std::max(request->rows, request->cols) > smaller; };
    if (smaller >= side || std::ranges::none_of(requests, is_larger)) break;
    if (!is_usual_side(family, smaller)) continue;
    const Level top = levels_within_reach(family, {smaller, smaller}).back();
    const bool easier = std::ranges::any_of(
        requests, [&](const Request* request) { return !request->any_level && request->level > top; });
    const auto resized = [=](Request request) {
      request.rows = request.cols = smaller;
      if (easier) request.level = top;
      return request.any_level ? at_difficulty(request, request.difficulty, false) : request;
    };
    if (std::ranges::any_of(requests, [&](const Request* one) { return !objections(resized(*one)).empty(); })) continue;
    const auto apply = [=](Draft& draft) {
      for (Request* request : requests_of(draft.recipe)) {
        if (request->family() == family) *request = resized(*request);
      }
      draft.contents.reset();
    };
    const std::string level = easier ? fmt::format(" with `level: {}`{}", id_of(family.kind, top), where) : "";
    ladder.rungs.insert(ladder.rungs.begin(), {fmt::format("`size: {}`{}{}", smaller, where, level), apply});
  }
  return ladder;
}

void require_trim(const recipe::Recipe& recipe) {
  const edition::Printer& printer = recipe.edition.printer;
  const Extent trim = recipe.paper;
  if (printer.offers(trim)) return;
  std::vector<Extent> papers = papers_of(printer);
  std::ranges::stable_sort(papers, {}, [&](Extent other) { return edition::trim_distance(other, trim); });
  const std::string range =
      printer.largest_trim.width > Length{}
          ? fmt::format("it cuts any size from {} to {}", edition::paper_name(printer.smallest_trim),
                        edition::paper_name(printer.largest_trim))
          : "";
  throw Misfit(
      {Failure::bad_input, fmt::format("{} does not print on {} paper", printer.name, edition::paper_name(trim)), "",
       recipe.place_of("paper")},
      {paper_ladder(papers)}, range);
}

}  // namespace cagepress::pages
