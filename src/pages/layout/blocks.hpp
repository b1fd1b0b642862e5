#pragma once

#include <vector>

#include "pages/layout/flow.hpp"

/// How each block of a flow looks. flow.cpp decides where it goes.
namespace cagepress::pages {

/// What page breaking needs to know of a block. A page may end between its slices, which are of one height.
struct BlockMetrics {
  int slices = 0;
  Length slice{};
  Length before{};  ///< The least space above it, except at the top of a page.
  Length after{};
  Length indent{};  ///< The width of the column in which its label hangs.

  Length height() const { return slice * slices; }
};

std::vector<BlockMetrics> measure_blocks(const Blocks& blocks, const edition::Edition& edition, Length width);

/// Some of a paragraph's lines, or else the whole block.
Item slices_of(const Block& block, const BlockMetrics& size, int first, int count, const edition::Edition& edition,
               Length width);

/// `align`, unless that would justify lines too short for it.
frame::Align legible(frame::Align align, const frame::TextStyle& style, Length measure,
                     const edition::Edition& edition);

/// A frame for each line.
std::vector<frame::Frame> set_paragraph(const Paragraph& paragraph, Length indent, const edition::Edition& edition,
                                        Length width);

}  // namespace cagepress::pages
