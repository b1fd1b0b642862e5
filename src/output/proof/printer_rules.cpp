#include "output/proof/printer_rules.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "graphics/edition/paper.hpp"

namespace cagepress::output {
namespace {

// The file's numbers are rounded.
constexpr Length rounding = points(0.004);
constexpr Length place_rounding = points(0.05);

std::optional<std::string> margin_fault(const frame::Box& ink, int index, const frame::Document& document,
                                        const edition::Printer& printer) {
  if (document.purpose == frame::Purpose::cover) return std::nullopt;
  // A picture may fill the page and its bleed.
  const frame::Box bled = frame::box_at({}, document.trim).inset(place_rounding - printer.bleed);
  if (printer.bleed > Length{} && ink.left < bled.left && ink.top < bled.top && ink.right > bled.right &&
      ink.bottom > bled.bottom)
    return std::nullopt;
  const Length margin = document.purpose == frame::Purpose::image ? Length{} : printer.margin;
  const Length gutter = document.purpose == frame::Purpose::book ? printer.gutter(document.page_count) : margin;
  const bool right_hand = index % 2 == 0;
  struct Edge {
    const char* name;
    Length clear;
    Length needed;
  };
  for (const Edge& edge : {Edge{"left", ink.left, right_hand ? gutter : margin},
                           Edge{"right", document.trim.width - ink.right, right_hand ? margin : gutter},
                           Edge{"top", ink.top, margin}, Edge{"bottom", document.trim.height - ink.bottom, margin}}) {
    if (edge.clear >= edge.needed - place_rounding) continue;
    if (edge.clear < Length{}) return fmt::format("ink that runs off its {} edge", edge.name);
    return fmt::format("ink {:.3f}in from its {} edge, and the least margin there is {:g}in", edge.clear.inches(),
                       edge.name, edge.needed.inches());
  }
  return std::nullopt;
}

void add_length_faults(std::vector<std::string>& faults, const std::vector<bool>& blank, Extent trim,
                       const edition::Printer& printer) {
  const int pages = static_cast<int>(blank.size());
  int most = 0;
  for (const edition::Stock& stock : printer.stocks) most = std::max(most, printer.most_pages(trim, stock.id));
  if (pages < printer.fewest_pages)
    faults.push_back(fmt::format("{} pages, under the least of {}", pages, printer.fewest_pages));
  if (most != 0 && pages > most) faults.push_back(fmt::format("{} pages, over the limit of {}", pages, most));
  if (printer.even_pages && pages % 2 != 0) faults.emplace_back("an odd number of pages");
  if (printer.last_page_blank && !blank.back()) faults.emplace_back("print on its last page, which must be blank");
  int run = 0;
  for (int index = 0; index < pages; ++index) {
    if (!blank[index] && printer.most_blank_pages != 0 && run > printer.most_blank_pages) {
      faults.push_back(fmt::format("{} blank pages in a row before page {}, over the limit of {}", run, index + 1,
                                   printer.most_blank_pages));
    }
    run = blank[index] ? run + 1 : 0;
  }
  if (printer.most_blank_pages_at_end != 0 && run > printer.most_blank_pages_at_end) {
    faults.push_back(
        fmt::format("{} blank pages at its end, over the limit of {}", run, printer.most_blank_pages_at_end));
  }
}

}  // namespace

std::vector<Diagnostic> page_faults(const PageMarks& marks, int index, const frame::Document& document,
                                    const edition::Edition& edition) {
  const edition::Printer& printer = edition.printer;
  const bool cover = document.purpose == frame::Purpose::cover;
  std::vector<Diagnostic> faults;
  const auto add = [&](const std::string& fault, const std::string& hint = {}) {
    faults.push_back(
        {fmt::format("page {} would break the rules of `printer: {}`: it has {}", index + 1, printer.id, fault), hint});
  };
  const Length least_type = cover ? printer.smallest_type : edition.smallest_type();
  const Length least_line = cover ? printer.thinnest_line : edition.thinnest_line();
  if (marks.smallest_type && *marks.smallest_type < least_type - rounding) {
    add(fmt::format("type of {:.3g}pt, and the smallest allowed is {:g}pt", marks.smallest_type->pt, least_type.pt));
  }
  if (marks.thinnest_line && *marks.thinnest_line < least_line - rounding) {
    add(fmt::format("a line of {:.3g}pt, and the thinnest allowed is {:g}pt", marks.thinnest_line->pt, least_line.pt));
  }
  const bool colour = cover || edition.in_colour();
  if (!colour && (marks.rgb || marks.coloured_inks)) add("ink other than black");
  if (colour && marks.rgb && printer.takes_cmyk()) add("colours in RGB");
  if (marks.most_ink > frame::ink_limit / 100.0 + 0.005)
    add(fmt::format("more than {}% of ink on one spot", frame::ink_limit));
  if (!cover && !printer.tints) {
    constexpr Length least_white_type = points(10);
    if (marks.faintest_tint < 0.095) add("a tint too faint to print");
    if (marks.smallest_white_type.value_or(least_white_type) < least_white_type - rounding)
      add("small white type on black");
  }
  if (const auto fault = marks.ink ? margin_fault(*marks.ink, index, document, printer) : std::nullopt) {
    add(*fault, "shorten any long title or name on that page, or choose larger paper");
  }
  return faults;
}

std::vector<Diagnostic> file_faults(const FileFacts& facts, const std::vector<bool>& blank,
                                    const frame::Document& document, const edition::Printer& printer) {
  std::vector<std::string> faults;
  if (facts.pages != document.page_count)
    faults.push_back(fmt::format("{} pages in place of {}", facts.pages, document.page_count));
  if (!edition::same_paper(facts.trim, document.trim)) faults.emplace_back("a wrong trim box");
  const bool book = document.purpose == frame::Purpose::book;
  if (facts.bleed + rounding < std::max(document.bleed, book ? printer.bleed : Length{}))
    faults.emplace_back("too little bleed");
  if (facts.transparency) faults.emplace_back("transparency");
  if (facts.annotations) faults.emplace_back("annotations");
  if (facts.bookmarks && !printer.bookmarks) faults.emplace_back("bookmarks");
  if (facts.metadata && !printer.metadata && !printer.pdfx) faults.emplace_back("metadata");
  if (printer.pdfx && !facts.pdfx_lacks.empty())
    faults.push_back("none of these for PDF/X-1a: " + listed(facts.pdfx_lacks));
  if (book) add_length_faults(faults, blank, facts.trim, printer);

  std::vector<Diagnostic> diagnostics;
  diagnostics.reserve(faults.size());
  for (const std::string& fault : faults) {
    diagnostics.push_back(
        {fmt::format("the PDF would break the rules of `printer: {}`: it has {}", printer.id, fault)});
  }
  return diagnostics;
}

}  // namespace cagepress::output
