#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "graphics/edition/edition.hpp"
#include "graphics/frame/frame.hpp"

/// Running text and figures, broken into pages. Blocks hold words rather than glyphs, so a long flow stays small.
namespace cagepress::pages {

/// Stays with what follows it.
struct Heading {
  std::string text{};
  /// 0 titles a section, and the contents list it. 1 heads a topic, and is a bookmark. 2 heads a few paragraphs.
  int depth = 1;
  std::string note{};  ///< Small, at the right of a heading of depth 2: "page 12".
};

/// Never leaves one line alone on a page.
struct Paragraph {
  std::string text{};   ///< With `*italic*` and `**bold**`.
  std::string label{};  ///< Hangs to the left, in bold: "1.", "•". Neighbours' labels share one width.
  edition::Type type = edition::Type::body;
  std::optional<frame::Align> align{};  ///< Nothing for the theme's.
};

/// A drawing, centred, and never parted from its caption. One as wide as the page sets its own alignment.
struct Figure {
  Extent size{};                         ///< No larger than the page, less room for the caption.
  std::function<frame::Frame()> draw{};  ///< Called when its page is made, from any thread.
  std::string caption{};                 ///< With emphasis; may be empty.
  bool tight = false;                    ///< No space between this and a tight figure before it: rows of a table.
};

/// Starts a new page, unless this one is empty.
struct PageBreak {};

struct Block {
  std::variant<Heading, Paragraph, Figure, PageBreak> content{};
  bool keep_with_next = false;  ///< A wish: a group taller than a page is broken all the same.
  bool unbroken = false;        ///< A paragraph whose lines stay together, if one page holds them.
  int anchor = -1;              ///< The caller's own number, from 0, for finding its page with `Flow::page_of`.
};

using Blocks = std::vector<Block>;

/// A figure that is already drawn.
Block figure(frame::Frame drawing, std::string caption = {});

/// Adds `more` to the end of `blocks`.
void append(Blocks& blocks, Blocks more);

/// `blocks`, to be kept on one page if they fit on one.
Blocks together(Blocks blocks);

/// A heading as a flow sets it, without the space around it.
frame::Frame set_heading(const Heading& heading, const edition::Edition& edition, Length width);

/// The height of `blocks` on a page without end.
Length height_of(const Blocks& blocks, const edition::Edition& edition, Length width);

/// Blocks broken into pages. It refers to the edition, which must outlive it.
class Flow {
 public:
  /// A heading of depth 0 or 1 and its page, from 0.
  struct Topic {
    std::string text{};
    int depth = 0;
    int page = 0;
  };

  /// `first_top` is the height that the caller takes at the top of the first page. Throws Error (unmet) if a figure is
  /// larger than `room`.
  Flow(Blocks blocks, const edition::Edition& edition, Extent room, Length first_top = {});

  /// At least 1.
  int page_count() const { return static_cast<int>(pages_.size()); }
  /// Page `index`, from 0, as large as the room. Any thread may call it.
  frame::Frame page(int index) const;
  /// How far down that page the blocks reach.
  Length filled(int index) const;
  /// Whether that page begins with a section's title.
  bool opens_section(int index) const;
  const std::vector<Topic>& topics() const { return topics_; }
  /// The page, from 0, on which the first block with this anchor starts.
  std::optional<int> page_of(int anchor) const;

 private:
  // Some of a block's slices: its lines, or the whole of a heading or figure.
  struct Piece {
    int block = 0;
    int first = 0;
    int count = 0;
    Length top{};
    Length bottom{};
  };

  Blocks blocks_;
  const edition::Edition* edition_;
  Extent room_;
  std::vector<Length> indents_;  // For each block, the width of its label's column.
  std::vector<std::vector<Piece>> pages_;
  std::vector<Topic> topics_;
  std::vector<int> anchor_pages_;
};

}  // namespace cagepress::pages
