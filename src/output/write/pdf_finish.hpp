#pragma once

#include <string>
#include <vector>

#include "graphics/artwork/qpdf.hpp"
#include "graphics/edition/edition.hpp"
#include "graphics/frame/document.hpp"
#include "output/write/inking.hpp"
#include "output/write/inserts.hpp"

namespace cagepress::output {

/// Cuts Cairo's PDF into files for a press. Transparency groups go; the press's inks, trim boxes, metadata and the
/// marks of PDF/X come; nothing depends on the clock.
class PdfFinisher {
 public:
  /// `draft` has the pages of each document in turn, from `first_page` up to `end_page`, and then those of the
  /// painter's shared shapes. It, `painter` and `edition` must outlive the finisher.
  PdfFinisher(const std::string& draft, std::size_t first_page, std::size_t end_page, const Painter& painter,
              const edition::Edition& edition);

  /// The file of the draft's next document.
  std::string next_file(const frame::Document& document);

 private:
  std::vector<QPDFObjectHandle> next_pages(const frame::Document& document);

  const Painter& painter_;
  const edition::Edition& edition_;
  QPDF pdf_;
  Inserter inserter_;
  Inker inker_;
  std::vector<QPDFObjectHandle> pages_;
  std::size_t next_page_;
};

/// The same bytes on every run.
std::string bytes_of(QPDF& pdf, const std::string& version);

}  // namespace cagepress::output
