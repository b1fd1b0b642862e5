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

  Length height() const { return slice * slices; }
};

/// For each block, the width of the column in which its label hangs.
std::vector<Length> label_indents(const Blocks& blocks, const edition::Edition& edition);

/// Draws no figure.
std::vector<BlockMetrics> measure_blocks(const Blocks& blocks, const std::vector<Length>& indents,
                                         const edition::Edition& edition, Length width);

/// A paragraph's lines, or else the block as one frame.
std::vector<frame::Frame> set_block(const Block& block, Length indent, const edition::Edition& edition, Length width);

}  // namespace cagepress::pages
