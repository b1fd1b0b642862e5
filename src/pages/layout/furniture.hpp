#pragma once

#include <string>

#include "graphics/edition/edition.hpp"
#include "graphics/frame/frame.hpp"
#include "recipe/recipe.hpp"

/// The margins of every sort of page, and the heads and folios that stand in them.
namespace cagepress::pages {

/// Margins run from the trim to the nearest ink, furniture included. The inside is at the left of a right-hand page.
struct PageLayout {
  Extent trim{};
  Length inside{};
  Length outside{};
  Length top{};
  Length bottom{};
  Length head{};  ///< The bands above and below the body.
  Length foot{};

  Extent body() const { return {trim.width - inside - outside, trim.height - top - bottom - head - foot}; }
};

struct Furniture {
  enum class Style : std::uint8_t {
    bound,   ///< A running head and a folio, as the theme's design has them.
    headed,  ///< A loose page for an editor or a teacher: `title`, `subject` and "page 2 of 5" over a rule.
    footed,  ///< A loose page for a pupil: `title` at the foot, and "page 2 of 5" if there are several.
  };

  Style style = Style::bound;
  PageLayout layout{};
  std::string title{};  ///< Empty for none.
  std::string subject{};
  int folio = 0;  ///< The page's number; 0 for none.
  int folios = 0;
};

/// The layout of a book with this many pages. No margin is under the printer's. Unless they are asked to be otherwise,
/// they leave room for thumbs, and for a pencil near the binding. The body of a very small page may have no size.
PageLayout bound_layout(const edition::Edition& edition, Extent trim, int pages, const recipe::Margins& margins = {});

/// For loose pages, which keep clear of what office printers and photocopiers cut off. They have no folios yet.
Furniture headed_page(const edition::Edition& edition, Extent trim, std::string title, std::string subject);
Furniture footed_page(const edition::Edition& edition, Extent trim, std::string title);

/// The edition with its type sized for this paper. A theme's sizes suit 6×9 in.
edition::Edition sized_for(edition::Edition edition, Extent trim);

/// For the title that a book's page repeats.
frame::TextStyle running_head_style(const edition::Edition& edition);

/// How much larger than on 6×9 in a title can be on this paper, over and above `sized_for`.
double display_scale(Extent trim);

/// Page `index` of its document, from 0, which says whether it is a right-hand page.
frame::Frame furnished(frame::Frame body, const Furniture& furniture, const edition::Edition& edition, int index);

}  // namespace cagepress::pages
