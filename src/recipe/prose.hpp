#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "cagepress/error.hpp"
#include "graphics/frame/text.hpp"

/// The user's own words, from the recipe, a text file or a Markdown file. Only Markdown gives more than paragraphs.
namespace cagepress::recipe {

/// `\n` is a line break.
using Words = std::vector<frame::Span>;

/// Without their emphasis.
std::string plain_text(const Words& words);

/// A picture, or else the QR code of a link.
struct Illustration {
  std::shared_ptr<const frame::Image> image{};
  std::string link{};
  std::string caption{};
  Place place{};
};

struct TableRow {
  struct Cell {
    Words words{};
    std::vector<Illustration> pictures{};
    frame::Align align = frame::Align::left;
  };

  std::vector<Cell> cells{};
  Place place{};
};

/// A quotation, or an item of a list, that a passage stands in.
struct Nest {
  int id = 0;           ///< Of the quotation or the list, and distinct within its Prose.
  std::string label{};  ///< An item's number or bullet. Empty for a quotation.
  bool tight = false;   ///< The list has no blank lines.
  bool opens = true;    ///< This is its first passage.
};

struct Passage {
  enum class Form : std::uint8_t { paragraph, heading, code, rule, picture, table };

  /// What of it was typed on one line, so that a message can name that line.
  struct Line {
    Words words{};
    Place place{};
  };

  Form form = Form::paragraph;
  int level = 0;  ///< A heading's, from 1.
  Words words{};
  Illustration picture{};
  std::vector<TableRow> rows{};  ///< The first is the head. All have as many cells.
  std::vector<Nest> nests{};     ///< The outermost first.
  std::vector<Line> lines{};     ///< In order, and at least one.

  const Place& place() const { return lines.front().place; }
  bool is_plain(Form wanted) const { return form == wanted && nests.empty(); }
};

struct Prose {
  std::vector<Passage> passages{};
  int nests = 0;  ///< How many lists and quotations it has.
  Place place{};

  bool empty() const { return passages.empty(); }
};

}  // namespace cagepress::recipe
