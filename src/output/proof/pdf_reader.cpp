#include "output/proof/pdf_reader.hpp"

#include <fmt/format.h>
#include <ft2build.h>
#include <glib.h>

#include FT_FREETYPE_H

#include <algorithm>
#include <set>

#include "base/files/deflate.hpp"
#include "base/stop.hpp"
#include "base/threads.hpp"
#include "cagepress/error.hpp"
#include "graphics/artwork/qpdf.hpp"
#include "output/content.hpp"

namespace cagepress::output {
namespace {

using Object = QPDFObjectHandle;

// The text of each code, from a font's ToUnicode table.
std::map<std::uint32_t, std::string> read_texts(std::string_view table) {
  std::map<std::uint32_t, std::string> texts;
  for (Instructions instruction(table.substr(std::min(table.find("endcodespacerange"), table.size())));
       instruction.next();) {
    if (instruction.name() != "endbfchar") continue;
    const std::vector<std::string_view>& pairs = instruction.operands();
    for (std::size_t i = 0; i + 1 < pairs.size(); i += 2) {
      texts[std::stoi(std::string(pairs[i].substr(1)), nullptr, 16)] = QUtil::utf16_to_utf8(string_bytes(pairs[i + 1]));
    }
  }
  return texts;
}

std::optional<frame::Box> ink_of_glyph(FT_Face face) {
  const FT_Glyph_Metrics& ink = face->glyph->metrics;
  const auto ems = [&](FT_Pos units) { return points(static_cast<double>(units) / face->units_per_EM); };
  if (ink.width == 0) return std::nullopt;
  return frame::Box{ems(ink.horiBearingX), ems(ink.horiBearingY - ink.height), ems(ink.horiBearingX + ink.width),
                    ems(ink.horiBearingY)};
}

// The glyph that a viewer finds for a one-byte code, or 0.
FT_UInt latin_glyph(FT_Face face, int code) {
  // qpdf takes this one for a combining accent.
  const std::string letter = code == 0x98 ? "\u02dc" : QUtil::win_ansi_to_utf8(std::string(1, static_cast<char>(code)));
  const FT_UInt glyph = FT_Get_Char_Index(face, g_utf8_get_char(letter.c_str()));
  // WinAnsi draws its no-break space and soft hyphen with the plain ones.
  return glyph == 0 && (code == 0xa0 || code == 0xad) ? FT_Get_Char_Index(face, code - 0x80) : glyph;
}

// Cairo puts a font's Western European letters in a simple font, and the rest in a composite one.
EmbeddedFont read_font(Object font) {
  const bool composite = font.hasKey("/DescendantFonts");
  Object inner = composite ? font.getKey("/DescendantFonts").getArrayItem(0) : font;
  Object descriptor = inner.getKey("/FontDescriptor");
  if (!descriptor.isDictionary() || !(descriptor.hasKey("/FontFile2") || descriptor.hasKey("/FontFile3"))) {
    throw std::runtime_error("a font is not embedded as TrueType or OpenType");
  }
  const std::shared_ptr<Buffer> program =
      descriptor.getKey(descriptor.hasKey("/FontFile2") ? "/FontFile2" : "/FontFile3").getStreamData();
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc();
  const std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> guard(library, FT_Done_FreeType);
  FT_Face face = nullptr;
  if (FT_New_Memory_Face(library, program->getBuffer(), static_cast<FT_Long>(program->getSize()), 0, &face) != 0) {
    throw std::runtime_error("an embedded font does not open");
  }

  std::map<std::uint32_t, std::string> texts = read_texts(view_of(*font.getKey("/ToUnicode").getStreamData()));
  int code = (composite ? inner.getKey("/W").getArrayItem(0) : inner.getKey("/FirstChar")).getIntValueAsInt();
  EmbeddedFont embedded{composite ? 2 : 1};
  for (Object& width : (composite ? inner.getKey("/W").getArrayItem(1) : inner.getKey("/Widths")).getArrayAsVector()) {
    const FT_UInt glyph = composite ? code : latin_glyph(face, code);
    if (glyph != 0 && FT_Load_Glyph(face, glyph, FT_LOAD_NO_SCALE) == 0) {
      embedded.glyphs[code] = {width.getNumericValue() / 1000, ink_of_glyph(face), texts[code]};
    }
    ++code;
  }
  return embedded;
}

// Adds the numbers of `object` and of all that it refers to.
void add_numbers(Object object, std::set<int>& numbers) {
  if (object.isIndirect() && !numbers.insert(object.getObjectID()).second) return;
  if (object.isStream()) object = object.getDict();
  if (object.isArray()) {
    for (const Object& item : object.getArrayAsVector()) add_numbers(item, numbers);
  } else if (object.isDictionary()) {
    for (const auto& [key, value] : object.getDictAsMap()) add_numbers(value, numbers);
  }
}

// Reads a file's fonts, but for those that an earlier file had byte for byte. qpdf writes them after all else.
class FontReader {
 public:
  FontReader(QPDF& pdf, std::string_view bytes, FontsRead* earlier)
      : pdf_(pdf), objects_(bytes.substr(0, bytes.rfind("\nxref\n"))), earlier_(earlier) {}

  std::shared_ptr<const EmbeddedFont> read(const Object& font) {
    std::string key = earlier_ != nullptr && font.isIndirect() ? objects_from(font.getObjectID()) : "";
    if (key.empty()) return std::make_shared<const EmbeddedFont>(read_font(font));
    if (const auto known = earlier_->find(key); known != earlier_->end()) return known->second;
    auto embedded = std::make_shared<const EmbeddedFont>(read_font(font));
    std::set<int> parts;
    add_numbers(font, parts);
    if (*parts.begin() == font.getObjectID()) earlier_->emplace(std::move(key), embedded);
    return embedded;
  }

 private:
  // The bytes of the objects from this number on, and where each starts. Nothing unless they end the file.
  std::string objects_from(int first) {
    std::string places;
    std::optional<qpdf_offset_t> start;
    for (const auto& [object, entry] : pdf_.getXRefTable()) {
      if (object.getObj() < first) continue;
      if (entry.getType() != 1) return {};
      const qpdf_offset_t offset = entry.getOffset();
      if (!start) start = offset;
      if (offset < *start || offset >= std::ssize(objects_)) return {};
      places += std::to_string(object.getObj()) + " " + std::to_string(offset - *start) + " ";
    }
    return start ? places.append(objects_.substr(*start)) : "";
  }

  QPDF& pdf_;
  std::string_view objects_;
  FontsRead* earlier_;
};

// Cairo gives a font or picture one name throughout a file.
void read_resources(Object resources, FontReader& fonts, Embedded& embedded, FileFacts& facts) {
  const auto listed = [&](const std::string& key) {
    return resources.hasKey(key) ? resources.getKey(key).getDictAsMap() : std::map<std::string, Object>{};
  };
  for (auto& [name, font] : listed("/Font")) {
    if (!embedded.fonts.contains(name)) embedded.fonts[name] = fonts.read(font);
  }
  for (auto& [name, image] : listed("/XObject")) {
    if (image.isFormXObject()) {
      embedded.images[name] = {};
      continue;
    }
    const std::string space = image.getDict().getKey("/ColorSpace").getName();
    auto pixels = [dictionary = image.getDict()](const char* key) mutable {
      return dictionary.getKey(key).getIntValueAsInt();
    };
    const int channels = space == "/DeviceGray" ? 1 : space == "/DeviceCMYK" ? 4 : 3;
    embedded.images[name] = {channels, image.getObjectID(), pixels("/Width"), pixels("/Height")};
    facts.transparency = facts.transparency || image.getDict().hasKey("/SMask");
  }
  facts.transparency = facts.transparency || resources.hasKey("/ExtGState");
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

FileFacts read_pages(QPDF& pdf, const std::function<void(int, const PageMarks&)>& look, FontReader& fonts) {
  FileFacts facts = read_facts(pdf);
  std::vector<Object> pages = pdf.getAllPages();
  facts.pages = static_cast<int>(pages.size());
  if (pages.empty()) throw std::runtime_error("there are no pages");
  Embedded embedded;
  const Object::Rectangle trim = pages.front().getKey("/TrimBox").getArrayAsRectangle();
  facts.trim = {points(trim.urx - trim.llx), points(trim.ury - trim.lly)};
  facts.bleed = points(pages.front().getKey("/MediaBox").getArrayAsRectangle().urx - trim.urx);

  for (int first = 0; first < facts.pages; first += batch_of_pages) {
    std::vector<std::shared_ptr<Buffer>> batch;
    for (int index = first; index < std::min(facts.pages, first + batch_of_pages); ++index) {
      stop_if_asked();
      Object& page = pages[index];
      const Object::Rectangle box = page.getKey("/TrimBox").getArrayAsRectangle();
      if (box.urx != trim.urx || box.ury != trim.ury) {
        throw std::runtime_error(fmt::format("page {} differs in size from the first", index + 1));
      }
      read_resources(page.getKey("/Resources"), fonts, embedded, facts);
      facts.annotations = facts.annotations || page.hasKey("/Annots");
      facts.transparency = facts.transparency || page.hasKey("/Group");
      batch.push_back(page.getKey("/Contents").getRawStreamData());
    }
    in_parallel(static_cast<int>(batch.size()), [&](int i) {
      look(first + i, read_marks(files::inflated(view_of(*batch[i])), embedded, {1, 0, 0, -1, -trim.llx, trim.ury}));
    });
  }
  return facts;
}

}  // namespace

FileFacts read_pdf(std::string_view bytes, const std::function<void(int page, const PageMarks& marks)>& look,
                   FontsRead* fonts) {
  try {
    QPDF pdf;
    pdf.setSuppressWarnings(true);
    pdf.setAttemptRecovery(false);
    pdf.processMemoryFile("PDF", bytes.data(), bytes.size());
    FontReader reader(pdf, bytes, fonts);
    FileFacts facts = read_pages(pdf, look, reader);
    if (pdf.anyWarnings()) throw std::runtime_error(pdf.getWarnings().front().getMessageDetail());
    return facts;
  } catch (const std::runtime_error& error) {
    throw Error(Failure::unmet, fmt::format("the PDF does not read back: {}", error.what()),
                "this is a fault in cagepress or in a theme's font; please report it with your recipe");
  }
}

}  // namespace cagepress::output
