#include "pages/worksheet/two_up.hpp"

#include <algorithm>
#include <utility>

namespace cagepress::pages::worksheet {

Extent page_size(const recipe::Recipe& recipe) {
  const Extent paper = recipe.paper;
  return recipe.worksheets().two_up && paper.height > paper.width ? Extent{paper.height, paper.width} : paper;
}

Extent sheet_size(const recipe::Recipe& recipe) {
  const Extent page = page_size(recipe);
  return recipe.worksheets().two_up ? Extent{page.width / 2, page.height} : page;
}

std::vector<PagePlan> two_up(const recipe::Recipe& recipe, std::vector<PagePlan> sheets) {
  const edition::Edition& edition = recipe.edition;
  const Extent size = page_size(recipe);
  const Length middle = size.width / 2;
  const Length clear = std::max(edition.printer.margin, inches(0.25)) + points(3);
  frame::Frame cut;
  cut.stroke(frame::Path().segment({middle, clear}, {middle, size.height - clear}),
             {.width = edition.thinnest_line(), .dash = points(5), .gap = points(4)});

  std::size_t count = (sheets.size() + 1) / 2;
  // Answers then lie beside answers, unless a lesson takes a page of its own.
  if (recipe.solutions == recipe::Solutions::next && sheets.size() > 2) count += count % 2;
  std::vector pages(count, bare_page({size.width, size.height, {{std::move(cut)}}}));
  for (std::size_t index = 0; index < sheets.size(); ++index) {
    PagePlan& sheet = sheets[index];
    const PageLayout& layout = sheet.furniture.layout;
    const Length left = index < count ? Length{} : middle;
    std::vector<PlacedItem>& items = pages[index % count].items;
    items.push_back({Group{{}, {}, std::move(sheet.items)}, {left + layout.inside, layout.top + layout.head}});
    items.push_back({furnished({}, sheet.furniture, edition, 0), {left, {}}});
  }
  return pages;
}

}  // namespace cagepress::pages::worksheet
