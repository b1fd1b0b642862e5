#include "output/write/booklet.hpp"

#include <fmt/format.h>

#include <vector>

#include "base/stop.hpp"
#include "graphics/artwork/qpdf.hpp"
#include "output/write/pdf_finish.hpp"

namespace cagepress::output {

std::string booklet_of(const Pdf& book) {
  QPDF pdf;
  pdf.processMemoryFile("book", book.bytes.data(), book.bytes.size());
  std::vector<QPDFPageObjectHelper> pages = QPDFPageDocumentHelper(pdf).getAllPages();
  const QPDFObjectHandle::Rectangle trim = pages.front().getTrimBox().getArrayAsRectangle();
  const double width = trim.urx - trim.llx;
  const std::size_t padded = (pages.size() + 3) / 4 * 4;

  for (std::size_t side = 0; side < padded / 2; ++side) {
    stop_if_asked();
    QPDFObjectHandle sheet =
        QPDFObjectHandle::parse(fmt::format("<< /Type /Page /MediaBox [0 0 {0:.4f} {1:.4f}] /TrimBox [0 0 {0:.4f} "
                                            "{1:.4f}] /Resources << /XObject << >> >> >>",
                                            width * 2, trim.ury - trim.lly));
    std::string content;
    // A right-hand page has an even index.
    for (const std::size_t index : {side, padded - 1 - side}) {
      if (index >= pages.size()) continue;
      const std::string name = fmt::format("/Page{}", index + 1);
      QPDFObjectHandle form = pages[index].getFormXObjectForPage(false);
      sheet.getKey("/Resources").getKey("/XObject").replaceKey(name, form);
      // The form takes the page's content still packed.
      QPDFObjectHandle own = pages[index].getObjectHandle().getKey("/Contents");
      form.replaceStreamData(own.getRawStreamData(), own.getDict().getKey("/Filter"), QPDFObjectHandle::newNull());
      content +=
          fmt::format("q 1 0 0 1 {:.4f} {:.4f} cm {} Do Q\n", (index % 2 == 0 ? width : 0) - trim.llx, -trim.lly, name);
    }
    sheet.replaceKey("/Contents", QPDFObjectHandle::newStream(&pdf, content));
    pdf.addPage(pdf.makeIndirectObject(sheet), false);
  }
  for (QPDFPageObjectHelper& page : pages) pdf.removePage(page.getObjectHandle());
  pdf.getRoot().removeKey("/Outlines");
  pdf.getRoot().removeKey("/PageMode");
  return bytes_of(pdf, pdf.getPDFVersion());
}

}  // namespace cagepress::output
