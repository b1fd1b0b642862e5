#include "output/write/pdf.hpp"

#include <cairo-pdf.h>
#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "base/threads.hpp"
#include "output/write/painter.hpp"
#include "output/write/pdf_finish.hpp"
#include "output/write/type_case.hpp"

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

using GridsByPage = std::vector<std::vector<GridPlace>>;

GridsByPage paint_pages(const Surface& surface, Painter& painter, const frame::Document& document, Length bleed) {
  constexpr int at_once = 8;  // The frames of many more would not stay in the processor's cache.
  GridsByPage grids;
  cairo_pdf_surface_set_size(surface.get(), (document.trim.width + bleed * 2).pt,
                             (document.trim.height + bleed * 2).pt);
  painter.map_pages({.e = bleed.pt, .f = bleed.pt});
  for (int first = 0; first < document.page_count; first += at_once) {
    std::vector<frame::Frame> pages(std::min(at_once, document.page_count - first));
    in_parallel(static_cast<int>(pages.size()), [&](int i) { pages[i] = document.page(first + i); });
    for (const frame::Frame& page : pages) {
      grids.push_back(painter.paint(page));
      painter.turn_page();
    }
  }
  return grids;
}

// Gives each order's bytes, and adds where its grids lie to `grids`. A specimen is painted first, and left out.
std::vector<std::string> write_pdfs(std::span<const PdfOrder> orders, const std::optional<frame::Frame>& specimen,
                                    const edition::Edition& edition, std::vector<GridsByPage>& grids) {
  constexpr double larger_than_any_shape = 100'000;
  std::string draft;
  const Surface surface(cairo_pdf_surface_create_for_stream(append_to, &draft, 1, 1), cairo_surface_destroy);
  // Only from 1.5 does Cairo mark which letters a cluster of glyphs stands for, as borrowed scripts need if they are to
  // be searched and copied. Older readers pass over the marks.
  cairo_pdf_surface_restrict_to_version(surface.get(),
                                        edition.font_notes().empty() ? CAIRO_PDF_VERSION_1_4 : CAIRO_PDF_VERSION_1_5);
  Painter painter(surface, Letters::text);
  const std::size_t first_page = specimen ? 1 : 0;
  if (specimen) paint_pages(surface, painter, frame::single_page(*specimen, frame::Purpose::image, ""), {});
  std::size_t end_page = first_page;
  for (const PdfOrder& order : orders) {
    grids.push_back(paint_pages(surface, painter, order.document, bleed_of(order.document, edition.printer)));
    end_page += order.document.page_count;
  }
  cairo_pdf_surface_set_size(surface.get(), larger_than_any_shape, larger_than_any_shape);
  painter.paint_shared_shapes();
  if (edition.printer.bookmarks) add_bookmarks(surface, orders.front().document.bookmarks);
  finish(surface);

  PdfFinisher finisher(draft, first_page, end_page, painter, edition);
  std::vector<std::string> files;
  files.reserve(orders.size());
  for (const PdfOrder& order : orders) files.push_back(finisher.next_file(order.document));
  return files;
}

std::vector<Pdf> make_together(std::span<const PdfOrder> orders, const std::optional<frame::Frame>& specimen,
                               const edition::Edition& edition) {
  std::vector<GridsByPage> grids;
  std::vector<std::string> files = write_pdfs(orders, specimen, edition, grids);
  std::vector<Pdf> pdfs;
  FontsRead fonts;
  for (std::size_t i = 0; i < orders.size(); ++i) {
    pdfs.push_back(check_pdf(std::move(files[i]), grids[i], orders[i].document, edition, orders[i].expected,
                             orders.size() > 1 ? &fonts : nullptr));
  }
  return pdfs;
}

// Nothing if the document must be made alone. It keeps its page, which is then not drawn again.
std::optional<TypeCase> type_case_of(frame::Document& document) {
  if (document.page_count != 1 || !document.bookmarks.empty()) return std::nullopt;
  const frame::Frame page = document.page(0);
  document.page = [page](int) { return frame::Frame(page); };
  TypeCase type;
  return type.add(page) ? std::optional(std::move(type)) : std::nullopt;
}

}  // namespace

std::vector<Pdf> make_pdfs(std::vector<PdfOrder> orders, const edition::Edition& edition) {
  struct Group {
    std::optional<TypeCase> type{};
    std::vector<PdfOrder> orders{};
    std::vector<std::size_t> places{};
  };
  std::vector<Group> groups;
  for (std::size_t place = 0; place < orders.size(); ++place) {
    std::optional<TypeCase> type = type_case_of(orders[place].document);
    const auto alike = type ? std::ranges::find(groups, type, &Group::type) : groups.end();
    Group& group = alike != groups.end() ? *alike : groups.emplace_back(Group{std::move(type)});
    group.orders.push_back(std::move(orders[place]));
    group.places.push_back(place);
  }
  std::vector<Pdf> pdfs(orders.size());
  in_parallel(static_cast<int>(groups.size()), [&](int index) {
    const auto& [type, its_orders, places] = groups[index];
    std::vector<Pdf> made = make_together(its_orders, type ? std::optional(type->specimen()) : std::nullopt, edition);
    for (std::size_t i = 0; i < made.size(); ++i) pdfs[places[i]] = std::move(made[i]);
  });
  return pdfs;
}

Pdf make_pdf(const frame::Document& document, const edition::Edition& edition, std::span<const Expected> expected) {
  const PdfOrder order{document, {expected.begin(), expected.end()}};
  return std::move(make_together({&order, 1}, std::nullopt, edition).front());
}

}  // namespace cagepress::output
