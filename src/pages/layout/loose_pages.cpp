#include "pages/layout/loose_pages.hpp"

#include <map>
#include <string_view>

namespace cagepress::pages {

void add_packed(std::vector<PagePlan>& pages, std::vector<Group> groups, std::span<const GridSpot> spots,
                const Furniture& furniture) {
  const std::size_t before = pages.size();
  for (std::size_t index = 0; index < groups.size(); ++index) {
    pages.resize(before + spots[index].page + 1, {furniture});
    pages.back().items.push_back({std::move(groups[index]), spots[index].corner});
  }
}

void number_loose_pages(std::span<PagePlan> pages) {
  int folio = 0;
  for (PagePlan& page : pages) {
    page.furniture.folio = ++folio;
    page.furniture.folios = static_cast<int>(pages.size());
  }
}

DocumentPlan& add_answers_document(Plan& plan) {
  DocumentPlan answers = plan.main();
  answers.role = DocumentPlan::Role::answers;
  answers.suffix = "-answers";
  return plan.documents.emplace_back(std::move(answers));
}

void locate(Plan& plan, const recipe::Contents& contents) {
  plan.locations.resize(contents.puzzles.size());
  for (const DocumentPlan& document : plan.documents) {
    for (int page = 0; page < document.page_count(); ++page)
      locate(document.pages[page].items, page + 1, plan.locations);
  }
  std::map<std::string_view, int> first_answers;
  for (std::size_t index = 0; index < contents.puzzles.size(); ++index) {
    int& page = plan.locations[index].solution_page;
    const int first = first_answers.emplace(contents.puzzles[index].slot, page).first->second;
    if (page == 0) page = first;
  }
}

}  // namespace cagepress::pages
