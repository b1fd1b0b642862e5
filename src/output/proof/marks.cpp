#include "output/proof/marks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "output/content.hpp"

namespace cagepress::output {
namespace {

constexpr unsigned operator_code(std::string_view name) {
  unsigned code = 0;
  for (const char c : name) code = code * 256 + static_cast<unsigned char>(c);
  return name.size() <= 2 ? code : 0;
}

void lower_to(std::optional<Length>& least, Length value) { least = std::min(least.value_or(value), value); }

class MarkReader {
 public:
  MarkReader(std::string_view content, const Embedded& embedded, const frame::Matrix& to_trim)
      : instruction_(content), embedded_(embedded), state_{to_trim} {}

  PageMarks read() {
    while (instruction_.next()) obey(instruction_.name());
    return std::move(marks_);
  }

 private:
  struct State {
    frame::Matrix matrix{};
    std::optional<frame::Box> clip{};
    Length line_width = points(1);
    frame::Cap cap = frame::Cap::butt;
    bool dashed = false;
    bool white_fill = false;
    bool white_stroke = false;
    const EmbeddedFont* font = nullptr;
    double size = 0;
  };

  [[noreturn]] static void refuse(const std::string& what) { throw std::runtime_error(what); }

  std::size_t operand_count() const { return instruction_.operands().size(); }
  double number(std::size_t index) const { return instruction_.number(index); }
  std::string_view resource() const { return instruction_.operands().at(0); }
  frame::Point point(int index) const { return {points(number(index)), points(number(index + 1))}; }
  frame::Matrix matrix() const { return {number(0), number(1), number(2), number(3), number(4), number(5)}; }

  void obey(std::string_view name) {
    switch (operator_code(name)) {
      case operator_code("m"): path_.move(point(0)); break;
      case operator_code("l"): path_.line(point(0)); break;
      case operator_code("c"): path_.curve(point(0), point(2), point(4)); break;
      case operator_code("re"): path_.rectangle(frame::box_at(point(0), {point(2).x, point(2).y})); break;
      case operator_code("h"): path_.close(); break;
      case operator_code("S"): paint(false, true); break;
      case operator_code("f"): paint(true, false); break;
      case operator_code("B"): paint(true, true); break;
      case operator_code("n"): paint(false, false); break;
      case operator_code("W"): clip(); break;
      case operator_code("q"): saved_.push_back(state_); break;
      case operator_code("Q"): restore(); break;
      case operator_code("cm"): state_.matrix = state_.matrix * matrix(); break;
      case operator_code("w"): state_.line_width = points(number(0)); break;
      case operator_code("J"): state_.cap = number(0) == 0 ? frame::Cap::butt : frame::Cap::square; break;
      case operator_code("d"): state_.dashed = operand_count() > 1; break;
      case operator_code("g"):
      case operator_code("rg"):
      case operator_code("k"): state_.white_fill = note_colour(); break;
      case operator_code("G"):
      case operator_code("RG"):
      case operator_code("K"): state_.white_stroke = note_colour(); break;
      case operator_code("BT"): start_line({}); break;
      case operator_code("Tm"): start_line(matrix()); break;
      case operator_code("Td"): start_line(line_ * frame::Matrix{.e = number(0), .f = number(1)}); break;
      case operator_code("Tf"): choose_font(); break;
      case operator_code("Tj"):
      case operator_code("TJ"): show_text(); break;
      case operator_code("Do"): show_image(); break;
      case operator_code("ET"):
      case operator_code("j"):
      case operator_code("M"): break;
      default:
        if (name == "EMC" || (name == "BDC" && resource() == "/Span")) break;  // The letters that some glyphs spell.
        refuse(fmt::format("the instruction `{}` is not plain opaque painting", name));
    }
  }

  void restore() {
    if (saved_.empty()) refuse("a state is restored that was never saved");
    state_ = saved_.back();
    saved_.pop_back();
  }

  // Says whether the colour is white.
  bool note_colour() {
    double ink = 1 - number(0);
    if (operand_count() == 3) {
      marks_.rgb = true;
      return number(0) + number(1) + number(2) == 3;
    }
    if (operand_count() == 4) {
      ink = number(0) + number(1) + number(2) + number(3);
      marks_.coloured_inks = marks_.coloured_inks || ink > number(3);
    }
    marks_.most_ink = std::max(marks_.most_ink, ink);
    if (ink > 0) marks_.faintest_tint = std::min(marks_.faintest_tint, ink);
    return ink == 0;
  }

  void add_ink(std::optional<frame::Box> ink) {
    if (ink && state_.clip) ink = frame::overlap(*ink, *state_.clip);
    if (ink) frame::include(marks_.ink, *ink);
  }

  // A diagram that shows part of a grid paints all of it, and the hidden rest may lie over a puzzle.
  frame::Point within_clip(frame::Point at) const {
    if (!state_.clip) return at;
    const frame::Box& box = *state_.clip;
    return {std::clamp(at.x, box.left, box.right), std::clamp(at.y, box.top, box.bottom)};
  }

  // Otherwise `within_clip` would lay it along the clip's edge, where nothing is printed.
  bool passes_clip_by(frame::Point from, frame::Point to) const {
    const frame::Point first = within_clip(from);
    const frame::Point last = within_clip(to);
    return (first.x == last.x && first.x != from.x && last.x != to.x) ||
           (first.y == last.y && first.y != from.y && last.y != to.y);
  }

  void clip() {
    const frame::Box box = frame::path_ink(path_, state_.matrix, {}, frame::Cap::butt).value_or(frame::Box{});
    state_.clip = frame::overlap(box, state_.clip.value_or(box)).value_or(frame::Box{});
  }

  void paint(bool fill, bool stroke) {
    const Length width = state_.line_width * state_.matrix.scale();
    if (stroke) lower_to(marks_.thinnest_line, width);
    fill = fill && !state_.white_fill;
    stroke = stroke && !state_.white_stroke;
    if (fill || stroke) {
      add_ink(frame::path_ink(path_, state_.matrix, stroke ? state_.line_width : Length{}, state_.cap));
      keep_path(fill, stroke, width);
    }
    path_.verbs.clear();
    path_.points.clear();
  }

  void keep_path(bool fill, bool stroke, Length width) {
    std::optional<frame::Box> outline;
    frame::Point start;
    frame::Point at;
    const frame::Point* next = path_.points.data();
    for (const frame::Path::Verb verb : path_.verbs) {
      if (verb == frame::Path::Verb::curve) next += 2;
      const frame::Point to = verb == frame::Path::Verb::close ? start : state_.matrix(*next++);
      if (verb == frame::Path::Verb::move) {
        if (outline) marks_.fills.push_back(*outline);
        outline.reset();
        start = to;
      } else if (stroke && verb != frame::Path::Verb::curve && !passes_clip_by(at, to)) {
        marks_.lines.push_back({within_clip(at), within_clip(to), width, state_.dashed});
      }
      if (fill) frame::include(outline, frame::box_at(within_clip(to), {}));
      at = to;
    }
    if (outline) marks_.fills.push_back(*outline);
  }

  void choose_font() {
    const auto found = embedded_.fonts.find(resource());
    if (found == embedded_.fonts.end()) refuse("a font is not embedded");
    state_.font = found->second.get();
    state_.size = number(1);
  }

  void start_line(const frame::Matrix& line) {
    line_ = line;
    advance_ = 0;
  }

  const EmbeddedGlyph& glyph_of(std::string_view bytes) const {
    std::uint32_t code = 0;
    for (const unsigned char byte : bytes) code = code * 256 + byte;
    const auto found = state_.font->glyphs.find(code);
    if (found == state_.font->glyphs.end()) refuse("a glyph is missing from its embedded font");
    return found->second;
  }

  void show_text() {
    if (state_.font == nullptr) refuse("some text has no font");
    const frame::Matrix ems = state_.matrix * line_ * frame::Matrix{state_.size, 0, 0, state_.size, advance_};
    std::optional<frame::Box> ink;
    double pen = 0;
    for (std::size_t index = 0; index < operand_count(); ++index) {
      const std::string_view operand = instruction_.operands()[index];
      if (operand.front() != '(' && operand.front() != '<') {
        pen -= number(index) / 1000;
        continue;
      }
      const std::string codes = string_bytes(operand);
      for (std::size_t at = 0; at < codes.size(); at += state_.font->code_bytes) {
        const EmbeddedGlyph& glyph = glyph_of(std::string_view(codes).substr(at, state_.font->code_bytes));
        if (const std::optional<frame::Box>& box = glyph.ink) {
          frame::include(ink, {box->left + points(pen), box->top, box->right + points(pen), box->bottom});
          const frame::Point foot = ems(frame::Point{points(pen + glyph.width / 2), {}});
          if (within_clip(foot) == foot) marks_.glyphs.push_back({glyph.text, foot});
        }
        pen += glyph.width;
      }
    }
    advance_ += pen * state_.size;
    if (!ink) return;
    lower_to(marks_.smallest_type, points(ems.scale()));
    if (state_.white_fill) {
      lower_to(marks_.smallest_white_type, points(ems.scale()));
    } else {
      add_ink(ems(*ink));
    }
  }

  void show_image() {
    const auto found = embedded_.images.find(resource());
    if (found == embedded_.images.end()) refuse("a picture is not embedded");
    marks_.foreign = marks_.foreign || found->second.channels == 0;
    if (found->second.channels == 0) return;
    marks_.rgb = marks_.rgb || found->second.channels == 3;
    marks_.coloured_inks = marks_.coloured_inks || found->second.channels == 4;
    add_ink(state_.matrix(frame::box_at({}, {points(1), points(1)})));
    const frame::Point middle = state_.matrix(frame::Point{points(0.5), points(0.5)});
    if (within_clip(middle) == middle) marks_.pictures.push_back({found->second, middle});
  }

  Instructions instruction_;
  const Embedded& embedded_;
  State state_;
  std::vector<State> saved_;
  frame::Matrix line_;
  double advance_ = 0;  // Along that line.
  frame::Path path_;
  PageMarks marks_;
};

}  // namespace

PageMarks read_marks(std::string_view content, const Embedded& embedded, const frame::Matrix& to_trim) {
  return MarkReader(content, embedded, to_trim).read();
}

}  // namespace cagepress::output
