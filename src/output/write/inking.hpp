#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "output/write/painter.hpp"

namespace cagepress::output {

/// Rewrites Cairo's content streams for a press. Greys become black ink alone, other colours CMYK if that is wanted,
/// and shared shapes take the places that the Painter kept for them.
class Inker {
 public:
  /// `painter` must outlive it.
  Inker(const Painter& painter, bool cmyk);

  /// From the next page of shared shapes.
  void add_shapes(std::string_view content);
  /// Any thread may call it.
  std::string inked(std::string_view content, std::span<const Painter::Uses> uses) const;

 private:
  struct Ink {
    std::string fill;
    std::string stroke;
    bool stand_in = false;
  };

  struct Shape {
    std::string settings;  ///< Its colours and pen.
    std::string marks;
  };

  void place(const Painter::Uses& uses, std::string& page) const;

  const Painter& painter_;
  std::map<std::uint32_t, Ink> inks_;
  std::vector<Shape> shapes_;
};

}  // namespace cagepress::output
