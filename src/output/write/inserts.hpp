#pragma once

#include <map>
#include <vector>

#include "graphics/artwork/qpdf.hpp"
#include "output/write/painter.hpp"

namespace cagepress::output {

/// Puts pictures and the pages of users' PDFs in the places that a Painter kept for them. It must live until `pdf` is
/// written.
class Inserter {
 public:
  Inserter(QPDF& pdf, const std::vector<Insert>& inserts, bool cmyk) : pdf_(pdf), inserts_(inserts), cmyk_(cmyk) {}

  /// Replaces the stand-ins among a page's resources.
  void fill(QPDFObjectHandle resources);

 private:
  QPDFObjectHandle picture(const frame::Image& image);
  QPDFObjectHandle form(const frame::PdfPage& page);

  QPDF& pdf_;
  const std::vector<Insert>& inserts_;
  bool cmyk_;
  std::map<std::size_t, QPDFObjectHandle> made_;
  std::map<const void*, QPDF> sources_;
};

}  // namespace cagepress::output
