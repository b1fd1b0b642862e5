#pragma once

#include "pages/cover/wrap.hpp"

namespace cagepress::pages::cover {

/// A place for words, and the colours that can be read there.
struct Panel {
  frame::Box box{};
  frame::Colour text{};
  frame::Colour lead{};  ///< For a second voice.
  frame::Colour mark{};  ///< For bullets and rules.
};

/// What a design's background leaves for the words that every design has.
struct Ground {
  Panel back{};
  Panel imprint{};  ///< At the foot of the back. The barcode may take its right end.
  Panel spine{};    ///< Only its top and bottom count.
  frame::TextStyle title{};
  frame::TextStyle body{};
  frame::Align align = frame::Align::left;
};

/// A design is a background for the whole sheet, and a front to go on it.
struct Design {
  Ground (*draw_ground)(frame::Frame& sheet, const Wrap& wrap);
  void (*draw_front)(frame::Frame& sheet, const Wrap& wrap);
  bool on_paper = false;  ///< Whether its words stand on the paper's colour, with the background beside them.
};

Design pencil_design();
Design bold_design();
Design elegant_design();
Design bands_design();
Design tiles_design();
Design notebook_design();

/// The background colour alone, with the theme's type. It suits any finished art, and designs start from it.
Ground draw_plain_ground(frame::Frame& sheet, const Wrap& wrap);

void draw_back(frame::Frame& sheet, const Wrap& wrap, const Ground& ground);
void draw_spine(frame::Frame& sheet, const Wrap& wrap, const Ground& ground);
/// The book's barcode, or else the white space where the printer will put one.
void draw_barcode(frame::Frame& sheet, const Wrap& wrap);

}  // namespace cagepress::pages::cover
