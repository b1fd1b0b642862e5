#include "pages/layout/captions.hpp"

#include <algorithm>
#include <string>

#include "graphics/draw/ornament.hpp"
#include "pages/layout/typeset.hpp"

namespace cagepress::pages {
namespace {

// A number with as many digits, none of them narrow.
int as_wide_as(int number) {
  int wide = 8;
  for (; number >= 10; number /= 10) wide = wide * 10 + 8;
  return wide;
}

// At worst a puzzle has a page, an answer page and a page of hints to itself.
int widest_page_number(int puzzles) { return as_wide_as(puzzles * 3 + 200); }

frame::Frame puzzle_number(const edition::Edition& edition, int number) {
  const std::string digits = std::to_string(number);
  if (edition.theme.design != edition::Design::playful) return frame::line(digits, edition.style(edition::Type::label));
  return in_bubble(digits, edition.style(edition::Type::label, 0.8), {.width = points(1.4)});
}

frame::Frame note_line(const edition::Edition& edition, const std::string& text) {
  return frame::line(text, edition.style(edition::Type::note));
}

Length caption_clearance(const edition::Edition& edition) {
  return points(edition.theme.design == edition::Design::playful ? 4 : 2.5);
}

frame::Frame level_of(const edition::Edition& edition, const Label& label, const CaptionStyle& style) {
  const words::Language& language = edition.language;
  std::string words = language.level(label.kind, label.level);
  if (style.names_kind)
    words = language.say("book.kind-and-level", {{"kind", language.kind(label.kind)}, {"level", words}});
  frame::Frame name = note_line(edition, words);
  if (style.form > CaptionForm::two_lines) return name;
  const Length size = edition.style(edition::Type::note).size;
  return frame::beside({std::move(name), graphics::level_badge(edition, label.kind, label.level, size)}, size * 0.55);
}

std::vector<frame::Frame> references_of(const edition::Edition& edition, const Label& label,
                                        const CaptionStyle& style) {
  const bool brief = style.form >= CaptionForm::brief;
  std::vector<frame::Frame> references;
  const auto refer = [&](const std::string& key, int page) {
    if (page == 0) return;
    references.push_back(note_line(edition, edition.language.say(key + (brief ? "-brief" : ""), {{"page", page}})));
  };
  refer("book.refer.hint", label.hint_page);
  refer(style.booklet ? "book.refer.booklet" : "book.refer.solution", label.solution_page);
  return references;
}

}  // namespace

Caption puzzle_caption(const edition::Edition& edition, const Label& label, const CaptionStyle& style) {
  const CaptionForm form = style.form;
  const Length width = style.width;
  const Length em = edition.style(edition::Type::note).size;
  frame::Frame number = puzzle_number(edition, label.number);
  frame::Frame level = level_of(edition, label, style);
  std::vector<frame::Frame> references = references_of(edition, label, style);

  Caption caption;
  if (form == CaptionForm::one_line && !references.empty()) {
    caption.above = at_both_ends(frame::beside({std::move(number), std::move(level)}, em),
                                 frame::beside(references, em * 1.5), width, em * 2);
  } else if (form == CaptionForm::narrow && style.names_kind) {
    caption.above = frame::stacked({std::move(number), std::move(level)});
  } else {
    caption.above = at_both_ends(std::move(number), std::move(level), width, em * 0.6);
  }
  caption.above.height += caption_clearance(edition);
  if (form == CaptionForm::one_line || references.empty()) return caption;

  frame::Frame foot = references.size() == 2 && form != CaptionForm::narrow
                          ? at_both_ends(std::move(references[0]), std::move(references[1]), width, em)
                          : frame::stacked(std::move(references), {}, frame::Align::right);
  const Length foot_width = std::max(width, foot.width);
  caption.below =
      frame::stacked({vertical_space(points(3)), frame::aligned(std::move(foot), foot_width, frame::Align::right)});
  return caption;
}

Extent puzzle_caption_size(const edition::Edition& edition, Label label, const CaptionStyle& style, int puzzles) {
  label.number = as_wide_as(puzzles);
  for (int* page : {&label.solution_page, &label.hint_page}) *page = *page == 0 ? 0 : widest_page_number(puzzles);
  const Caption caption = puzzle_caption(edition, label, style);
  return {std::max(caption.above.width, caption.below.width), caption.above.height + caption.below.height};
}

frame::Frame answer_caption(const edition::Edition& edition, int number, int puzzle_page, Length width) {
  const frame::Frame digits = frame::line(std::to_string(number), edition.style(edition::Type::label, 0.76));
  const frame::TextStyle style = edition.style(edition::Type::note, 0.9);
  frame::Frame caption;
  for (const char* key : {"book.refer.puzzle", "book.refer.puzzle-brief"}) {
    frame::Frame reference = frame::line(edition.language.say(key, {{"page", puzzle_page}}), style);
    // Kept beside the number: at the far end it would seem to belong to the next answer.
    caption = frame::beside({digits, std::move(reference)}, style.size * 0.7);
    if (caption.width <= width + points(0.01)) break;
  }
  caption.width = std::max(caption.width, width);
  caption.height += points(1.5);
  return caption;
}

Extent answer_caption_size(const edition::Edition& edition, int puzzles) {
  return answer_caption(edition, as_wide_as(puzzles), widest_page_number(puzzles), {}).extent();
}

}  // namespace cagepress::pages
