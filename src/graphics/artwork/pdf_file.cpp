#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/cache.hpp"
#include "base/limits.hpp"
#include "base/random.hpp"
#include "graphics/artwork/pdf_parts.hpp"

namespace cagepress::artwork {
namespace {

// qpdf unpacks the streams that hold a file's objects as it opens it, and sets no limit.
void limit_object_streams(std::string_view bytes) {
  std::int64_t total = 0;
  for (const std::string_view type : {"/ObjStm", "/XRef"}) {
    for (std::size_t at = 0; (at = bytes.find("stream", bytes.find(type, at))) != std::string_view::npos;) {
      const std::size_t start = std::min(bytes.find_first_not_of("\r\n", at + 6), bytes.size());
      at = bytes.find("endstream", start);
      Rows rows(0, [&](std::string_view more) {
        if ((total += std::ssize(more)) > limits::pdf_stream_bytes)
          throw PastLimit(
              fmt::format("objects that unpack to over {} MB", limits::pdf_stream_bytes / limits::megabyte));
      });
      try {
        Pl_Flate flate("objects", &rows, Pl_Flate::a_inflate);
        pour(bytes.substr(start, at - start), flate);
      } catch (const std::runtime_error&) {
        rows.rethrow();  // Any other fault is for qpdf to judge.
      }
    }
  }
}

// qpdf reads on past damage, with nothing in the place of what it lost. These slips of some programs lose nothing.
void require_undamaged(QPDF& pdf) {
  constexpr std::array slips{"object has offset 0",   "reported number of objects",    "stream keyword",
                             "extraneous whitespace", "dictionary has duplicated key", "Pages tree",
                             "/Type key should be"};
  for (const QPDFExc& warning : pdf.getWarnings()) {
    const std::string& what = warning.getMessageDetail();
    if (std::ranges::none_of(slips, [&](const char* slip) { return what.find(slip) != std::string::npos; }))
      throw std::runtime_error(what);
  }
}

std::string content_of(Object contents) {
  std::string content;
  for (const Object& part : contents.isArray() ? contents.getArrayAsVector() : std::vector{contents}) {
    if (std::ssize(content) <= limits::pdf_drawing_bytes) content += unpacked(part) + "\n";
  }
  return content;
}

// What a viewer would print of a page's annotations becomes part of the page.
void draw_annotations(QPDFPageObjectHelper& page, Object& resources, std::string& content, PdfFacts& facts) {
  int count = 0;
  std::string drawings;
  for (QPDFAnnotationObjectHelper& annotation : page.getAnnotations()) {
    Object look = annotation.getAppearanceStream("/N");
    const std::string name = fmt::format("/CagepressAnnotation{}", ++count);
    const std::string drawing =
        look.isStream() ? annotation.getPageContentForAppearance(name, 0, an_print, an_hidden) : "";
    facts.annotations = facts.annotations || drawing.empty();
    if (drawing.empty()) continue;
    resources.mergeResources(Object::parse("<< /XObject << >> >>"));
    resources.getKey("/XObject").replaceKey(name, look);
    drawings += drawing;
  }
  if (!drawings.empty()) content = fmt::format("q\n{}\nQ\n{}", content, drawings);
}

Object clean_page(PdfSource& source, QPDFPageObjectHelper& page, PdfFacts& facts) {
  constexpr Length usual_bleed = inches(0.125);
  const auto within = [&](const char* key, const frame::Box& outer, const frame::Box& usual) {
    return frame::overlap(rectangle_of(page.getAttribute(key, false)).value_or(usual), outer).value_or(outer);
  };
  const frame::Box media = rectangle_of(page.getAttribute("/MediaBox", false)).value_or(frame::Box{});
  const frame::Box crop = within("/CropBox", media, media);
  const frame::Box trim = within("/TrimBox", crop, crop);
  // Crop marks lie beyond the bleed.
  const frame::Box sheet = within("/BleedBox", crop, trim.inset(-usual_bleed));

  const double unit = number_of(page.getAttribute("/UserUnit", false), 1);
  frame::Matrix to_trim{unit, 0, 0, -unit};
  for (int turns = static_cast<int>(number_of(page.getAttribute("/Rotate", false))) / 90 & 3; turns > 0; --turns)
    to_trim = frame::Matrix{0, 1, -1, 0} * to_trim;
  const frame::Box turned = to_trim(trim);
  to_trim = frame::Matrix{.e = -turned.left.pt, .f = -turned.top.pt} * to_trim;
  facts.trim = {turned.width(), turned.height()};
  facts.sheet = to_trim(sheet);
  if (std::min({turned.width(), turned.height(), facts.sheet.width(), facts.sheet.height()}) < points(1))
    throw std::runtime_error("a page has no size");

  Object resources = page.getAttribute("/Resources", true);
  if (!resources.isDictionary()) resources = Object::newDictionary();
  std::string content = content_of(entry(page.getObjectHandle(), "/Contents"));
  draw_annotations(page, resources, content, facts);
  Object form = clean_form(source, content, resources, to_trim, facts);

  const double width = facts.sheet.width().pt;
  const double height = facts.sheet.height().pt;
  const frame::Matrix m =
      frame::Matrix{1 / width, 0, 0, -1 / height, -facts.sheet.left.pt / width, facts.sheet.bottom.pt / height} *
      to_trim;
  const auto array = [](const std::vector<double>& values) { return Object::parse("[" + numerals(values) + "]"); };
  form.getDict().replaceKey("/Matrix", array({m.a, m.b, m.c, m.d, m.e, m.f}));
  form.getDict().replaceKey("/BBox", array({sheet.left.pt, sheet.top.pt, sheet.right.pt, sheet.bottom.pt}));
  return form;
}

Error encrypted(const std::string& name) {
  return {Failure::bad_input, fmt::format("{} is encrypted, and printers refuse that", name),
          "export it again with no password and no restrictions"};
}

CleanPdf cleaned(const std::string& bytes, const std::string& name, const PdfWanted& wanted) {
  limit_object_streams(bytes);
  QPDF pdf;
  pdf.setSuppressWarnings(true);
  pdf.setAttemptRecovery(false);
  pdf.processMemoryFile("PDF", bytes.data(), bytes.size());
  if (pdf.isEncrypted()) throw encrypted(name);
  const Object layers = entry(entry(pdf.getRoot(), "/OCProperties"), "/D");
  if (!item(entry(layers, "/OFF"), 0).isNull() || name_of(entry(layers, "/BaseState")) == "/OFF") {
    throw Error(Failure::bad_input, fmt::format("{} has hidden layers, which a printer may print", name),
                "export it again without layers");
  }
  if (number_of(entry(entry(pdf.getRoot(), "/Pages"), "/Count")) > limits::pdf_pages ||
      std::ssize(pdf.getAllPages()) > limits::pdf_pages) {
    throw PastLimit(fmt::format("over {} pages", limits::pdf_pages));
  }
  if (pdf.getAllPages().empty()) throw std::runtime_error("it has no pages");

  CleanPdf clean;
  PdfSource source{pdf, wanted};
  QPDF forms;
  forms.emptyPDF();
  forms.getRoot().replaceKey("/Forms", Object::newArray());
  for (QPDFPageObjectHelper& page : QPDFPageDocumentHelper(pdf).getAllPages()) {
    const Object form = clean_page(source, page, clean.pages.emplace_back());
    forms.getRoot().getKey("/Forms").appendItem(forms.copyForeignObject(form));
    require_undamaged(pdf);
  }
  Pl_String sink("forms", nullptr, clean.bytes);
  QPDFWriter writer(forms);
  writer.setOutputPipeline(&sink);
  writer.setStaticID(true);
  writer.setDecodeLevel(qpdf_dl_none);
  writer.write();
  require_undamaged(pdf);
  return clean;
}

}  // namespace

std::shared_ptr<const CleanPdf> clean_pdf(const std::string& bytes, const std::string& name, const PdfWanted& wanted) {
  static Cache<std::pair<std::uint64_t, PdfWanted>, const CleanPdf, 4> files;
  const auto damaged = [&](std::string how) {
    // qpdf quotes the bytes at which it stumbled, which need not be text.
    std::ranges::replace_if(
        how, [](unsigned char byte) { return byte < ' ' || byte > '~'; }, '?');
    return Error(Failure::bad_input,
                 fmt::format("{} is not a readable PDF: it is damaged or cut short ({})", name, how),
                 "copy or export it again");
  };
  try {
    return files.get({checksum(bytes), wanted},
                     [&] { return std::make_shared<const CleanPdf>(cleaned(bytes, name, wanted)); });
  } catch (const Error&) {
    throw;
  } catch (const PastLimit& excess) {
    throw Error(Failure::bad_input, fmt::format("{} is past a limit: it has {}", name, excess.what()),
                "export only the pages that the book needs, with pictures at 300 dpi");
  } catch (const QPDFExc& error) {
    throw error.getErrorCode() == qpdf_e_password ? encrypted(name) : damaged(error.getMessageDetail());
  } catch (const std::runtime_error& error) {
    throw damaged(error.what());
  } catch (const std::logic_error& error) {  // As qpdf reports some objects of the wrong type.
    throw damaged(error.what());
  }
}

}  // namespace cagepress::artwork
