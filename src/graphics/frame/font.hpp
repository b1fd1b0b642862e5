#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace cagepress {
class World;
}

namespace cagepress::frame {

struct Face;

/// The bytes that a font file held when it was read. Any thread may use it.
using Font = std::shared_ptr<const Face>;

/// A cache keeps no more fonts than this alive. It is more than one theme can name.
inline constexpr std::size_t cached_fonts = 32;

/// Reads the file every time, and gives the same Font for as long as it holds the same bytes. Nothing opens it later.
/// Throws Error if `path` is not a static TrueType or OpenType font that allows embedding a subset of its outlines.
/// `index` picks one font of a collection.
Font load_font(World& world, const std::string& path, int index = 0);

/// The file that `font` came from, for messages. It may since have changed or gone.
const std::string& path_of(const Font& font);
const std::string& bytes_of(const Font& font);
int index_of(const Font& font);
/// As the font names itself: "Noto Sans Thai".
const std::string& family_of(const Font& font);

/// The height of digits and capitals, as a share of the type size.
double figure_height(const Font& font);

/// With an en dash for each minus sign if the font has none, and a hyphen if it has no en dash either.
std::string with_own_dashes(std::string_view text, const Font& font);

enum class Emphasis : std::uint8_t { regular, bold, italic };

struct Family {
  Font regular{};
  Font bold{};
  Font italic{};

  const Font& with(Emphasis emphasis) const {
    if (emphasis == Emphasis::regular) return regular;
    return emphasis == Emphasis::bold ? bold : italic;
  }
};

}  // namespace cagepress::frame
