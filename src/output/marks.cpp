#include "output/marks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "cagepress/error.hpp"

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
      : content_(content), embedded_(embedded), state_{to_trim} {}

  PageMarks read() {
    while (at_ < content_.size()) {
      const char c = content_[at_];
      if (c == ' ' || c == '\n' || c == '[' || c == ']') {
        ++at_;
      } else if (is_digit(c) || c == '-' || c == '.') {
        numbers_.push_back(read_number());
      } else if (c == '<') {
        const std::size_t end = std::min(content_.find('>', at_), content_.size());
        strings_.emplace_back(numbers_.size(), content_.substr(at_ + 1, end - at_ - 1));
        at_ = end + 1;
      } else if (c == '/') {
        name_ = read_word().substr(1);
      } else {
        obey(read_word());
        numbers_.clear();
        strings_.clear();
      }
    }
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
    const std::unordered_map<std::uint32_t, EmbeddedGlyph>* font = nullptr;
    double size = 0;
  };

  static bool is_digit(char c) { return c >= '0' && c <= '9'; }

  [[noreturn]] static void refuse(const std::string& what) { throw Error(Failure::unmet, what); }

  double read_number() {
    const bool negative = content_[at_] == '-';
    if (negative) ++at_;
    double value = 0;
    double divisor = 1;
    for (bool fraction = false; at_ < content_.size(); ++at_) {
      const char c = content_[at_];
      if (c == '.') {
        fraction = true;
      } else if (is_digit(c)) {
        value = value * 10 + (c - '0');
        if (fraction) divisor *= 10;
      } else {
        break;
      }
    }
    return (negative ? -value : value) / divisor;
  }

  std::string_view read_word() {
    const std::size_t start = at_++;
    while (at_ < content_.size() && content_[at_] > ' ' && content_[at_] != '[' && content_[at_] != '<') ++at_;
    return content_.substr(start, at_ - start);
  }

  double number(std::size_t index) const {
    if (index >= numbers_.size()) refuse("an instruction lacks a number");
    return numbers_[index];
  }
  frame::Point point(int index) const { return {points(number(index)), points(number(index + 1))}; }
  frame::Matrix matrix() const { return {number(0), number(1), number(2), number(3), number(4), number(5)}; }

  void obey(std::string_view name) {
    switch (operator_code(name)) {
      case operator_code("m"): path_.move(point(0)); break;
      case operator_code("l"): path_.line(point(0)); break;
      case operator_code("c"): path_.curve(point(0), point(2), point(4)); break;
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
      case operator_code("d"): state_.dashed = numbers_.size() > 1; break;
      case operator_code("g"):
      case operator_code("rg"):
      case operator_code("k"): state_.white_fill = note_colour(); break;
      case operator_code("G"):
      case operator_code("RG"):
      case operator_code("K"): state_.white_stroke = note_colour(); break;
      case operator_code("BT"): line_ = {}; break;
      case operator_code("Tm"): line_ = matrix(); break;
      case operator_code("Td"): line_ = line_ * frame::Matrix{.e = number(0), .f = number(1)}; break;
      case operator_code("Tf"): choose_font(); break;
      case operator_code("TJ"): show_text(); break;
      case operator_code("Do"): show_image(); break;
      case operator_code("ET"):
      case operator_code("j"):
      case operator_code("M"): break;
      default: refuse(fmt::format("the instruction `{}` is not plain opaque painting", name));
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
    if (numbers_.size() == 3) {
      marks_.rgb = true;
      return number(0) + number(1) + number(2) == 3;
    }
    if (numbers_.size() == 4) {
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
      } else if (stroke && verb != frame::Path::Verb::curve) {
        marks_.lines.push_back({at, to, width, state_.dashed});
      }
      if (fill) frame::include(outline, frame::box_at(to, {}));
      at = to;
    }
    if (outline) marks_.fills.push_back(*outline);
  }

  void choose_font() {
    const auto found = embedded_.fonts.find(name_);
    if (found == embedded_.fonts.end()) refuse("a font is not embedded");
    state_.font = &found->second;
    state_.size = number(0);
  }

  const EmbeddedGlyph& glyph_of(std::string_view digits) const {
    std::uint32_t code = 0;
    for (const char c : digits) code = code * 16 + (is_digit(c) ? c - '0' : (c | 0x20) - 'a' + 10);
    const auto found = state_.font->find(code);
    if (found == state_.font->end()) refuse("a glyph is missing from its embedded font");
    return found->second;
  }

  void show_text() {
    if (state_.font == nullptr) refuse("some text has no font");
    const frame::Matrix ems = state_.matrix * line_ * frame::Matrix{state_.size, 0, 0, state_.size};
    std::optional<frame::Box> ink;
    double pen = 0;
    std::size_t moves = 0;
    for (const auto& [moves_before, digits] : strings_) {
      for (; moves < moves_before; ++moves) pen -= numbers_[moves] / 1000;
      for (std::size_t at = 0; at < digits.size(); at += 4) {
        const EmbeddedGlyph& glyph = glyph_of(digits.substr(at, 4));
        if (const std::optional<frame::Box>& box = glyph.ink) {
          frame::include(ink, {box->left + points(pen), box->top, box->right + points(pen), box->bottom});
          marks_.glyphs.push_back({glyph.text, ems(frame::Point{points(pen + glyph.width / 2), {}})});
        }
        pen += glyph.width;
      }
    }
    if (!ink) return;
    lower_to(marks_.smallest_type, points(ems.scale()));
    if (state_.white_fill) {
      lower_to(marks_.smallest_white_type, points(ems.scale()));
    } else {
      add_ink(ems(*ink));
    }
  }

  void show_image() {
    const auto found = embedded_.image_channels.find(name_);
    if (found == embedded_.image_channels.end()) refuse("a picture is not embedded");
    marks_.rgb = marks_.rgb || found->second == 3;
    marks_.coloured_inks = marks_.coloured_inks || found->second == 4;
    add_ink(state_.matrix(frame::box_at({}, {points(1), points(1)})));
  }

  std::string_view content_;
  const Embedded& embedded_;
  std::size_t at_ = 0;
  std::vector<double> numbers_;
  std::vector<std::pair<std::size_t, std::string_view>> strings_;  // Each with how many numbers came before it.
  std::string_view name_;
  State state_;
  std::vector<State> saved_;
  frame::Matrix line_;
  frame::Path path_;
  PageMarks marks_;
};

}  // namespace

PageMarks read_marks(std::string_view content, const Embedded& embedded, const frame::Matrix& to_trim) {
  return MarkReader(content, embedded, to_trim).read();
}

}  // namespace cagepress::output
