#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cagepress/error.hpp"
#include "graphics/frame/frame.hpp"

namespace cagepress::artwork {

/// What a PDF's colours are turned into, as far as they can be.
enum class Inking : std::uint8_t { grey, cmyk, any };

struct PdfWanted {
  Inking inking = Inking::grey;
  bool transparency = false;  ///< Whether it is kept. If not, a page that has any cannot be used.

  bool operator==(const PdfWanted&) const = default;
};

/// What a page puts on paper. Places are from the top left corner of its trim, as a viewer shows it.
struct PdfFacts {
  Extent trim{};
  frame::Box sheet{};                  ///< The trim and its bleed.
  std::optional<frame::Box> ink{};     ///< White aside.
  std::optional<frame::Box> type{};    ///< The ink of its letters.
  std::optional<frame::Box> unseen{};  ///< Around pictures of a sort that qpdf cannot unpack, which may be white.
  std::optional<Length> smallest_type{};
  std::optional<Length> thinnest_line{};
  std::optional<double> least_dpi{};
  double most_ink = 0;  ///< Of a flat colour; 1 is one solid ink.
  std::string missing_font{};
  bool type3 = false;
  bool transparency = false;
  bool greyed = false;          ///< Some colour was turned grey.
  bool wrong_colour = false;    ///< Some could not be turned.
  bool new_pictures = false;    ///< Packed in a way that came after PDF 1.3.
  bool heavy_pictures = false;  ///< With more ink in places than a press takes.
  bool annotations = false;
};

/// A user's PDF with nothing left but what it prints.
struct CleanPdf {
  /// Its catalogue's /Forms holds a form for each page, which paints the page's sheet on the unit square.
  std::string bytes{};
  std::vector<PdfFacts> pages{};
};

/// Cached by content. Throws Error, which quotes `name`, if the file is damaged, encrypted or past a limit.
std::shared_ptr<const CleanPdf> clean_pdf(const std::string& bytes, const std::string& name, const PdfWanted& wanted);

}  // namespace cagepress::artwork

namespace cagepress::frame {

struct PdfPage {
  std::shared_ptr<const artwork::CleanPdf> file{};
  int index = 0;
  std::string name{};  ///< "page 2 of `advert.pdf`"
  Place place{};

  const artwork::PdfFacts& facts() const { return file->pages[index]; }
};

}  // namespace cagepress::frame
