#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "graphics/frame/geometry.hpp"

/// What a finished PDF puts on paper, as found by reading it. Places are from the top left corner of the trim.
namespace cagepress::output {

/// From the embedded font and its tables. Measures are in ems, upwards from the baseline.
struct EmbeddedGlyph {
  double width = 0;
  std::optional<frame::Box> ink{};
  std::string text{};
};

struct EmbeddedFont {
  int code_bytes = 1;
  std::unordered_map<std::uint32_t, EmbeddedGlyph> glyphs{};
};

struct EmbeddedImage {
  int channels = 0;  ///< 0 for a page of the user's own PDF.
  int object = 0;    ///< Its number in the file.
  int width = 0;
  int height = 0;
};

/// What the names in a page's content stand for.
struct Embedded {
  std::map<std::string, std::shared_ptr<const EmbeddedFont>, std::less<>> fonts{};
  std::map<std::string, EmbeddedImage, std::less<>> images{};
};

struct PageMarks {
  struct Glyph {
    std::string_view text{};
    frame::Point foot{};  ///< The middle of its baseline.
  };
  /// A straight piece of a stroke.
  struct Line {
    frame::Point from{};
    frame::Point to{};
    Length width{};
    bool dashed = false;
  };
  struct Picture {
    EmbeddedImage image{};
    frame::Point middle{};
  };

  std::vector<Glyph> glyphs{};
  std::vector<Picture> pictures{};
  std::vector<Line> lines{};
  std::vector<frame::Box> fills{};  ///< Around each filled outline that is not white.
  std::optional<frame::Box> ink{};  ///< Of our own making.
  std::optional<Length> smallest_type{};
  std::optional<Length> smallest_white_type{};
  std::optional<Length> thinnest_line{};
  bool foreign = false;  ///< It shows a page of the user's own PDF, which was checked as it was read.
  bool rgb = false;
  bool coloured_inks = false;
  double most_ink = 0;       ///< On one spot; 1 is one solid ink.
  double faintest_tint = 1;  ///< Of black, white aside.
};

/// Plays a content stream. `to_trim` maps PDF's own coordinates to ours. Throws std::runtime_error for an operator that
/// is not plain opaque painting, or a glyph that is not embedded.
PageMarks read_marks(std::string_view content, const Embedded& embedded, const frame::Matrix& to_trim);

}  // namespace cagepress::output
