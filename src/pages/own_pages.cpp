#include "pages/own_pages.hpp"

#include <algorithm>

#include "graphics/artwork/placing.hpp"

namespace cagepress::pages {
namespace {

struct Settler {
  const edition::Printer& printer;
  Extent trim;
  frame::Box room;
  std::vector<Diagnostic>& faults;

  void settle(std::vector<PlacedItem>& items) const {
    for (PlacedItem& placed : items) {
      if (auto* group = std::get_if<Group>(&placed.item)) settle(group->items);
      auto* drawing = std::get_if<frame::Frame>(&placed.item);
      if (drawing == nullptr || drawing->items.size() != 1) continue;
      if (auto* foreign = std::get_if<frame::Foreign>(&drawing->items.front())) settle(*foreign);
      auto* picture = std::get_if<frame::Picture>(&drawing->items.front());
      if (picture != nullptr && picture->full_page) picture->box = artwork::into_room(picture->box, room)(picture->box);
    }
  }

  void settle(frame::Foreign& foreign) const {
    if (!artwork::made_for(foreign.page->facts(), trim)) {
      if (const auto ink = artwork::margined_ink(foreign, trim, printer))
        foreign.box = artwork::into_room(*ink, room)(foreign.box);
    } else if (!artwork::margin_fault(foreign, trim, artwork::ink_room(trim, printer.margin, printer.margin, printer),
                                      printer)) {
      // Ink in the outer margins was reported as the file was read.
      if (const auto fault = artwork::margin_fault(foreign, trim, room, printer)) faults.push_back(*fault);
    }
  }
};

}  // namespace

void settle_own_pages(Plan& plan) {
  constexpr std::size_t enough = 8;
  const edition::Printer& printer = plan.edition.printer;
  DocumentPlan& book = plan.documents.front();
  const Length gutter = printer.gutter(book.page_count());
  std::vector<Diagnostic> faults;
  for (int index = 0; index < book.page_count(); ++index) {
    const frame::Box room = index % 2 == 0 ? artwork::ink_room(book.trim, gutter, printer.margin, printer)
                                           : artwork::ink_room(book.trim, printer.margin, gutter, printer);
    Settler{printer, book.trim, room, faults}.settle(book.pages[index].items);
  }
  faults.resize(std::min(faults.size(), enough));
  if (!faults.empty() && !printer.lenient) throw Error(Failure::unmet, std::move(faults));
  plan.warnings.insert(plan.warnings.end(), faults.begin(), faults.end());
}

}  // namespace cagepress::pages
