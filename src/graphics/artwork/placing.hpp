#pragma once

#include <optional>
#include <vector>

#include "graphics/artwork/pdf_page.hpp"
#include "graphics/edition/edition.hpp"
#include "graphics/frame/geometry.hpp"

/// Where the user's own pages stand in a book, and what its printer would say of them.
namespace cagepress::artwork {

/// Whether a picture of this many pixels was made for a page of `trim` with `bleed` all round.
bool made_with_bleed(Extent size, Extent trim, Length bleed);

/// Where a printer allows ink on a page, given the margins at its left and right.
frame::Box ink_room(Extent trim, Length left, Length right, const edition::Printer& printer);

/// Moves `ink` as little as will bring it into `room` with a little to spare, and shrinks it if it must.
frame::Matrix into_room(const frame::Box& ink, frame::Box room);

/// Whether a PDF's page is of the book's size, with or without bleed, and so goes in unmoved.
bool made_for(const PdfFacts& page, Extent trim);

/// The box of its sheet on a page of `trim`. One of another size is centred, and shrunk if it must be to clear any
/// gutter.
frame::Box box_in_book(const PdfFacts& page, Extent trim, const edition::Printer& printer);

/// The part of the page's ink that must keep to the margins, where it is placed. With bleed, that is only its letters.
std::optional<frame::Box> margined_ink(const frame::Foreign& placed, Extent trim, const edition::Printer& printer);

/// An error, or for a lenient printer a warning, if that ink is outside `room`.
std::optional<Diagnostic> margin_fault(const frame::Foreign& placed, Extent trim, const frame::Box& room,
                                       const edition::Printer& printer);

/// Errors for what the printer would reject in a page printed at `scale`, and warnings for what it dislikes. Margins
/// aside.
std::vector<Diagnostic> content_faults(const frame::PdfPage& page, double scale, Inking inking,
                                       const edition::Edition& edition, bool cover);

}  // namespace cagepress::artwork
