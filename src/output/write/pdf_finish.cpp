#include "output/write/pdf_finish.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/files/deflate.hpp"
#include "base/stop.hpp"
#include "base/threads.hpp"
#include "graphics/artwork/qpdf.hpp"
#include "output/content.hpp"
#include "output/write/inserts.hpp"
#include "output/write/pdf.hpp"

namespace cagepress::output {
namespace {

using Handle = QPDFObjectHandle;

std::string colour_instruction(const frame::Colour& colour, bool cmyk, bool stroking) {
  if (cmyk && (colour.inks || !colour.is_grey())) {
    const frame::Inks inks = frame::inks_of(colour);
    return fmt::format("\n{} {} {} {} {}", inks[0] / 100.0, inks[1] / 100.0, inks[2] / 100.0, inks[3] / 100.0,
                       stroking ? "K" : "k");
  }
  if (colour.is_grey()) return fmt::format("\n{:.3g} {}", colour.red / 255.0, stroking ? "G" : "g");
  return fmt::format("\n{:.3g} {:.3g} {:.3g} {}", colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0,
                     stroking ? "RG" : "rg");
}

// Frames are opaque, so Cairo's `gs` instructions only ever say that nothing is transparent.
std::string in_press_inks(std::string_view content, const Swatches& swatches, bool cmyk) {
  std::string inked;
  inked.reserve(content.size());
  for (Instructions instruction(content); instruction.next();) {
    if (instruction.name() == "rg" || instruction.name() == "RG") {
      std::uint32_t rgb = 0;
      for (int i = 0; i < 3; ++i) rgb = rgb << 8 | static_cast<std::uint32_t>(std::lround(instruction.number(i) * 255));
      inked += colour_instruction(swatches.at(rgb), cmyk, instruction.name() == "RG");
    } else if (instruction.name() != "gs") {
      inked += instruction.text();
    }
  }
  return inked + "\n";
}

void replace_data(Handle stream, const std::string& packed) {
  stream.replaceStreamData(packed, Handle::newName("/FlateDecode"), Handle::newNull());
}

Handle page_box(Extent trim, Length bleed, Length inset) {
  Handle box = Handle::newArray();
  for (const Length side : {inset, inset, trim.width + bleed * 2 - inset, trim.height + bleed * 2 - inset}) {
    box.appendItem(Handle::newReal(side.pt, 4));
  }
  return box;
}

void finish_pages(QPDF& pdf, const Swatches& swatches, Inserter& inserter, const frame::Document& document,
                  const edition::Printer& printer) {
  const bool cmyk = printer.cmyk || printer.pdfx;
  const Length bleed = bleed_of(document, printer);
  const Handle paper = page_box(document.trim, bleed, {});
  const Handle trim = page_box(document.trim, bleed, bleed);
  std::vector<Handle> pages = pdf.getAllPages();
  for (std::size_t first = 0; first < pages.size(); first += batch_of_pages) {
    std::vector<std::string> contents;
    for (std::size_t index = first; index < std::min(pages.size(), first + batch_of_pages); ++index) {
      Handle& page = pages[index];
      page.removeKey("/Group");
      page.removeKey("/StructParents");  // Cairo 1.18 writes it even where there is no structure to point into.
      page.replaceKey("/MediaBox", paper);
      page.replaceKey("/BleedBox", paper);
      page.replaceKey("/TrimBox", trim);
      Handle resources = page.getKey("/Resources");
      resources.removeKey("/ExtGState");
      inserter.fill(resources);
      const std::shared_ptr<Buffer> packed = page.getKey("/Contents").getRawStreamData();
      contents.emplace_back(reinterpret_cast<const char*>(packed->getBuffer()), packed->getSize());
    }
    in_parallel(static_cast<int>(contents.size()), [&](int i) {
      const std::string inked = in_press_inks(files::inflated(contents[i]), swatches, cmyk);
      contents[i] = files::deflated(inked, files::Packing::quickest);
    });
    for (std::size_t i = 0; i < contents.size(); ++i) replace_data(pages[first + i].getKey("/Contents"), contents[i]);
  }
}

void describe_file(QPDF& pdf, const frame::Document& document, const edition::Edition& edition) {
  const edition::Printer& printer = edition.printer;
  Handle info = Handle::parse("<< /Producer (cagepress) >>");
  if (printer.pdfx) {
    // PDF/X insists on a title and dates. The real date would make every build differ.
    info = Handle::parse(
        "<< /Producer (cagepress) /Title (-) /CreationDate (D:20000101000000Z) /ModDate (D:20000101000000Z) "
        "/Trapped /False /GTS_PDFXVersion (PDF/X-1:2001) /GTS_PDFXConformance (PDF/X-1a:2001) >>");
    // A registered printing condition needs no embedded profile.
    pdf.getRoot().replaceKey(
        "/OutputIntents",
        Handle::parse("[ << /Type /OutputIntent /S /GTS_PDFX /OutputConditionIdentifier (CGATS TR 001) "
                      "/RegistryName (http://www.color.org) >> ]"));
  } else {
    pdf.getRoot().replaceKey("/Lang", Handle::newUnicodeString(edition.language.tag()));
  }
  if (!document.title.empty()) info.replaceKey("/Title", Handle::newUnicodeString(document.title));
  if (!document.author.empty()) info.replaceKey("/Author", Handle::newUnicodeString(document.author));
  pdf.getTrailer().removeKey("/Info");
  if (printer.metadata || printer.pdfx) pdf.getTrailer().replaceKey("/Info", pdf.makeIndirectObject(info));
}

}  // namespace

Length bleed_of(const frame::Document& document, const edition::Printer& printer) {
  return std::max(document.bleed, document.purpose == frame::Purpose::book ? printer.bleed : Length{});
}

std::string finished_pdf(const std::string& draft, const Painter& painter, const frame::Document& document,
                         const edition::Edition& edition) {
  QPDF pdf;
  pdf.setSuppressWarnings(true);
  pdf.processMemoryFile("draft", draft.data(), draft.size());
  Inserter inserter(pdf, painter.inserts(), edition.printer.cmyk || edition.printer.pdfx);
  finish_pages(pdf, painter.swatches(), inserter, document, edition.printer);
  describe_file(pdf, document, edition);
  return bytes_of(pdf, edition.printer.pdfx ? "1.3" : "1.4");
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
