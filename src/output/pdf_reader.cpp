#include "output/pdf_reader.hpp"

#include <fmt/core.h>
#include <ft2build.h>
#include <zlib.h>
#include FT_FREETYPE_H

#include <algorithm>
#include <qpdf/Buffer.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QUtil.hh>

#include "cagepress/error.hpp"
#include "output/parallel.hpp"

namespace cagepress::output {
namespace {

using Object = QPDFObjectHandle;

std::string_view view_of(const Buffer& buffer) {
  return {reinterpret_cast<const char*>(buffer.getBuffer()), buffer.getSize()};
}

// qpdf is for one thread, so the pages' streams are taken from it packed and unpacked here.
std::string inflated(std::string_view packed) {
  std::string bytes(packed.size() * 10 + 64, '\0');
  for (;; bytes.resize(bytes.size() * 4)) {
    uLongf size = bytes.size();
    const int result = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size,
                                  reinterpret_cast<const Bytef*>(packed.data()), packed.size());
    if (result == Z_BUF_ERROR && size == bytes.size()) continue;
    if (result != Z_OK) throw std::runtime_error("a page does not unpack");
    bytes.resize(size);
    return bytes;
  }
}

void read_texts(std::string_view table, std::unordered_map<std::uint32_t, EmbeddedGlyph>& glyphs) {
  std::size_t at = table.find("beginbfchar");
  const auto next_string = [&] {
    const std::size_t start = table.find('<', at) + 1;
    at = table.find('>', start);
    return std::string(table.substr(start, at - start));
  };
  while (table.find('<', at) != std::string_view::npos) {
    const auto found = glyphs.find(std::stoi(next_string(), nullptr, 16));
    const std::string text = QUtil::utf16_to_utf8(QUtil::hex_decode(next_string()));
    if (found != glyphs.end()) found->second.text = text;
  }
}

std::unordered_map<std::uint32_t, EmbeddedGlyph> read_font(Object font, FT_Library library) {
  Object inner = font.getKey("/DescendantFonts").getArrayItem(0);
  Object descriptor = inner.getKey("/FontDescriptor");
  Object stream = descriptor.getKey(descriptor.hasKey("/FontFile2") ? "/FontFile2" : "/FontFile3");
  if (!stream.isStream()) throw Error(Failure::unmet, "a font is not embedded");
  const std::shared_ptr<Buffer> program = stream.getStreamData();
  FT_Face face = nullptr;
  if (FT_New_Memory_Face(library, program->getBuffer(), static_cast<FT_Long>(program->getSize()), 0, &face) != 0) {
    throw std::runtime_error("an embedded font does not open");
  }
  const std::unique_ptr<FT_FaceRec_, decltype(&FT_Done_Face)> guard(face, FT_Done_Face);

  std::unordered_map<std::uint32_t, EmbeddedGlyph> glyphs;
  std::vector<Object> widths = inner.getKey("/W").getArrayAsVector();
  for (std::size_t i = 0; i + 1 < widths.size(); i += 2) {
    const unsigned code = widths[i].getUIntValueAsUInt();
    if (FT_Load_Glyph(face, code, FT_LOAD_NO_SCALE) != 0) continue;
    EmbeddedGlyph& glyph = glyphs[code];
    glyph.width = widths[i + 1].getArrayItem(0).getNumericValue() / 1000;
    const FT_Glyph_Metrics& ink = face->glyph->metrics;
    const auto ems = [&](FT_Pos units) { return points(static_cast<double>(units) / face->units_per_EM); };
    if (ink.width > 0) {
      glyph.ink = {ems(ink.horiBearingX), ems(ink.horiBearingY - ink.height), ems(ink.horiBearingX + ink.width),
                   ems(ink.horiBearingY)};
    }
  }
  read_texts(view_of(*font.getKey("/ToUnicode").getStreamData()), glyphs);
  return glyphs;
}

Embedded read_resources(Object resources, FileFacts& facts) {
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc();
  const std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> guard(library, FT_Done_FreeType);
  Embedded embedded;
  for (auto& [name, font] : resources.getKey("/Font").getDictAsMap())
    embedded.fonts[name.substr(1)] = read_font(font, library);
  for (auto& [name, image] : resources.getKey("/XObject").getDictAsMap()) {
    const std::string space = image.getDict().getKey("/ColorSpace").getName();
    embedded.image_channels[name.substr(1)] = space == "/DeviceGray" ? 1 : space == "/DeviceCMYK" ? 4 : 3;
    facts.transparency = facts.transparency || image.getDict().hasKey("/SMask");
  }
  facts.transparency = facts.transparency || resources.hasKey("/ExtGState");
  return embedded;
}

FileFacts read_facts(QPDF& pdf) {
  Object info = pdf.getTrailer().getKey("/Info");
  FileFacts facts{.bookmarks = pdf.getRoot().hasKey("/Outlines"), .metadata = info.isDictionary()};
  for (const std::string key :
       {"/Title", "/CreationDate", "/ModDate", "/Trapped", "/GTS_PDFXVersion", "/GTS_PDFXConformance"}) {
    if (!info.isDictionary() || !info.hasKey(key)) facts.pdfx_lacks.push_back(key.substr(1));
  }
  if (!pdf.getRoot().hasKey("/OutputIntents")) facts.pdfx_lacks.emplace_back("an output intent");
  if (!pdf.getTrailer().hasKey("/ID")) facts.pdfx_lacks.emplace_back("an ID");
  if (pdf.getPDFVersion() != "1.3") facts.pdfx_lacks.emplace_back("version 1.3");
  return facts;
}

FileFacts read_pages(QPDF& pdf, const std::function<void(int, const PageMarks&)>& look) {
  FileFacts facts = read_facts(pdf);
  std::vector<Object> pages = pdf.getAllPages();
  facts.pages = static_cast<int>(pages.size());
  if (pages.empty()) throw std::runtime_error("there are no pages");
  Object resources = pages.front().getKey("/Resources");
  const Embedded embedded = read_resources(resources, facts);
  const Object::Rectangle trim = pages.front().getKey("/TrimBox").getArrayAsRectangle();
  facts.trim = {points(trim.urx - trim.llx), points(trim.ury - trim.lly)};
  facts.bleed = points(pages.front().getKey("/MediaBox").getArrayAsRectangle().urx - trim.urx);

  for (int first = 0; first < facts.pages; first += batch_of_pages) {
    std::vector<std::shared_ptr<Buffer>> batch;
    for (int index = first; index < std::min(facts.pages, first + batch_of_pages); ++index) {
      Object& page = pages[index];
      const Object::Rectangle box = page.getKey("/TrimBox").getArrayAsRectangle();
      if (box.urx != trim.urx || box.ury != trim.ury ||
          page.getKey("/Resources").getObjGen() != resources.getObjGen()) {
        throw std::runtime_error(fmt::format("page {} differs in size or fonts from the first", index + 1));
      }
      facts.annotations = facts.annotations || page.hasKey("/Annots");
      facts.transparency = facts.transparency || page.hasKey("/Group");
      batch.push_back(page.getKey("/Contents").getRawStreamData());
    }
    in_parallel(static_cast<int>(batch.size()), [&](int i) {
      look(first + i, read_marks(inflated(view_of(*batch[i])), embedded, {1, 0, 0, -1, -trim.llx, trim.ury}));
    });
  }
  return facts;
}

}  // namespace

FileFacts read_pdf(std::string_view bytes, const std::function<void(int page, const PageMarks& marks)>& look) {
  try {
    QPDF pdf;
    pdf.setSuppressWarnings(true);
    pdf.setAttemptRecovery(false);
    pdf.processMemoryFile("PDF", bytes.data(), bytes.size());
    FileFacts facts = read_pages(pdf, look);
    if (pdf.anyWarnings()) throw std::runtime_error(pdf.getWarnings().front().getMessageDetail());
    return facts;
  } catch (const std::runtime_error& error) {
    const auto* ours = dynamic_cast<const Error*>(&error);
    throw Error(Failure::unmet,
                fmt::format("the PDF does not read back: {}",
                            ours != nullptr ? ours->diagnostics().front().message : error.what()),
                "this is a fault in cagepress or in a theme's font; please report it with your recipe");
  }
}

}  // namespace cagepress::output
