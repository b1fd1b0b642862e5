#include "pages/layout/loose_page.hpp"

#include <algorithm>
#include <utility>

#include "pages/layout/typeset.hpp"

namespace cagepress::pages {

Length loose_margin(const edition::Edition& edition) {
  return std::max(edition.printer.margin, inches(0.5)) + points(3);  // Letters may overhang their line.
}

LoosePages::LoosePages(const edition::Edition& edition, Extent trim, std::string title, std::string subject)
    : edition_(&edition), trim_(trim), title_(std::move(title)), subject_(std::move(subject)) {
  head_height_ = head(0, 1).height + points(10);
}

Extent LoosePages::body() const {
  const Length margins = loose_margin(*edition_) * 2;
  return {trim_.width - margins, trim_.height - margins - head_height_};
}

void LoosePages::make_room(Extent needed) {
  const Extent room = body();
  if (needed.width > room.width) trim_.width += needed.width - room.width + points(0.01);
  if (needed.height > room.height) trim_.height += needed.height - room.height + points(0.01);
}

frame::Frame LoosePages::head(int index, int count) const {
  const Length width = std::max(body().width, points(1));
  const frame::TextStyle small = edition_->style(edition::Type::caption);
  const std::string words = edition_->language.say("sheets.page-of", {{"page", index + 1}, {"pages", count}});
  frame::Frame note = elided_line(subject_ + " · " + words, small, width * 0.62);
  frame::Frame title = elided_line(title_, edition_->style(edition::Type::subheading), width - note.width - small.size);
  return frame::stacked(
      {at_both_ends(std::move(title), std::move(note), width, {}), horizontal_rule(width, edition_->rule())},
      points(2));
}

frame::Frame LoosePages::page(frame::Frame content, int index, int count) const {
  const Length margin = loose_margin(*edition_);
  frame::Frame sheet{.width = trim_.width, .height = trim_.height};
  sheet.place(head(index, count), {margin, margin});
  sheet.place(std::move(content), {margin, margin + head_height_});
  return sheet;
}

}  // namespace cagepress::pages
