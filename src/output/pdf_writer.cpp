#include "output/pdf_writer.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "output/parallel.hpp"
#include "output/pdf_page.hpp"

namespace cagepress::output {
namespace {

std::string page_boxes(Extent trim, Length bleed) {
  Script boxes;
  const auto add = [&](std::string_view name, Length inset) {
    (boxes << name << "[").number(inset.pt).number(inset.pt);
    boxes.number((trim.width + bleed * 2 - inset).pt).number((trim.height + bleed * 2 - inset).pt) << "]";
  };
  add("/MediaBox", {});
  add("/BleedBox", {});
  add("/TrimBox", bleed);
  return boxes.text();
}

std::string embed_resources(PdfFile& file, const Resources& resources, Inking inking) {
  std::string entries = "<</Font<<";
  for (const auto& [name, used] : resources.fonts)
    entries += fmt::format("/{} {}", name, reference(embed_font(file, used)));
  entries += ">>/XObject<<";
  for (const auto& [name, image] : resources.images) {
    const Samples samples = samples_of(*image, inking);
    const char* space = samples.channels == 1 ? "Gray" : samples.channels == 3 ? "RGB" : "CMYK";
    const int object = file.add_stream(
        deflated(samples.bytes),
        fmt::format("/Type/XObject/Subtype/Image/Width {}/Height {}/ColorSpace/Device{}/BitsPerComponent 8",
                    image->width, image->height, space));
    entries += fmt::format("/{} {}", name, reference(object));
  }
  return entries + ">>>>";
}

struct OutlineItem {
  const frame::Bookmark* bookmark = nullptr;
  std::vector<OutlineItem> children;
};

// Writes `items` as the children of `parent`, and returns the entries by which it finds them.
std::string write_outline(PdfFile& file, const std::vector<OutlineItem>& items, int parent, bool open,
                          const std::vector<int>& pages) {
  if (items.empty()) return {};
  const int count = static_cast<int>(items.size());
  const int first = file.reserve();
  for (int i = 1; i < count; ++i) file.reserve();
  for (int i = 0; i < count; ++i) {
    const frame::Bookmark& bookmark = *items[i].bookmark;
    const std::string children = write_outline(file, items[i].children, first + i, false, pages);
    file.set(first + i,
             fmt::format("<</Title{}/Parent {}/Dest[{}/Fit]{}{}{}>>", pdf_text(bookmark.title), reference(parent),
                         reference(pages.at(bookmark.page)), i > 0 ? "/Prev " + reference(first + i - 1) : "",
                         i + 1 < count ? "/Next " + reference(first + i + 1) : "", children));
  }
  return fmt::format("/First {}/Last {}/Count {}", reference(first), reference(first + count - 1),
                     open ? count : -count);
}

int write_bookmarks(PdfFile& file, const std::vector<frame::Bookmark>& bookmarks, const std::vector<int>& pages) {
  std::vector<OutlineItem> items;
  for (const frame::Bookmark& bookmark : bookmarks) {
    (bookmark.depth > 0 && !items.empty() ? items.back().children : items).push_back({&bookmark, {}});
  }
  const int root = file.reserve();
  file.set(root, "<</Type/Outlines" + write_outline(file, items, root, true, pages) + ">>");
  return root;
}

int write_info(PdfFile& file, const frame::Document& document, const edition::Printer& printer) {
  if (!printer.metadata && !printer.pdfx) return 0;
  std::string info = "<</Producer(cagepress)";
  if (!document.title.empty() || printer.pdfx)
    info += "/Title" + pdf_text(document.title.empty() ? "-" : document.title);
  if (!document.author.empty()) info += "/Author" + pdf_text(document.author);
  if (printer.pdfx) {
    // PDF/X insists on dates. The real one would make every build differ.
    info +=
        "/CreationDate(D:20000101000000Z)/ModDate(D:20000101000000Z)/Trapped/False"
        "/GTS_PDFXVersion(PDF/X-1:2001)/GTS_PDFXConformance(PDF/X-1a:2001)";
  }
  return file.add(info + ">>");
}

}  // namespace

Length bleed_of(const frame::Document& document, const edition::Printer& printer) {
  return std::max(document.bleed, document.purpose == frame::Purpose::book ? printer.bleed : Length{});
}

WrittenPdf write_pdf(const frame::Document& document, const edition::Edition& edition) {
  const edition::Printer& printer = edition.printer;
  const Inking inking = printer.cmyk || printer.pdfx ? Inking::cmyk : Inking::rgb;
  const Length bleed = bleed_of(document, printer);
  const std::string boxes = page_boxes(document.trim, bleed);
  PdfFile file(printer.pdfx ? "1.3" : "1.4");
  const int tree = file.reserve();
  const int shared = file.reserve();

  WrittenPdf written;
  Resources resources;
  std::vector<int> pages;
  std::string branches;  // Each batch is a branch of the page tree, since old presses limit the length of an array.
  for (int first = 0; first < document.page_count; first += batch_of_pages) {
    std::vector<PdfPage> batch(std::min(batch_of_pages, document.page_count - first));
    in_parallel(static_cast<int>(batch.size()),
                [&](int i) { batch[i] = write_page(document.page(first + i), document.trim, bleed, inking); });
    const int branch = file.reserve();
    std::string leaves;
    for (PdfPage& page : batch) {
      const int content = file.add_stream(page.packed);
      pages.push_back(file.add(fmt::format("<</Type/Page/Parent {}{}/Resources {}/Contents {}>>", reference(branch),
                                           boxes, reference(shared), reference(content))));
      leaves += reference(pages.back()) + "\n";
      resources.add(page.resources);
      written.grids.push_back(std::move(page.grids));
    }
    file.set(branch, fmt::format("<</Type/Pages/Parent {}/Count {}/Kids[{}]>>", reference(tree), batch.size(), leaves));
    branches += reference(branch) + "\n";
  }
  file.set(tree, fmt::format("<</Type/Pages/Count {}/Kids[{}]>>", pages.size(), branches));
  file.set(shared, embed_resources(file, resources, inking));

  std::string catalogue = "<</Type/Catalog/Pages " + reference(tree);
  if (printer.bookmarks && !document.bookmarks.empty()) {
    catalogue += "/Outlines " + reference(write_bookmarks(file, document.bookmarks, pages));
  }
  if (printer.pdfx) {
    // A registered printing condition needs no embedded profile.
    catalogue +=
        "/OutputIntents[<</Type/OutputIntent/S/GTS_PDFX/OutputConditionIdentifier(CGATS TR 001)"
        "/RegistryName(http://www.color.org)>>]";
  } else {
    catalogue += "/Lang" + pdf_text(edition.language.tag());
  }
  const int root = file.add(catalogue + ">>");
  const int info = write_info(file, document, printer);
  written.bytes = std::move(file).finish(root, info);
  return written;
}

}  // namespace cagepress::output
