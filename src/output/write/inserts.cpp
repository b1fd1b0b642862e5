#include "output/write/inserts.hpp"

#include <fmt/format.h>

#include "graphics/artwork/packing.hpp"
#include "graphics/artwork/pdf_page.hpp"

namespace cagepress::output {

void Inserter::fill(QPDFObjectHandle resources) {
  if (!resources.hasKey("/XObject")) return;
  QPDFObjectHandle named = resources.getKey("/XObject");
  for (auto& [name, stand_in] : named.getDictAsMap()) {
    const std::shared_ptr<Buffer> pixels = stand_in.getStreamData();
    const unsigned char* first = pixels->getBuffer();
    const std::size_t index = first[0] << 16 | first[1] << 8 | first[2];
    const Insert& insert = inserts_.at(index);
    if (!made_.contains(index)) made_[index] = insert.image ? picture(*insert.image) : form(*insert.page);
    named.replaceKey(name, made_[index]);
  }
}

QPDFObjectHandle Inserter::picture(const frame::Image& image) {
  const bool inked = cmyk_ && !image.grey;
  QPDFObjectHandle stream = QPDFObjectHandle::newStream(&pdf_);
  stream.replaceDict(QPDFObjectHandle::parse(
      fmt::format("<< /Type /XObject /Subtype /Image /Width {} /Height {} /BitsPerComponent 8 /ColorSpace /Device{} >>",
                  image.width, image.height,
                  inked        ? "CMYK"
                  : image.grey ? "Gray"
                               : "RGB")));
  const auto hold = [&](const std::string& bytes) {
    const char* filter = image.packing == artwork::Packing::jpeg ? "/DCTDecode" : "/FlateDecode";
    stream.replaceStreamData(bytes, QPDFObjectHandle::newName(filter), QPDFObjectHandle::newNull());
    return stream;
  };
  if (!inked && image.packing != artwork::Packing::none) return hold(image.pixels);
  artwork::Packer packer(image.width, image.height, inked ? 4 : image.grey ? 1 : 3, image.packing);
  artwork::for_each_row(
      image, [&](std::string_view row) { inked ? packer.add(artwork::inked(row, image.packing)) : packer.add(row); });
  return hold(packer.finish());
}

QPDFObjectHandle Inserter::form(const frame::PdfPage& page) {
  const auto [source, fresh] = sources_.try_emplace(page.file.get());
  if (fresh) source->second.processMemoryFile("forms", page.file->bytes.data(), page.file->bytes.size());
  return pdf_.copyForeignObject(source->second.getRoot().getKey("/Forms").getArrayItem(page.index));
}

}  // namespace cagepress::output
