// Pictures and PDFs, told apart by content. A picture that is accepted has all its pixels, and a PDF's pages can be
// placed in a book.
#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <cmath>

#include "fuzz.hpp"
#include "graphics/artwork/packing.hpp"
#include "graphics/artwork/picture.hpp"
#include "graphics/artwork/placing.hpp"
#include "support/world.hpp"

namespace cagepress::fuzzing {
namespace {

// Nearly any change to a PNG fails the checksum of its chunk, so a checksum of `....` is worked out.
std::string with_chunk_checksums(std::string png) {
  for (std::size_t at = 8; at + 12 <= png.size();) {
    std::size_t size = 0;
    for (const unsigned char byte : png.substr(at, 4)) size = size * 256 + byte;
    const std::size_t end = at + 8 + size;
    if (end + 4 > png.size()) break;
    if (png.compare(end, 4, "....") == 0) {
      const uLong sum = crc32(0, reinterpret_cast<const Bytef*>(&png[at + 4]), size + 4);
      for (std::size_t byte = 0; byte < 4; ++byte) png[end + byte] = static_cast<char>(sum >> (24 - 8 * byte));
    }
    at = end + 4;
  }
  return png;
}

// Likewise a change of length spoils a PDF's offsets. So one without an index gets that, and a number for each
// `/Length ?`. Its objects each start a line, and the first is the catalogue.
std::string with_pdf_index(std::string pdf) {
  if (pdf.find("startxref") != std::string::npos) return pdf;
  for (std::size_t at = 0; (at = pdf.find("/Length ?", at)) != std::string::npos;) {
    const std::size_t start = pdf.find("stream\n", at);
    const std::size_t end = pdf.find("\nendstream", start);
    if (end == std::string::npos) break;
    pdf.replace(at + 8, 1, std::to_string(end - std::min(start + 7, end)));
  }
  std::string offsets;
  int count = 1;
  for (std::size_t at = 0; (at = pdf.find(fmt::format("\n{} 0 obj", count))) != std::string::npos; ++count)
    offsets += fmt::format("{:010} 00000 n \n", at + 1);
  return fmt::format(
      "{0}\nxref\n0 {1}\n0000000000 65535 f \n{2}trailer <</Size {1} /Root 1 0 R>>\nstartxref\n{3}\n%%EOF\n", pdf,
      count, offsets, pdf.size() + 1);
}

bool is_real_box(const frame::Box& box) {
  return std::isfinite(box.width().pt) && std::isfinite(box.height().pt) && box.width().pt >= 0 && box.height().pt >= 0;
}

void require_all_pixels(const frame::Image& image, frame::Tones tones) {
  require(image.width > 0 && image.height > 0, "a picture has a size");
  require(image.grey == (tones == frame::Tones::grey), "a picture is in the tones that were asked for");
  int rows = 0;
  artwork::for_each_row(image, [&](std::string_view row) {
    require(std::ssize(row) == std::ptrdiff_t{image.width} * (image.grey ? 1 : 3), "each row of a picture is whole");
    ++rows;
  });
  require(rows == image.height, "a picture has all its rows");
}

// A change of length tries the other settings, here and for a PDF.
void use_picture(const std::string& bytes) {
  const frame::Tones tones = bytes.size() % 2 == 0 ? frame::Tones::grey : frame::Tones::colour;
  // Even the seeds are scaled down to the first.
  const Extent room = bytes.size() % 3 == 0 ? Extent{points(1), points(2)} : Extent{points(20), points(30)};
  require_all_pixels(*artwork::picture_of(bytes, "input", {room, tones}), tones);
  const artwork::PagePicture page = artwork::page_picture_of(bytes, "input", {room, tones}, room);
  if (!page.image) return;
  require_all_pixels(*page.image, tones);
  require(is_real_box(page.box) && page.box.width() < room.width + points(0.01), "a picture fits its page");
}

void use_pdf(const std::string& bytes) {
  static const edition::Edition edition = testing::bundled_edition("classic", "en", "kdp");
  constexpr Extent trim{inches(6), inches(9)};
  const artwork::PdfWanted wanted{static_cast<artwork::Inking>(bytes.size() % 3), bytes.size() % 2 == 0};
  const std::shared_ptr<const artwork::CleanPdf> file = artwork::clean_pdf(bytes, "input", wanted);
  require(!file->pages.empty() && file->bytes.starts_with("%PDF-"), "a PDF has pages");
  for (int index = 0; index < std::ssize(file->pages); ++index) {
    const auto page = std::make_shared<const frame::PdfPage>(frame::PdfPage{file, index, "a page"});
    const artwork::PdfFacts& facts = page->facts();
    const frame::Foreign placed{page, artwork::box_in_book(facts, trim, edition.printer)};
    require(is_real_box(placed.box) && is_real_box(facts.ink.value_or(facts.sheet)), "a page and its ink have a place");
    for (const Diagnostic& fault : artwork::content_faults(*page, 1, wanted.inking, edition, false))
      require(files::is_utf8(to_string(fault)), "a fault is valid text", to_string(fault));
    artwork::margin_fault(placed, trim, artwork::ink_room(trim, inches(0.5), inches(0.5), edition.printer),
                          edition.printer);
  }
}

void read_artwork(std::string bytes) {
  switch (artwork::type_of(bytes)) {
    case artwork::FileType::pdf: return use_pdf(with_pdf_index(std::move(bytes)));
    case artwork::FileType::png: return use_picture(with_chunk_checksums(std::move(bytes)));
    default: return use_picture(bytes);
  }
}

}  // namespace
}  // namespace cagepress::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return cagepress::fuzzing::feed(data, size, cagepress::fuzzing::read_artwork);
}
