#include "pages/layout/passages.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <utility>
#include <variant>

#include "base/stop.hpp"
#include "graphics/artwork/picture.hpp"
#include "graphics/draw/codes.hpp"
#include "graphics/draw/ornament.hpp"
#include "pages/layout/blocks.hpp"
#include "pages/layout/typeset.hpp"

namespace cagepress::pages {
namespace {

using recipe::Nest;
using recipe::Passage;
using Form = Passage::Form;

// On white, with the clear margin that a scanner needs.
frame::Frame link_code(const std::string& link, Length most) {
  constexpr double quiet_modules = 4;
  const double modules = graphics::qr_code(link, points(1)).width.pt + quiet_modules * 2;
  const Length module = std::min(millimetres(0.75), most / modules);
  if (module < millimetres(0.35)) {
    throw Error(Failure::unmet, "there is no room here for a QR code that a phone could read",
                "use a shorter address, or give it a paragraph of its own");
  }
  frame::Frame code{module * modules, module * modules};
  code.fill(frame::Path().rectangle(frame::box_at({}, code.extent())), frame::white);
  code.place(graphics::qr_code(link, module), {module * quiet_modules, module * quiet_modules});
  return code;
}

frame::TextStyle smaller(const ProseLook& look) {
  frame::TextStyle style = look.style;
  style.size = std::max(style.size * 0.88, look.edition.smallest_type());
  return style;
}

// How many quotations and lists two passages share.
std::size_t shared_nests(const Passage& one, const Passage& other) {
  return std::ranges::mismatch(one.nests, other.nests, {}, &Nest::id, &Nest::id).in1 - one.nests.begin();
}

class PassageSetter {
 public:
  PassageSetter(const recipe::Prose& prose, const ProseLook& look) : look_(look) {
    for (const Passage& passage : prose.passages) {
      if (passage.is_plain(Form::heading)) highest_ = std::min(highest_, passage.level);
      for (const Nest& nest : passage.nests) {
        if (!nest.opens) continue;
        const Length label = blaming(passage.place(), [&] { return frame::line(nest.label, look.style).width; });
        indents_[nest.id] = std::max({indents_[nest.id], label + em_ * 0.55, em_ * 1.3});
      }
    }
  }

  Blocks set(const Passage& passage, const Passage* next) const {
    if (passage.is_plain(Form::heading) && look_.heading_depth) {
      const int depth = std::min(2, *look_.heading_depth + passage.level - highest_);
      return {{Heading{recipe::plain_text(passage.words), depth}}};
    }
    Length indent;
    for (const Nest& nest : passage.nests) indent += indents_.at(nest.id);
    if (!passage.nests.empty() && look_.room.width - indent < em_ * 6) {
      throw Error(Failure::unmet, "these lists or quotations are nested too deep for the width of the text",
                  "indent them less");
    }
    Blocks blocks = contents_of(passage, look_.room.width - indent);
    rows_of(blocks.back()).after = next != nullptr ? space_between(passage, *next) : look_.gap;
    if (passage.nests.empty()) return blocks;
    for (Block& block : blocks) {
      Rows& rows = rows_of(block);
      for (frame::Frame& row : rows.rows) indent_row(row, passage, indent);
      if (rows.head) indent_row(*rows.head, passage, indent);
    }
    add_labels(rows_of(blocks.front()).rows.front(), passage);
    Rows& last = rows_of(blocks.back());
    if (next != nullptr) add_bars(last.rows.back(), passage, shared_nests(passage, *next), last.after);
    return blocks;
  }

 private:
  frame::Colour line_colour() const { return look_.edition.in_colour() ? look_.edition.accent() : look_.style.colour; }

  static Rows& rows_of(Block& block) { return std::get<Rows>(block.content); }

  Length space_between(const Passage& above, const Passage& below) const {
    const std::size_t shared = shared_nests(above, below);
    const auto stands_apart = [](const Passage& one) { return one.form >= Form::code; };
    if (stands_apart(above) || stands_apart(below)) return look_.gap + em_ * 0.45;
    if (below.form == Form::heading) return look_.gap + em_ * 0.3;
    if (above.form == Form::heading) return look_.gap * 0.4;
    return shared > 0 && above.nests[shared - 1].tight ? look_.gap * 0.3 : look_.gap;
  }

  Blocks contents_of(const Passage& passage, Length width) const {
    const auto one = [](std::vector<frame::Frame> rows, bool tied = false) {
      return Blocks{{.content = Rows{std::move(rows)}, .keep_with_next = tied}};
    };
    switch (passage.form) {
      case Form::paragraph: {
        const bool listed = std::ranges::any_of(passage.nests, [](const Nest& nest) { return !nest.label.empty(); });
        const frame::Align align = listed ? frame::Align::left : look_.align;
        return one(frame::lines(passage.words, look_.style, width, legible(align, look_.style, width, look_.edition)));
      }
      case Form::heading: {
        frame::TextStyle style = look_.style;
        style.emphasis = frame::Emphasis::bold;
        style.size = style.size * (passage.level == 1 ? 1.3 : (passage.level == 2 ? 1.15 : 1));
        return one(frame::lines(passage.words, style, width), true);
      }
      case Form::code: {
        std::vector<frame::Frame> rows = frame::lines(passage.words, smaller(look_), width - em_);
        for (frame::Frame& row : rows) row = frame::aligned(std::move(row), width, frame::Align::right);
        return one(std::move(rows));
      }
      case Form::rule: {
        frame::Frame mark = graphics::ornament(look_.edition, std::min(width, em_ * 6), line_colour());
        if (mark.items.empty() || look_.edition.theme.headings != frame::Align::centre)
          mark = horizontal_rule(width, {look_.edition.rule().width, line_colour()});
        return one({frame::aligned(std::move(mark), width, frame::Align::centre)}, true);
      }
      case Form::picture: return one({set_illustration(passage.picture, look_, {width, look_.room.height})});
      case Form::table: break;
    }
    return set_table(passage, look_, width);
  }

  void indent_row(frame::Frame& row, const Passage& passage, Length indent) const {
    frame::Frame wide{look_.room.width, row.height, row.baseline};
    wide.place(std::move(row), {indent, {}});
    add_bars(wide, passage, passage.nests.size(), {});
    row = std::move(wide);
  }

  // A line beside each quotation among the first `nests`: along the row, or else across the space `below` it.
  void add_bars(frame::Frame& row, const Passage& passage, std::size_t nests, Length below) const {
    const bool fine = look_.edition.theme.design == edition::Design::classic;
    const Length weight = std::max(look_.edition.rule().width, points(fine ? 0.9 : 2));
    const Length top = below > Length{} ? row.height : Length{};
    Length left;
    for (const Nest& nest : std::span(passage.nests).first(nests)) {
      const Length x = left + em_ * 0.4;
      if (nest.label.empty())
        row.stroke(frame::Path().segment({x, top}, {x, row.height + below}), {weight, line_colour()});
      left += indents_.at(nest.id);
    }
  }

  void add_labels(frame::Frame& row, const Passage& passage) const {
    Length right;
    for (const Nest& nest : passage.nests) {
      right += indents_.at(nest.id);
      if (!nest.opens || nest.label.empty()) continue;
      frame::Frame label = frame::line(nest.label, look_.style);
      const frame::Point corner{right - em_ * 0.55 - label.width, std::max(Length{}, row.baseline - label.baseline)};
      row.place(std::move(label), corner);
    }
  }

  const ProseLook& look_;
  Length em_ = look_.style.size;
  int highest_ = 6;
  std::map<int, Length> indents_;  // By nest.
};

}  // namespace

frame::Frame set_illustration(const recipe::Illustration& picture, const ProseLook& look, Extent room) {
  return blaming(picture.place, [&] {
    std::vector<frame::Frame> parts(1);
    if (!picture.caption.empty())
      parts.push_back(frame::paragraph(picture.caption, smaller(look), room.width, frame::Align::centre));
    const Length gap = picture.image ? look.style.size * 0.5 : look.style.size * 0.15;
    // A tall picture leaves room for a heading over it.
    const Length height = room.height * 0.8 - parts.back().height - gap;
    if (height < look.style.size * 2)
      throw Error(Failure::unmet, "this caption leaves no room for its picture", "shorten it");
    if (picture.image) {
      const Length sharp = inches(picture.image->width / artwork::sharp_dpi);
      parts.front() = frame::picture_within(picture.image, {std::min(sharp, room.width), height});
    } else {
      parts.front() = link_code(picture.link, std::min(room.width, height));
    }
    parts.front() = frame::aligned(std::move(parts.front()), room.width, frame::Align::centre);
    frame::Frame whole = frame::stacked(std::move(parts), gap);
    whole.baseline = {};
    return whole;
  });
}

Blocks set_passages(const recipe::Prose& prose, const ProseLook& look) {
  const PassageSetter setter(prose, look);
  Blocks blocks;
  for (std::size_t index = 0; index < prose.passages.size(); ++index) {
    stop_if_asked();
    const Passage& passage = prose.passages[index];
    const Passage* next = index + 1 < prose.passages.size() ? &prose.passages[index + 1] : nullptr;
    append(blocks, blaming(passage.place(), [&] { return setter.set(passage, next); }));
  }
  return blocks;
}

frame::Frame set_prose(const recipe::Prose& prose, const edition::Edition& edition, const frame::TextStyle& style,
                       Length width, Length gap) {
  std::vector<frame::Frame> parts;
  for (Block& block : set_passages(prose, {edition, style, {width, width}, gap})) {
    Rows& rows = std::get<Rows>(block.content);
    parts.push_back(frame::stacked(std::move(rows.rows)));
    parts.push_back(vertical_space(rows.after));
  }
  if (!parts.empty()) parts.pop_back();
  return frame::stacked(std::move(parts));
}

}  // namespace cagepress::pages
