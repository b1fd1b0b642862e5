#pragma once

#include <vector>

#include "graphics/frame/document.hpp"
#include "pages/image/look.hpp"
#include "pages/lesson/walkthrough.hpp"

namespace cagepress::pages {

/// The size of a slide unless the look gives a width or a height.
inline constexpr Extent slide_size{points(960), points(540)};

/// What `explain --slides` shows of one puzzle: its rules, each step asked and then shown, and the grid that they
/// reach. Each slide is a document of one page, with its words as its description; that page is drawn on demand. A
/// caption takes the place of the title.
std::vector<frame::Document> compose_slides(const Walkthrough& walkthrough, const Look& look,
                                            const edition::Edition& edition);

/// Slides, of which there is at least one, as the pages of one document.
frame::Document as_one_document(std::vector<frame::Document> slides);

}  // namespace cagepress::pages
