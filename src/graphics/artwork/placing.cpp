#include "graphics/artwork/placing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "graphics/artwork/picture.hpp"

namespace cagepress::artwork {
namespace {

constexpr Length room_to_spare = points(3);
constexpr Length size_rounding = points(1.5);

bool alike(Extent one, Extent other) {
  return std::abs((one.width - other.width).pt) < size_rounding.pt &&
         std::abs((one.height - other.height).pt) < size_rounding.pt;
}

std::optional<frame::Box> all_ink(const PdfFacts& page) {
  std::optional<frame::Box> ink = page.ink;
  if (page.unseen) frame::include(ink, *page.unseen);
  return ink;
}

frame::Matrix to_book(const frame::Foreign& placed) {
  const frame::Box& sheet = placed.page->facts().sheet;
  const double scale = placed.box.width() / sheet.width();
  return {scale, 0, 0, scale, (placed.box.left - sheet.left * scale).pt, (placed.box.top - sheet.top * scale).pt};
}

Diagnostic fault_of(const frame::PdfPage& page, const std::string& what, std::string hint, bool rejected,
                    const edition::Printer& printer) {
  const bool error = rejected && !printer.lenient;
  return {error ? fmt::format("{} would break the rules of `printer: {}`: it has {}", page.name, printer.id, what)
                : fmt::format("{} has {}", page.name, what),
          std::move(hint), page.place, !error};
}

}  // namespace

bool made_with_bleed(Extent size, Extent trim, Length bleed) {
  const auto unlike = [&](Length more) {
    return std::abs((size.width / size.height) / ((trim.width + more) / (trim.height + more)) - 1);
  };
  // A square page has the same proportions with bleed as without, so there only the count of pixels tells.
  const bool exact = std::abs(size.width.pt - (trim.width + bleed * 2).inches() * sharp_dpi) <= 1;
  return bleed > Length{} && unlike(bleed * 2) < 0.003 && (exact || unlike(bleed * 2) < unlike({}) - 1e-9);
}

frame::Box ink_room(Extent trim, Length left, Length right, const edition::Printer& printer) {
  return {left, printer.margin, trim.width - right, trim.height - printer.margin};
}

frame::Matrix into_room(const frame::Box& ink, frame::Box room) {
  room = room.inset(room_to_spare);
  const double scale = std::max(0.01, std::min({1.0, room.width() / ink.width(), room.height() / ink.height()}));
  const auto shift = [&](Length from, Length to, Length low, Length high) {
    const Length size = (to - from) * scale;
    return (std::max(low, std::min((from + to - size) / 2, high - size)) - from * scale).pt;
  };
  return {scale,
          0,
          0,
          scale,
          shift(ink.left, ink.right, room.left, room.right),
          shift(ink.top, ink.bottom, room.top, room.bottom)};
}

bool made_for(const PdfFacts& page, Extent trim) {
  // Many programs set no trim box. KDP's bleed leaves out the bound edge.
  const auto with = [&](double across, double down) {
    return alike(page.trim, {trim.width + inches(across), trim.height + inches(down)});
  };
  return with(0, 0) || with(0.25, 0.25) || with(0.125, 0.25);
}

frame::Box box_in_book(const PdfFacts& page, Extent trim, const edition::Printer& printer) {
  const bool as_it_is = made_for(page, trim);
  const double scale = as_it_is ? 1 : std::min({1.0, trim.width / page.trim.width, trim.height / page.trim.height});
  frame::Matrix matrix{scale,
                       0,
                       0,
                       scale,
                       (trim.width - page.trim.width * scale).pt / 2,
                       (trim.height - page.trim.height * scale).pt / 2};
  if (const std::optional<frame::Box> ink = all_ink(page); ink && !as_it_is) {
    const Length side = (printer.gutter(std::numeric_limits<int>::max()) + printer.margin) / 2;
    matrix = into_room(matrix(*ink), ink_room(trim, side, side, printer)) * matrix;
  }
  return matrix(page.sheet);
}

std::optional<frame::Box> margined_ink(const frame::Foreign& placed, Extent trim, const edition::Printer& printer) {
  const PdfFacts& page = placed.page->facts();
  const bool bleeds = printer.bleed > Length{} && placed.box.top < size_rounding - printer.bleed;
  const std::optional<frame::Box> ink = !made_for(page, trim) ? all_ink(page) : bleeds ? page.type : page.ink;
  return ink ? frame::overlap(to_book(placed)(*ink), frame::box_at({}, trim)) : std::nullopt;
}

std::optional<Diagnostic> margin_fault(const frame::Foreign& placed, Extent trim, const frame::Box& room,
                                       const edition::Printer& printer) {
  const std::optional<frame::Box> ink = margined_ink(placed, trim, printer);
  if (!ink) return std::nullopt;
  struct Edge {
    const char* name;
    Length clear;
    Length needed;
  };
  for (const Edge& edge :
       {Edge{"left", ink->left, room.left}, Edge{"right", trim.width - ink->right, trim.width - room.right},
        Edge{"top", ink->top, room.top}, Edge{"bottom", trim.height - ink->bottom, trim.height - room.bottom}}) {
    if (edge.clear >= edge.needed - points(0.3)) continue;
    return fault_of(
        *placed.page,
        fmt::format("ink {:.2f}in from its {} edge, where the {} is {:.4g}in", edge.clear.inches(), edge.name,
                    edge.needed > printer.margin + points(0.01) ? "gutter" : "margin", edge.needed.inches()),
        "widen that page's margins, or export it as a PNG, which is shrunk to fit", true, printer);
  }
  return std::nullopt;
}

std::vector<Diagnostic> content_faults(const frame::PdfPage& page, double scale, Inking inking,
                                       const edition::Edition& edition, bool cover) {
  const edition::Printer& printer = edition.printer;
  const PdfFacts& facts = page.facts();
  std::vector<Diagnostic> faults;
  const auto add = [&](bool found, bool rejected, const std::string& what, const char* hint) {
    if (found) faults.push_back(fault_of(page, what, hint, rejected, printer));
  };
  const char* flatten = "export it as PDF/X-1a, or as a PNG at 300 dpi";
  add(!facts.missing_font.empty(), true, fmt::format("the font {}, which is not embedded", facts.missing_font),
      "export it with all its fonts embedded, or as a PNG at 300 dpi");
  add(facts.transparency && !printer.lenient, true, "transparency", flatten);
  add(facts.new_pictures && printer.pdfx, true, "a JPEG 2000 or JBIG2 picture", flatten);
  add(facts.wrong_colour, printer.pdfx,
      fmt::format("a gradient, spot colour or picture that cannot be turned {}",
                  inking == Inking::grey ? "grey" : "into CMYK"),
      inking == Inking::grey ? "export it in greyscale, or as a PNG at 300 dpi" : flatten);
  add(printer.pdfx && facts.most_ink > frame::ink_limit / 100.0 + 0.02, true,
      fmt::format("{:.0f}% of ink on one spot, over the limit of {}%", facts.most_ink * 100, frame::ink_limit),
      "use a lighter mix, such as 60, 40, 40 and 100 for a rich black");
  add(facts.heavy_pictures, false, fmt::format("a picture with over {}% of ink, which may smear", frame::ink_limit),
      "export it with the picture in RGB, which is turned into inks within the limit");
  add(facts.greyed, false, "colours, which print in grey", "check that they can still be told apart");
  add(facts.annotations, false, "links or comments, which are left out", "write out any address that readers need");
  add(facts.type3 && !printer.lenient, false, "a Type 3 font, which may print rough",
      "use a TrueType or OpenType font");
  add(facts.unseen && !cover && !printer.lenient, false, "a picture that cannot be checked against the margins",
      "check them in the printer's preview");

  const Length least_type = cover ? printer.smallest_type : edition.smallest_type();
  const Length type = facts.smallest_type.value_or(least_type / scale) * scale;
  add(type < least_type - points(0.05), false,
      fmt::format("type of {:.2g}pt, under the {:g}pt that reads well", type.pt, least_type.pt),
      "make that type larger");
  const Length line = facts.thinnest_line.value_or(printer.thinnest_line / scale) * scale;
  add(line < printer.thinnest_line - points(0.01), false,
      fmt::format("a line of {:.2g}pt, under the {:g}pt that is sure to print", line.pt, printer.thinnest_line.pt),
      "make that line thicker");
  const double dpi = facts.least_dpi.value_or(sharp_dpi * scale) / scale;
  add(dpi < sharp_dpi - 3, false, fmt::format("a picture of {:.0f} dpi, which will look soft under 300 dpi", dpi),
      "use a larger picture, and export at print quality");
  return faults;
}

}  // namespace cagepress::artwork
