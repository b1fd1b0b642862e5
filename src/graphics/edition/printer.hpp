#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/length.hpp"
#include "cagepress/error.hpp"

namespace cagepress {
class World;
}

namespace cagepress::edition {

/// What pages are printed in. A cover is always in colour.
enum class Ink : std::uint8_t { black, colour };

/// A paper that a printer binds.
struct Stock {
  std::string id{};          ///< `white`, `cream`, `standard-colour`
  Length page_thickness;     ///< 0 if the printer publishes no formula for the spine.
  int most_pages = 0;        ///< 0 if there is no limit.
  int fewest_pages = 0;      ///< If it needs more than the printer's least.
  std::optional<Ink> ink{};  ///< If it takes only one.

  bool takes(Ink wanted) const { return ink.value_or(wanted) == wanted; }
};

/// A page size that a printer offers.
struct Trim {
  Extent size{};
  /// For each stock in order, in place of its own limit. Nothing if that stock is not cut to this size.
  std::vector<std::optional<int>> most_pages{};
};

struct GutterStep {
  int up_to_pages = 0;
  Length inside{};
};

struct CoverRules {
  Length bleed{};            ///< For a hardcover, the part that wraps round the boards.
  Extent board{};            ///< How much wider and higher than the pages a hardcover's boards are.
  Length hinge{};            ///< Beside the spine of a hardcover, where no words may stand.
  Length safety{};           ///< Text stays this far inside the trim.
  Length spine_extra{};      ///< Added to the pages' thickness.
  int spine_text_pages = 0;  ///< The fewest pages that allow text on the spine.
  Length spine_clearance{};  ///< Between spine text and each fold.
  Length thin_spine{};       ///< A spine under this width needs only `thin_spine_clearance`.
  Length thin_spine_clearance{};
  Length black_text{};         ///< Black text up to this size is to be in black ink alone.
  Extent barcode{};            ///< Kept clear at the lower right of the back.
  Length barcode_margin{};     ///< From the spine, or from the hinge.
  Length barcode_foot{};       ///< From the foot, if that needs more than `barcode_margin`.
  bool wants_barcode = false;  ///< The printer adds none, so one is drawn unless the recipe says no.
  std::string spine_advice{};  ///< Where to find the spine's width, if there is no formula.
};

/// A printer's rules, from templates/printers or a user's file. Margins are the least allowed, and are judged on ink.
struct Printer {
  std::string id{};  ///< As the recipe names it: `kdp`, or a path.
  std::string name{};
  std::string description{};
  Length smallest_type{};
  Length thinnest_line{};
  Length margin{};
  std::vector<GutterStep> gutters{};  ///< By rising page count; empty if the inside needs only `margin`.
  Length bleed{};                     ///< Added to all four sides of a book's pages.
  int fewest_pages = 1;
  bool even_pages = false;
  bool last_page_blank = false;
  int most_blank_pages = 0;  ///< In a row before the last printed page; 0 if there is no limit.
  int most_blank_pages_at_end = 0;
  bool pdfx = false;            ///< Wants PDF/X-1a.
  bool bookmarks = false;       ///< Accepts bookmarks.
  bool metadata = true;         ///< Accepts a title and author in the file.
  bool lenient = false;         ///< Prints whatever it is given, so faults in the user's own PDFs only warn.
  bool tints = true;            ///< False if greys and white-on-black type do not survive.
  bool cmyk = false;            ///< Wants colours in CMYK.
  std::vector<Stock> stocks{};  ///< In order of preference; never empty.
  std::vector<Trim> trims{};
  Extent smallest_trim{};  ///< With `largest_trim`, the other sizes that it cuts; 0 if it cuts none.
  Extent largest_trim{};
  Extent default_paper{};
  CoverRules cover{};
  std::shared_ptr<const Printer> hardcover{};  ///< Its rules for hardcovers; null if it makes none.

  /// The least inside margin of a book with this many pages.
  Length gutter(int pages) const;
  /// Whether colours must be given as inks.
  bool takes_cmyk() const { return cmyk || pdfx; }
  bool offers(Extent trim) const;
  /// Whether it cuts this stock to a size that it offers.
  bool offers(Extent trim, std::string_view stock_id) const;
  /// Null if it has no such stock. "" is the default one.
  const Stock* stock(std::string_view stock_id) const;
  /// 0 if there is no limit.
  int most_pages(Extent trim, std::string_view stock_id = {}) const;
  /// The listed trim that is most like this one; null if there are none.
  const Trim* nearest_trim(Extent trim) const;
  /// Nothing if the printer publishes no formula.
  std::optional<Length> spine(int pages, std::string_view stock_id = {}) const;
};

/// How unlike two sizes are; 0 if they are the same.
double trim_distance(Extent one, Extent other);

std::vector<std::string> printer_ids();

/// A bundled printer by name, in any letter case, or a user's file by its path from `folder`. Throws Error with every
/// mistake in the file, or at `place` if there is no such printer.
Printer load_printer(World& world, std::string_view name, const std::string& folder = {}, const Place& place = {});

}  // namespace cagepress::edition
