#include "pages/book/binder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "pages/book/parts.hpp"

namespace cagepress::pages::book {
namespace {

bool is_blank(const Page& page) { return page.items.empty() && !page.folio; }

bool gives_away(const Page& answers, const Page& puzzles) {
  return std::ranges::any_of(grids_in(puzzles.items),
                             [&](const GridItem& grid) { return !grid.answer && shows(answers, true, grid.puzzle); });
}

}  // namespace

Page blank_page() { return {.folio = false}; }

bool shows(const Page& page, bool answer, int puzzle) {
  return std::ranges::any_of(grids_in(page.items),
                             [&](const GridItem& grid) { return grid.answer == answer && grid.puzzle == puzzle; });
}

void Binder::add(Section section) {
  if (section.pages.size() == 0) return;
  bool turn = section.on_right && (main_.size() + *section.on_right) % 2 == 1;
  // In a short book the last puzzles would lie open beside their own answers.
  if (!section.on_right && main_.size() > 0 && !main_.ends_on_right()) {
    const Page& left = main_.pages.back();
    turn = gives_away(section.pages.pages.front(), left) || gives_away(left, section.pages.pages.front());
  }
  if (turn) {
    fillers_.push_back(main_.size());
    main_.pages.push_back(section.ruled_filler ? filler_page() : blank_page());
    ++volumes_.fillers;
    if (unturned_ && section.on_right) volumes_.short_chapters.push_back(*unturned_);
  }
  if (section.on_right) unturned_.reset();
  if (section.sort == recipe::Part::Sort::puzzles && section.chapter) unturned_ = section.chapter;
  parts_.emplace(section.sort, main_.size());
  main_.add(std::move(section.pages));
}

const std::vector<Location>& Binder::locations() {
  locate(main_);
  return volumes_.plan.locations;
}

Volumes Binder::bind(const std::string& title, const std::string& subtitle) && {
  volumes_.padding = finish(main_, recipe_.book().pages.value_or(0));
  volumes_.fillers += volumes_.padding;
  break_blank_runs();
  add_document(std::move(main_), {.title = title, .parts = std::move(parts_)}, subtitle);
  if (recipe_.solutions == recipe::Solutions::separate) add_answers(title, subtitle);
  return std::move(volumes_);
}

Page Binder::filler_page() const { return recipe_.hides(recipe::Hidden::notes) ? blank_page() : notes_page(book_); }

// Beside the author's blank pages, one of ours may be one too many for the printer.
void Binder::break_blank_runs() {
  const int most = book_.edition.printer.most_blank_pages;
  for (const int filler : fillers_) {
    const auto page = main_.pages.begin() + filler;
    const auto first = std::find_if_not(std::make_reverse_iterator(page), main_.pages.rend(), is_blank).base();
    if (most == 0 || !is_blank(*page) || std::find_if_not(page, main_.pages.end(), is_blank) - first <= most) continue;
    *page = recipe_.hides(recipe::Hidden::notes) ? Page{} : notes_page(book_);
  }
}

// Returns how many pages it added.
int Binder::finish(Pages& volume, int least) const {
  const int before = volume.size();
  const edition::Printer& printer = book_.edition.printer;
  while (volume.size() < least) {
    const bool last = volume.size() + 1 == least;
    volume.pages.push_back(last && printer.last_page_blank ? blank_page() : filler_page());
  }
  const bool needs_blank = printer.last_page_blank && !is_blank(volume.pages.back());
  if (needs_blank && printer.even_pages && !volume.ends_on_right()) volume.pages.push_back(filler_page());
  if (needs_blank || (printer.even_pages && volume.ends_on_right())) volume.pages.push_back(blank_page());
  return volume.size() - before;
}

// Too thin to bind, it is still good to download or to print at home.
void Binder::add_answers(const std::string& book_title, const std::string& subtitle) {
  Pages booklet{{title_page(book_, book_.say("book.solutions"))}};
  booklet.add(solution_pages(book_));
  finish(booklet);
  const std::string title =
      book_.say("book.qualified", {{"title", book_title}, {"detail", book_.say("book.solutions")}});
  DocumentPlan& answers = add_document(
      std::move(booklet), {.role = DocumentPlan::Role::answers, .suffix = "-answers", .title = title}, subtitle);
  const edition::Printer& printer = book_.edition.printer;
  if (answers.page_count() >= printer.fewest_pages) return;
  answers.purpose = frame::Purpose::sheets;
  volumes_.plan.warnings.push_back({fmt::format("the answers take {} pages, and {} binds no fewer than {}",
                                                answers.page_count(), printer.name, printer.fewest_pages),
                                    "offer that file as a download, or use `solutions: back`",
                                    recipe_.place_of("solutions"), true});
}

void Binder::locate(const Pages& volume) {
  for (int page = 0; page < volume.size(); ++page)
    pages::locate(volume.pages[page].items, page + 1, volumes_.plan.locations);
}

DocumentPlan& Binder::add_document(Pages volume, DocumentPlan document, const std::string& subtitle) {
  locate(volume);
  document.purpose = frame::Purpose::book;
  document.trim = recipe_.paper;
  document.author = recipe_.author;
  document.description = subtitle;
  for (const Entry& entry : volume.entries) {
    document.bookmarks.push_back({entry.title, entry.page, std::min(entry.depth, 1)});
    if (entry.listed) document.contents.push_back(entry.page + 1);
  }
  for (Page& page : volume.pages) {
    const int folio = page.folio ? document.page_count() + 1 : 0;
    if (recipe_.hides(recipe::Hidden::running_heads)) page.running_head.clear();
    const PageLayout layout = page.art != nullptr ? PageLayout{recipe_.paper} : book_.grids.layout;
    document.pages.push_back(
        {{.layout = layout, .title = std::move(page.running_head), .folio = folio}, std::move(page.items)});
  }
  return volumes_.plan.documents.emplace_back(std::move(document));
}

}  // namespace cagepress::pages::book
