#include "output/write/pdf.hpp"

#include <cairo-pdf.h>
#include <fmt/format.h>

#include <algorithm>

#include "base/threads.hpp"
#include "output/content.hpp"
#include "output/write/painter.hpp"
#include "output/write/pdf_finish.hpp"

namespace cagepress::output {
namespace {

void add_bookmarks(const Surface& surface, const std::vector<frame::Bookmark>& bookmarks) {
  int chapter = CAIRO_PDF_OUTLINE_ROOT;
  for (const frame::Bookmark& bookmark : bookmarks) {
    const int added = cairo_pdf_surface_add_outline(
        surface.get(), bookmark.depth > 0 ? chapter : CAIRO_PDF_OUTLINE_ROOT, bookmark.title.c_str(),
        fmt::format("page={} pos=[0 0]", bookmark.page + 1).c_str(), {});
    if (bookmark.depth == 0) chapter = added;
  }
}

std::string write_pdf(const frame::Document& document, const edition::Edition& edition,
                      std::vector<std::vector<GridPlace>>& grids) {
  const Length bleed = bleed_of(document, edition.printer);
  std::string draft;
  const Surface surface(cairo_pdf_surface_create_for_stream(append_to, &draft, (document.trim.width + bleed * 2).pt,
                                                            (document.trim.height + bleed * 2).pt),
                        cairo_surface_destroy);
  // Only from 1.5 does Cairo mark which letters a cluster of glyphs stands for, as borrowed scripts need if they are to
  // be searched and copied. Older readers pass over the marks.
  cairo_pdf_surface_restrict_to_version(surface.get(),
                                        edition.font_notes().empty() ? CAIRO_PDF_VERSION_1_4 : CAIRO_PDF_VERSION_1_5);
  Painter painter(surface, Letters::text, {.e = bleed.pt, .f = bleed.pt});

  for (int first = 0; first < document.page_count; first += batch_of_pages) {
    std::vector<frame::Frame> pages(std::min(batch_of_pages, document.page_count - first));
    in_parallel(static_cast<int>(pages.size()), [&](int i) { pages[i] = document.page(first + i); });
    for (const frame::Frame& page : pages) {
      grids.push_back(painter.paint(page));
      painter.turn_page();
    }
  }
  if (edition.printer.bookmarks) add_bookmarks(surface, document.bookmarks);
  finish(surface);
  return finished_pdf(draft, painter, document, edition);
}

}  // namespace

Pdf make_pdf(const frame::Document& document, const edition::Edition& edition, std::span<const Expected> expected) {
  std::vector<std::vector<GridPlace>> grids;
  std::string bytes = write_pdf(document, edition, grids);
  return check_pdf(std::move(bytes), grids, document, edition, expected);
}

}  // namespace cagepress::output
