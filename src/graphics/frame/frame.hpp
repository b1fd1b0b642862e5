#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/length.hpp"
#include "graphics/frame/colour.hpp"
#include "graphics/frame/font.hpp"

namespace cagepress::frame {

/// From the top left corner, rightwards and downwards.
struct Point {
  Length x{};
  Length y{};

  constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  bool operator==(const Point&) const = default;
};

struct Box {
  Length left{};
  Length top{};
  Length right{};
  Length bottom{};

  constexpr Length width() const { return right - left; }
  constexpr Length height() const { return bottom - top; }
  /// Smaller by `by` on each side.
  constexpr Box inset(Length by) const { return {left + by, top + by, right - by, bottom - by}; }
};

constexpr Box box_at(Point corner, Extent size) {
  return {corner.x, corner.y, corner.x + size.width, corner.y + size.height};
}

/// What an item is for, so that tests can find it.
enum class Role : std::uint8_t {
  text,
  heading,
  label,
  folio,
  clue,
  digit,
  candidate,
  grid_line,
  cage,
  block,
  highlight,
  decoration,
};

/// Outlines, built by chaining: `Path().move(a).line(b)`.
struct Path {
  enum class Verb : std::uint8_t { move, line, curve, close };
  std::vector<Verb> verbs{};
  std::vector<Point> points{};  ///< One for `move` and `line`, three for `curve`.

  Path& move(Point to);
  Path& line(Point to);
  Path& curve(Point first_control, Point second_control, Point to);
  Path& close();
  Path& segment(Point from, Point to);
  Path& rectangle(Box box, Length corner_radius = {});
  Path& circle(Point centre, Length radius);
  Path& polygon(const std::vector<Point>& corners);
};

enum class Cap : std::uint8_t { butt, round, square };

/// Corners are round where the cap is, and otherwise mitred, or bevelled if sharper than a right angle.
struct Stroke {
  Length width{};
  Colour colour = black;
  Cap cap = Cap::butt;
  Length dash{};   ///< 0 for a solid line.
  Length gap{};    ///< Between dashes.
  Length phase{};  ///< How far into the pattern each outline starts.

  bool operator==(const Stroke&) const = default;
};

struct PaintedPath {
  Path path{};
  std::optional<Colour> fill{};
  std::optional<Stroke> stroke{};
  Role role = Role::decoration;
};

/// Shaped text in one font, measured in ems from the start of its baseline.
struct Run {
  struct Glyph {
    std::uint32_t id = 0;
    double x = 0;
    double y = 0;
    int text_start = 0;  ///< The bytes of `text` that it stands for; none after a cluster's first glyph.
    int text_size = 0;
    bool mute = false;  ///< A mark that a PDF should give no text or place in a word, since its letter has both.
  };
  Font font{};
  std::string text{};
  std::vector<Glyph> glyphs{};
  double width = 0;
  Box ink{};               ///< At a size of 1 pt.
  bool backwards = false;  ///< Whether a PDF should give its text as it looks, from left to right.
};

struct Text {
  std::shared_ptr<const Run> run{};
  Point at{};  ///< The start of the baseline.
  Length size{};
  Colour colour = black;
  Role role = Role::text;
};

/// Opaque pixels in reading order, one byte each if `grey`, otherwise red, green and blue.
struct Image {
  enum class Packing : std::uint8_t { none, flate, jpeg };

  int width = 0;
  int height = 0;
  bool grey = false;
  std::string pixels{};
  Packing packing = Packing::none;  ///< Of `pixels`, so that a book of photographs fits in memory.
};

struct Picture {
  std::shared_ptr<const Image> image{};
  Box box{};
  bool full_page = false;  ///< Whether it is all of a book's page, and so may make way for the gutter.
};

struct PdfPage;

/// A page of the user's own PDF, which fills `box`. Only a PDF can carry it.
struct Foreign {
  std::shared_ptr<const PdfPage> page{};
  Box box{};
};

/// Where a grid lies, so that read-back knows where to look. It holds none of the clues, and paints nothing.
struct GridTag {
  Point corner{};  ///< Of the first cell.
  Length cell{};
  int rows = 0;
  int cols = 0;
  bool answer = false;
  bool clues = true;  ///< False for an answer too small to show them.
};

struct Frame;

/// A frame within another, with its top left corner at `at`, turned clockwise about that corner.
struct Placed {
  std::shared_ptr<const Frame> frame{};
  Point at{};
  double degrees = 0;
  bool clipped = false;  ///< Whether ink outside the frame's extent is cut off.
};

using Item = std::variant<PaintedPath, Text, Picture, Foreign, GridTag, Placed>;

/// A drawing and its extent. Later items paint over earlier ones. Nested frames are shared, so copies are cheap.
struct Frame {
  Length width{};
  Length height{};
  Length baseline{};  ///< Of the first line of text, from the top; 0 if there is none.
  std::vector<Item> items{};

  Extent extent() const { return {width, height}; }

  /// None of these changes the extent.
  void place(Frame child, Point at);
  void place_turned(Frame child, Point at, double degrees);
  void place_clipped(Frame child, Point at);
  void fill(Path path, Colour colour, Role role = Role::decoration);
  void stroke(Path path, Stroke stroke, Role role = Role::decoration);
};

enum class Align : std::uint8_t { left, centre, right, justify };

/// `parts` from top to bottom, `gap` apart, as wide as the widest.
Frame stacked(std::vector<Frame> parts, Length gap = {}, Align align = Align::left);

/// `parts` from left to right, `gap` apart, on one baseline. A part without one is centred on the others' height.
Frame beside(std::vector<Frame> parts, Length gap = {});

/// `part` within a frame of this width.
Frame aligned(Frame part, Length width, Align align);

/// The box that holds all the ink, stroke widths and overhanging letters included. Nothing if there is none.
std::optional<Box> ink_of(const Frame& frame);

}  // namespace cagepress::frame
