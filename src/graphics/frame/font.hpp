#pragma once

#include <cstdint>
#include <string>

namespace cagepress {
class World;
}

namespace cagepress::frame {

struct Face;

/// A font file, loaded once and kept until the program ends. Any thread may use it.
using Font = const Face*;

/// Throws Error if `path` is not a static TrueType or OpenType font that allows embedding.
Font load_font(World& world, const std::string& path);

/// The file that `font` came from.
const std::string& path_of(Font font);

/// The height of digits and capitals, as a share of the type size.
double figure_height(Font font);

enum class Emphasis : std::uint8_t { regular, bold, italic };

struct Family {
  Font regular = nullptr;
  Font bold = nullptr;
  Font italic = nullptr;

  Font with(Emphasis emphasis) const {
    if (emphasis == Emphasis::regular) return regular;
    return emphasis == Emphasis::bold ? bold : italic;
  }
};

}  // namespace cagepress::frame
