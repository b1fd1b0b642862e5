#include "output/write/pdf_finish.hpp"

#include <algorithm>
#include <span>

#include "base/files/deflate.hpp"
#include "base/stop.hpp"
#include "base/threads.hpp"
#include "output/content.hpp"
#include "output/write/pdf.hpp"

namespace cagepress::output {
namespace {

using Handle = QPDFObjectHandle;

Handle page_box(Extent trim, Length bleed, Length inset) {
  Handle box = Handle::newArray();
  for (const Length side : {inset, inset, trim.width + bleed * 2 - inset, trim.height + bleed * 2 - inset}) {
    box.appendItem(Handle::newReal(side.pt, 4));
  }
  return box;
}

Handle metadata_for(const edition::Printer& printer) {
  if (!printer.pdfx) return Handle::parse("<< /Producer (cagepress) >>");
  // PDF/X insists on a title and dates. The real date would make every build differ.
  return Handle::parse(
      "<< /Producer (cagepress) /Title (-) /CreationDate (D:20000101000000Z) /ModDate (D:20000101000000Z) "
      "/Trapped /False /GTS_PDFXVersion (PDF/X-1:2001) /GTS_PDFXConformance (PDF/X-1a:2001) >>");
}

}  // namespace

Length bleed_of(const frame::Document& document, const edition::Printer& printer) {
  return std::max(document.bleed, document.purpose == frame::Purpose::book ? printer.bleed : Length{});
}

PdfFinisher::PdfFinisher(const std::string& draft, std::size_t first_page, std::size_t end_page, const Painter& painter,
                         const edition::Edition& edition)
    : painter_(painter),
      edition_(edition),
      inserter_(pdf_, painter.inserts(), edition.printer.takes_cmyk()),
      inker_(painter, edition.printer.takes_cmyk()),
      next_page_(first_page) {
  pdf_.setSuppressWarnings(true);
  pdf_.processMemoryFile("draft", draft.data(), draft.size());
  pages_ = pdf_.getAllPages();
  for (Handle& page : std::span(pages_).subspan(end_page))
    inker_.add_shapes(files::inflated(view_of(*page.getKey("/Contents").getRawStreamData())));
  if (edition.printer.pdfx) {
    // A registered printing condition needs no embedded profile.
    pdf_.getRoot().replaceKey(
        "/OutputIntents",
        Handle::parse("[ << /Type /OutputIntent /S /GTS_PDFX /OutputConditionIdentifier (CGATS TR 001) "
                      "/RegistryName (http://www.color.org) >> ]"));
  } else {
    pdf_.getRoot().replaceKey("/Lang", Handle::newUnicodeString(edition.language.tag()));
  }
  pdf_.getTrailer().removeKey("/Info");
}

// qpdf writes only what the trailer leads to, so the other documents' pages need only leave the tree.
std::string PdfFinisher::next_file(const frame::Document& document) {
  const edition::Printer& printer = edition_.printer;
  Handle tree = pdf_.getRoot().getKey("/Pages");
  const std::vector<Handle> pages = next_pages(document);
  for (Handle page : pages) page.replaceKey("/Parent", tree);
  tree.replaceKey("/Kids", Handle::newArray(pages));
  tree.replaceKey("/Count", Handle::newInteger(document.page_count));
  pdf_.updateAllPagesCache();
  if (printer.metadata || printer.pdfx) {
    Handle info = metadata_for(printer);
    if (!document.title.empty()) info.replaceKey("/Title", Handle::newUnicodeString(document.title));
    if (!document.author.empty()) info.replaceKey("/Author", Handle::newUnicodeString(document.author));
    pdf_.getTrailer().replaceKey("/Info", pdf_.makeIndirectObject(info));
  }
  return bytes_of(pdf_, printer.pdfx ? "1.3" : "1.4");
}

std::vector<Handle> PdfFinisher::next_pages(const frame::Document& document) {
  const Length bleed = bleed_of(document, edition_.printer);
  const Handle paper = page_box(document.trim, bleed, {});
  const Handle trim = page_box(document.trim, bleed, bleed);
  const std::size_t start = next_page_;
  const std::size_t end = next_page_ += document.page_count;
  std::vector<Handle> pages;
  for (std::size_t first = start; first < end; first += batch_of_pages) {
    std::vector<std::string> contents;
    for (std::size_t index = first; index < std::min(end, first + batch_of_pages); ++index) {
      Handle& page = pages.emplace_back(pages_.at(index));
      page.removeKey("/Group");
      page.removeKey("/StructParents");  // Cairo 1.18 writes it even where there is no structure to point into.
      page.replaceKey("/MediaBox", paper);
      page.replaceKey("/BleedBox", paper);
      page.replaceKey("/TrimBox", trim);
      Handle resources = page.getKey("/Resources");
      resources.removeKey("/ExtGState");
      inserter_.fill(resources);
      contents.emplace_back(view_of(*page.getKey("/Contents").getRawStreamData()));
    }
    in_parallel(static_cast<int>(contents.size()), [&](int i) {
      const std::string inked = inker_.inked(files::inflated(contents[i]), painter_.uses_on(first + i));
      contents[i] = files::deflated(inked, files::Packing::quickest);
    });
    for (std::size_t i = 0; i < contents.size(); ++i) {
      Handle stream = pages_[first + i].getKey("/Contents");
      stream.replaceStreamData(contents[i], Handle::newName("/FlateDecode"), Handle::newNull());
    }
  }
  return pages;
}

std::string bytes_of(QPDF& pdf, const std::string& version) {
  std::string bytes;
  Pl_String sink("PDF", nullptr, bytes);
  QPDFWriter writer(pdf);
  writer.setOutputPipeline(&sink);
  writer.setDeterministicID(true);
  writer.setObjectStreamMode(qpdf_o_disable);
  writer.setStreamDataMode(qpdf_s_preserve);
  writer.forcePDFVersion(version);
  writer.registerProgressReporter(std::make_shared<QPDFWriter::FunctionProgressReporter>([](int) { stop_if_asked(); }));
  writer.write();
  return bytes;
}

}  // namespace cagepress::output
