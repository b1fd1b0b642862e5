#include "pages/layout/furniture.hpp"

#include <algorithm>

#include "graphics/frame/direction.hpp"
#include "pages/layout/typeset.hpp"

namespace cagepress::pages {
namespace {

// Kept clear inside the printer's margin, so that no rounding in its checks can fail a page.
constexpr Length margin_to_spare = points(3);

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
  return in_bubble(std::to_string(number), style, {std::max(edition.thinnest_line(), points(0.9)), edition.accent()});
}

frame::Frame set_running_head(std::string_view text, const edition::Edition& edition, Length width) {
  return elided_line(text, running_head_style(edition), width);
}

std::string page_of_pages(const Furniture& furniture, const edition::Edition& edition) {
  return edition.language.say("sheets.page-of", {{"page", furniture.folio}, {"pages", furniture.folios}});
}

frame::TextStyle loose_foot_style(const edition::Edition& edition) {
  return edition.style(edition::Type::caption, 0.85);
}

frame::Frame set_head(const Furniture& furniture, const edition::Edition& edition) {
  const Length width = std::max(furniture.layout.body().width, points(1));
  if (furniture.style == Furniture::Style::headed) {
    const frame::TextStyle small = edition.style(edition::Type::caption);
    frame::Frame note = elided_line(frame::isolated(furniture.subject) + " · " + page_of_pages(furniture, edition),
                                    small, width * 0.62);
    frame::Frame title =
        elided_line(furniture.title, edition.style(edition::Type::subheading), width - note.width - small.size);
    return frame::stacked(
        {at_both_ends(std::move(title), std::move(note), width, {}), horizontal_rule(width, edition.rule())},
        points(2));
  }
  if (furniture.style == Furniture::Style::footed || !has_head_band(edition) || furniture.title.empty()) return {};
  return frame::aligned(set_running_head(furniture.title, edition, width), width, frame::Align::centre);
}

frame::Frame set_foot(const Furniture& furniture, const edition::Edition& edition, bool right_hand) {
  const Length width = furniture.layout.body().width;
  if (furniture.style == Furniture::Style::footed) {
    const frame::TextStyle small = loose_foot_style(edition);
    frame::Frame folio = frame::line(furniture.folios > 1 ? page_of_pages(furniture, edition) : "", small);
    frame::Frame title = elided_line(furniture.title, small, width - folio.width - small.size);
    return at_both_ends(std::move(title), std::move(folio), width, {});
  }
  if (furniture.style == Furniture::Style::headed || furniture.folio == 0) return {};
  std::vector<frame::Frame> parts{set_folio(furniture.folio, edition)};
  if (has_head_band(edition)) return frame::aligned(std::move(parts[0]), width, frame::Align::centre);
  // The folio at the outer edge, with the running head beside it.
  const Length gap = edition.style(edition::Type::folio).size * 1.4;
  if (!furniture.title.empty())
    parts.push_back(set_running_head(furniture.title, edition, width - parts[0].width - gap));
  if (right_hand) std::reverse(parts.begin(), parts.end());
  return frame::aligned(frame::beside(std::move(parts), gap), width,
                        right_hand ? frame::Align::right : frame::Align::left);
}

PageLayout loose_layout(const edition::Edition& edition, Extent trim) {
  const Length margin = std::max(edition.printer.margin, inches(0.5)) + margin_to_spare;
  return {trim, margin, margin, margin, margin};
}

}  // namespace

PageLayout bound_layout(const edition::Edition& edition, Extent trim, int pages, const recipe::Margins& margins) {
  const Length side = std::min(trim.width, trim.height);
  const auto margin = [&](std::optional<Length> asked, Length printers, Length comfortable) {
    if (asked) return std::max(*asked, printers + margin_to_spare);
    return std::max(std::max(printers, inches(0.25)) + margin_to_spare, margins.narrow ? Length{} : comfortable);
  };
  const Length edge = edition.printer.margin;
  PageLayout layout{.trim = trim,
                    .inside = margin(margins.inside, std::max(edge, edition.printer.gutter(pages)),
                                     std::min(side * 0.125, inches(0.75))),
                    .outside = margin(margins.outside, edge, std::min(side * 0.075, inches(0.5))),
                    .top = margin(margins.top, edge, std::min(side * 0.075, inches(0.5))),
                    .bottom = margin(margins.bottom, edge, std::min(side * 0.07, inches(0.5)))};
  const Length folio_size = edition.style(edition::Type::folio).size;
  const Length clearance = std::min(folio_size, points(10));
  layout.foot = set_folio(1, edition).height + clearance;
  if (has_head_band(edition)) layout.head = set_running_head("1", edition, trim.width).height + clearance;
  return layout;
}

Furniture headed_page(const edition::Edition& edition, Extent trim, std::string title, std::string subject) {
  Furniture furniture{Furniture::Style::headed, loose_layout(edition, trim), std::move(title), std::move(subject)};
  furniture.layout.head = set_head(furniture, edition).height + points(10);
  return furniture;
}

Furniture footed_page(const edition::Edition& edition, Extent trim, std::string title) {
  Furniture furniture{Furniture::Style::footed, loose_layout(edition, trim), std::move(title)};
  furniture.layout.foot = frame::line(furniture.title, loose_foot_style(edition)).height + points(12);
  return furniture;
}

frame::TextStyle running_head_style(const edition::Edition& edition) {
  frame::TextStyle style = edition.style(edition::Type::folio);
  style.role = frame::Role::text;
  if (has_head_band(edition)) {
    style.capitals = true;
    style.tracking = 0.12;
    style.size = std::max(edition.smallest_type(), style.size * 0.88);
  }
  return style;
}

edition::Edition sized_for(edition::Edition edition, Extent trim) {
  if (edition.large_print) return edition;
  for (frame::TextStyle& style : edition.theme.type) style.size = style.size * text_scale(trim);
  return edition;
}

double display_scale(Extent trim) { return std::clamp(paper_scale(trim) / text_scale(trim), 0.6, 3.0); }

frame::Frame furnished(frame::Frame body, const Furniture& furniture, const edition::Edition& edition, int index) {
  const PageLayout& layout = furniture.layout;
  const bool right_hand = index % 2 == 0;
  const Length left = right_hand ? layout.inside : layout.outside;
  frame::Frame sheet{.width = layout.trim.width, .height = layout.trim.height};
  sheet.place(set_head(furniture, edition), {left, layout.top});
  sheet.place(std::move(body), {left, layout.top + layout.head});
  frame::Frame foot = set_foot(furniture, edition, right_hand);
  const Length top = layout.trim.height - layout.bottom - foot.height;
  sheet.place(std::move(foot), {left, top});
  return sheet;
}

}  // namespace cagepress::pages
