#include "pages/layout/page.hpp"

#include <algorithm>
#include <string>

#include "pages/layout/typeset.hpp"

namespace cagepress::pages {
namespace {

// Printers judge margins on ink, and an italic letter or an accent can overhang its line.
constexpr Length overhang_allowance = points(3);

double paper_scale(Extent trim) { return std::min(trim.width / inches(6), trim.height / inches(9)); }
double text_scale(Extent trim) { return std::clamp(1 + (paper_scale(trim) - 1) * 0.55, 0.94, 1.5); }

bool has_head_band(const edition::Edition& edition) {
  return edition.theme.design == edition::Design::classic && !edition.large_print;
}

frame::Frame set_folio(int number, const edition::Edition& edition) {
  frame::TextStyle style = edition.style(edition::Type::folio, has_head_band(edition) ? 1.15 : 1);
  style.tracking = 0;
  style.role = frame::Role::folio;
  if (!has_head_band(edition)) style.emphasis = frame::Emphasis::bold;
  if (edition.theme.design != edition::Design::playful) return frame::line(std::to_string(number), style);
  return in_bubble(std::to_string(number), style, {.width = std::max(edition.thinnest_line(), points(0.9))});
}

frame::Frame set_running_head(std::string_view text, const edition::Edition& edition, Length width) {
  frame::TextStyle style = edition.style(edition::Type::folio);
  style.role = frame::Role::text;
  if (has_head_band(edition)) {
    style.capitals = true;
    style.tracking = 0.12;
    style.size = std::max(edition.smallest_type(), style.size * 0.88);
  }
  return elided_line(text, style, width);
}

// The folio at the outer edge, with the running head beside it.
frame::Frame set_foot_line(int index, std::string_view running_head, const edition::Edition& edition, Length width) {
  const bool right_hand = index % 2 == 0;
  const Length gap = edition.style(edition::Type::folio).size * 1.4;
  std::vector<frame::Frame> parts{set_folio(index + 1, edition)};
  if (!running_head.empty()) parts.push_back(set_running_head(running_head, edition, width - parts[0].width - gap));
  if (right_hand) std::reverse(parts.begin(), parts.end());
  return frame::aligned(frame::beside(std::move(parts), gap), width,
                        right_hand ? frame::Align::right : frame::Align::left);
}

}  // namespace

PageLayout page_layout(const edition::Edition& edition, Extent trim, int pages, Margins margins) {
  const Length least = std::max(edition.printer.margin, inches(0.25)) + overhang_allowance;
  const Length gutter = std::max(least, edition.printer.gutter(pages) + overhang_allowance);
  PageLayout layout{.trim = trim, .inside = gutter, .outside = least, .top = least, .bottom = least};
  if (margins == Margins::comfortable) {
    const Length side = std::min(trim.width, trim.height);
    layout.inside = std::max(gutter, std::min(side * 0.125, inches(0.85)));
    layout.outside = std::max(least, std::min(side * 0.085, inches(0.65)));
    layout.top = std::max(least, std::min(side * 0.085, inches(0.65)));
    layout.bottom = std::max(least, std::min(side * 0.075, inches(0.55)));
  }
  const Length folio_size = edition.style(edition::Type::folio).size;
  const Length clearance = std::min(folio_size, points(10));
  layout.foot = set_folio(1, edition).height + clearance;
  if (has_head_band(edition)) layout.head = set_running_head("1", edition, trim.width).height + clearance;
  return layout;
}

edition::Edition sized_for(edition::Edition edition, Extent trim) {
  if (edition.large_print) return edition;
  for (frame::TextStyle& style : edition.theme.type) style.size = style.size * text_scale(trim);
  return edition;
}

double display_scale(Extent trim) { return std::clamp(paper_scale(trim) / text_scale(trim), 0.6, 3.0); }

frame::Frame furnished_page(frame::Frame body, const PageLayout& layout, const edition::Edition& edition, int index,
                            bool folio, std::string_view running_head) {
  const Length left = index % 2 == 0 ? layout.inside : layout.outside;
  const Length width = layout.body().width;
  frame::Frame sheet{.width = layout.trim.width, .height = layout.trim.height};
  if (has_head_band(edition) && !running_head.empty()) {
    sheet.place(frame::aligned(set_running_head(running_head, edition, width), width, frame::Align::centre),
                {left, layout.top});
  }
  sheet.place(frame::aligned(std::move(body), width, frame::Align::centre), {left, layout.top + layout.head});
  if (folio) {
    frame::Frame foot = has_head_band(edition)
                            ? frame::aligned(set_folio(index + 1, edition), width, frame::Align::centre)
                            : set_foot_line(index, running_head, edition, width);
    const Length top = layout.trim.height - layout.bottom - foot.height;
    sheet.place(std::move(foot), {left, top});
  }
  return sheet;
}

}  // namespace cagepress::pages
