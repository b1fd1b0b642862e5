#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "graphics/draw/grid.hpp"
#include "graphics/frame/document.hpp"
#include "pages/layout/captions.hpp"
#include "pages/layout/furniture.hpp"
#include "recipe/contents.hpp"

/// What stands where on every page, as plain data. A few words are simply held as a frame. What would be slow or large
/// to hold for a whole book, or quotes a page number, is only described, and `render` draws it.
namespace cagepress::pages {

/// One of the numbered puzzles, or its answer. Every one is read back from the PDF.
struct GridItem {
  /// Turns a position in `Contents::carried` into a `puzzle`, and back.
  static constexpr int carried(int index) { return -1 - index; }

  int puzzle = 0;  ///< In `Contents::puzzles`, or if negative `carried`.
  Length cell{};
  bool answer = false;
  bool repeat = false;                    ///< Its proper place is elsewhere, so no page reference leads here.
  std::optional<CaptionStyle> caption{};  ///< A book's, with its page references.
  std::shared_ptr<const Label> label{};   ///< What that says of a puzzle. An answer's has only numbers.
};

/// A position to teach with.
struct DiagramItem {
  Puzzle puzzle{};
  graphics::Overlay position{};
  Length cell{};
  Symbols symbols{};
};

/// Never leaves one line alone on a page.
struct Paragraph {
  std::string text{};   ///< With `*italic*` and `**bold**`.
  std::string label{};  ///< Hangs to the left, in bold: "1.", "•". Neighbours' labels share one width.
  edition::Type type = edition::Type::body;
  std::optional<frame::Align> align{};  ///< Nothing for the theme's.
};

/// Some lines of a paragraph.
struct Lines {
  Paragraph paragraph{};
  Length indent{};  ///< The width of the label's column.
  Length width{};
  int first = 0;
  int count = 0;
  Length pitch{};
};

/// The page number at the right of a line of the contents.
struct ContentsFolio {
  int line = 0;  ///< In `DocumentPlan::contents`.
  frame::TextStyle style{};
  Length width{};
};

/// Where a puzzle's hints begin. It prints nothing.
struct HintMark {
  int puzzle = 0;
};

struct PlacedItem;

/// Items that move as one, and their extent.
struct Group {
  Length width{};
  Length height{};
  std::vector<PlacedItem> items;  // No `{}`: Clang would then need PlacedItem to be complete.
};

using Item =
    std::variant<frame::Frame, GridItem, std::shared_ptr<const DiagramItem>, Lines, ContentsFolio, HintMark, Group>;

/// An item with its top left corner at `at`, turned clockwise about that corner.
struct PlacedItem {
  Item item{};
  frame::Point at{};
  double degrees = 0;
};

struct PagePlan {
  Furniture furniture{};
  std::vector<PlacedItem> items{};  ///< From the corner of the furniture's body, in painting order.
};

/// What becomes one PDF.
struct DocumentPlan {
  enum class Role : std::uint8_t {
    main,     ///< A book, all worksheets, or a column's proof.
    answers,  ///< For `solutions: separate`.
    cover,
    issue,  ///< One day of a column, or its answer.
  };

  Role role = Role::main;
  std::string suffix{};  ///< Follows the recipe's name in that of its file: "-answers", "-2027-01-04".
  frame::Purpose purpose = frame::Purpose::sheets;
  Extent trim{};
  Length bleed{};
  std::string title{};
  std::string author{};
  std::string description{};
  std::vector<frame::Bookmark> bookmarks{};
  std::vector<int> contents{};  ///< The page number on each line of its contents.
  std::vector<PagePlan> pages{};
  std::map<recipe::Part::Sort, int> parts{};  ///< The first page, from 0, of each sort of part in a book.

  int page_count() const { return static_cast<int>(pages.size()); }
};

/// Where a numbered puzzle is printed. Pages count from 1, and 0 is nowhere.
struct Location {
  int page = 0;
  int solution_page = 0;  ///< In the separate answers, if there are any.
  int hint_page = 0;
};

/// Everything that a recipe prints. It refers to nothing but the puzzles of its Contents, by position.
struct Plan {
  edition::Edition edition{};             ///< With its type as large as these pages set it.
  std::vector<DocumentPlan> documents{};  ///< In the order of their roles.
  std::vector<Location> locations{};      ///< For each puzzle; see `locate`.
  std::optional<Length> spine{};          ///< Its width, if there is a cover or the printer has a formula.
  std::vector<Diagnostic> warnings{};

  const DocumentPlan& main() const { return documents.front(); }
  /// The first with this role, or null.
  const DocumentPlan* find(DocumentPlan::Role role) const;
};

/// A frame as a group of the same extent.
Group grouped(frame::Frame drawing);

/// A grid with no caption, as a group of its extent.
Group grouped(const GridItem& grid, const recipe::Contents& contents, const edition::Edition& edition);

/// The line that tells the solver which symbols there are, for a grid of this width. Empty for digits. A book's caption
/// brings its own.
frame::Frame key_of(const Numbered& numbered, Length width, const edition::Edition& edition);

/// As `frame::stacked`, ranged left or centred.
Group stacked(std::vector<Group> parts, Length gap = {}, frame::Align align = frame::Align::left);

/// A page with no margins and no furniture.
PagePlan bare_page(Group content);

const Numbered& puzzle_of(const GridItem& grid, const recipe::Contents& contents);

/// The numbered grids among these items, in painting order.
std::vector<GridItem> grids_in(const std::vector<PlacedItem>& items);

/// Notes in `locations`, which has an element for each puzzle, each puzzle, answer and hint that the items of a page
/// hold.
void locate(const std::vector<PlacedItem>& items, int page, std::vector<Location>& locations);

}  // namespace cagepress::pages
