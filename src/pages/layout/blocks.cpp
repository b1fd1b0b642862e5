#include "pages/layout/blocks.hpp"

#include <algorithm>

#include "base/stop.hpp"
#include "graphics/draw/ornament.hpp"
#include "pages/layout/typeset.hpp"

namespace cagepress::pages {
namespace {

frame::TextStyle hanging_label_style(const Paragraph& paragraph, const edition::Edition& edition) {
  frame::TextStyle style = edition.style(paragraph.type);
  style.emphasis = frame::Emphasis::bold;
  return style;
}

frame::Frame set_figure_caption(const Figure& figure, const edition::Edition& edition, Length width) {
  if (figure.caption.empty()) return {};
  const frame::TextStyle style = edition.style(edition::Type::caption);
  const Length measure = std::min(width, std::max(figure.drawing.width, style.size * 32));
  frame::Frame words = frame::paragraph(frame::emphasised(figure.caption), style, measure, frame::Align::centre);
  return frame::stacked(
      {vertical_space(style.size * 0.6), frame::aligned(std::move(words), width, frame::Align::centre)});
}

frame::Frame set_section_title(const std::string& text, const edition::Edition& edition, Length width) {
  const frame::TextStyle style = edition.style(edition::Type::chapter, 0.85);
  frame::Frame title =
      fitted_title(text, style, {width, style.size * 4.5}, edition.theme.headings, edition.smallest_type());
  frame::Frame flourish = graphics::ornament(edition, std::min(width, points(84)));
  if (flourish.items.empty()) return title;
  return frame::stacked({std::move(title), frame::aligned(std::move(flourish), width, edition.theme.headings)},
                        style.size * 0.3);
}

frame::Frame set_topic(const std::string& text, const edition::Edition& edition, Length width) {
  const frame::TextStyle style = edition.style(edition::Type::heading, 0.9);
  frame::Frame title =
      fitted_title(text, style, {width, style.size * 4.5}, frame::Align::left, edition.smallest_type());
  switch (edition.theme.design) {
    case edition::Design::classic:
      return frame::stacked({std::move(title), horizontal_rule(width, edition.rule())}, style.size * 0.08);
    case edition::Design::modern:
      return frame::stacked({horizontal_rule(width, edition.rule()), std::move(title)}, style.size * 0.3);
    case edition::Design::playful: break;
  }
  return title;
}

frame::Frame set_subheading(const Heading& heading, const edition::Edition& edition, Length width) {
  const frame::TextStyle style = edition.style(edition::Type::subheading);
  if (heading.note.empty()) return frame::paragraph(heading.text, style, width);
  frame::Frame note = elided_line(heading.note, edition.style(edition::Type::note), width * 0.55);
  frame::Frame words = frame::paragraph(heading.text, style, width - note.width - style.size);
  return at_both_ends(std::move(words), std::move(note), width, {});
}

bool is_tight_figure(const Blocks& blocks, std::size_t index) {
  const Figure* drawn = index < blocks.size() ? std::get_if<Figure>(&blocks[index].content) : nullptr;
  return drawn != nullptr && drawn->tight;
}

const Paragraph* labelled_paragraph(const Blocks& blocks, std::size_t index) {
  const Paragraph* paragraph = index < blocks.size() ? std::get_if<Paragraph>(&blocks[index].content) : nullptr;
  return paragraph != nullptr && !paragraph->label.empty() ? paragraph : nullptr;
}

std::vector<Length> label_indents(const Blocks& blocks, const edition::Edition& edition) {
  std::vector<Length> indents(blocks.size());
  for (std::size_t first = 0; first < blocks.size(); ++first) {
    Length widest;
    std::size_t end = first;
    for (; const Paragraph* item = labelled_paragraph(blocks, end); ++end) {
      const frame::TextStyle style = hanging_label_style(*item, edition);
      widest = std::max(widest, frame::line(item->label, style).width + style.size * 0.6);
    }
    for (; first < end; ++first) indents[first] = widest;
  }
  return indents;
}

}  // namespace

frame::Align legible(frame::Align align, const frame::TextStyle& style, Length measure,
                     const edition::Edition& edition) {
  // Without hyphenation, short justified lines open rivers of white.
  const bool too_short = edition.large_print || measure < style.size * 30;
  return align == frame::Align::justify && too_short ? frame::Align::left : align;
}

std::vector<frame::Frame> set_paragraph(const Paragraph& paragraph, Length indent, const edition::Edition& edition,
                                        Length width) {
  const frame::TextStyle style = edition.style(paragraph.type);
  const Length measure = width - indent;
  const frame::Align align = legible(paragraph.align.value_or(edition.theme.prose), style, measure, edition);
  std::vector<frame::Frame> rows = frame::lines(frame::emphasised(paragraph.text), style, measure, align);
  if (paragraph.label.empty()) return rows;
  for (frame::Frame& row : rows) row = frame::aligned(std::move(row), width, frame::Align::right);
  if (!rows.empty()) rows.front().place(frame::line(paragraph.label, hanging_label_style(paragraph, edition)), {});
  return rows;
}

frame::Frame set_heading(const Heading& heading, const edition::Edition& edition, Length width) {
  if (heading.depth == 0) return set_section_title(heading.text, edition, width);
  return heading.depth == 1 ? set_topic(heading.text, edition, width) : set_subheading(heading, edition, width);
}

std::vector<BlockMetrics> measure_blocks(const Blocks& blocks, const edition::Edition& edition, Length width) {
  const Length em = edition.style(edition::Type::body).size;
  const std::vector<Length> indents = label_indents(blocks, edition);
  std::vector<BlockMetrics> all(blocks.size());
  for (std::size_t index = 0; index < blocks.size(); ++index) {
    stop_if_asked();
    const auto& content = blocks[index].content;
    if (const auto* heading = std::get_if<Heading>(&content)) {
      const double before = heading->depth == 0 ? 3.0 : heading->depth == 1 ? 1.8 : 1.1;
      const double after = heading->depth == 0 ? 1.5 : heading->depth == 1 ? 0.55 : 0.2;
      all[index] = {1, set_heading(*heading, edition, width).height, em * before, em * after};
    } else if (const auto* paragraph = std::get_if<Paragraph>(&content)) {
      const std::vector<frame::Frame> rows = set_paragraph(*paragraph, indents[index], edition, width);
      const bool within_list = !paragraph->label.empty() && labelled_paragraph(blocks, index + 1) != nullptr;
      if (rows.empty()) continue;
      all[index] = {
          static_cast<int>(rows.size()), rows.front().height, {}, em * (within_list ? 0.3 : 0.6), indents[index]};
    } else if (const auto* set = std::get_if<Rows>(&content)) {
      all[index] = {static_cast<int>(set->rows.size()), set->rows.front().height, {}, set->after};
    } else if (const auto* drawn = std::get_if<Figure>(&content)) {
      const bool joined_above = drawn->tight && index > 0 && is_tight_figure(blocks, index - 1);
      const bool joined_below = drawn->tight && is_tight_figure(blocks, index + 1);
      all[index] = {1, drawn->drawing.height + set_figure_caption(*drawn, edition, width).height,
                    joined_above ? Length{} : em * 0.8, joined_below ? Length{} : em};
    }
  }
  return all;
}

Item slices_of(const Block& block, const BlockMetrics& size, int first, int count, const edition::Edition& edition,
               Length width) {
  if (const auto* heading = std::get_if<Heading>(&block.content)) return set_heading(*heading, edition, width);
  if (const auto* paragraph = std::get_if<Paragraph>(&block.content)) {
    return Lines{*paragraph, size.indent, width, first, count, size.slice};
  }
  if (const auto* set = std::get_if<Rows>(&block.content))
    return frame::stacked({set->rows.begin() + first, set->rows.begin() + first + count});
  const auto& drawn = std::get<Figure>(block.content);
  return Group{width,
               size.slice,
               {{drawn.drawing, {(width - drawn.drawing.width) / 2, {}}},
                {set_figure_caption(drawn, edition, width), {{}, drawn.drawing.height}}}};
}

}  // namespace cagepress::pages
