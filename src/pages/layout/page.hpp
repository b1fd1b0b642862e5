#pragma once

#include <cstdint>
#include <string_view>

#include "graphics/edition/edition.hpp"
#include "graphics/frame/frame.hpp"

/// The margins of bound pages, and the furniture in them.
namespace cagepress::pages {

enum class Margins : std::uint8_t {
  comfortable,  ///< Room for thumbs, and for a pencil near the binding.
  narrow,       ///< Just inside the printer's own, for grids that fit no other way.
};

/// Margins run from the trim to the nearest ink, furniture included.
struct PageLayout {
  Extent trim{};
  Length inside{};
  Length outside{};
  Length top{};
  Length bottom{};
  Length head{};  ///< The band for a running head; 0 if the design puts it at the foot.
  Length foot{};  ///< The band for the folio.

  Extent body() const { return {trim.width - inside - outside, trim.height - top - bottom - head - foot}; }
  bool operator==(const PageLayout&) const = default;
};

/// The layout of a book with this many pages. The body of a very small page may have no size at all.
PageLayout page_layout(const edition::Edition& edition, Extent trim, int pages, Margins margins);

/// The edition with its type sized for this paper. A theme's sizes suit 6×9 in.
edition::Edition sized_for(edition::Edition edition, Extent trim);

/// How much larger than on 6×9 in a title can be on this paper, over and above `sized_for`.
double display_scale(Extent trim);

/// Page `index`, from 0, with `body` centred between mirrored margins. `running_head` may be empty.
frame::Frame furnished_page(frame::Frame body, const PageLayout& layout, const edition::Edition& edition, int index,
                            bool folio, std::string_view running_head);

}  // namespace cagepress::pages
